// One run of an exporter in a record: its graph, warnings and exception.
#pragma once

#include "ir/record.h"
#include "read/json.h"

// NULL if `text` is no string.
const Log *record_exception(Arena *arena, const json_t *text);
// Why the graph could not be read is added to the export's `recorder_faults`.
Attempt record_attempt(Arena *arena, const json_t *attempt, RecordedExport *export);
