#include "report/locate/locate.h"

// The first `most` bytes, and the rest of a character that they end in.
static Str whole_characters(Str text, size_t most) {
    Str rest = str_drop(text, most);
    for (int i = 0; most && i < 3 && rest.size && is_continuation(*rest.data); i++)
        rest = str_drop(rest, 1);
    return str_between(text.data, rest.data);
}

Place make_place(Arena *arena, const char *path, uint32_t line, Str text, Str marked) {
    enum { MOST_BYTES = 200 }; // A line of IR can hold a whole constant.
    if (marked.data < text.data || marked.data > str_end(text))
        marked = str_trim(text);
    marked = str_take(marked, (size_t)(str_end(text) - marked.data));
    Str before = str_between(text.data, marked.data);
    Str shown = whole_characters(marked, MOST_BYTES);
    Str after = str_between(str_end(shown), str_end(text));
    Str shown_after = whole_characters(after, shown.size < marked.size ? 0 : MOST_BYTES);
    Str hidden =
        whole_characters(before, before.size > MOST_BYTES ? before.size - MOST_BYTES / 4 : 0);
    uint32_t first_column = (uint32_t)utf16_length(before) + 1;
    return (Place){
        .path = str_copy(arena, str_from(path)),
        .line = line,
        .first_column = first_column,
        .end_column = first_column + (uint32_t)utf16_length(shown),
        .before = format(arena, "%s%s", hidden.size ? "..." : "",
                         valid_utf8(arena, str_drop(before, hidden.size))),
        .marked = valid_utf8(arena, shown),
        .after = format(arena, "%s%s", valid_utf8(arena, shown_after),
                        shown_after.size < after.size ? "..." : ""),
        .is_cut = hidden.size || shown_after.size < after.size,
    };
}
