// An archive's operators get the defaults of the release that loads it, as in torch.jit.load.
#pragma once

#include "ir/graph.h"
#include "rules/support.h"

// The reader passes every default that the newest release has. This drops those that the target
// lacks.
void drop_newer_defaults(const Graph *graph, Target target);
