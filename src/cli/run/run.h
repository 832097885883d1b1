// `exportlint run`: the user's command, with the recorder inside it.
#pragma once

#include "cli/cli.h"

#include <jansson.h>
#include <sys/types.h>

// child.c: running the user's command to its end.

typedef struct {
    int status;
    int signal; // That ended it, or 0.
} Ending;

typedef struct {
    char **command;
    const char *python_path; // Goes before the environment's own.
    bool verifies, repeats;
    bool output_to_errors;
} Launch;

// Signals go to the command, so that a report still follows. If they end it, or if this process is
// killed, all that the command has started is stopped.
// Returns an errno value if the command could not be started, or 0.
int run_child(Arena *arena, Launch launch, Ending *ending);

// The recorder's Python files, which are compiled in, so that nothing need be installed.

typedef struct {
    const char *path; // Below python/exportlint.
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile recorder_files[];
extern const size_t recorder_file_count;

// run.c: `exportlint run`.

int run_command(Arena *arena, const Options *options);

// workspace.c: the temporary folder of one run: the recorder, and the parts of the record that it
// writes.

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
