// dynamo_export's SARIF file, which is mostly empty: the cause is looked for in the files beside
// it.
#pragma once

#include "check/verdict.h"
#include "ir/failure.h"

// Call it after the report's own results have become findings.
void explain_report(Verdict *verdict, const Log *report);
