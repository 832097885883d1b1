// The options of `exportlint check` and `exportlint run`.
#pragma once

#include "check/setting.h"
#include "read/sources.h"

typedef enum { COMMAND_CHECK, COMMAND_RUN } Command;
typedef enum { FORMAT_TEXT, FORMAT_SARIF } Format;
enum { FAIL_NEVER = LEVEL_ERROR + 1 };

typedef struct {
    Format format;
    const char *output; // NULL for standard output.
    Request request;
    int fail_on; // A Level, or FAIL_NEVER.
    PathMaps maps;
    Strings paths;
    char **child;       // The command that `run` runs. It ends with NULL.
    const char *record; // Where `run` keeps the call record. May be NULL.
    bool verify;
    bool wants_help;
} Options;

// Returns what is wrong with the arguments, or NULL. `arguments` ends with NULL.
const char *parse_options(Arena *arena, Command command, char **arguments, Options *options);
void write_help(Buf *out);
