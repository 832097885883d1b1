#include "check/team/live.h"

const Life *live_nodes(const Graph *graph) { return find_liveness(graph, DROP_SIDE_EFFECTS).nodes; }
