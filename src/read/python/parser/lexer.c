#include "read/python/parser/parser.h"

enum { TAB_STOP = 8, MOST_KEYWORDS_PER_INITIAL = 5 };

// clang-format off
static const struct {
    char text[sizeof "continue"];
    uint8_t size;
    PyOp op;
} spellings[] = {
#define SPELL(kind, text, ...) [TOKEN_##kind] = {text, sizeof(text) - 1, __VA_ARGS__}
    SPELL(OPEN_PAREN, "("), SPELL(OPEN_BRACKET, "["), SPELL(OPEN_BRACE, "{"),
    SPELL(CLOSE_PAREN, ")"), SPELL(CLOSE_BRACKET, "]"), SPELL(CLOSE_BRACE, "}"),
    SPELL(COMMA, ","), SPELL(COLON, ":"), SPELL(EQUALS, "="),
    SPELL(FALSE, "False"), SPELL(NONE, "None"), SPELL(TRUE, "True"),
    SPELL(AND, "and", PY_AND), SPELL(OR, "or", PY_OR), SPELL(NOT, "not", PY_NOT_IN),
    SPELL(IN, "in", PY_IN), SPELL(IS, "is", PY_IS),
    SPELL(AS, "as"), SPELL(ASSERT, "assert"), SPELL(ASYNC, "async"), SPELL(AWAIT, "await"),
    SPELL(BREAK, "break"), SPELL(CLASS, "class"), SPELL(CONTINUE, "continue"), SPELL(DEF, "def"),
    SPELL(DEL, "del"), SPELL(ELIF, "elif"), SPELL(ELSE, "else"), SPELL(EXCEPT, "except"),
    SPELL(FINALLY, "finally"), SPELL(FOR, "for"), SPELL(FROM, "from"), SPELL(GLOBAL, "global"),
    SPELL(IF, "if"), SPELL(IMPORT, "import"), SPELL(LAMBDA, "lambda"), SPELL(NONLOCAL, "nonlocal"),
    SPELL(PASS, "pass"), SPELL(RAISE, "raise"), SPELL(RETURN, "return"), SPELL(TRY, "try"),
    SPELL(WHILE, "while"), SPELL(WITH, "with"), SPELL(YIELD, "yield"),
#undef SPELL
};

static const uint8_t keywords_by_initial[256][MOST_KEYWORDS_PER_INITIAL + 1] = {
    ['F'] = {TOKEN_FALSE}, ['N'] = {TOKEN_NONE}, ['T'] = {TOKEN_TRUE},
    ['a'] = {TOKEN_AND, TOKEN_AS, TOKEN_ASSERT, TOKEN_ASYNC, TOKEN_AWAIT},
    ['b'] = {TOKEN_BREAK}, ['c'] = {TOKEN_CLASS, TOKEN_CONTINUE}, ['d'] = {TOKEN_DEF, TOKEN_DEL},
    ['e'] = {TOKEN_ELSE, TOKEN_ELIF, TOKEN_EXCEPT}, ['f'] = {TOKEN_FOR, TOKEN_FROM, TOKEN_FINALLY},
    ['g'] = {TOKEN_GLOBAL}, ['i'] = {TOKEN_IF, TOKEN_IS, TOKEN_IN, TOKEN_IMPORT},
    ['l'] = {TOKEN_LAMBDA}, ['n'] = {TOKEN_NOT, TOKEN_NONLOCAL}, ['o'] = {TOKEN_OR},
    ['p'] = {TOKEN_PASS}, ['r'] = {TOKEN_RETURN, TOKEN_RAISE}, ['t'] = {TOKEN_TRY},
    ['w'] = {TOKEN_WITH, TOKEN_WHILE}, ['y'] = {TOKEN_YIELD},
};

// Every byte outside ASCII may be part of a name.
static const bool in_name[256] = {
    ['0' ... '9'] = true, ['A' ... 'Z'] = true, ['_'] = true, ['a' ... 'z'] = true,
    [0x80 ... 0xFF] = true,
};

