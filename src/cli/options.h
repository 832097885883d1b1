// A command's arguments, parsed.
#pragma once

#include "check/setting.h"
#include "cli/interface.h"
#include "project/project.h"

typedef enum { FORMAT_TEXT, FORMAT_SARIF, FORMAT_GITHUB, FORMAT_GITLAB } Format;
enum { FAIL_NEVER = LEVEL_ERROR + 1, MOST_JOBS = 256 };

// Each path is NULL unless it was given.
typedef struct {
    Format format;
    const char *output, *sarif;
    int fail_on; // A Level, or FAIL_NEVER.
    const char *baseline;
    Request request;
    PathMaps maps;
    const char *config;
    bool has_no_config;
    Strings paths; // Or another command's operands.
    bool fix, diff;
    Strings excludes;
    bool force_exclude, with_sources;
    int jobs;           // 0 for one on each core.
    char **child;       // The command that `run` runs. It ends with NULL.
    const char *record; // Where `run` keeps the call record.
    bool verify, no_repeat;
    bool wants_help;
} Options;

// Returns what is wrong with the arguments, or NULL. `arguments` ends with NULL.
const char *parse_options(Arena *arena, Command command, char **arguments, Options *options);
