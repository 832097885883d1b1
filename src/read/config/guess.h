// Which name a mistyped word was meant to be.
#pragma once

#include "base/buf.h"

// Start with `(Guess){.word = word}`.
typedef struct {
    const char *word;
    const char *best; // NULL if no name so far is near enough.
    size_t distance;
} Guess;

// `name` must outlive the guess.
void consider(Guess *guess, const char *name);
// "; did you mean 'name'?", or "".
const char *did_you_mean(Arena *arena, Guess guess);
