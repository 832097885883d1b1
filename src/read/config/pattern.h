// Patterns for paths, written as in .gitignore. One without a slash matches at any depth.
#pragma once

#include "base/buf.h"

typedef struct {
    const char *folder; // Absolute. The patterns start there.
    Strings patterns;
} Patterns;

// `path` is absolute and normalized.
bool matches_path(Patterns patterns, const char *path);
// Also if a folder above it matches.
bool covers_path(Patterns patterns, const char *path);
