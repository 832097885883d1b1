// The code cells of a Jupyter notebook.
#pragma once

#include "read/script/script.h"

enum { LIMIT_NOTEBOOK_MIB = 1024, LIMIT_NOTEBOOK_NESTING = 200 };

// Fills the script's code, cells and offsets from its text.
Damage notebook_read(Arena *arena, Script *script);
