// Where each stretch of an archive's generated code came from, as its .debug_pkl tells.
#pragma once

#include "ir/frame.h"
#include "read/archive/pickle.h"
#include "read/python/parser.h"

// The text of a scripted function, or the Python stack under which an operator was traced.
typedef struct {
    Str text;
    const char *file; // NULL if the text is not from a file.
    uint32_t first_line;
    Stack traced; // Empty unless the text is a stack.
    // Filled when first needed.
    Map words;
    Vec(const PyNode *) displays;
    bool is_parsed;
} Excerpt;

typedef struct {
    Stack stack;      // Empty if the code has no origin.
    Excerpt *excerpt; // NULL unless it is in a scripted function.
    const char *at;   // In that function's text.
} Origin;

typedef struct {
    Pickled *ranges;  // (offset in the code, (source, start, end), ...), each up to the next
    Pickled *strings; // From 1.13 on, what a source's text and file are numbers of.
    Origin **by_range;
} Origins;

// An archive that was stripped of the member has no origins.
Origins read_origins(Reader *reader, const char *member);
Origin origin_at(Reader *reader, Origins *origins, size_t offset);
// The scripted function that this stretch of code was printed from; NULL if it was traced.
Excerpt *function_excerpt(Reader *reader, Origins *origins, size_t start, size_t end);
Origin origin_in(Reader *reader, Excerpt *excerpt, const char *at);
// Whether the name appears in a scripted function's text.
bool excerpt_mentions(Reader *reader, Excerpt *excerpt, Str name);
