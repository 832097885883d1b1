// Adds one input's findings to the report, located and worded.
#pragma once

#include "check/check.h"
#include "report/report.h"

// `path` is "-" for standard input. Nothing in the report points into the finder or the input.
void collect_results(Report *report, SourceFinder *finder, const char *path, const Input *input,
                     const Verdict *verdict);
