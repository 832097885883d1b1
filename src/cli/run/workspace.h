// The temporary folder of one run: the recorder, and the parts of the record that it writes.
#pragma once

#include "cli/run/child.h"

#include <jansson.h>
#include <sys/types.h>

typedef struct {
    const char *folder;
    pid_t janitor; // Removes the folder when `lifeline` is closed, even by a SIGKILL.
    int lifeline;
} Workspace;

// Returns an errno value, or 0. On failure nothing is left behind.
int workspace_create(Arena *arena, Workspace *workspace);
void workspace_remove(const Workspace *workspace);

// `script` may be NULL.
json_t *assemble_record(Arena *arena, const Workspace *workspace, Ending ending,
                        const char *script);
// Adds the command's own variables to the environment, where the search for secrets finds them.
// It then lives in `arena`.
void adopt_variables(Arena *arena, const Workspace *workspace);
void redact_record(Arena *arena, json_t *record);
Str record_as_text(Arena *arena, const json_t *record);
