#include "report/locate/locate.h"

// A quote may be cut short, and its comment may have changed since. An edit above the line moves
// it, and then the quote finds it again unless it is ambiguous.
static uint32_t quoted_line(const Source *source, uint32_t recorded, Str quote, Str code) {
    if (str_starts_with(code_on_line(source, recorded), code))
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

uint32_t fitting_line(Arena *arena, const Source *source, const Frame *frame) {
    Str quotes = str_trim(str_from(frame->code ? frame->code : ""));
    Str quote = str_trim(str_split(&quotes, '\n'));
    Str comment = comment_in_quote(arena, quote);
    Str code = comment.size ? str_trim(str_between(quote.data, comment.data)) : quote;
    if (code.size)
        return quoted_line(source, frame->line, quote, code);
    // Nothing runs on a blank line or a comment, or past the end of a line.
    bool has_column = frame->column <= source_line(source, frame->line).size;
    return has_column && code_on_line(source, frame->line).size ? frame->line : 0;
}

static Spot spot_on_line(const Source *source, uint32_t line, const Frame *frame,
                         const char *callee) {
    Str marked = {0};
    if (frame->column && frame->column < source_line(source, line).size)
        marked = expression_at(source, line, frame->column);
    else if (callee)
        marked = call_of_operator(source, line, callee);
    return (Spot){source, marked.size ? marked : code_on_line(source, line), line,
                  .user_frame = frame};
}

Spot locate_frame(Project *project, const Frame *frame, const char *callee) {
    const Source *source = frame ? look_up_recorded(project, frame->file)->source : NULL;
    uint32_t line = source ? fitting_line(project->arena, source, frame) : 0;
    return line ? spot_on_line(source, line, frame, callee) : (Spot){.user_frame = frame};
}
