// An error-tolerant parser for Python 3.8 to 3.14. It accepts somewhat more than CPython does.
#pragma once

#include "read/python/ast.h"

typedef struct {
    Str text; // From the "#" to the end of the line.
    uint32_t line;
    bool is_alone; // No code precedes it on its line.
} PyComment;

typedef struct {
    const char *cause; // "expected `)`"
    const char *at;    // In the source.
    uint32_t line;
} PySyntaxError;

typedef struct {
    PyNode *body;
    Vec(PyComment) comments;   // In order.
    Vec(PySyntaxError) errors; // One for each PY_ERROR, in order.
} PyModule;

// The tree points into `source`, which needs no terminator and may be a slice of a larger text:
// `first_line` numbers its first line, and its first statement sets the margin. A slice of
// indented code must start where a line does. A syntax error costs the statement that holds it.
PyModule py_parse(Arena *arena, Str source, uint32_t first_line);

// One expression, or a tuple without parentheses; it may span lines. NULL if that is not all.
PyNode *py_parse_expression(Arena *arena, Str source, uint32_t first_line);
