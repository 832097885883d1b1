// The options of `exportlint check`.
#pragma once

#include "check/setting.h"
#include "read/sources.h"

typedef enum { FORMAT_TEXT, FORMAT_SARIF } Format;
enum { FAIL_NEVER = LEVEL_ERROR + 1 };

typedef struct {
    Format format;
    const char *output; // NULL for standard output.
    Request request;
    int fail_on; // A Level, or FAIL_NEVER.
    PathMaps maps;
    Strings paths;
    bool wants_help;
} Options;

// Returns what is wrong with the arguments, or NULL. `arguments` ends with NULL.
const char *parse_options(Arena *arena, char **arguments, Options *options);
void write_help(Buf *out);
