// Fitting advice to the user's release, so that it names nothing which that release lacks.
#include "report/report.h"

static bool is_name_part(Str text, size_t at) {
    bool is_inner_dot = text.data[at] == '.' && at + 1 < text.size && is_word(text.data[at + 1]);
    return is_word(text.data[at]) || is_inner_dot;
}

// Removes and returns a dotted name, or else one character.
static Str take_token(Str *text) {
    size_t size = 0;
    while (size < text->size && is_name_part(*text, size))
        size++;
    Str token = str_take(*text, size ? size : 1);
    *text = str_drop(*text, token.size);
    return token;
}

// Of torch.onnx.export. "verify" and "report" are plain words too, unless they are given a value.
static bool is_missing_keyword(Arena *arena, Release release, Str token, Str rest) {
    bool is_code = str_starts_with(rest, STR("=")) || str_contains(token, STR("_"));
    return is_code && lacks_keyword(release, str_copy(arena, token));
}

// NULL if the clause needs something that the release lacks, and has no substitute for.
static const char *fit_clause(Arena *arena, Release release, Str clause) {
    Buf fitted = {.arena = arena};
    while (clause.size) {
        Str token = take_token(&clause);
        const Substitute *other = lacks_name(release, token) ? find_substitute(token) : NULL;
        if (other && other->substitute)
            token = str_from(other->substitute);
        if (may_lack_name(release, token) || is_missing_keyword(arena, release, token, clause))
            return NULL;
        buf_add(&fitted, token);
    }
    return buf_text(&fitted);
}

// Removes and returns a clause, and then the words that join it to the next.
static Str take_clause(Str *text, const char **joint) {
    static const char *const joints[] = {"; or ", "; ", ", or ", ", and "};
    size_t end = text->size;
    *joint = "";
    for (size_t i = 0; i < countof(joints); i++) {
        size_t at = str_find(*text, str_from(joints[i]));
        if (at < end) {
            end = at;
            *joint = joints[i];
        }
    }
    Str clause = str_take(*text, end);
    *text = str_drop(*text, end + strlen(*joint));
    return clause;
}

static bool has_any(Str clause, Strings words) {
    for (uint32_t i = 0; i < words.count; i++)
        if (str_contains(clause, str_from(words.items[i])))
            return true;
    return false;
}

const char *fit_advice(Arena *arena, Release release, Strings ruled_out, const char *advice) {
    Buf fitted = {.arena = arena};
    const char *before = "", *after;
    for (Str rest = str_from(advice); rest.size; before = after) {
        Str written = take_clause(&rest, &after);
        const char *clause =
            has_any(written, ruled_out) ? NULL : fit_clause(arena, release, written);
        if (clause) {
            buf_separate(&fitted, before);
            buf_puts(&fitted, clause);
        }
    }
    return buf_text(&fitted);
}
