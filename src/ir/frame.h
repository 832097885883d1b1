// Places in Python source, as the machine that made the input spelled them.
#pragma once

#include "base/vec.h"

typedef struct {
    const char *file;
    uint32_t line;        // From 1.
    uint32_t column;      // In bytes, from 0. Tracing and tracebacks record 0.
    const char *function; // May be NULL.
    const char
        *code; // The line as the input quotes it, or NULL. With no column, it may be trimmed.
} Frame;

typedef Vec(Frame) Stack; // Innermost first.
