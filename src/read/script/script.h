// Python files and notebooks.
#pragma once

#include "read/input.h"

Input script_read(Arena *arena, const char *path, Str bytes);
