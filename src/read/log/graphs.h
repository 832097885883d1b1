// The graphs in a log: where each stands, and reading them without the log's decorations.
#pragma once

#include "read/input.h"
#include "read/log/keeper.h"
#include "read/log/lines.h"

typedef enum { LISTING_NONE, LISTING_TORCHSCRIPT, LISTING_PROGRAM } ListingKind;

typedef struct {
    ListingKind kind;
    Position start;
    uint32_t first_line;
    uint32_t count; // Of the lines that `next_line` gives.
    size_t bytes;
    uint64_t hash;
    bool is_translated; // It shows the exporter's half-made result, not the model.
    bool is_whole;
} Listing;

typedef struct {
    Keeper *keeper;
    Listing open;
    Vec(Listing) kept;
    size_t kept_bytes;
} Listings;

// Returns whether the line belongs to a graph. `start` is where it was read from.
bool list_line(Listings *listings, const Line *line, Str previous, Position start);
void close_listing(Listings *listings);
// Adds the graphs to `input`. Damage goes there too, unless the log has a failure to report.
void read_listings(Arena *arena, const Listings *listings, Input *input);
