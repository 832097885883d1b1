// unreadable-input
#pragma once

#include "check/finding.h"
#include "read/input.h"

void check_readable(Findings *findings, const Input *input);
