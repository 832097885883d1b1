// Finding things within one line of Python. Each result is a part of `line`, empty if not found.
#pragma once

#include "base/str.h"

// The line without its indentation and comment.
Str code_of(Str line);
// From this byte to the end of the expression that it starts.
Str expression_at(Str line, size_t column);
// The dict display whose first key starts at this byte.
Str dict_with_key_at(Str line, size_t column);
// The dict display that has this string as a key.
Str dict_with_key(Str line, const char *key);

// A call of the Python function behind an operator, such as "F.grid_sample(x, grid)".
Str call_of_operator(Str line, const char *operator_name);
// "self.NAME(...)", or "self.NAME[i](...)".
Str call_of_submodule(Str line, const char *name);
// What the line assigns to the variable.
Str assigned_to(Str line, const char *variable);
