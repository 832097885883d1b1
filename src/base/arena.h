// Bump allocation: everything made for one input is freed at once.
#pragma once

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

// A zeroed Arena is ready for use.
typedef struct {
    ArenaChunk *chunks;
    size_t used; // Of the newest chunk.
} Arena;

// Zeroed memory. Never NULL: exhausted memory ends the process with status 2.
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

_Noreturn void out_of_memory(void);

#define arena_new(arena, T) ((T *)arena_alloc(arena, 1, sizeof(T)))
#define arena_array(arena, T, count) ((T *)arena_alloc(arena, count, sizeof(T)))
#define countof(array) (sizeof(array) / sizeof((array)[0]))
