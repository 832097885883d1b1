// Finding the exports in a file, and evaluating the code that leads to them.
#pragma once

#include "check/script/review.h"

// Reads the project's first source under the review's release, and fills the review.
void review_script(Review *review, Imports *imports);
