#include "read/torchscript/torchscript.h"

#include <stdlib.h>

static const Literal *parse_literal(Scanner *s);

// c10::printQuotedString writes a byte as three octal digits of a *signed* char, so the digits of
// a non-ASCII byte are negative and fall below '0'.
static bool take_octal_escape(Str *text, char *byte) {
    int value = 0;
    for (size_t i = 0; i < 3; i++) {
        if (i >= text->size || text->data[i] < '0' - 7 || text->data[i] > '7')
            return false;
        value = value * 8 + (text->data[i] - '0');
    }
    *byte = (char)value;
    *text = str_drop(*text, 3);
    return true;
}

static char take_escape(Str *text) {
    static const char letters[] = "abfnrtv";
    char byte = 0;
    if (!text->size || take_octal_escape(text, &byte))
        return byte;
    byte = text->data[0];
    *text = str_drop(*text, 1);
    if (is_any_of(byte, letters))
        byte = "\a\b\f\n\r\t\v"[strchr(letters, byte) - letters];
    return byte;
}

static const Literal *parse_string(Scanner *s) {
    Buf string = {.arena = s->arena};
    Str rest = scan_rest(s);
    while (rest.size && rest.data[0] != '"') {
        char byte = rest.data[0];
        rest = str_drop(rest, 1);
        if (byte == '\\')
            byte = take_escape(&rest);
        buf_putc(&string, byte);
    }
    s->at = str_drop(rest, 1).data;
    Literal *literal = arena_new(s->arena, Literal);
    *literal = (Literal){.kind = LITERAL_STRING, .string = buf_text(&string)};
    return literal;
}

// atom := integer | float | "True" | "False" | "None" | anything balanced
static const Literal *parse_atom(Scanner *s) {
    Str word = scan_word(s, ".+-");
    if (!scan_sees(s, ":") && scan_balanced(s).size)
        return &opaque_literal;
    int64_t integer = 0;
    if (str_to_int(word, &integer))
        return literal_int(s->arena, integer);
    if (is_one_of(word, "True False"))
        return literal_int(s->arena, word.data[0] == 'T');
    if (str_equals(word, STR("None")))
        return &none_literal;
    char *end = NULL;
    double real = strtod(str_copy(s->arena, word), &end);
    return word.size && !*end ? literal_float(s->arena, real) : &opaque_literal;
}

// items := (literal (":" literal)?),* closer
static Literal *parse_items(Scanner *s, const char *closer) {
    Literal *container = arena_new(s->arena, Literal);
    container->kind = LITERAL_SEQUENCE;
    for (bool more = !scan_accept(s, closer); more; more = scan_next_item(s, closer)) {
        vec_push(s->arena, &container->items, parse_literal(s));
        if (scan_accept(s, ":")) {
            container->kind = LITERAL_DICT;
            vec_push(s->arena, &container->items, parse_literal(s));
        }
    }
    return container;
}

// Braces hold a dict, or the one element of a tensor: {"k": 1.}, {0.5}
static const Literal *parse_braces(Scanner *s) {
    Literal *container = parse_items(s, "}");
    if (container->kind == LITERAL_DICT || !container->items.count) {
        container->kind = LITERAL_DICT;
        return container->items.count % 2 ? &opaque_literal : container;
    }
    const Literal *element = container->items.items[0];
    return literal_is_number(element) ? element : &opaque_literal;
}

// "[<Tensors>]" stands for any number of them.
static const Literal *parse_list(Scanner *s) {
    return scan_accept(s, "<Tensors>]") ? &opaque_literal : parse_items(s, "]");
}

// annotated := "annotate(" type "," literal ")", which empty containers need
static const Literal *parse_annotated(Scanner *s) {
    scan_balanced(s);
    scan_expect(s, ",");
    const Literal *literal = parse_literal(s);
    scan_expect(s, ")");
    return literal;
}

static const Literal *parse_literal(Scanner *s) {
    if (!scan_enter(s))
        return &opaque_literal;
    const Literal *literal = NULL;
    if (scan_accept(s, "\""))
        literal = parse_string(s);
    else if (scan_accept(s, "["))
        literal = parse_list(s);
    else if (scan_accept(s, "("))
        literal = parse_items(s, ")");
    else if (scan_accept(s, "{"))
        literal = parse_braces(s);
    else if (scan_accept(s, "annotate("))
        literal = parse_annotated(s);
    else
        literal = parse_atom(s);
    scan_leave(s);
    return literal;
}

// Tensors print in many ways, so first find where the value ends, then see if it is one of ours.
const Literal *parse_attribute_value(Scanner *s) {
    Scanner value = scanner_start(s->arena, scan_balanced(s));
    const Literal *literal = parse_literal(&value);
    return scan_failed(&value) || scan_rest(&value).size ? &opaque_literal : literal;
}
