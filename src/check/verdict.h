// What the checks of one input work with, and add to.
#pragma once

#include "check/finding.h"
#include "check/setting.h"
#include "read/input.h"

typedef struct {
    Request request;
    SourceFinder *sources;
    Findings findings;
    Vec(Setting) settings; // One for each export that was judged.
    Strings assumptions;   // Anything else that the report should say was assumed.
} Verdict;
