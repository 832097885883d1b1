#include "base/base.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

// Under ASan each allocation gets a chunk of its own, so that overruns are still caught.
#ifndef __has_feature
#define __has_feature(name) 0 // NOLINT(bugprone-reserved-identifier): only clang has it
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { CHUNK_SIZE = 0 };
#else
enum { CHUNK_SIZE = 64 * 1024 };
#endif

enum { ALIGNMENT = 8 }; // Enough for pointers, doubles and 64-bit integers.

// Chunks double up to this size, at which huge pages save most of a large input's page faults.
enum { HUGE_PAGE = 2 << 20, LARGEST_CHUNK = 16 * HUGE_PAGE };

struct ArenaChunk {
    ArenaChunk *next;
    size_t capacity;
    char bytes[];
};

_Noreturn void out_of_memory(void) {
    fputs("exportlint: out of memory\n", stderr);
    _Exit(2);
}

static ArenaChunk *new_chunk(size_t capacity, ArenaChunk *next) {
    ArenaChunk *chunk = calloc(1, sizeof(ArenaChunk) + capacity);
    if (!chunk)
        out_of_memory();
#ifdef MADV_HUGEPAGE
    if (capacity >= 2 * (size_t)HUGE_PAGE) { // Only advice, so a refusal does not matter.
        size_t skipped = HUGE_PAGE - (uintptr_t)chunk % HUGE_PAGE;
        madvise((char *)chunk + skipped, capacity - skipped, MADV_HUGEPAGE);
    }
#endif
    chunk->next = next;
    chunk->capacity = capacity;
    return chunk;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        out_of_memory();
    if (!arena->chunks)
        arena->chunks = new_chunk(CHUNK_SIZE, NULL);
    if (bytes + 1 > CHUNK_SIZE / 4) { // Kept behind the newest chunk, whose rest stays usable.
        arena->chunks->next = new_chunk(bytes, arena->chunks->next);
        return arena->chunks->next->bytes;
    }
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    size_t capacity = arena->chunks->capacity;
    if (bytes > capacity - arena->used)
        *arena = (Arena){
            .chunks = new_chunk(capacity < LARGEST_CHUNK ? 2 * capacity : capacity, arena->chunks)};
    arena->used += bytes;
    return arena->chunks->bytes + arena->used - bytes;
}

void arena_free(Arena *arena) {
    for (ArenaChunk *chunk = arena->chunks, *next = NULL; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (Arena){0};
}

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
