// The failures and warnings that a log tells of. Its graphs have been checked already.
#pragma once

#include "check/verdict.h"

void check_log(Verdict *verdict, const Input *input);
