// `exportlint check`: read, check, locate, select, report.
#pragma once

#include "cli/options.h"

// Returns the exit status.
int run_check(Arena *arena, const Options *options);
