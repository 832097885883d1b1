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

// An export call that an input shows.
typedef struct {
    const char *place; // Unique to the call, since several inputs may lead to it: "export.py:8:5".
    bool is_followed;  // Into its model.
} SeenExport;

typedef struct {
    Request request;
    Project *project;
    Findings findings;
    Vec(Setting) settings; // One for each export that was judged.
    Strings assumptions;   // Anything else that the report should say was assumed.
    Vec(SeenExport) exports;
    Strings matched_classes; // The entries of `exported-classes` that name a model of this input.
    Vec(Written) written;
} Verdict;
