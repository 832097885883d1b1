// The statements that have blocks, apart from definitions.
#include "read/python/parser/parser.h"

// Whether the statement at this indentation goes on with such a clause.
static bool sees_clause(const Parser *p, TokenKind keyword, uint32_t indent) {
    return sees(p, keyword) && p->lexer.indent == indent;
}

// [keyword block]
static PyNode *optional_clause(Parser *p, TokenKind keyword, uint32_t indent) {
    if (!sees_clause(p, keyword, indent))
        return NULL;
    advance(p);
    return py_block(p);
}

// if: ('if' | 'elif') named_expression block [if | 'else' block]
// while: 'while' named_expression block ['else' block]
static PyNode *branch(Parser *p) {
    uint32_t indent = p->lexer.indent;
    PyNode *node = py_open(p, sees(p, TOKEN_WHILE) ? PY_WHILE : PY_IF);
    node->branch.test = py_named_expression(p);
    node->branch.body = py_block(p);
    node->branch.orelse = node->kind == PY_IF && sees_clause(p, TOKEN_ELIF, indent)
                              ? py_descend(p, branch)
                              : optional_clause(p, TOKEN_ELSE, indent);
    return py_finish(p, node);
}

// for: ['async'] 'for' targets 'in' expressions block ['else' block]
static PyNode *for_statement(Parser *p, Token first) {
    uint32_t indent = p->lexer.indent;
    PyNode *node = py_start(p, PY_FOR, first);
    node->is_async = first.kind == TOKEN_ASYNC;
    advance(p);
    node->loop.target = py_tuple_of(p, py_target);
    py_expect(p, TOKEN_IN);
    node->loop.iterable = py_expressions(p);
    node->loop.body = py_block(p);
    node->loop.orelse = optional_clause(p, TOKEN_ELSE, indent);
    return py_finish(p, node);
}

// with_items: ','.(expression ['as' target])+ [',']
static PyNode *with_items(Parser *p) {
    List items = {0};
    do {
        PyNode *item = py_start(p, PY_WITH_ITEM, here(p));
        item->pair.key = py_expression(p);
        if (accept(p, TOKEN_AS))
            item->pair.value = py_target(p);
        append(&items, py_finish(p, item));
    } while (accept(p, TOKEN_COMMA) && py_sees_expression(p));
    return items.first;
}

// '(' with_items ')' before a colon; NULL if the parenthesis belongs to an expression instead.
static PyNode *parenthesized_with_items(Parser *p) {
    Lexer checkpoint = p->lexer;
    if (!accept(p, TOKEN_OPEN_PAREN))
        return NULL;
    PyNode *items = with_items(p);
    if (accept(p, TOKEN_CLOSE_PAREN) && sees(p, TOKEN_COLON))
        return items;
    py_rewind(p, &checkpoint);
    return NULL;
}

// with: ['async'] 'with' ('(' with_items ')' | with_items) block
static PyNode *with_statement(Parser *p, Token first) {
    PyNode *node = py_start(p, PY_WITH, first);
    node->is_async = first.kind == TOKEN_ASYNC;
    advance(p);
    node->with.items = parenthesized_with_items(p);
    if (!node->with.items)
        node->with.items = with_items(p);
    node->with.body = py_block(p);
    return py_finish(p, node);
}

// handler: 'except' ['*'] [expressions ['as' NAME]] block
static PyNode *handler(Parser *p) {
    PyNode *node = py_open(p, PY_HANDLER);
    accept_op(p, PY_MULTIPLY);
    if (!sees(p, TOKEN_COLON))
        node->handler.type = py_expressions(p);
    if (accept(p, TOKEN_AS))
        node->handler.name = py_expect_name(p);
    node->handler.body = py_block(p);
    return py_finish(p, node);
}

// try: 'try' block handler* ['else' block] ['finally' block]
static PyNode *try_statement(Parser *p) {
    uint32_t indent = p->lexer.indent;
    PyNode *node = py_open(p, PY_TRY);
    node->try_.body = py_block(p);
    List handlers = {0};
    while (sees_clause(p, TOKEN_EXCEPT, indent))
        append(&handlers, handler(p));
    node->try_.handlers = handlers.first;
    node->try_.orelse = optional_clause(p, TOKEN_ELSE, indent);
    node->try_.finally = optional_clause(p, TOKEN_FINALLY, indent);
    return py_finish(p, node);
}

// case: "case" patterns ['if' named_expression] block
static PyNode *case_clause(Parser *p) {
    if (!sees_word(p, STR("case")))
        py_fail(p, "expected `case`");
    PyNode *node = py_open(p, PY_CASE);
    p->in_pattern = true;
    node->case_.pattern = py_expressions(p);
    p->in_pattern = false;
    if (accept(p, TOKEN_IF))
        node->case_.guard = py_named_expression(p);
    node->case_.body = py_block(p);
    return py_finish(p, node);
}

// match: "match" named_expressions ':' NEWLINE case+. NULL if "match" is only a name here.
static PyNode *match_statement(Parser *p) {
    Lexer checkpoint = p->lexer;
    PyNode *node = py_open(p, PY_MATCH);
    node->match.subject = py_tuple_of(p, py_named_expression);
    if (!accept(p, TOKEN_COLON) || !accept(p, TOKEN_NEWLINE)) {
        py_rewind(p, &checkpoint);
        return NULL;
    }
    List cases = {0};
    do
        append(&cases, py_descend(p, case_clause));
    while (!sees(p, TOKEN_END) && p->lexer.indent > checkpoint.indent);
    node->match.cases = cases.first;
    return py_finish(p, node);
}

PyNode *py_compound_statement(Parser *p) {
    Token first = here(p);
    bool is_async = accept(p, TOKEN_ASYNC);
    if (sees(p, TOKEN_FOR))
        return for_statement(p, first);
    if (sees(p, TOKEN_WITH))
        return with_statement(p, first);
    if (sees(p, TOKEN_DEF) || is_async)
        return py_function(p, first, NULL);
    if (sees(p, TOKEN_IF) || sees(p, TOKEN_WHILE))
        return branch(p);
    if (sees(p, TOKEN_TRY))
        return try_statement(p);
    if (sees(p, TOKEN_CLASS))
        return py_class(p, NULL);
    if (sees_op(p, PY_MATMUL))
        return py_decorated(p);
    return sees_word(p, STR("match")) ? match_statement(p) : NULL;
}
