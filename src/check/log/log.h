// The failures and warnings that a log tells of. Its graphs have been checked already.
#pragma once

#include "check/verdict.h"
#include "ir/failure.h"

void check_log(Verdict *verdict, const Input *input);
// For one export that was watched. Findings from `first_finding` on are that export's: one that
// says what the log says is marked as proven, not repeated.
void explain_log(Verdict *verdict, const Log *log, Setup known, uint32_t first_finding);
