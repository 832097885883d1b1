// Where a user's project ends. Nothing outside it is quoted in a report, or changed by a fix.
#pragma once

#include "base/str.h"

// The top of the Git work tree that holds `folder`; else the nearest folder with a configuration or
// a pyproject.toml; else the first that is no Python package. `folder` is absolute, and the result
// has its links resolved.
const char *project_root(Arena *arena, const char *folder);
// Whether the file exists, and is below `root` once its links are followed.
bool is_inside(Arena *arena, const char *root, const char *path);
