// Values that are known without running the model: attributes, and the results of folding.
#pragma once

#include "base/str.h"
#include "base/vec.h"

typedef enum {
    LITERAL_OPAQUE, // Present, but of no use to a check: a tensor, an object.
    LITERAL_NONE,
    LITERAL_INT, // Also booleans, and integer tensors of rank 0.
    LITERAL_FLOAT,
    LITERAL_STRING,
    LITERAL_SEQUENCE,
    LITERAL_DICT, // Keys and values alternate in `items`.
} LiteralKind;

typedef struct Literal Literal;
struct Literal {
    LiteralKind kind;
    int64_t integer;
    double real; // Set for both kinds of number.
    const char *string;
    Vec(const Literal *) items; // NULL for an item that is not known.
};

extern const Literal opaque_literal, none_literal;

const Literal *literal_int(Arena *arena, int64_t integer);
const Literal *literal_float(Arena *arena, double real);
const Literal *literal_string(Arena *arena, Str text);

// These take NULL, which is none of them.
static inline bool literal_is(const Literal *literal, LiteralKind kind) {
    return literal && literal->kind == kind;
}
static inline bool literal_is_number(const Literal *literal) {
    return literal_is(literal, LITERAL_INT) || literal_is(literal, LITERAL_FLOAT);
}
static inline bool literal_is_scalar(const Literal *literal) {
    return literal_is_number(literal) || literal_is(literal, LITERAL_STRING);
}

// Of two scalars.
bool literal_equals(const Literal *left, const Literal *right);
// A scalar as Python would write it; "..." for anything else.
const char *literal_source(Arena *arena, const Literal *literal);
