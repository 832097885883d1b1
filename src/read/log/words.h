// Kinds of line that their words give away. All take trimmed text.
#pragma once

#include "read/log/lines.h"

// "torch.onnx.errors.CheckerError: ...", or a crash: an exception even with no frames above.
bool is_bare_exception(Str line);
// From where an exception stands among other words, as in a title or in prose. Empty if none does.
Str embedded_exception(Str line);
bool is_class_name(Str word);
// A class name, alone or before a colon.
bool may_be_exception(Str line);
// Markdown, pytest or collect_env starts something new.
bool is_section_break(Str line);
// A logger's line of the kind that a caught exception is attached to.
bool has_log_level(Str line);
bool tells_of_fallback(Str line);

typedef struct {
    Str text; // "Category: message". Empty if the line is no warning.
    Str file;
    uint32_t line;
} WarningLine;

WarningLine parse_warning(const Line *line);
