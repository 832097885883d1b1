#include "ir/ir.h"

#include <inttypes.h>

const Literal opaque_literal = {.kind = LITERAL_OPAQUE};
const Literal none_literal = {.kind = LITERAL_NONE};

const Literal *literal_int(Arena *arena, int64_t integer) {
    Literal *literal = arena_new(arena, Literal);
    *literal = (Literal){.kind = LITERAL_INT, .integer = integer, .real = (double)integer};
    return literal;
}

const Literal *literal_float(Arena *arena, double real) {
    Literal *literal = arena_new(arena, Literal);
    *literal = (Literal){.kind = LITERAL_FLOAT, .real = real};
    return literal;
}

const Literal *literal_string(Arena *arena, Str text) {
    Literal *literal = arena_new(arena, Literal);
    *literal = (Literal){.kind = LITERAL_STRING, .string = str_copy(arena, text)};
    return literal;
}

bool literal_equals(const Literal *left, const Literal *right) {
    if (left->kind == LITERAL_STRING || right->kind == LITERAL_STRING)
        return left->kind == right->kind && equals(left->string, right->string);
    if (left->kind == LITERAL_INT && right->kind == LITERAL_INT)
        return left->integer == right->integer;
    return left->real == right->real;
}

static const char *quoted(Arena *arena, const char *string) {
    enum { MOST_BYTES = 80 };
    Buf text = {.arena = arena};
    for (const char *at = abbreviate(arena, str_from(string), MOST_BYTES); *at; at++) {
        if (is_any_of(*at, "\"\\"))
            buf_putc(&text, '\\');
        buf_putc(&text, *at);
    }
    return format(arena, "\"%s\"", buf_text(&text));
}

const char *literal_source(Arena *arena, const Literal *literal) {
    if (literal_is(literal, LITERAL_INT))
        return format(arena, "%" PRId64, literal->integer);
    if (literal_is(literal, LITERAL_FLOAT))
        return format(arena, "%g", literal->real);
    return literal_is(literal, LITERAL_STRING) ? quoted(arena, literal->string) : "...";
}
