// `exportlint run`: the user's command, with the recorder inside it.
#pragma once

#include "cli/cli.h"

#include <jansson.h>

// embed.c: the recorder's Python files, which are compiled in, so that nothing need be installed.

typedef struct {
    const char *path; // Below python/exportlint.
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile recorder_files[];
extern const size_t recorder_file_count;

// run.c: `exportlint run`.

int run_command(Arena *arena, const Options *options);

// assemble.c: the call record, from the parts that the recorder wrote in the temporary `folder`.

// `script` may be NULL.
json_t *assemble_record(Arena *arena, const char *folder, Ending ending, const char *script);
// Adds the command's own variables to the environment, where the search for secrets finds them.
void adopt_variables(Arena *arena, const char *folder);
void redact_record(Arena *arena, json_t *record);
Str record_as_text(Arena *arena, const json_t *record);
