// File paths as text. Nothing here touches the file system.
#pragma once

#include "base/str.h"
#include "base/vec.h"

typedef struct {
    const char *old_prefix, *new_prefix;
} PathMap;
typedef Vec(PathMap) PathMaps;

// Without empty and "." parts, and with ".." applied where it can be. "" becomes ".".
const char *path_normalize(Arena *arena, const char *path);
// `path` itself if it is absolute. Normalized.
const char *path_join(Arena *arena, const char *folder, const char *path);
const char *path_parent(Arena *arena, const char *path);
// In either case, as Windows takes them. `extensions` have spaces between them.
bool path_has_extension(const char *path, const char *extensions);
// What is left of `path` below `folder`, or NULL if it lies elsewhere. Both are normalized.
const char *path_below(const char *folder, const char *path);
// A path written on any system, normalized, with backslashes as slashes.
const char *path_portable(Arena *arena, const char *path);
// An RFC 3986 reference: relative, or a file: URI for an absolute path.
const char *path_to_uri(Arena *arena, const char *path);
// Relative to the working folder if it lies below; else absolute.
const char *shown_path(Arena *arena, const char *working_folder, const char *path);
