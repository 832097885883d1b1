// What a log tells: the exceptions and warnings in it, and how the export was set up.
#pragma once

#include "ir/frame.h"
#include "ir/setup.h"

typedef struct {
    const char *text; // "Type: message", in as many lines as it takes. Empty if it was cut off.
    Stack stack;
    Stack quoted; // The places that the message names, nearest to the fault first.
    uint32_t input_line;
    bool has_heading; // So the outermost frame is the one that caught it, or the program's top.
    bool is_cause;    // Of the next in the chain, rather than merely being handled then.
} Exception;

typedef struct {
    Vec(Exception) chain; // The first that was raised comes first. Never empty.
    uint32_t first_line, last_line;
    bool is_loose;        // It is only a line with a failure's words in it.
    bool fails_test;      // It stands in pytest's report.
    bool is_logged;       // A logger wrote it, not the interpreter on its way out.
    bool is_followed;     // By a warning, a progress line or another failure.
    bool is_past_success; // The exporter's last word before it was of success.
    bool has_fallback;    // The text says that the program went on another way.
} Failure;

// A warning, from Python, C++ or a logger.
typedef struct {
    const char *text;               // "Category: message"
    Frame frame;                    // Its file is NULL if it names no Python line.
    uint32_t first_line, last_line; // Where it first and last stood.
} Notice;

typedef struct Log Log;
struct Log {
    Vec(Failure) failures; // In order, without repeats.
    Vec(Notice *) notices;
    Setup setup;             // What the text says outside its failures.
    Release newest_release;  // That writes a text like this one; unknown if today's does.
    uint32_t abridged_line;  // From here on some failures, warnings or graphs were left out; or 0.
    uint32_t cut_graph_line; // Of a graph that could not be read; or 0.
    bool shows_progress;
    bool is_report; // It is the SARIF file that dynamo_export leaves behind.
};

// The exporter that its frames show, and the opset that its words or its code name.
Setup failure_setup(const Failure *failure);
// Whether a frame's file has this part, with slashes of either kind.
bool frame_is_in(const Frame *frame, const char *part);
// The number that follows the first `words` in the text, or 0.
int opset_after(Str text, const char *words);
