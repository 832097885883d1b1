// What the files of the parser share. It descends recursively, with one token of look-ahead.
//
// The first failure in a statement is kept and ends the text, so that every loop stops without a
// check of its own, and no parsing function returns NULL unless its rule may be empty. The
// statement's block then goes back and skips it.
#pragma once

#include "read/python/lexer.h"

typedef struct {
    Lexer lexer;
    Arena *arena;
    PySyntaxError error;
    const char *last_error_at;
    uint32_t depth;  // Of the recursion.
    uint32_t blocks; // How many are open.
    bool in_pattern;
} Parser;

// A list being built.
typedef struct {
    PyNode *first, *last;
} List;

static inline void append(List *list, PyNode *node) {
    *(list->last ? &list->last->next : &list->first) = node;
    list->last = node;
}

static inline Token here(const Parser *p) { return p->lexer.token; }
static inline bool sees(const Parser *p, TokenKind kind) { return p->lexer.token.kind == kind; }
static inline bool sees_op(const Parser *p, PyOp op) {
    return p->lexer.token.op == op && sees(p, TOKEN_OPERATOR);
}
static inline bool sees_word(const Parser *p, Str word) {
    return sees(p, TOKEN_NAME) && *here(p).start == *word.data &&
           str_equals(lexer_text(&p->lexer), word);
}
static inline void advance(Parser *p) { lexer_advance(&p->lexer); }
static inline bool accept(Parser *p, TokenKind kind) {
    return sees(p, kind) ? advance(p), true : false;
}
static inline bool accept_op(Parser *p, PyOp op) {
    return sees_op(p, op) ? advance(p), true : false;
}
static inline bool failed(const Parser *p) { return p->error.cause != NULL; }

// grammar.c
void py_fail(Parser *p, const char *cause);
void py_expect(Parser *p, TokenKind kind);
Str py_expect_name(Parser *p);
// Goes back to a copy of the lexer, and forgets any failure since.
void py_rewind(Parser *p, const Lexer *checkpoint);
// Calls a rule through which the grammar recurses, unless that would be too deep.
PyNode *py_descend(Parser *p, PyNode *(*rule)(Parser *p));
// Drives a comma-separated list whose opening has been taken:
//   for (bool more = !accept(p, closer); more; more = py_next_item(p, closer))
bool py_next_item(Parser *p, TokenKind closer);

// A node that starts at the token, and is finished after its last token has been taken.
PyNode *py_start(Parser *p, PyKind kind, Token first);
PyNode *py_finish(Parser *p, PyNode *node);
// Starts a node at the current token, and takes that.
PyNode *py_open(Parser *p, PyKind kind);
// Takes the current token, and makes a node of it and the operand that follows.
PyNode *py_prefixed(Parser *p, PyKind kind, PyNode *(*operand)(Parser *p));

// ast.c
size_t py_node_size(PyKind kind);

// expressions.c
bool py_sees_expression(const Parser *p);
PyNode *py_expression(Parser *p);
PyNode *py_named_expression(Parser *p);
PyNode *py_disjunction(Parser *p);
PyNode *py_bitwise_or(Parser *p);
PyNode *py_expressions(Parser *p);
PyNode *py_expressions_or_yield(Parser *p);
PyNode *py_target(Parser *p);
PyNode *py_tuple_of(Parser *p, PyNode *(*item)(Parser *p));

// primaries.c, displays.c and strings.c
PyNode *py_primary(Parser *p);
PyNode *py_arguments(Parser *p, Token opening);
PyNode *py_parenthesized(Parser *p);
PyNode *py_list_display(Parser *p);
PyNode *py_brace_display(Parser *p);
PyNode *py_comprehension(Parser *p, PyKind kind, Token first, PyNode *element);
static inline bool py_sees_for(const Parser *p) {
    return sees(p, TOKEN_FOR) || sees(p, TOKEN_ASYNC);
}
PyNode *py_strings(Parser *p);

// definitions.c
PyNode *py_function(Parser *p, Token first, PyNode *decorators);
PyNode *py_class(Parser *p, PyNode *decorators);
PyNode *py_decorated(Parser *p);
PyNode *py_lambda(Parser *p);
PyNode *py_type_alias(Parser *p, Token first);

// simple_statements.c, compound_statements.c and parser.c
void py_simple_statements(Parser *p, List *statements);
PyNode *py_compound_statement(Parser *p); // NULL if none starts here.
PyNode *py_block(Parser *p);
