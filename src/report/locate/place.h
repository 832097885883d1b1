// Cutting a result's place out of a file.
#pragma once

#include "read/sources.h"
#include "report/report.h"

// `marked` is a part of that line. The place's strings are copied into the arena.
Place make_place(Arena *arena, const Source *source, uint32_t line, Str marked);
