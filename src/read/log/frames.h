// The ways in which Python, IPython, pytest, Rich and TorchScript write a frame.
#pragma once

#include "ir/frame.h"
#include "read/log/lines.h"

typedef enum {
    STYLE_NONE,
    STYLE_PYTHON,   // The code follows on one line.
    STYLE_NUMBERED, // A listing follows, with an arrow at the line.
    STYLE_PYTEST,
} FrameStyle;

typedef struct {
    FrameStyle style;
    Str file, function;
    uint32_t line; // 0 if only the listing gives it.
} FrameLine;

// `line` is trimmed.
FrameLine parse_frame(Str line);
// The number of the listed line that an arrow points at, or 0. Leaves its code in `*line`.
uint32_t take_arrow(Str *line);
Frame frame_from(Arena *arena, FrameLine parsed);
const char *kept_text(Arena *arena, Str text);

// The places that an exception's message names, nearest to the fault first.
Stack quoted_frames(Arena *arena, const char *message);
void reverse_stack(Stack stack);
