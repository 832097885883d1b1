// Constant propagation and the peephole passes in one forward walk, which gives every value its
// stage. Freezing a module is the same walk, with its attributes as constants.
#pragma once

#include "ir/graph.h"

// Makes the outputs of prim::Constant nodes constants, and nothing else.
void mark_constants(Graph *graph);
// Removes constant branches, and the nodes whose outputs are replaced. Folded nodes stay, with
// outputs at STAGE_CONSTANT.
// Old releases make tensor operators out-of-place first, so that a write does not stop folding.
void simplify(Graph *graph, bool keeps_mutated_tensors);
// Also unrolls short loops.
void freeze(Graph *graph, bool keeps_mutated_tensors);

// Whether the graph is a module's own, which the exporter has yet to freeze.
bool is_unfrozen_module(const Graph *graph);
// Whether it came from tracing, which leaves no Python control flow and no plain attribute.
bool is_traced(const Graph *graph);
// Whether the node is an If or Loop that the exporter may yet turn into straight-line code.
bool may_be_dissolved(const Graph *graph, const Node *node);
// Whether a condition is a constant to the exporter, or may be, though we do not know its value.
static inline bool is_unseen_condition(const Value *condition) {
    return condition->stage <= STAGE_ATTRIBUTE && !literal_is_number(condition->literal);
}
