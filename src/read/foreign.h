// Naming the files that people pass by mistake, so that each can be told what to pass instead.
#pragma once

#include "read/input.h"

// INPUT_OTHER_BINARY unless the bytes carry a known signature.
InputKind name_foreign_binary(Str bytes);
// For text that holds no graph.
InputKind name_foreign_text(Str text);
// From the first bytes of a ZIP archive, which may be all that is left of it.
bool may_be_checkpoint(Str start);
