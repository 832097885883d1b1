#include "read/torchscript/torchscript.h"

Scanner scanner_start(Arena *arena, Str text) {
    return (Scanner){
        .arena = arena, .text = text, .at = text.data, .counted = text.data, .line = 1};
}

uint32_t scan_line(Scanner *s) {
    for (; s->counted < s->at; s->counted++)
        s->line += *s->counted == '\n';
    return s->line;
}

Str scan_rest(const Scanner *s) { return str_between(s->at, str_end(s->text)); }

static bool at_end(const Scanner *s) { return s->at == str_end(s->text); }

void scan_fail(Scanner *s, const char *cause) {
    if (!scan_failed(s)) {
        if (!str_trim(scan_rest(s)).size) { // Point at the last line that has something on it.
            Str content = str_trim(s->text);
            *s = scanner_start(s->arena, s->text);
            s->at = str_end(content);
        }
        Str before = str_after_last(str_between(s->text.data, s->at), '\n');
        s->damage = (Damage){.cause = cause, .line = scan_line(s), .column = (uint32_t)before.size};
    }
    s->at = str_end(s->text);
}

void scan_fail_expecting(Scanner *s, const char *wanted) {
    enum { MOST_SHOWN = 24 };
    scan_skip_space(s);
    if (at_end(s))
        scan_fail(s, "the text ends in the middle of a graph");
    else
        scan_fail(s, format(s->arena, "expected %s, found `%s`", wanted,
                            abbreviate(s->arena, scan_peek_line(s), MOST_SHOWN)));
}

Str scan_peek_line(const Scanner *s) {
    Str rest = scan_rest(s);
    Str line = str_split(&rest, '\n');
    while (line.size && is_space(line.data[line.size - 1]))
        line.size--;
    return line;
}

// No line of IR starts with ">", so that is the margin of a quotation.
void scan_skip_space(Scanner *s) {
    for (bool in_margin = false; !at_end(s) && (is_space(*s->at) || (in_margin && *s->at == '>'));
         s->at++)
        in_margin |= *s->at == '\n';
}

bool scan_adjacent(Scanner *s, const char *token) {
    Str wanted = str_from(token);
    if (!str_starts_with(scan_rest(s), wanted))
        return false;
    s->at += wanted.size;
    return true;
}

bool scan_sees(Scanner *s, const char *token) {
    scan_skip_space(s);
    return str_starts_with(scan_rest(s), str_from(token));
}

bool scan_accept(Scanner *s, const char *token) {
    scan_skip_space(s);
    return scan_adjacent(s, token);
}

void scan_expect(Scanner *s, const char *token) {
    if (!scan_accept(s, token))
        scan_fail_expecting(s, format(s->arena, "`%s`", token));
}

Str scan_word(Scanner *s, const char *extra) {
    scan_skip_space(s);
    const char *start = s->at;
    while (!at_end(s) && (is_word(*s->at) || (*s->at & 0x80) || is_any_of(*s->at, extra)))
        s->at++;
    return str_between(start, s->at);
}

bool scan_next_item(Scanner *s, const char *closer) {
    if (scan_accept(s, closer))
        return false;
    if (!scan_accept(s, ","))
        scan_fail_expecting(s, format(s->arena, "`,` or `%s`", closer));
    return !scan_failed(s) && !scan_accept(s, closer);
}

// From the opening quote to the closing one, or to the end of the line, which no string crosses.
static void skip_string(Scanner *s) {
    for (s->at++; !at_end(s) && *s->at != '"' && *s->at != '\n'; s->at++)
        if (*s->at == '\\' && scan_rest(s).size > 1)
            s->at++;
    if (!scan_adjacent(s, "\""))
        scan_fail(s, "a string has no closing quote");
}

Str scan_balanced(Scanner *s) {
    const char *start = s->at;
    for (size_t depth = 0; !at_end(s);) {
        char c = *s->at;
        if (c == '"') {
            skip_string(s);
            continue;
        }
        if (c == '(' || c == '[' || c == '{')
            depth++;
        else if (depth == 0 && is_any_of(c, ",)]}"))
            break;
        else if (c == ')' || c == ']' || c == '}')
            depth--;
        s->at++;
    }
    return str_trim(str_between(start, s->at));
}

bool scan_enter(Scanner *s) {
    if (s->depth >= LIMIT_TEXT_NESTING)
        scan_fail(s,
                  format(s->arena, "nesting is deeper than the limit of %d", LIMIT_TEXT_NESTING));
    s->depth += !scan_failed(s);
    return !scan_failed(s);
}

void scan_leave(Scanner *s) { s->depth -= s->depth > 0; }
