// Many messages name an operator and no line. The script's folder may call it only once.
#pragma once

#include "check/verdict.h"

// Sets the finding's site if there is just one call of its operator, or of one of the `origins`
// that are decomposed into that. Returns the origin, if it is one of those.
const char *blame_sole_call(Verdict *verdict, Finding *finding, Strings origins);
