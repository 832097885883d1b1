// How passes change a graph. A replaced value keeps a pointer to its replacement, and each pass
// redirects the uses as its forward walk reaches them, so the IR needs no use lists.
#pragma once

#include "ir/graph.h"

Value *resolved(Value *value);
void resolve_all(Values values);
void replace_value(Value *old, Value *replacement);

// A node that stands in no block, and is located where `origin` is.
Node *add_detached_node(Graph *graph, OpKind kind, const Node *origin);
// Empties the block and returns what it held, for a pass to put back what it keeps.
Nodes take_nodes(Block *block);
void append_node(Graph *graph, Block *block, Node *node);