// What a character is alone, doubled, and before "=" if that is a comparison.
static const struct {
    uint8_t kind, single, doubled, comparison;
} symbols[256] = {
    ['('] = {TOKEN_OPEN_PAREN}, ['['] = {TOKEN_OPEN_BRACKET}, ['{'] = {TOKEN_OPEN_BRACE},
    [')'] = {TOKEN_CLOSE_PAREN}, [']'] = {TOKEN_CLOSE_BRACKET}, ['}'] = {TOKEN_CLOSE_BRACE},
    [','] = {TOKEN_COMMA}, [':'] = {TOKEN_COLON}, [';'] = {TOKEN_SEMICOLON}, ['.'] = {TOKEN_DOT},
    ['='] = {TOKEN_EQUALS, .comparison = PY_EQUAL},
    ['!'] = {TOKEN_BANG, .comparison = PY_NOT_EQUAL},
    ['<'] = {TOKEN_OPERATOR, PY_LESS, PY_SHIFT_LEFT, PY_LESS_EQUAL},
    ['>'] = {TOKEN_OPERATOR, PY_GREATER, PY_SHIFT_RIGHT, PY_GREATER_EQUAL},
    ['*'] = {TOKEN_OPERATOR, PY_MULTIPLY, PY_POWER},
    ['/'] = {TOKEN_OPERATOR, PY_DIVIDE, PY_FLOOR_DIVIDE},
    ['+'] = {TOKEN_OPERATOR, PY_ADD}, ['-'] = {TOKEN_OPERATOR, PY_SUBTRACT},
    ['%'] = {TOKEN_OPERATOR, PY_MODULO}, ['@'] = {TOKEN_OPERATOR, PY_MATMUL},
    ['|'] = {TOKEN_OPERATOR, PY_BIT_OR}, ['^'] = {TOKEN_OPERATOR, PY_BIT_XOR},
    ['&'] = {TOKEN_OPERATOR, PY_BIT_AND}, ['~'] = {TOKEN_OPERATOR, PY_INVERT},
};
// clang-format on

const char *token_spelling(TokenKind kind) {
    return spellings[kind].size ? spellings[kind].text : NULL;
}

static inline char peek(const Lexer *l, size_t ahead) {
    return (char)(ahead < (size_t)(l->end - l->at) ? l->at[ahead] : '\0');
}

static inline bool take(Lexer *l, char c) {
    bool found = peek(l, 0) == c;
    l->at += found;
    return found;
}

static void take_comment(Lexer *l, bool is_alone) {
    Str rest = str_between(l->at, l->end);
    Str text = str_split(&rest, '\n');
    l->at = str_end(text);
    text.size -= str_end(text)[-1] == '\r';
    PyModule *module = l->module;
    bool is_new = !module->comments.count || vec_last(module->comments).text.data < text.data;
    if (is_new) // The parser may go back and read a line again.
        vec_push(l->arena, &module->comments, ((PyComment){text, l->line, is_alone}));
}

// From the start of a line to the next code, whose indentation is returned.
static uint32_t skip_blank_lines(Lexer *l) {
    for (uint32_t column = 0;;) {
        const char *at = l->at;
        while (l->end - at >= 4 && memcmp(at, "    ", 4) == 0)
            at += 4;
        column += (uint32_t)(at - l->at);
        l->at = at;
        char c = peek(l, 0);
        if (c == '#') {
            take_comment(l, true);
            continue;
        }
        if (!is_space(c))
            return column;
        l->at++;
        l->line += c == '\n';
        column = c == ' ' ? column + 1 : c == '\t' ? (column / TAB_STOP + 1) * TAB_STOP : 0;
    }
}

static bool take_continuation(Lexer *l) {
    size_t size = peek(l, 1) == '\r' ? 3 : 2;
    if (peek(l, size - 1) != '\n')
        return false;
    l->at += size;
    l->line++;
    return true;
}

// Up to the next token. Inside brackets a line's end is none.
static inline void skip_space(Lexer *l) {
    for (;;) {
        char c = peek(l, 0);
        if (c > '#' && c != '\\')
            return;
        if (c == '\n' && l->brackets)
            skip_blank_lines(l);
        else if (c == '#')
            take_comment(l, false);
        else if (c != '\n' && is_space(c))
            l->at++;
        else if (c != '\\' || !take_continuation(l))
            return;
    }
}

static TokenKind read_string(Lexer *l, Quoting quoting) {
    l->at = quoting.body;
    if (quoting.is_formatted)
        return TOKEN_FSTRING_START;
    return lexer_skip_string(l, quoting) ? TOKEN_STRING : TOKEN_UNCLOSED_STRING;
}

static inline TokenKind read_word(Lexer *l) {
    const char *start = l->at, *at = start + 1;
    while (at < l->end && in_name[(uint8_t)*at])
        at++;
    l->at = at;
    size_t size = (size_t)(at - start);
    if (size <= 2 && (peek(l, 0) == '"' || peek(l, 0) == '\'')) {
        Quoting quoting = lexer_quoting(str_between(start, l->end));
        if (quoting.body)
            return read_string(l, quoting);
    }
    for (const uint8_t *kind = keywords_by_initial[(uint8_t)*start]; *kind; kind++)
        if (spellings[*kind].size == size && memcmp(spellings[*kind].text, start, size) == 0) {
            l->token.op = spellings[*kind].op;
            return *kind;
        }
    return TOKEN_NAME;
}

