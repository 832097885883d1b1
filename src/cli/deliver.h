// Sends a finished report to its files and to standard output.
#pragma once

#include "cli/options.h"
#include "report/report.h"

// With --diff, standard output gets `patch` instead. Returns the exit status.
int deliver(const Report *report, const Options *options, Str patch);
