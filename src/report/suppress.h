// `# exportlint: ignore[rule, rule]`, or `# exportlint: ignore` for every rule.
#pragma once

#include "check/finding.h"

typedef struct {
    bool covers_all;
    Strings rules;
} Suppression;

// From the line's own comment, and from a line above that holds only a comment.
Suppression suppression_at(Arena *arena, Site site);
// From one line of code.
Suppression suppression_in(Arena *arena, Str line);
bool suppresses(Suppression suppression, const char *rule);
