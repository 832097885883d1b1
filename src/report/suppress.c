#include "report/suppress.h"

#include "base/path.h"

// The line may start inside a longer string, so a quote that is never closed opens nothing.
static Str comment_of(Str line) {
    bool is_unpaired[2] = {false, false};
    for (size_t at = 0; at < line.size; at++) {
        char quote = line.data[at];
        if (quote == '#')
            return str_drop(line, at);
        if (!is_any_of(quote, "\"'") || is_unpaired[quote == '"'])
            continue;
        size_t end = at + 1;
        while (end < line.size && line.data[end] != quote)
            end += line.data[end] == '\\' ? 2 : 1;
        is_unpaired[quote == '"'] = end >= line.size;
        at = end < line.size ? end : at;
    }
    return STR("");
}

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
static void add_line(Arena *arena, Str line, Suppression *suppression) {
    if (!str_contains(line, STR("exportlint:")))
        return;
    for (Str comment = comment_of(line); comment.size;)
        add_directive(arena, str_split(&comment, '#'), suppression);
}

Suppression suppression_in(Arena *arena, Str line) {
    Suppression suppression = {0};
    add_line(arena, line, &suppression);
    return suppression;
}

// A notebook holds code in JSON strings. This is the rest of a line of code, from inside one.
static Str code_from_json(Arena *arena, Str json) {
    Buf code = {.arena = arena};
    for (size_t at = 0; at < json.size && json.data[at] != '"'; at++) {
        bool is_escape = json.data[at] == '\\' && at + 1 < json.size;
        at += is_escape;
        if (is_escape && is_any_of(json.data[at], "nr"))
            break;
        buf_putc(&code, (char)(is_escape && json.data[at] == 't' ? ' ' : json.data[at]));
    }
    return buf_str(&code);
}

Suppression suppression_at(Arena *arena, Site site) {
    Str line = source_line(site.source, site.line);
    Str above = str_trim(source_line(site.source, site.line - 1));
    if (path_has_extension(site.source->path, "ipynb") && site.marked.data) {
        line = code_from_json(arena, str_between(site.marked.data, str_end(site.source->text)));
        above = str_trim(code_from_json(arena, str_drop(above, 1)));
    }
    Suppression suppression = suppression_in(arena, line);
    if (str_starts_with(above, STR("#")))
        add_line(arena, above, &suppression);
    return suppression;
}

bool suppresses(Suppression suppression, const char *rule) {
    for (uint32_t i = 0; i < suppression.rules.count; i++)
        if (equals(suppression.rules.items[i], rule))
            return true;
    return suppression.covers_all;
}
