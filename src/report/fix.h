// Mechanical fixes, in terms that outlive the source that they were found in.
#pragma once

#include "check/finding.h"

typedef struct {
    uint32_t line, column; // From 1, the column in UTF-16 units.
} Position;

typedef struct {
    size_t start, end; // In bytes, after any byte-order mark.
    Position from, to;
    Str text;             // With the file's own line ends.
    const char *line_end; // The file's own. NULL in a notebook, whose lines are not the code's.
    bool starts_at_comma, ends_at_comma;
} Replacement;

// Changes to one file that are made together or not at all. A zeroed Fix is none.
typedef struct {
    const char *path;
    uint64_t text_hash;            // Of the text that the offsets are in.
    Vec(Replacement) replacements; // In order, and apart.
} Fix;

// None if the edits overlap, or are not all in one file. `text_hash` is of that file's text.
Fix make_fix(Arena *arena, Edits edits, uint64_t text_hash);
// Adds `other` to `fix`, unless they disagree. Returns whether `fix` now does all that it does.
bool fix_join(Arena *arena, Fix *fix, const Fix *other);
// `text` with the replacements from `first` up to `end` made, from offset `from` to offset `to`.
void put_fixed(Buf *out, Str text, const Fix *fix, uint32_t first, uint32_t end, size_t from,
               size_t to);
