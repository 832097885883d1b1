// The nodes that a graph's results depend on, in any dialect.
#pragma once

#include "check/passes/liveness.h"

// By node id.
const Life *live_nodes(const Graph *graph);
