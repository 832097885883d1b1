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
enum { LARGE_ALLOCATION = 0 };
#else
enum { LARGE_ALLOCATION = 16 << 10 };
#endif

enum {
    ALIGNMENT = 8, // Enough for pointers, doubles and 64-bit integers.
    // A chunk is zeroed this much at a time: its unused part then costs nothing, and the rest is
    // still in the cache when it is filled.
    STRIDE = 4 << 10,
    FIRST_CHUNK = 8 << 10,
    // Chunks double up to a size at which huge pages save most of a large input's page faults.
    HUGE_PAGE = 2 << 20,
    LARGEST_CHUNK = 16 * HUGE_PAGE,
};

struct ArenaChunk {
    ArenaChunk *next;
    size_t capacity;
    char bytes[];
};

_Noreturn void out_of_memory(void) {
    fputs("exportlint: out of memory\n", stderr);
    _Exit(2);
}

static ArenaChunk *new_chunk(size_t capacity, bool is_zeroed, ArenaChunk *next) {
    size_t size = sizeof(ArenaChunk) + capacity;
    ArenaChunk *chunk = is_zeroed ? calloc(1, size) : malloc(size);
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

static size_t at_most(size_t size, size_t limit) { return size < limit ? size : limit; }

static void *take(Arena *arena, size_t bytes) {
    arena->next += bytes;
    arena->zeroed -= bytes;
    return arena->next - bytes;
}

// Apart from arena_alloc, which then has no registers to save.
__attribute__((noinline)) static void *make_room_and_take(Arena *arena, size_t bytes) {
    ArenaChunk *chunk = arena->chunks;
    if (!chunk || bytes > (size_t)(chunk->bytes + chunk->capacity - arena->next)) {
        size_t capacity = chunk ? at_most(2 * chunk->capacity, LARGEST_CHUNK) : FIRST_CHUNK;
        bool is_fresh = capacity == LARGEST_CHUNK; // malloc maps these anew, so they come zeroed.
        chunk = arena->chunks = new_chunk(capacity > bytes ? capacity : bytes, is_fresh, chunk);
        arena->next = chunk->bytes;
        arena->zeroed = is_fresh ? capacity : 0;
        if (is_fresh)
            return take(arena, bytes);
    }
    size_t zeroed = at_most(bytes + STRIDE, (size_t)(chunk->bytes + chunk->capacity - arena->next));
    memset(arena->next + arena->zeroed, 0, zeroed - arena->zeroed);
    arena->zeroed = zeroed;
    return take(arena, bytes);
}

__attribute__((noinline)) static void *allocate_alone(Arena *arena, size_t bytes) {
    if (bytes > SIZE_MAX / 2)
        out_of_memory();
    arena->large = new_chunk(bytes, true, arena->large);
    return arena->large->bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    if (!LARGE_ALLOCATION || bytes > LARGE_ALLOCATION)
        return allocate_alone(arena, bytes);
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return bytes < arena->zeroed ? take(arena, bytes) : make_room_and_take(arena, bytes);
}

static void free_chunks(ArenaChunk *chunk) {
    for (ArenaChunk *next = NULL; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
}

void arena_free(Arena *arena) {
    free_chunks(arena->chunks);
    free_chunks(arena->large);
    *arena = (Arena){0};
}

void arena_reset(Arena *arena) {
    ArenaChunk *kept = arena->chunks;
    arena->chunks = kept ? kept->next : NULL;
    arena_free(arena);
    if (kept) {
        kept->next = NULL;
        *arena = (Arena){kept, .next = kept->bytes};
    }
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
