// The findings of an earlier SARIF report, by their fingerprints.
#pragma once

#include "report/report.h"

// A zeroed Baseline is empty.
typedef struct {
    bool is_read;
    Map problems[LEVEL_ERROR + 1]; // By hash, how many it holds that no result has claimed yet.
    Map results[LEVEL_ERROR + 1];  // The message of each result that has only FINGERPRINT_KEY.
    Strings paths;                 // Some of its files, relative to `folder`.
    const char *below_root;        // Where in its project it was written. NULL at the top.
    const char *folder;            // Where that is today. NULL stands for the working folder.
} Baseline;

// Returns why the bytes are no baseline, or NULL.
const char *read_baseline(Arena *arena, Str bytes, Baseline *baseline);
// Finds the folder that the baseline's paths start from. `path` is the baseline's own.
void anchor_baseline(Arena *arena, Baseline *baseline, const char *path,
                     const char *working_folder);
// Whether the baseline holds every problem of the result, at that level or above. Each problem that
// it holds is claimed once.
bool claim_from_baseline(Baseline *baseline, const Report *report, const Result *result);
