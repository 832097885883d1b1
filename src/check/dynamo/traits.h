// Describes a node in the words on which the tables' conditions are stated.
// tools/in_torch/dynamo/traits.py does the same for the calls that were measured.
#pragma once

#include "ir/program.h"

typedef struct {
    Str name;
    bool is_flag;
    Argument argument; // With its default, if the node leaves it out.
} BoundArgument;

typedef struct {
    Arena *arena;
    const Node *node;
    Vec(BoundArgument) arguments;
} BoundCall;

// `signature` is an Overload's.
BoundCall bind_call(Arena *arena, const Program *program, const Node *node, const char *signature);
// "call.empty", "ord", "query.rank". NULL if the node lacks the trait, or does not show it.
const char *trait_word(const BoundCall *call, Str trait);
// NULL if the signature has none of this name.
const BoundArgument *bound_argument(const BoundCall *call, Str name);
// "empty" for "call.empty".
const char *call_trait_word(const BoundCall *call, Str aspect) __attribute__((returns_nonnull));

// NULL if there is none.
const Type *first_tensor(Values values);
bool takes_complex(const Node *node);
