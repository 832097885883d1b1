// Sends a finished report to its files and to standard output.
#pragma once

#include "cli/options.h"
#include "report/report.h"

// Before any work: refuses a report or call record that would replace a file of the user's, and
// makes the folders of the others. Returns what is wrong, or NULL.
const char *prepare_outputs(Arena *arena, const Options *options, const char *working_folder);
// NULL if `path` is free for a report, or holds an earlier one.
const char *why_not_replaceable(Arena *arena, const char *path, bool is_for_record);

// With --diff, standard output gets `patch` instead. Returns the exit status.
int deliver(const Report *report, const Options *options, Str patch);
