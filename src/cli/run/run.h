// `exportlint run`.
#pragma once

#include "cli/options.h"

int run_command(Arena *arena, const Options *options);
