// A fix as a unified diff, which `git apply` and `patch -p1` take.
#pragma once

#include "report/fix.h"

// The file's `bytes` are `mark` bytes of byte-order mark, and then the text that the fix is for.
void write_diff(Buf *out, const Fix *fix, Str bytes, size_t mark);
