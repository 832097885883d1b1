// A result as one paragraph, for the formats that show nothing else for sure.
#pragma once

#include "report/report.h"

// The problem, the remedy and the node.
const char *result_text(Arena *arena, const Result *result);
