// Puts recorded frames on the user's lines.
#pragma once

#include "ir/frame.h"
#include "project/project.h"

typedef struct {
    const Source *source; // NULL if no line of the user's can be shown.
    Str marked;
    uint32_t line;
    bool is_approximate;     // Only a neighbour's line.
    const Frame *user_frame; // The innermost, even if its file is not here. May be NULL.
} Spot;

// The line of `source` that the frame stands for, or 0 if the file no longer fits it.
uint32_t fitting_line(Arena *arena, const Source *source, const Frame *frame);
// `callee` names what the line calls, to narrow the mark; it may be NULL.
Spot locate_frame(Project *project, const Frame *frame, const char *callee);
