// Where string literals start and end.
#include "read/python/parser/parser.h"

static bool is_tripled(const char *at, const char *end) {
    return end - at >= 3 && at[1] == at[0] && at[2] == at[0];
}

Quoting lexer_quoting(Str text) {
    Quoting quoting = {0};
    for (const char *at = text.data; at < str_end(text); at++) {
        if (*at == '"' || *at == '\'') {
            quoting.quote = *at;
            quoting.is_triple = is_tripled(at, str_end(text));
            quoting.body = at + (quoting.is_triple ? 3 : 1);
            break;
        }
        if (!is_any_of(*at, "rbftuRBFTU"))
            break;
        quoting.is_raw |= is_any_of(*at, "rR");
        quoting.is_bytes |= is_any_of(*at, "bB");
        quoting.is_formatted |= is_any_of(*at, "ftFT");
    }
    return quoting;
}

bool lexer_close_string(Lexer *l, Quoting quoting) {
    if (l->at == l->end || *l->at != quoting.quote ||
        (quoting.is_triple && !is_tripled(l->at, l->end)))
        return false;
    l->at += quoting.is_triple ? 3 : 1;
    return true;
}

static const char *find(const char *at, const char *end, char c) {
    const char *found = memchr(at, c, (size_t)(end - at));
    return found ? found : end;
}

static bool is_escaped(const char *body, const char *at) {
    const char *run = at;
    while (run > body && run[-1] == '\\')
        run--;
    return (at - run) % 2 == 1;
}

// Docstrings are much of a source file, so this leaps from quote to quote.
static bool skip_long_string(Lexer *l, Quoting quoting) {
    for (; (l->at = find(l->at, l->end, quoting.quote)) < l->end; l->at++)
        if (!is_escaped(quoting.body, l->at) && lexer_close_string(l, quoting))
            return true;
    return false;
}

static bool skip_short_string(Lexer *l, Quoting quoting) {
    const char *at = l->at;
    for (; at < l->end && *at != quoting.quote && *at != '\n'; at++)
        if (*at == '\\' && at + 1 < l->end) {
            at += l->end - at > 2 && at[1] == '\r' && at[2] == '\n' ? 2 : 1;
            l->line += *at == '\n';
        }
    l->at = at;
    return lexer_close_string(l, quoting);
}

bool lexer_skip_string(Lexer *l, Quoting quoting) {
    if (!quoting.is_triple)
        return skip_short_string(l, quoting);
    if (!skip_long_string(l, quoting)) {
        l->at = find(quoting.body, l->end, '\n');
        return false;
    }
    for (const char *at = quoting.body; (at = find(at, l->at, '\n')) < l->at; at++)
        l->line++;
    return true;
}
