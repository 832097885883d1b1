#include "base/map.h"

// The hash spares a probe the cache miss of reading another entry's key.
struct MapEntry {
    const char *key;
    uint32_t size, hash;
    void *value;
};

static MapEntry entry_for(Str key, void *value) {
    uint64_t hash = str_hash(key);
    return (MapEntry){key.data, (uint32_t)key.size, (uint32_t)(hash ^ hash >> 32), value};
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
    Map grown = {.count = map->count, .capacity = 16};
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
        __builtin_prefetch(&map->entries[entry_for(key, NULL).hash & (map->capacity - 1)]);
}
