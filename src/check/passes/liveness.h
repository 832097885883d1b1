// EliminateDeadCode, as an analysis: which nodes the graph's results depend on.
#pragma once

#include "ir/graph.h"

typedef enum {
    DEAD,
    MAYBE_LIVE, // That depends on an attribute or a callee that the graph does not show.
    LIVE,
} Life;

typedef struct {
    Life *nodes, *values; // By id.
} Liveness;

// The exporter's early passes keep prints, assertions and Python calls. Its last one does not.
typedef enum { KEEP_SIDE_EFFECTS, DROP_SIDE_EFFECTS } EffectPolicy;

// A folded node is dead, and its output may still be live.
Liveness find_liveness(const Graph *graph, EffectPolicy policy);
