// From a stretch of a line to a Place, which outlives the line.
#pragma once

#include "report/report.h"

// `marked` starts within `text`, which is line `line` of the file, and is cut at that line's end.
Place make_place(Arena *arena, const char *path, uint32_t line, Str text, Str marked);
