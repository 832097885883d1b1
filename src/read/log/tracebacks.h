// Puts failures together from a log's lines: heading, frames, message, and the links between.
#pragma once

#include "read/log/frames.h"
#include "read/log/keeper.h"

typedef enum { PART_NONE, PART_FRAMES, PART_MESSAGE } TracebackPart;

typedef struct {
    Keeper *keeper;
    TracebackPart part;
    Failure failure;     // With the exceptions that are whole. It stays open until another starts.
    Exception exception; // The one being read. Its stack is outermost first until then.
    Buf message;
    Line opening;      // The message's first line. Only its marks are valid.
    FrameStyle style;  // Of the latest frame.
    size_t indent;     // Of the latest frame.
    uint32_t distance; // In lines, from the latest frame or the message's start.
    uint32_t links;
    bool is_linked;    // The next exception continues the chain.
    bool is_in_pytest; // In a listing of its own form.
    bool is_in_test_report;
    bool is_past_success;
    bool is_in_prose;       // A code block has closed since the failure began.
    uint32_t fallback_line; // The latest that announces a fallback and then quotes the reason.
} Tracebacks;

// Returns whether the line belongs to a failure. `previous` is the line before.
bool trace_line(Tracebacks *tracebacks, const Line *line, Str previous);
// For a line that is a message, although it names no exception.
void start_message(Tracebacks *tracebacks, const Line *line, Str previous);
// For a line that no traceback holds: a warning, a progress line, a graph.
void interrupt_traceback(Tracebacks *tracebacks);
void finish_failure(Tracebacks *tracebacks);
