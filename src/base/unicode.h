// Text encodings, and making untrusted text safe to show.
#pragma once

#include "base/buf.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

static inline bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }
// Removes and returns the first character of non-empty text. A bad byte gives U+FFFD.
uint32_t utf8_next(Str *text);
void utf8_append(Buf *buf, uint32_t character);

// iconv: moves what it can convert from `*bytes` to `out`. Returns whether that was all.
bool transcode(Buf *out, const char *from, const char *to, Str *bytes);
// Drops a byte-order mark, and converts UTF-16 (marked or not) to UTF-8. In a text with no LF, CR
// becomes LF.
Str decode_text(Arena *arena, Str bytes);

// How many bytes at the start are ASCII.
size_t ascii_run(Str text);
size_t utf16_length(Str text);

// Valid UTF-8 in which control and direction-changing characters are written as escapes.
const char *printable(Arena *arena, Str text);
// For what may reach a CI log: GitHub's runner obeys "##[command]" anywhere in a line.
void put_inert(Buf *out, Str text);
// Valid UTF-8 with no NUL, otherwise unchanged.
const char *valid_utf8(Arena *arena, Str text);
// The terminal columns that printable text takes.
size_t display_width(Str text);
// At most about `most` bytes of the text, cut between characters, with "..." if cut.
const char *abbreviate(Arena *arena, Str text, size_t most);
