#include "report/locate/frames.h"

#include "report/locate/spans.h"

const Frame *innermost_user_frame(SourceFinder *finder, Stack stack) {
    for (uint32_t i = 0; i < stack.count; i++)
        if (!look_up_recorded(finder, stack.items[i].file)->is_library)
            return &stack.items[i];
    return NULL;
}

// Quotes may be cut short, and a comment may have been added since.
static bool matches_quote(Str line, Str quote) {
    Str code = code_of(line);
    return code.size &&
           (str_starts_with(str_trim(line), quote) || str_equals(code, code_of(quote)));
}

// An edit above the line moves it, and then the quote finds it again unless it is ambiguous.
static uint32_t quoted_line(const Source *source, uint32_t recorded, Str quote) {
    if (matches_quote(source_line(source, recorded), quote))
        return recorded;
    uint32_t found = 0;
    for (uint32_t line = 1; line <= source->lines.count; line++) {
        if (!str_equals(str_trim(source_line(source, line)), quote))
            continue;
        if (found)
            return 0;
        found = line;
    }
    return found;
}

uint32_t fitting_line(const Source *source, const Frame *frame) {
    Str quotes = str_trim(str_from(frame->code ? frame->code : ""));
    Str quote = str_trim(str_split(&quotes, '\n'));
    if (code_of(quote).size)
        return quoted_line(source, frame->line, quote);
    // Nothing runs on a blank line or a comment, or past the end of a line.
    Str line = source_line(source, frame->line);
    return code_of(line).size && frame->column <= line.size ? frame->line : 0;
}

Spot spot_on_line(const Source *source, uint32_t line, const Frame *frame, const char *callee) {
    Str text = source_line(source, line);
    Str marked = {0};
    if (frame->column && frame->column < text.size)
        marked = expression_at(text, frame->column);
    else if (callee)
        marked = call_of_operator(text, callee);
    return (Spot){source, marked.size ? marked : code_of(text), line, .user_frame = frame};
}

Spot locate_frame(SourceFinder *finder, const Frame *frame, const char *callee) {
    const Source *source = frame ? look_up_recorded(finder, frame->file)->source : NULL;
    uint32_t line = source ? fitting_line(source, frame) : 0;
    return line ? spot_on_line(source, line, frame, callee) : (Spot){.user_frame = frame};
}
