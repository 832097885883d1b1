// A call record: each export that it tells of, graph included, and how the command ended.
#pragma once

#include "check/verdict.h"

void check_record(Verdict *verdict, const Input *input);
