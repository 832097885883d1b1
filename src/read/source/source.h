// Python files and notebooks.
#pragma once

#include "read/read.h"

// magics.c: IPython's additions to Python: %magics, !commands and help?

// Overwrites them in a cell that ends with a line feed, so that every other byte keeps its place.
// Returns the part of the cell that is Python.
Str without_magics(char *cell, size_t size);

// source.c: the code in a file. Nothing is parsed here, since most files have no export in them.

struct PythonFile {
    const char *path;
    Str text;       // The file's.
    Str code;       // The same, or the Python that a notebook's cells hold.
    Vec(Str) cells; // Slices of `code` that are parsed one by one.
    // In a notebook: for each byte of `code`, and for its end, the offset in `text`.
    const uint32_t *offsets;
};

Input source_read(Arena *arena, const char *path, Str bytes);

// What a file's coding line says, as iconv names it. NULL if the file is to be read as UTF-8.
const char *source_encoding(Arena *arena, Str bytes);
// The slice of the file's text that a slice of the code was read from.
Str file_text_of(const PythonFile *file, Str code);
// Python code as the file must spell it.
const char *file_spelling(Arena *arena, const PythonFile *file, const char *code);
// The byte of the code that was read from a byte of the text, or the next that was.
const char *code_at(const PythonFile *file, const char *text);

// notebook.c: the code cells of a Jupyter notebook.

enum { LIMIT_NOTEBOOK_MIB = 1024, LIMIT_NOTEBOOK_NESTING = 200 };

// Fills the script's code, cells and offsets from its text.
Damage notebook_read(Arena *arena, PythonFile *file);
