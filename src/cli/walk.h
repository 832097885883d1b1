// From the paths that the user named to the files to check.
#pragma once

#include "cli/configs.h"
#include "read/input.h"

typedef struct {
    const char *path;
    bool is_guess; // Nobody picked it out, and its name says little, so it may be anything.
} Candidate;
typedef Vec(Candidate) Candidates;

typedef struct {
    Candidates files; // Each once, and within a folder by name.
    Strings failures;
    Strings remarks;       // On what was passed over, though that is no failure.
    size_t ignored_models; // That were not checked, because Git ignores them.
} Walk;

Walk walk_paths(Configs *configs, Strings paths);
// Whether to report on a candidate, now that it has been read.
bool is_meant_for_us(Candidate candidate, const Input *input);
