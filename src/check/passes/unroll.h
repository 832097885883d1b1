// What freezing does to a loop with few trips (loop_unrolling.cpp), and then to the lists that it
// filled (RemoveListMutation).
#pragma once

#include "ir/graph.h"

enum { MOST_UNROLLED_TRIPS = 63 };

typedef struct {
    Graph *graph;
    Values copies;   // By value id: what stands for it in the trip that is being copied.
    uint64_t copied; // Nodes so far.
} Unroller;

// The trips of a `for` loop, one after another in a block of no node, and with the loop's outputs
// replaced. NULL if the loop stays.
// The real pass counts by adding 1, so the counters after the first are not yet marked as
// constants.
Block *unroll(Unroller *unroller, Node *loop);
// Makes each append to a list that nothing has used yet a part of the list's construction.
void fold_appends(Graph *graph);
