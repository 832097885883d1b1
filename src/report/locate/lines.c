#include "report/locate/locate.h"

enum { LINES_PER_MARK = 64 };

static Str skip_lines(const Lines *lines, const char *start, uint32_t count) {
    Str rest = str_between(start, str_end(lines->text));
    for (; count && rest.size; count--)
        str_split(&rest, '\n');
    return rest;
}

Str nth_line(Lines *lines, uint32_t number) {
    if (!number || !lines->text.size)
        return (Str){0};
    if (!lines->marks.count)
        vec_push(lines->arena, &lines->marks, lines->text.data);
    uint32_t mark = (number - 1) / LINES_PER_MARK;
    while (lines->marks.count <= mark) {
        Str rest = skip_lines(lines, vec_last(lines->marks), LINES_PER_MARK);
        if (!rest.size)
            return (Str){0};
        vec_push(lines->arena, &lines->marks, rest.data);
    }
    Str rest = skip_lines(lines, lines->marks.items[mark], (number - 1) % LINES_PER_MARK);
    if (!rest.size)
        return (Str){0};
    Str line = str_split(&rest, '\n');
    return str_take(line, line.size - str_ends_with(line, STR("\r")));
}
