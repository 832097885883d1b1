// --fix and --diff: the fixes of a session's results, made or shown.
#pragma once

#include "cli/session.h"

// Returns the number of results that were fixed. A fix that overlaps another is left for later.
size_t apply_fixes(Session *session);
// Sets the session's patch, and says on standard error what it covers.
void draft_fixes(Session *session);
