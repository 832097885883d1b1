// Working out the scalars that branch conditions and operator arguments are made of.
#pragma once

#include "ir/graph.h"

// The value of the node's first output, or NULL if its inputs' literals and types do not tell.
const Literal *evaluate(Arena *arena, const Node *node);
// The position that an index literal means in a sequence of `count` items, or -1.
int64_t position_in(const Literal *index, uint32_t count);

// NULL if the input's literal is unknown, or may no longer hold.
const Literal *known_operand(const Node *node, uint32_t index);
// NULL if it is not known.
const Literal *item_of(const Literal *container, const Literal *key);
// The part of evaluate() for a node whose first input is a list, tuple, dict or string.
const Literal *evaluate_container(Arena *arena, const Node *node);
