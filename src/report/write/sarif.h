// The report as SARIF 2.1.0. docs/sarif.md gives the reason for each choice.
#pragma once

#include "report/report.h"

void write_sarif(Buf *out, const Report *report);
// What the report leaves out, in words, or NULL.
const char *sarif_cut(Arena *arena, const Report *report);
// A fix for each result, such that they can be applied one by one in any order.
Fix *quick_fixes(Arena *arena, const Report *report);
