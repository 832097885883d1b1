// Where a value is read, for the cases in which the exporter's passes depend on that. Each
// question scans a block, so ask it last.
#pragma once

#include "ir/graph.h"

// Whether the value is mentioned after `node`, in its block or in one around it.
bool is_used_after(const Value *value, const Node *node);
// Whether the value is made in the block of `user`, and `is_harmless` holds for every node between
// the two.
bool reaches_undisturbed(const Value *value, const Node *user,
                         bool (*is_harmless)(const Node *node, const Value *value));
// Whether the node, or anything inside its blocks, takes the value.
bool mentions(const Node *node, const Value *value);
