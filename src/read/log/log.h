// Any text: the failures that it tells of, and the graphs in it.
#pragma once

#include "ir/failure.h"
#include "read/input.h"

// Reads `input->text`. Leaves `log` NULL if the text is no log.
void log_read(Arena *arena, Input *input);
// Only the failures and warnings, of a text that is known to be Python's output.
const Log *log_parse(Arena *arena, Str text) __attribute__((returns_nonnull));
