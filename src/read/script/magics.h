// IPython's additions to Python: %magics, !commands and help?
#pragma once

#include "base/str.h"

// Overwrites them in a cell that ends with a line feed, so that every other byte keeps its place.
// Returns the part of the cell that is Python.
Str without_magics(char *cell, size_t size);
