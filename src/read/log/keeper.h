// Keeps what is new of a log's failures and warnings, within bounds, and forgets the rest.
#pragma once

#include "base/map.h"
#include "ir/failure.h"

typedef struct {
    Arena *arena;  // The log's.
    Arena scratch; // For the failure that is being read. Any `keep_failure` may empty it.
    Log *log;
    Map failure_keys, notices;
    Failure surplus; // The latest that was over the limit, in `scratch`.
    size_t kept_bytes;
    uint32_t uses; // Of `scratch`.
} Keeper;

void keep_failure(Keeper *keeper, const Failure *failure);
// `line` is the whole warning, and tells it from others. NULL if it is over the limit.
// The notice is new if it has no text.
Notice *keep_notice(Keeper *keeper, Str line, uint32_t number);
void note_abridged(Log *log, uint32_t line);
// Tells that `scratch` holds nothing of value.
void recycle_scratch(Keeper *keeper);
void keeper_finish(Keeper *keeper);
