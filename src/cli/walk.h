// From the paths that the user named to the files to check.
#pragma once

#include "base/buf.h"

typedef struct {
    const char *path;
    bool is_guess; // Found in a folder under a name that says little, so it may be anything.
} Candidate;

typedef struct {
    Vec(Candidate) files; // Each once, and within a folder by name.
    Strings failures;
} Walk;

Walk walk_paths(Arena *arena, Strings paths);
