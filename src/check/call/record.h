// The export calls of a call record. Its graphs have been checked already.
#pragma once

#include "check/verdict.h"

void check_record(Verdict *verdict, const Input *input);
