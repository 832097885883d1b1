// The process's own output and exit status.
#pragma once

#include "base/buf.h"

enum { EXIT_CLEAN = 0, EXIT_FINDINGS = 1, EXIT_TROUBLE = 2 };

// Writes "exportlint: TEXT" to standard error, made printable. Returns EXIT_TROUBLE.
int complain(Arena *arena, const char *text);
// Writes to standard output. Returns EXIT_CLEAN, or complains.
int print(Arena *arena, Str text);
bool is_on_terminal(void);
bool wants_colour(void);
