#include "base/map.h"

struct MapEntry {
    Str key;
    void *value;
};

static MapEntry *slot_for(const Map *map, Str key) {
    uint64_t hash = str_hash(key);
    size_t mask = map->capacity - 1;
    size_t index = (hash ^ hash >> 32) & mask;
    while (map->entries[index].value && !str_equals(map->entries[index].key, key))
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
            *slot_for(&grown, map->entries[i].key) = map->entries[i];
    *map = grown;
}

void *map_get(const Map *map, Str key) { return map->count ? slot_for(map, key)->value : NULL; }

void map_put(Arena *arena, Map *map, Str key, void *value) {
    map_reserve(arena, map, map->count);
    MapEntry *entry = slot_for(map, key);
    map->count += !entry->value;
    *entry = (MapEntry){key, value};
}

bool map_add(Arena *arena, Map *map, Str key) {
    bool is_new = !map_get(map, key);
    if (is_new)
        map_put(arena, map, key, arena); // Any pointer will do.
    return is_new;
}
