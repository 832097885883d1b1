// Any graph, against a team's lists of operators.
#pragma once

#include "check/check.h"
#include "check/torchscript/passes/passes.h"
#include "read/config/config.h"

// live.c: the nodes that a graph's results depend on, in any dialect.

// By node id. A call of an ONNX model's own function gives way to that function's nodes.
const Life *live_nodes(const Graph *graph);

// team.c: a team's own rules, over the live nodes of an input's graphs.

// A finding that is reported under the team's id and level.
typedef struct {
    const Finding *finding;
    const Rule *rule;
} Breach;
typedef Vec(Breach) Breaches;

// After check_input, so that the exporter's passes have folded what they would.
Breaches check_team_rules(const Input *input, const Verdict *verdict, TeamRules team_rules);
