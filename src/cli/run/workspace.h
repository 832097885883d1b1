// The temporary folder of one run: the recorder, and the parts of the record that it writes.
#pragma once

#include "cli/run/child.h"

// Returns an errno value, or 0. On failure nothing is left behind.
int workspace_create(Arena *arena, const char **folder);
void workspace_remove(const char *folder);
// The call record, as JSON. `script` may be NULL.
Str workspace_record(Arena *arena, const char *folder, Ending ending, const char *script);
