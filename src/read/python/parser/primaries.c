// Atoms, and the attributes, calls and subscripts that follow them.
#include "read/python/parser/parser.h"

// atom: NAME | NUMBER | strings | 'True' | 'False' | 'None' | '...' | display
static PyNode *atom(Parser *p) {
    switch (here(p).kind) {
    case TOKEN_NAME:
        return py_open(p, PY_NAME);
    case TOKEN_NUMBER:
        return py_open(p, PY_NUMBER);
    case TOKEN_TRUE:
        return py_open(p, PY_TRUE);
    case TOKEN_FALSE:
        return py_open(p, PY_FALSE);
    case TOKEN_NONE:
        return py_open(p, PY_NONE);
    case TOKEN_ELLIPSIS:
        return py_open(p, PY_ELLIPSIS);
    case TOKEN_STRING:
    case TOKEN_FSTRING_START:
        return py_descend(p, py_strings);
    case TOKEN_OPEN_PAREN:
        return py_descend(p, py_parenthesized);
    case TOKEN_OPEN_BRACKET:
        return py_descend(p, py_list_display);
    case TOKEN_OPEN_BRACE:
        return py_descend(p, py_brace_display);
    default:
        py_fail(p, "expected an expression");
        return py_start(p, PY_ERROR, here(p));
    }
}

// argument: '**' expression | NAME '=' expression | named_expression
static PyNode *argument(Parser *p) {
    if (sees_op(p, PY_POWER))
        return py_prefixed(p, PY_DOUBLE_STARRED, py_expression);
    Token first = here(p);
    PyNode *value = py_named_expression(p);
    if (value->kind != PY_NAME || !accept(p, TOKEN_EQUALS))
        return value;
    PyNode *node = py_start(p, PY_KEYWORD, first);
    node->attribute.name = value->text;
    node->attribute.value = py_expression(p);
    return py_finish(p, node);
}

// arguments: [argument (',' argument)* [',']] ')' | named_expression for_clauses ')'
PyNode *py_arguments(Parser *p, Token opening) {
    List list = {0};
    for (bool more = !accept(p, TOKEN_CLOSE_PAREN); more;
         more = py_next_item(p, TOKEN_CLOSE_PAREN)) {
        append(&list, py_descend(p, argument));
        if (list.first == list.last && py_sees_for(p))
            return py_comprehension(p, PY_GENERATOR, opening, list.first);
    }
    return list.first;
}

static PyNode *optional_expression(Parser *p) {
    return py_sees_expression(p) ? py_expression(p) : NULL;
}

// slice: [expression] ':' [expression] [':' [expression]] | named_expression
static PyNode *slice(Parser *p) {
    Token first = here(p);
    PyNode *lower = sees(p, TOKEN_COLON) ? NULL : py_named_expression(p);
    if (!accept(p, TOKEN_COLON))
        return lower;
    PyNode *node = py_start(p, PY_SLICE, first);
    node->slice.lower = lower;
    node->slice.upper = optional_expression(p);
    if (accept(p, TOKEN_COLON))
        node->slice.step = optional_expression(p);
    return py_finish(p, node);
}

// slices: slice (',' slice)* [',']. A lone `*x` is a tuple too.
static PyNode *slices(Parser *p) {
    Token first = here(p);
    List items = {0};
    append(&items, slice(p));
    if (!sees(p, TOKEN_COMMA) && !py_is(items.first, PY_STARRED))
        return items.first;
    while (accept(p, TOKEN_COMMA) && !sees(p, TOKEN_CLOSE_BRACKET))
        append(&items, slice(p));
    PyNode *node = py_start(p, PY_TUPLE, first);
    node->sequence.items = items.first;
    return py_finish(p, node);
}

// Keywords are let through, as saved TorchScript may name a submodule `lambda`.
static Str attribute_name(Parser *p) {
    if (here(p).kind > TOKEN_NAME)
        p->lexer.token.kind = TOKEN_NAME;
    return py_expect_name(p);
}

// primary: atom ('.' NAME | '(' arguments | '[' slices ']')*
PyNode *py_primary(Parser *p) {
    Token first = here(p);
    for (PyNode *value = atom(p), *node;; value = py_finish(p, node)) {
        Token opening = here(p);
        if (accept(p, TOKEN_DOT)) {
            node = py_start(p, PY_ATTRIBUTE, first);
            node->attribute.value = value;
            node->attribute.name = attribute_name(p);
        } else if (accept(p, TOKEN_OPEN_PAREN)) {
            node = py_start(p, PY_CALL, first);
            node->call.callee = value;
            node->call.arguments = py_arguments(p, opening);
        } else if (accept(p, TOKEN_OPEN_BRACKET)) {
            node = py_start(p, PY_SUBSCRIPT, first);
            node->subscript.value = value;
            node->subscript.index = py_descend(p, slices);
            py_expect(p, TOKEN_CLOSE_BRACKET);
        } else {
            return value;
        }
    }
}
