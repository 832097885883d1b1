// What freezing a module makes of its attributes (freeze_module.cpp, with preserveParameters).
#pragma once

#include "base/map.h"
#include "ir/graph.h"

typedef struct {
    Arena *arena;
    bool reads_only_weights; // As a trace does.
    Map changed;             // The attributes that are assigned or written to, by class and name.
} Freezer;

// The graph's mutated values must have been marked.
Freezer survey_attributes(const Graph *graph, bool is_traced);
// Gives the output of a prim::GetAttr its stage and, if it folds, its value.
void freeze_attribute(const Freezer *freezer, const Node *node);
