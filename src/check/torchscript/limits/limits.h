// Operators that have a translation, but only for some arguments, types or sizes.
//
// A limit has two halves. Its predicate here recognises the node. Its message in rules/ has a
// probe, and the generated table says under which releases and opsets that probe fails.
#pragma once

#include "ir/graph.h"
#include "rules/support.h"

typedef struct {
    const char *operators; // Space-separated names, which cover their in-place forms. NULL: all.
    bool (*applies)(const Node *node);
    MessageId message;
} Limit;

typedef struct {
    const Limit *items;
    size_t count;
} Limits;

extern const Limits indexing_limits, layer_limits, list_limits, pooling_limits, tensor_limits,
    write_limits;

// The first limit of this level that the node meets at the target, or NULL.
const Limit *find_limit(const Node *node, Target target, Level level);
