// Finds printed programs in a text, and sorts their lines into classes. The whole is not quite
// Python ("class <lambda>") and stands among other text, so only single lines go to the parser.
#pragma once

#include "base/str.h"
#include "ir/frame.h"

typedef struct {
    Str text; // Trimmed.
    uint32_t number;
    Stack stack; // From the comment above.
} ListedLine;

typedef struct Listing Listing;
struct Listing {
    Str name;
    ListedLine head; // "def forward(...):"
    Vec(ListedLine) statements;
    Vec(Listing *) children;
    bool is_whole; // It reaches its return.
    bool is_taken; // For the reader: a node has it as a block.
};

typedef struct {
    Arena *arena;
    Str rest;
    uint32_t line; // Of the start of `rest`.
} ListingCursor;

// The next program's class, or NULL. The cursor stops at the first line that is not part of it.
Listing *next_listing(ListingCursor *cursor);
