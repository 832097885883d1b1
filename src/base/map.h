// Hash maps from strings to pointers, in an arena. A zeroed Map is empty.
#pragma once

#include "base/str.h"

typedef struct MapEntry MapEntry;

typedef struct {
    MapEntry *entries;
    size_t count, capacity;
} Map;

// Makes room at once, since an arena keeps every smaller table.
void map_reserve(Arena *arena, Map *map, size_t count);
// NULL if absent.
void *map_get(const Map *map, Str key);
// For a map that serves as a set. Returns whether the key is new. Its bytes are not copied.
bool map_add(Arena *arena, Map *map, Str key);
// The key's bytes are not copied. The value must not be NULL.
void map_put(Arena *arena, Map *map, Str key, void *value);
// Starts to load the key's place in a large map, for a caller that has other work to do first.
void map_prefetch(const Map *map, Str key);
