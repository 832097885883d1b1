#include "project/project.h"

enum {
    // Of text. With its syntax trees, that takes about five times as much.
    LIMIT_CACHED_BYTES = 8 << 20,
    BYTES_PER_ENTRY = 2 << 10, // So that empty files count too.
};

FileKind known_kind(FileKinds *kinds, const char *path) {
    FileKind *kind = map_get(&kinds->by_path, str_from(path));
    if (!kind) {
        kind = arena_new(kinds->arena, FileKind);
        *kind = file_kind(path);
        map_put(kinds->arena, &kinds->by_path, str_from(str_copy(kinds->arena, str_from(path))),
                kind);
    }
    return *kind;
}

// Resolving a path asks the system about each of its parts, and many files share a folder.
const char *real_folder(FileKinds *kinds, const char *folder) {
    const char *real = map_get(&kinds->real_folders, str_from(folder));
    if (!real && (real = real_path(kinds->arena, folder)))
        map_put(kinds->arena, &kinds->real_folders,
                str_from(str_copy(kinds->arena, str_from(folder))), (void *)real);
    return real;
}

// Each has an arena of its own, so that a day's edits of a file leave nothing behind.
struct CachedSource {
    CachedSource *next;
    Arena arena;
    const char *path;
    Str bytes;
    const Source *source; // May be NULL.
};

static CachedSource *entry_for(SourceCache *cache, const char *path) {
    CachedSource *entry = map_get(&cache->by_path, str_from(path));
    if (!entry) {
        entry = arena_new(&cache->arena, CachedSource);
        *entry = (CachedSource){cache->entries, .path = str_copy(&cache->arena, str_from(path))};
        map_put(&cache->arena, &cache->by_path, str_from(entry->path), entry);
        cache->entries = entry;
        cache->bytes += BYTES_PER_ENTRY;
    }
    return entry;
}

// Comparing the contents costs little beside parsing them, and unlike a file's time is never wrong.
const Source *cached_source(const Project *project, const char *absolute, Str bytes) {
    SourceCache *cache = project->sources;
    CachedSource *entry = entry_for(cache, absolute);
    if (entry->source && str_equals(entry->bytes, bytes))
        return entry->source;
    entry->source = NULL; // Copying may be abandoned, if the bytes are mapped and the file shrinks.
    arena_free(&entry->arena);
    Str copy = {str_copy(&entry->arena, bytes), bytes.size};
    cache->bytes += copy.size - entry->bytes.size;
    entry->bytes = copy;
    entry->source = source_from(&entry->arena, project->working_folder, entry->path, copy);
    return entry->source;
}

void trim_sources(SourceCache *cache) {
    if (cache->bytes > LIMIT_CACHED_BYTES)
        free_sources(cache);
}

void free_sources(SourceCache *cache) {
    for (CachedSource *entry = cache->entries; entry; entry = entry->next)
        arena_free(&entry->arena);
    arena_free(&cache->arena);
    *cache = (SourceCache){0};
}
