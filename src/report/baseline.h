// The results of an earlier SARIF report, by their fingerprints.
#pragma once

#include "base/map.h"
#include "report/report.h"

// A zeroed Baseline is empty.
typedef struct {
    Map at_level[LEVEL_ERROR + 1];
} Baseline;

// Returns why the bytes are no baseline, or NULL.
const char *read_baseline(Arena *arena, Str bytes, Baseline *baseline);
// A result that has become more severe is new.
bool is_in_baseline(const Baseline *baseline, const Result *result);
