// String literals. The text of an f-string is scanned here, and its fields are parsed in place,
// as Python does from 3.12: they may hold the same quotes, comments and line ends.
#include "read/python/parser/parser.h"

static void formatted_text(Parser *p, Quoting quoting, List *fields, bool in_format);

// field: '{' (yield | expressions) ['='] ['!' NAME] [':' formatted_text] '}'
// The lexer is left just after the brace, since what follows is not made of tokens.
static PyNode *field(Parser *p, Quoting quoting) {
    Lexer *l = &p->lexer;
    uint32_t brackets = l->brackets;
    advance(p);
    PyNode *node = py_open(p, PY_FIELD);
    node->pair.key = py_descend(p, py_expressions_or_yield);
    accept(p, TOKEN_EQUALS);
    if (accept(p, TOKEN_BANG))
        py_expect_name(p);
    if (sees(p, TOKEN_COLON) || sees(p, TOKEN_WALRUS)) {
        List nested = {0};
        l->at = here(p).start + 1;
        p->depth++;
        formatted_text(p, quoting, &nested, true);
        p->depth--;
        node->pair.value = nested.first;
    } else if (!sees(p, TOKEN_CLOSE_BRACE)) {
        py_expect(p, TOKEN_CLOSE_BRACE);
    }
    l->brackets = brackets;
    l->previous_end = l->at;
    return py_finish(p, node);
}

// A backslash hides no brace, except those of \N{NAME}.
static void skip_escape(Lexer *l, Quoting quoting) {
    Str rest = str_between(++l->at, l->end);
    if (!quoting.is_raw && str_starts_with(rest, STR("N{"))) {
        for (l->at += 2; l->at < l->end && (is_word(*l->at) || is_any_of(*l->at, " -"));)
            l->at++;
        l->at += l->at < l->end && *l->at == '}';
    } else if (rest.size && !is_any_of(*l->at, "{}")) {
        l->at += str_starts_with(rest, STR("\r\n"));
        l->line += *l->at++ == '\n';
    }
}

// formatted_text: (TEXT | '{{' | field)*, through the closing quotes or the brace that ends a
// format
static void formatted_text(Parser *p, Quoting quoting, List *fields, bool in_format) {
    Lexer *l = &p->lexer;
    while (l->at < l->end) {
        char c = *l->at;
        if (c == '\\') {
            skip_escape(l, quoting);
        } else if (c == '{' && !in_format && l->end - l->at > 1 && l->at[1] == '{') {
            l->at += 2;
        } else if (c == '{') {
            append(fields, field(p, quoting));
        } else if (c == quoting.quote && lexer_close_string(l, quoting)) {
            if (in_format)
                py_fail(p, "expected `}`");
            return;
        } else if (c == '\n' && !quoting.is_triple && !in_format) {
            break;
        } else {
            l->at++;
            l->line += c == '\n';
            if (c == '}' && in_format)
                return;
        }
    }
    py_fail(p, "a string has no closing quote");
}

// strings: (STRING | FSTRING_START formatted_text)+
PyNode *py_strings(Parser *p) {
    Token first = here(p);
    PyKind kind = PY_STRING;
    List fields = {0};
    for (; sees(p, TOKEN_STRING) || sees(p, TOKEN_FSTRING_START); advance(p)) {
        Quoting quoting = lexer_quoting(lexer_text(&p->lexer));
        if (quoting.is_formatted) {
            kind = PY_FSTRING;
            formatted_text(p, quoting, &fields, false);
        } else if (quoting.is_bytes && kind == PY_STRING) {
            kind = PY_BYTES;
        }
    }
    PyNode *node = py_start(p, kind, first);
    if (kind == PY_FSTRING)
        node->sequence.items = fields.first;
    return py_finish(p, node);
}
