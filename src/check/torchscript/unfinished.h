// An archive that torch.jit.save did not finish has no code, but it names its module's class.
#pragma once

#include "check/verdict.h"

// Judges the source of that class instead, if it is at hand.
void check_unfinished_archive(Verdict *verdict, const char *qualified_class);
