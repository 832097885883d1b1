// The nodes that a graph's results depend on, in any dialect.
#pragma once

#include "check/passes/liveness.h"

// By node id. A call of an ONNX model's own function gives way to that function's nodes.
const Life *live_nodes(const Graph *graph);
