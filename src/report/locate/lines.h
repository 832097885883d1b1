// The lines of an input, which may be far too many to list.
#pragma once

#include "base/str.h"
#include "base/vec.h"

typedef struct {
    Arena *arena;
    Str text;
    Vec(const char *) marks; // Where every so many lines start, as far as anyone has asked.
} Lines;

// From 1, without its line end. Its `data` is NULL if there is no such line.
Str nth_line(Lines *lines, uint32_t number);
