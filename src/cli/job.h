// The check of one file: read, check, locate. Jobs share nothing that changes, so they may run at
// the same time.
#pragma once

#include "cli/walk.h"
#include "report/report.h"

typedef struct {
    const Options *options;
    const char *working_folder;
    const Config *config; // NULL if it is broken, and then the file is not checked.
    Candidate candidate;
    Report report; // Of this file alone.
} Job;

// The results go in `arena`.
void do_job(Job *job, Arena *arena);
