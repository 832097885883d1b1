// PyTorch gives no location to the nodes that build or index a container, or read an attribute.
// The archive carries the text of the user's function, so their syntax is looked for there.
#pragma once

#include "ir/graph.h"
#include "read/archive/origins.h"

// NULL if nothing in the text fits the node. `last` is where in it the latest located node is.
const char *find_display(Reader *reader, Excerpt *excerpt, const Node *node, const char *last);
