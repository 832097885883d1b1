// Any text: the failures that it tells of, and the graphs in it.
#pragma once

#include "read/input.h"

// Reads `input->text`. Leaves `log` NULL if the text is no log.
void log_read(Arena *arena, Input *input);
