// Puts a graph's nodes on the user's lines.
#pragma once

#include "ir/graph.h"
#include "report/locate/frames.h"

// A recorded line that the file at hand cannot be the source of.
typedef struct {
    const Source *source;
    const Node *node;
    uint32_t line;
} Misfit;
typedef Vec(Misfit) Misfits;

typedef struct {
    Project *project;
    Misfits misfits; // The first for each file.
    Map stale_paths;
    const Node **previous, **next; // By node id: the nearest nodes that have a line of the user's.
    Sources class_sources;
    Map sole_matches;
} Locator;

Locator locator_for(Project *project, const Graph *graph);
Spot locate_node(Locator *locator, const Node *node);
