#include "base/base.h"

#include <string.h>

void *vec_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size) {
    if (*capacity > UINT32_MAX / 2)
        out_of_memory();
    uint32_t grown = *capacity ? *capacity * 2 : 2;
    void *moved = arena_alloc(arena, grown, item_size);
    if (*capacity)
        memcpy(moved, items, *capacity * item_size);
    *capacity = grown;
    return moved;
}
