// The parts of a record that describe Python values and places. What does not fit is unknown.
#pragma once

#include "ir/record.h"
#include "read/json.h"

#define for_each_json(item, array)                                                                 \
    for (size_t index_ = 0; ((item) = json_array_get(array, index_)); index_++)

// "" if it is no string.
const char *record_text(Arena *arena, const json_t *owner, const char *path);
bool record_says(const json_t *owner, const char *path, const char *text);
// An item that is no string is NULL.
Strings record_names(Arena *arena, const json_t *array);
// Without such items.
Strings record_strings(Arena *arena, const json_t *array);
Sizes record_sizes(Arena *arena, const json_t *shape);
DType record_dtype(const json_t *name);

// `frames`, which may also be one frame, and then `outer`.
Stack record_stack(Arena *arena, const json_t *frames, Stack outer);
const Object *record_object(Arena *arena, const json_t *value);
Call record_call(Arena *arena, const json_t *export);
