// Does jobs on several threads, and shows progress on a terminal if they take long.
#pragma once

#include "cli/job.h"

typedef struct {
    Arena *arenas; // One for each thread. They hold the jobs' results.
    size_t count;
} Workers;

// `wanted` is 0 for one on each core. There are never more than `jobs`.
Workers hire_workers(Arena *arena, int wanted, size_t jobs);
void do_jobs(Workers workers, Job *jobs, size_t count);
void dismiss_workers(Workers workers);
