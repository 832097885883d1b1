// Decides which results the writers get, and in what order.
#pragma once

#include "report/report.h"

// Merges results that share rule and line, sorts by place, and sets the fingerprints.
void select_results(Report *report);
