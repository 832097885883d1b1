// The peephole passes that can remove a blocker: reads of a list, dict or tuple that was just
// built (peephole_list_idioms.cpp, peephole_dict_idioms.cpp), and tests that types decide.
#pragma once

#include "base/map.h"
#include "ir/graph.h"

typedef struct {
    Arena *arena;
    bool spares_containers; // Only constants are propagated: no list or dict is seen through.
    Map dict_items;         // By the dict's value id and the key.
} Peephole;

// Replaces the node's outputs, or makes them constants, and returns true if it can.
bool peephole(Peephole *state, Node *node);
