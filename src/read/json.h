// JSON as Python writes it, through jansson.
#pragma once

#include "read/input.h"

#include <jansson.h>

// Bare NaN and Infinity become strings, and integers that do not fit 64 bits become reals.
// NULL, with `damage` set, if the text is not JSON. The caller releases it with json_decref.
json_t *json_parse(Arena *arena, Str text, Damage *damage);

// These take NULL and values of the wrong type, so that look-ups chain.
// Follows keys that are separated by dots.
const json_t *json_at(const json_t *value, const char *path);
// The one member of an object that stands for a tagged union. The tag is "" if it is no such
// object.
typedef struct {
    const char *tag;
    const json_t *value;
} Variant;
Variant json_variant(const json_t *object);
// A copy in the arena, or NULL if it is no string.
const char *json_text(Arena *arena, const json_t *value);
