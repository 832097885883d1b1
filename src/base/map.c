#include "base/base.h"

// The hash spares a probe the cache miss of reading another entry's key.
struct MapEntry {
    const char *key;
    uint32_t size, hash;
    void *value;
};

static uint64_t mix(uint64_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U; // 2^64 over the golden ratio.
    return hash ^ hash >> 32;
}

static uint32_t word_at(const char *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Four bytes at a time, where str_hash takes one. The last word may overlap the one before it.
static uint32_t hash_of(Str key) {
    enum { WORD = sizeof(uint32_t) };
    if (key.size < WORD)
        return (uint32_t)mix(str_hash(key), 0);
    uint64_t hash = mix(0, (uint32_t)key.size);
    for (size_t at = 0; at + WORD < key.size; at += WORD)
        hash = mix(hash, word_at(key.data + at));
    return (uint32_t)mix(hash, word_at(str_end(key) - WORD));
}

static MapEntry entry_for(Str key, void *value) {
    return (MapEntry){key.data, (uint32_t)key.size, hash_of(key), value};
}

static bool same_key(const MapEntry *a, const MapEntry *b) {
    return a->hash == b->hash && str_equals((Str){a->key, a->size}, (Str){b->key, b->size});
}

static MapEntry *slot_for(const Map *map, MapEntry wanted) {
    size_t mask = map->capacity - 1;
    size_t index = wanted.hash & mask;
    while (map->entries[index].value && !same_key(&map->entries[index], &wanted))
        index = (index + 1) & mask;
    return &map->entries[index];
}

void map_reserve(Arena *arena, Map *map, size_t count) {
    if (count * 4 < map->capacity * 3)
        return;
    Map grown = {.count = map->count, .capacity = 8};
    while (count * 4 >= grown.capacity * 3)
        grown.capacity *= 2;
    grown.entries = arena_array(arena, MapEntry, grown.capacity);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].value)
            *slot_for(&grown, map->entries[i]) = map->entries[i];
    *map = grown;
}

void *map_get(const Map *map, Str key) {
    return map->count ? slot_for(map, entry_for(key, NULL))->value : NULL;
}

void map_put(Arena *arena, Map *map, Str key, void *value) {
    map_reserve(arena, map, map->count);
    MapEntry entry = entry_for(key, value);
    MapEntry *slot = slot_for(map, entry);
    map->count += !slot->value;
    *slot = entry;
}

bool map_add(Arena *arena, Map *map, Str key) {
    bool is_new = !map_get(map, key);
    if (is_new)
        map_put(arena, map, key, arena); // Any pointer will do.
    return is_new;
}

void map_prefetch(const Map *map, Str key) {
    if (map->capacity)
        __builtin_prefetch(&map->entries[hash_of(key) & (map->capacity - 1)]);
}
