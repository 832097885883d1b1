// Growable arrays in an arena. A zeroed Vec is empty.
#pragma once

#include "base/arena.h"

#include <stdint.h>

#define Vec(T)                                                                                     \
    struct {                                                                                       \
        T *items; /* NOLINT(bugprone-macro-parentheses): T is a type */                            \
        uint32_t count, capacity;                                                                  \
    }

// Evaluates `vec` several times, and `item` once, before the count changes.
#define vec_push(arena, vec, item)                                                                 \
    do {                                                                                           \
        __typeof__(*(vec)->items) pushed_ = (item);                                                \
        if ((vec)->count == (vec)->capacity)                                                       \
            (vec)->items = vec_grow(arena, (vec)->items, &(vec)->capacity, sizeof pushed_);        \
        (vec)->items[(vec)->count++] = pushed_;                                                    \
    } while (0)

#define vec_last(vec) ((vec).items[(vec).count - 1])

void *vec_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

typedef Vec(const char *) Strings;
