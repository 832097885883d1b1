// What TorchScript operators do besides computing their outputs.
#pragma once

#include "ir/graph.h"

// Writes to its first input.
bool is_mutation(const Node *node);
// Its output may share the storage of its first input.
bool is_view(const Node *node);
// A write that the exporter does not rewrite, so that it is lost unless its own output is used.
bool is_dropped_update(const Node *node);
// Node::hasSideEffects
bool has_side_effects(const Node *node);
// Node::isNondeterministic
bool is_random(const Node *node);
bool is_call(const Node *node);

// Sets Value.mutated on everything that a node may write to.
void mark_mutated_values(const Graph *graph, bool includes_tensors);
