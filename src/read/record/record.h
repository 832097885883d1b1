// The call record that `run` writes.
#pragma once

#include "read/read.h"

// attempt.c: one run of an exporter in a record: its graph, warnings and exception.

// NULL if `text` is no string.
const Log *record_exception(Arena *arena, const json_t *text);
// Why the graph could not be read is added to the export's `recorder_faults`.
Attempt record_attempt(Arena *arena, const json_t *attempt, RecordedExport *export);

// record.c: the call records that `exportlint run` writes.

#define RECORD_KEY "exportlint_record"
enum { RECORD_VERSION = 1 };

// Reads `input->text`. Returns whether that is a call record, whole or damaged.
bool record_read(Arena *arena, Input *input);
ExportedValues record_ports(Arena *arena, const json_t *array);
FileStamp record_stamp(const json_t *file);

// verification.c: the trials of one export. Their stacks go on with that of its `call`.

// NULL if `json` is no object.
const Verification *record_verification(Arena *arena, const json_t *json, Stack call);
DynamicAxes record_axes(Arena *arena, const json_t *array);

// values.c: the parts of a record that describe Python values and places. What does not fit is
// unknown.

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
Call record_call(Arena *arena, const json_t *export);
