#include "read/log/log.h"

enum { LONGEST_CAPTURE = 600 };

static char lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

// Writes as much of the text as fits, in lower case and without white space.
static Str squeeze(Str text, char *out, size_t capacity) {
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < capacity; i++)
        if (!is_space(text.data[i]))
            out[size++] = lower(text.data[i]);
    return (Str){out, size};
}

MatchText match_text(Arena *arena, Str text) {
    return (MatchText){text, squeeze(text, arena_array(arena, char, text.size + 1), text.size)};
}

// template := literal (placeholder literal)*, where a literal at either end may be empty
Str take_literal(const char **pattern) {
    const char *start = *pattern;
    while (**pattern && !placeholder_at(*pattern).size)
        ++*pattern;
    return str_between(start, *pattern);
}

Str take_placeholder(const char **pattern) {
    Str name = placeholder_at(*pattern);
    if (name.size)
        *pattern = str_end(name) + 1;
    return name;
}

size_t match_literal(Str text, Str literal) {
    // People who retype a message change its case, but a short literal could then be any words.
    bool ignores_case = literal.size >= DISTINCTIVE_BYTES;
    size_t at = 0;
    for (size_t i = 0; i < literal.size; i++) {
        char wanted = literal.data[i];
        if (wanted == ' ') {
            size_t spaces = indent_of(str_drop(text, at));
            if (!spaces && at < text.size && !(i && literal.data[i - 1] == ' '))
                return 0;
            at += spaces;
            continue;
        }
        if (i && at < text.size && text.data[at] == '\n')
            at += indent_of(str_drop(text, at));
        if (at == text.size ||
            (ignores_case ? lower(text.data[at]) != lower(wanted) : text.data[at] != wanted))
            return 0;
        at++;
    }
    return at;
}

// Its data is NULL if the literal does not stand at or after `from`.
static Str find_literal(MatchText subject, size_t from, Str literal) {
    char letters[64];
    Str text = subject.text;
    if (!literal.size)
        return str_take(str_drop(text, from), 0);
    if (!str_contains(subject.letters, squeeze(literal, letters, sizeof letters)))
        return (Str){0};
    for (size_t at = from; at < text.size; at++) {
        bool is_amid_spaces = at > from && is_space(text.data[at]) && is_space(text.data[at - 1]);
        size_t size = is_amid_spaces ? 0 : match_literal(str_drop(text, at), literal);
        if (size)
            return (Str){text.data + at, size};
    }
    return (Str){0};
}

// A line break stands for a space in a sentence, and for nothing in a name.
static const char *on_one_line(Arena *arena, Str value) {
    bool is_sentence = str_contains(value, STR(" "));
    Buf text = {.arena = arena};
    while (value.size) {
        buf_separate(&text, is_sentence ? " " : "");
        buf_add(&text, str_trim(str_split(&value, '\n')));
    }
    return buf_text(&text);
}

static bool capture(Arena *arena, Facts *facts, Str name, Str value) {
    const char **slot = fact_slot(facts, name);
    value = str_take(str_trim(value), LONGEST_CAPTURE);
    if (is_one_of(name, "opset lowest"))
        value = str_take(value, match_shape(value, "9"));
    if (slot)
        *slot = on_one_line(arena, value);
    return !slot || value.size;
}

// C++ libraries put the places and the conditions of their checks before the reason.
static Str reason_in(Str rest) {
    Str line = str_trim(str_split(&rest, '\n'));
    while (rest.size && str_ends_with(line, STR(":")))
        line = str_trim(str_split(&rest, '\n'));
    Str after = line;
    Str condition = {0};
    return take_until(&after, " was false. ", &condition) ? after : line;
}

// What a capture at the end of a template takes. A sentence may go on after a name.
static Str last_capture(Str rest, Str name) {
    if (is_one_of(name, "reason"))
        return reason_in(rest);
    Str value = str_trim(str_split(&rest, '\n'));
    // TensorRT puts its whole message in parentheses.
    if (!str_contains(value, STR("(")))
        take_suffix(&value, ")");
    if (!is_one_of(name, "name op kind"))
        return value;
    value = str_split(&value, ' ');
    while (value.size && is_any_of(value.data[value.size - 1], ".,;`\""))
        value.size--;
    return value;
}

size_t match_template(Arena *arena, const char *pattern, MatchText subject, Facts *facts) {
    Str text = subject.text;
    Str name = take_placeholder(&pattern);
    Str found = find_literal(subject, 0, take_literal(&pattern));
    if (!found.data)
        return STR_NOT_FOUND;
    size_t start = (size_t)(found.data - text.data);
    if (name.size && !capture(arena, facts, name, str_after_last(str_take(text, start), '\n')))
        return STR_NOT_FOUND;
    while (*pattern) {
        Str rest = str_between(str_end(found), str_end(text));
        name = take_placeholder(&pattern);
        Str literal = take_literal(&pattern);
        found = find_literal(subject, text.size - rest.size, literal);
        if (!found.data)
            return STR_NOT_FOUND;
        Str value = literal.size ? str_between(rest.data, found.data) : last_capture(rest, name);
        if (!capture(arena, facts, name, value))
            return STR_NOT_FOUND;
    }
    return start;
}

size_t template_weight(const char *pattern) {
    size_t weight = 0;
    for (; pattern && *pattern; take_placeholder(&pattern))
        weight += take_literal(&pattern).size;
    return weight;
}

// Without its first clause, such as "RuntimeError: " or "ONNX export failed: ", if enough is left.
static const char *without_lead(const char *pattern, bool has_class) {
    enum { SHORTEST_AFTER_CLASS = 16 };
    Str rest = str_from(pattern);
    Str lead = {0};
    if (!take_until(&rest, ": ", &lead) || str_contains(lead, STR("{")))
        return pattern;
    if (is_class_name(lead) && str_ends_with(lead, STR("Error")))
        return !has_class && template_weight(rest.data) >= SHORTEST_AFTER_CLASS ? rest.data
                                                                                : pattern;
    const char *first = rest.data;
    return take_literal(&first).size >= DISTINCTIVE_BYTES ? rest.data : pattern;
}

const char *template_without_frames(const LogSignature *signature, bool has_class) {
    if (!signature->through)
        return without_lead(signature->says, has_class);
    bool names_function = strchr(signature->through, ':');
    return !names_function && template_weight(signature->says) >= DISTINCTIVE_BYTES
               ? signature->says
               : NULL;
}
