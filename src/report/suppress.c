#include "report/report.h"

static bool skip(Str *text, const char *word) {
    Str rest = str_trim(*text);
    bool is_there = str_starts_with(rest, str_from(word));
    if (is_there)
        *text = str_drop(rest, strlen(word));
    return is_there;
}

// "exportlint:" "ignore" ["[" rule {"," rule} "]" anything]
static void add_directive(Arena *arena, Str text, Suppression *suppression) {
    if (!skip(&text, "exportlint:") || !skip(&text, "ignore"))
        return;
    if (!skip(&text, "[")) {
        suppression->covers_all |= !str_trim(text).size;
        return;
    }
    for (Str names = str_split(&text, ']'); names.size;) {
        Str name = str_trim(str_split(&names, ','));
        if (name.size)
            vec_push(arena, &suppression->rules, str_copy(arena, name));
    }
}

// Other tools' directives may share the comment, each after its own "#".
static void add_comment(Arena *arena, Str comment, Suppression *suppression) {
    while (comment.size)
        add_directive(arena, str_split(&comment, '#'), suppression);
}

Suppression suppression_in(Arena *arena, Str line) {
    Suppression suppression = {0};
    add_comment(arena, comment_in_quote(arena, line), &suppression);
    return suppression;
}

Suppression suppression_at(Arena *arena, Site site) {
    Suppression suppression = {0};
    const char *at = site.marked.data ? site.marked.data : source_line(site.source, site.line).data;
    add_comment(arena, comment_near(site.source, at, false), &suppression);
    add_comment(arena, comment_near(site.source, at, true), &suppression);
    return suppression;
}

bool suppresses(Suppression suppression, const char *rule) {
    for (uint32_t i = 0; i < suppression.rules.count; i++)
        if (equals(suppression.rules.items[i], rule))
            return true;
    return suppression.covers_all;
}
