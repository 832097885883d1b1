// The exports in Python source, and the models that they reach.
#pragma once

#include "check/verdict.h"

void check_script(Verdict *verdict, const Input *input);
