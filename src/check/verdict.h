// What the checks of one input work with, and add to.
#pragma once

#include "check/finding.h"
#include "check/setting.h"
#include "read/input.h"

// A model that a watched export wrote.
typedef struct {
    const Graph *graph;
    Stack export;
} Written;

typedef struct {
    Request request;
    SourceFinder *sources;
    Findings findings;
    Vec(Setting) settings; // One for each export that was judged.
    Strings assumptions;   // Anything else that the report should say was assumed.
    Vec(Written) written;
} Verdict;
