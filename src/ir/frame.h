// Places in Python source, as the machine that made the input spelled them.
#pragma once

#include "base/str.h"
#include "base/vec.h"

typedef struct {
    const char *file;
    uint32_t line;        // From 1.
    uint32_t column;      // In bytes, from 0. Tracing and tracebacks record 0.
    const char *function; // May be NULL.
    const char *code;     // The line as the input quotes it, or NULL. May be trimmed at column 0.
} Frame;

typedef Vec(Frame) Stack; // Innermost first.

typedef struct {
    Str file, function;
    int64_t line; // From 0 to INT32_MAX.
} FrameText;

// text := file before_line number after_line function, where `after_line` ends in a space.
// It is read from the end, since a path may hold either mark.
bool split_frame(Str text, char before_line, Str after_line, FrameText *parts);
