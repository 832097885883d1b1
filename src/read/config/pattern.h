// Patterns for paths, written as in .gitignore. One without a slash matches at any depth.
#pragma once

#include "base/buf.h"
#include "base/map.h"

typedef struct {
    const char *folder; // Absolute. The patterns start there.
    Strings patterns;
} Patterns;

// `path` is absolute and normalized.
bool matches_path(Patterns patterns, const char *path);
// Also if a folder above it matches.
bool covers_path(Patterns patterns, const char *path);
// Whether the whole of a relative path matches, part by part.
bool glob_matches(Str glob, Str path);

// What .gitignore files, Git's other lists of excludes and .ignore files say. Each is read once.
// Start with `(Ignores){arena}`. Paths are absolute, with the links among their folders resolved.
typedef struct {
    Arena *arena;
    Map by_folder;
} Ignores;

// Of the path itself: a walk has tested the folders above it already.
bool is_ignored(Ignores *ignores, const char *path, bool names_folder);
// Whether a walk from `folder` would pass over `file`, which lies below it.
bool is_ignored_below(Ignores *ignores, const char *folder, const char *file);
