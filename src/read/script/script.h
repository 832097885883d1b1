// Python files and notebooks. Nothing is parsed here, since most files have no export in them.
#pragma once

#include "read/input.h"

struct Script {
    const char *path;
    Str text;       // The file's.
    Str code;       // The same, or the Python that a notebook's cells hold.
    Vec(Str) cells; // Slices of `code` that are parsed one by one.
    // In a notebook: for each byte of `code`, and for its end, the offset in `text`.
    const uint32_t *offsets;
};

Input script_read(Arena *arena, const char *path, Str bytes);

// What a file's coding line says, as iconv names it. NULL if the file is to be read as UTF-8.
const char *script_encoding(Arena *arena, Str bytes);
// The slice of the file's text that a slice of the code was read from.
Str script_text_of(const Script *script, Str code);
// Python code as the file must spell it.
const char *script_spelling(Arena *arena, const Script *script, const char *code);
// The byte of the code that was read from a byte of the text, or the next that was.
const char *script_code_at(const Script *script, const char *text);
