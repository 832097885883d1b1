// The values of string and number literals.
#include "read/python/parser/parser.h"

#include <stdlib.h>

static uint32_t digit_value(char c) {
    char lower = (char)(c | 0x20);
    return is_digit(c)                    ? (uint32_t)(c - '0')
           : lower >= 'a' && lower <= 'f' ? (uint32_t)(lower - 'a' + 10)
                                          : UINT32_MAX;
}

static uint32_t take_digits(Str *text, uint32_t base, size_t most) {
    uint32_t value = 0;
    for (; most && text->size && digit_value(*text->data) < base; most--) {
        value = value * base + digit_value(*text->data);
        *text = str_drop(*text, 1);
    }
    return value;
}

static void add_code(Buf *value, uint32_t code, bool is_bytes) {
    bool is_character = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    if (is_bytes)
        buf_putc(value, (char)code);
    else
        utf8_append(value, is_character ? code : UNICODE_REPLACEMENT);
}

// What follows a backslash. \N{NAME} is kept as written, like an escape that Python does not know.
static void add_escape(Buf *value, Str *text, bool is_bytes) {
    static const char letters[] = "\\'\"abfnrtv", meanings[] = "\\'\"\a\b\f\n\r\t\v";
    char c = *text->data;
    if (is_any_of(c, letters)) {
        buf_putc(value, meanings[strchr(letters, c) - letters]);
        *text = str_drop(*text, 1);
    } else if (c == '\n' || c == '\r') {
        *text = str_drop(*text, str_starts_with(*text, STR("\r\n")) ? 2 : 1);
    } else if (digit_value(c) < 8) {
        add_code(value, take_digits(text, 8, 3), is_bytes);
    } else if (is_any_of(c, is_bytes ? "x" : "xuU")) {
        *text = str_drop(*text, 1);
        add_code(value, take_digits(text, 16, c == 'x' ? 2 : c == 'u' ? 4 : 8), is_bytes);
    } else {
        buf_putc(value, '\\');
    }
}

static void add_body(Buf *value, Str body, Quoting quoting) {
    while (body.size) {
        char c = *body.data;
        body = str_drop(body, 1);
        if (c == '\\' && body.size && !quoting.is_raw)
            add_escape(value, &body, quoting.is_bytes);
        else if (c != '\r' || !str_starts_with(body, STR("\n")))
            buf_putc(value, c);
    }
}

Str py_string_value(Arena *arena, const PyNode *node) {
    if (!py_is(node, PY_STRING) && !py_is(node, PY_BYTES))
        return (Str){0};
    PyModule unused = {0};
    Buf value = {.arena = arena};
    Lexer lexer = lexer_start(arena, &unused, node->text, 1);
    for (lexer.brackets = 1; lexer.token.kind == TOKEN_STRING; lexer_advance(&lexer)) {
        Str literal = lexer_text(&lexer);
        Quoting quoting = lexer_quoting(literal);
        Str body = str_between(quoting.body, str_end(literal) - (quoting.is_triple ? 3 : 1));
        if (literal.size == node->text.size && !memchr(body.data, '\\', body.size) &&
            !memchr(body.data, '\r', body.size))
            return body;
        add_body(&value, body, quoting);
    }
    return value.size ? buf_str(&value) : STR("");
}

// The digits of a number that may have a sign; empty if the node is something else.
static Str unsigned_text(const PyNode *node, bool *is_negative) {
    *is_negative = py_is(node, PY_UNARY) && node->op == PY_NEGATE;
    if (*is_negative || (py_is(node, PY_UNARY) && node->op == PY_PLUS))
        node = node->operand;
    return py_is(node, PY_NUMBER) ? node->text : STR("");
}

bool py_int_value(const PyNode *node, int64_t *value) {
    bool is_negative = false;
    Str text = unsigned_text(node, &is_negative);
    int marker = text.size > 2 && text.data[0] == '0' ? text.data[1] | 0x20 : 0;
    int64_t base = marker == 'x' ? 16 : marker == 'o' ? 8 : marker == 'b' ? 2 : 10, sum = 0;
    for (size_t i = base == 10 ? 0 : 2; i < text.size; i++) {
        int64_t digit = digit_value(text.data[i]);
        if (text.data[i] != '_' &&
            (digit >= base || __builtin_mul_overflow(sum, base, &sum) ||
             __builtin_add_overflow(sum, is_negative ? -digit : digit, &sum)))
            return false;
    }
    if (text.size)
        *value = sum;
    return text.size > 0;
}

bool py_real_value(const PyNode *node, double *value) {
    int64_t integer = 0;
    if (py_int_value(node, &integer)) {
        *value = (double)integer;
        return true;
    }
    bool is_negative = false;
    Str text = unsigned_text(node, &is_negative);
    char digits[128] = "", *end = digits;
    if (!text.size || text.size >= sizeof digits)
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != '_')
            *end++ = text.data[i];
    double magnitude = strtod(digits, &end);
    if (!*end) // An imaginary number stops at its "j".
        *value = is_negative ? -magnitude : magnitude;
    return !*end;
}