static void skip_digits(Lexer *l, const char *others) {
    while (is_digit(peek(l, 0)) || is_any_of(peek(l, 0), others))
        l->at++;
}

// A keyword may follow without a space: `1if x else 2`.
static TokenKind read_number(Lexer *l) {
    if (peek(l, 0) == '0' && is_any_of(peek(l, 1), "xXoObB")) {
        const char *others = is_any_of(peek(l, 1), "xX") ? "_abcdefABCDEF" : "_";
        l->at += 2;
        skip_digits(l, others);
        return TOKEN_NUMBER;
    }
    skip_digits(l, "_");
    if (take(l, '.'))
        skip_digits(l, "_");
    size_t marker = is_any_of(peek(l, 1), "+-") ? 2 : 1;
    if (is_any_of(peek(l, 0), "eE") && is_digit(peek(l, marker))) {
        l->at += marker;
        skip_digits(l, "_");
    }
    l->at += is_any_of(peek(l, 0), "jJ");
    return TOKEN_NUMBER;
}

static TokenKind read_operator(Lexer *l, uint8_t c) {
    if (symbols[c].comparison && take(l, '=')) {
        l->token.op = symbols[c].comparison;
        return TOKEN_OPERATOR;
    }
    if (c == '-' && take(l, '>'))
        return TOKEN_ARROW;
    l->token.op = symbols[c].doubled && take(l, (char)c) ? symbols[c].doubled : symbols[c].single;
    return l->token.op && c != '~' && take(l, '=') ? TOKEN_AUGMENT : symbols[c].kind;
}

static inline TokenKind read_symbol(Lexer *l) {
    uint8_t c = (uint8_t)*l->at++;
    TokenKind kind = symbols[c].kind;
    if (kind >= TOKEN_OPEN_PAREN && kind <= TOKEN_OPEN_BRACE) {
        l->brackets++;
    } else if (kind >= TOKEN_CLOSE_PAREN && kind <= TOKEN_CLOSE_BRACE) {
        l->brackets -= l->brackets > 0;
    } else if (kind == TOKEN_DOT && peek(l, 0) == '.' && peek(l, 1) == '.') {
        l->at += 2;
        return TOKEN_ELLIPSIS;
    } else if (kind == TOKEN_COLON && take(l, '=')) {
        return TOKEN_WALRUS;
    } else if (symbols[c].single || symbols[c].comparison) {
        return read_operator(l, c);
    } else if (c == '\\') { // As in a string, or each such quote would search for its end anew.
        l->at += is_any_of(peek(l, 0), "\\\"'");
    }
    return kind ? kind : TOKEN_STRAY;
}

static inline TokenKind read_token(Lexer *l, TokenKind previous) {
    if (l->at == l->end) // The last line need not be ended.
        return previous == TOKEN_NEWLINE || previous == TOKEN_END ? TOKEN_END : TOKEN_NEWLINE;
    char c = *l->at;
    if (is_digit(c) || (c == '.' && is_digit(peek(l, 1))))
        return read_number(l);
    if (in_name[(uint8_t)c])
        return read_word(l);
    if (c == '"' || c == '\'')
        return read_string(l, lexer_quoting(str_between(l->at, l->end)));
    if (!take(l, '\n'))
        return read_symbol(l);
    l->line++;
    return TOKEN_NEWLINE;
}

void lexer_advance(Lexer *l) {
    TokenKind previous = l->token.kind;
    if (previous == TOKEN_NEWLINE)
        l->indent = skip_blank_lines(l);
    else if (previous != TOKEN_END)
        l->previous_end = l->at;
    skip_space(l);
    l->token = (Token){.start = l->at, .line = l->line};
    l->token.kind = read_token(l, previous);
}

Lexer lexer_start(Arena *arena, PyModule *module, Str source, uint32_t first_line) {
    if (!source.size)
        source = STR("");
    Lexer lexer = {.arena = arena,
                   .module = module,
                   .at = source.data,
                   .end = str_end(source),
                   .previous_end = source.data,
                   .line = first_line,
                   .token.kind = TOKEN_NEWLINE};
    if (str_starts_with(source, STR("\xEF\xBB\xBF")))
        lexer.at += 3;
    lexer_advance(&lexer);
    return lexer;
}
