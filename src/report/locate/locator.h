// Puts a graph's nodes on the user's lines.
#pragma once

#include "ir/graph.h"
#include "read/sources.h"

typedef struct {
    const Source *source; // NULL if no line of the user's can be shown.
    uint32_t line;
    Str marked;
    bool is_approximate;     // Only a neighbour's line.
    const Frame *user_frame; // The node's own, even if its file is not here. May be NULL.
} Spot;

// A recorded line that the file at hand cannot be the source of.
typedef struct {
    const Source *source;
    const Node *node;
    uint32_t line;
} Misfit;

typedef struct {
    SourceFinder *finder;
    Vec(Misfit) misfits; // The first for each file.
    Map stale_paths;
    const Node **previous, **next; // By node id: the nearest nodes that have a line of the user's.
    Sources class_sources;
    Map sole_matches;
} Locator;

Locator locator_for(SourceFinder *finder, const Graph *graph);
Spot locate_node(Locator *locator, const Node *node);
