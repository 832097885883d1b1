// Adds one input's findings to the report, located and worded.
#pragma once

#include "check/check.h"
#include "check/team/team.h"
#include "read/config/config.h"
#include "report/report.h"

typedef struct {
    const char *path; // "-" for standard input.
    const Input *input;
    const Config *config;
    Verdict verdict;
    Breaches breaches;
} Checked;

// Nothing in the report points into the input or the verdict.
void collect_results(Report *report, const Checked *checked);
