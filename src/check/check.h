// Every check that applies to an input.
#pragma once

#include "check/verdict.h"

// The passes change the input's graphs.
Verdict check_input(Arena *arena, const Input *input, Request request, SourceFinder *sources);
