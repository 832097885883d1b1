// Decides which results the writers get, and in what order.
#pragma once

#include "report/baseline.h"

// Merges results that share rule and line, sorts by place, sets the fingerprints, and drops those
// that are suppressed or in the baseline.
void select_results(Report *report, Baseline *baseline);
