// unreadable-input
#pragma once

#include "check/finding.h"
#include "read/input.h"

void check_readable(Findings *findings, const Input *input);
// Says what the reader of a program could not make sense of.
void check_understood(Findings *findings, const Graph *graph);
