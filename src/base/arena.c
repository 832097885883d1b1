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
    MOST_KEPT = 3 * LARGEST_CHUNK,
};

struct ArenaChunk {
    ArenaChunk *next;  // The older one.
    ArenaChunk *spare; // The newer one, which after a reset waits to be used again.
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
    chunk->spare = NULL;
    chunk->capacity = capacity;
    return chunk;
}

static size_t at_most(size_t size, size_t limit) { return size < limit ? size : limit; }

static void *take(Arena *arena, size_t bytes) {
    arena->next += bytes;
    arena->zeroed -= bytes;
    return arena->next - bytes;
}

static size_t room_left(const Arena *arena) {
    const ArenaChunk *chunk = arena->chunks;
    return (size_t)(chunk->bytes + chunk->capacity - arena->next);
}

static void start_next_chunk(Arena *arena) {
    ArenaChunk *full = arena->chunks, *chunk = full ? full->spare : NULL;
    arena->zeroed = 0;
    if (!chunk) {
        size_t capacity = full ? at_most(2 * full->capacity, LARGEST_CHUNK) : FIRST_CHUNK;
        bool is_zeroed = capacity == LARGEST_CHUNK; // These are mapped anew, so that costs nothing.
        chunk = new_chunk(capacity, is_zeroed, full);
        arena->zeroed = is_zeroed ? capacity : 0;
    }
    if (full)
        full->spare = chunk;
    arena->chunks = chunk;
    arena->next = chunk->bytes;
}

// Apart from arena_alloc, which then has no registers to save.
__attribute__((noinline)) static void *make_room_and_take(Arena *arena, size_t bytes) {
    while (!arena->chunks || bytes > room_left(arena))
        start_next_chunk(arena);
    size_t wanted = at_most(bytes + STRIDE, room_left(arena));
    if (wanted > arena->zeroed) {
        memset(arena->next + arena->zeroed, 0, wanted - arena->zeroed);
        arena->zeroed = wanted;
    }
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

static void free_older(ArenaChunk *chunk) {
    for (ArenaChunk *next = NULL; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
}

static void free_spares(ArenaChunk *last_kept) {
    while (last_kept && last_kept->spare) {
        ArenaChunk *spare = last_kept->spare;
        last_kept->spare = spare->spare;
        free(spare);
    }
}

void arena_free(Arena *arena) {
    free_spares(arena->chunks);
    free_older(arena->chunks);
    free_older(arena->large);
    *arena = (Arena){0};
}

void arena_reset(Arena *arena) {
    ArenaChunk *first = arena->chunks;
    while (first && first->next)
        first = first->next;
    ArenaChunk *last = first;
    for (size_t kept = 0; last && (kept += last->capacity) + LARGEST_CHUNK <= MOST_KEPT;)
        last = last->spare;
    free_spares(last);
    free_older(arena->large);
    *arena = (Arena){first, .next = first ? first->bytes : NULL};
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
