// Finding things on one line of a Python file. Each result is a part of it, empty if not found.
#pragma once

#include "project/project.h"

// The largest expression or statement that starts at this byte.
Str expression_at(const Source *source, uint32_t line, size_t column);
// The dict display whose first key starts at this byte.
Str dict_with_key_at(const Source *source, uint32_t line, size_t column);
// The dict display that has this string as a key.
Str dict_with_key(const Source *source, uint32_t line, const char *key);

// A call of the Python function behind an operator, such as "F.grid_sample(x, grid)".
Str call_of_operator(const Source *source, uint32_t line, const char *operator_name);
// "self.NAME(...)", or "self.NAME[i](...)".
Str call_of_submodule(const Source *source, uint32_t line, const char *name);
// What the line assigns to the variable.
Str assigned_to(const Source *source, uint32_t line, const char *variable);
