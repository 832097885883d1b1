// A log's lines as the program wrote them, without what terminals, loggers and CI systems add.
#pragma once

#include "base/buf.h"

typedef struct {
    Str text;        // With its indentation. Valid until the second next line is read.
    uint32_t number; // From 1. The pieces between carriage returns share one.
    char level;      // 'E', 'W' or 'I' and so on, if a logger marked this very line; else 0.
    bool is_pytest_error;
} Line;

// A place to read on from.
typedef struct {
    Str rest;
    size_t left_in_line; // Of `rest`, up to and with the line feed.
    uint32_t number;
    Str learned_prefix; // Lines that start like this lose that start. In `rest`'s text.
} Position;

// Start with `lines_from`.
typedef struct {
    Position position;
    Buf buffers[2];
    unsigned turn;
    bool was_decorated;
} Lines;

Lines lines_from(Arena *arena, Position position);
bool next_line(Lines *lines, Line *line);

bool is_traceback_heading(Str line);
// The length of the start of `text` that fits `shape`, or 0. In a shape, "9" is a number, "*" a
// word and "~" any short text, both up to the next character, and a final space may be missing.
size_t match_shape(Str text, const char *shape);
size_t indent_of(Str line);
// Each removes its affix, and tells whether it was there.
bool take_prefix(Str *text, const char *prefix);
bool take_suffix(Str *text, const char *suffix);
// Cuts `*text` at the first `separator`, and leaves what follows that. False if there is none.
bool take_until(Str *text, const char *separator, Str *before);
// Removes a number from 1 up, or returns 0.
uint32_t take_number(Str *text);
