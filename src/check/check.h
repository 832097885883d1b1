// Every check that applies to an input.
#pragma once

#include "check/finding.h"
#include "check/setting.h"
#include "read/input.h"
#include "read/sources.h"

typedef struct {
    Findings findings;
    Vec(Setting) settings; // One for each graph that an exporter would have to translate.
} Verdict;

// The passes change the input's graphs.
Verdict check_input(Arena *arena, const Input *input, Request request, SourceFinder *sources);
