// The statements that have no block.
#include "read/python/parser/parser.h"

// dotted_name: NAME ('.' NAME)*, without any space that is written around the dots
static Str dotted_name(Parser *p) {
    Str first = py_expect_name(p);
    if (!sees(p, TOKEN_DOT))
        return first;
    Buf name = {.arena = p->arena};
    buf_add(&name, first);
    while (accept(p, TOKEN_DOT)) {
        buf_putc(&name, '.');
        buf_add(&name, py_expect_name(p));
    }
    return buf_str(&name);
}

// alias: '*' | dotted_name ['as' NAME]
static PyNode *alias(Parser *p) {
    PyNode *node = py_start(p, PY_ALIAS, here(p));
    node->alias.name = accept_op(p, PY_MULTIPLY) ? STR("*") : dotted_name(p);
    if (accept(p, TOKEN_AS))
        node->alias.as = py_expect_name(p);
    return py_finish(p, node);
}

// item (',' item)* [',']
static PyNode *comma_separated(Parser *p, PyNode *(*item)(Parser *p)) {
    List items = {0};
    do
        append(&items, item(p));
    while (accept(p, TOKEN_COMMA) && py_sees_expression(p));
    return items.first;
}

// import: 'import' aliases
static PyNode *import(Parser *p) {
    PyNode *node = py_open(p, PY_IMPORT);
    node->import.aliases = comma_separated(p, alias);
    return py_finish(p, node);
}

// import_from: 'from' ('.' | '...')* [dotted_name] 'import' (aliases | '(' aliases ')')
static PyNode *import_from(Parser *p) {
    PyNode *node = py_open(p, PY_IMPORT_FROM);
    for (; sees(p, TOKEN_DOT) || sees(p, TOKEN_ELLIPSIS); advance(p))
        node->import.level += (uint32_t)lexer_text(&p->lexer).size;
    bool has_module = !node->import.level || !sees(p, TOKEN_IMPORT);
    node->import.module = has_module ? dotted_name(p) : STR("");
    py_expect(p, TOKEN_IMPORT);
    bool is_parenthesized = accept(p, TOKEN_OPEN_PAREN);
    node->import.aliases = comma_separated(p, alias);
    if (is_parenthesized)
        py_expect(p, TOKEN_CLOSE_PAREN);
    return py_finish(p, node);
}

// ('del' | 'global' | 'nonlocal') targets
static PyNode *listing(Parser *p, PyKind kind) {
    PyNode *node = py_open(p, kind);
    node->sequence.items = comma_separated(p, py_target);
    return py_finish(p, node);
}

// return: 'return' [expressions]
static PyNode *return_statement(Parser *p) {
    PyNode *node = py_open(p, PY_RETURN);
    if (py_sees_expression(p))
        node->operand = py_expressions(p);
    return py_finish(p, node);
}

// 'raise' [expression ['from' expression]] | 'assert' expression [',' expression]
static PyNode *raise_or_assert(Parser *p, PyKind kind, TokenKind separator) {
    PyNode *node = py_open(p, kind);
    if (kind == PY_ASSERT || py_sees_expression(p)) {
        node->pair.key = py_expression(p);
        if (accept(p, separator))
            node->pair.value = py_expression(p);
    }
    return py_finish(p, node);
}

// After the first target: ('=' value)+ | AUGMENT value | ':' expression ['=' value]
static PyNode *assignment(Parser *p, Token first, PyNode *target) {
    PyKind kind = sees(p, TOKEN_EQUALS)  ? PY_ASSIGN
                  : sees(p, TOKEN_COLON) ? PY_ANNOTATED
                                         : PY_AUGMENTED;
    PyNode *node = py_start(p, kind, first);
    node->op = here(p).op;
    node->assign.targets = target;
    advance(p);
    if (kind == PY_ANNOTATED)
        node->assign.annotation = py_expression(p);
    if (kind != PY_ANNOTATED || accept(p, TOKEN_EQUALS))
        node->assign.value = py_expressions_or_yield(p);
    while (kind == PY_ASSIGN && accept(p, TOKEN_EQUALS)) {
        target = target->next = node->assign.value;
        node->assign.value = py_expressions_or_yield(p);
    }
    return py_finish(p, node);
}

// What starts as an expression. "type" is a keyword only before a name.
static PyNode *expression_statement(Parser *p) {
    Token first = here(p);
    PyNode *value = py_expressions_or_yield(p);
    if (sees(p, TOKEN_EQUALS) || sees(p, TOKEN_COLON) || sees(p, TOKEN_AUGMENT))
        return assignment(p, first, value);
    if (sees(p, TOKEN_NAME) && py_is_name(value, "type"))
        return py_type_alias(p, first);
    PyNode *node = py_start(p, PY_EXPRESSION, first);
    node->operand = value;
    return py_finish(p, node);
}

static PyNode *simple_statement(Parser *p) {
    switch (here(p).kind) {
    case TOKEN_PASS:
        return py_open(p, PY_PASS);
    case TOKEN_BREAK:
        return py_open(p, PY_BREAK);
    case TOKEN_CONTINUE:
        return py_open(p, PY_CONTINUE);
    case TOKEN_RETURN:
        return return_statement(p);
    case TOKEN_RAISE:
        return raise_or_assert(p, PY_RAISE, TOKEN_FROM);
    case TOKEN_ASSERT:
        return raise_or_assert(p, PY_ASSERT, TOKEN_COMMA);
    case TOKEN_DEL:
        return listing(p, PY_DELETE);
    case TOKEN_GLOBAL:
        return listing(p, PY_GLOBAL);
    case TOKEN_NONLOCAL:
        return listing(p, PY_NONLOCAL);
    case TOKEN_IMPORT:
        return import(p);
    case TOKEN_FROM:
        return import_from(p);
    default:
        return expression_statement(p);
    }
}

// simple_statements: simple_statement (';' simple_statement)* [';'] NEWLINE
void py_simple_statements(Parser *p, List *statements) {
    do
        append(statements, simple_statement(p));
    while (accept(p, TOKEN_SEMICOLON) && !sees(p, TOKEN_NEWLINE));
    py_expect(p, TOKEN_NEWLINE);
}
