#include "read/python/parser/parser.h"

static const char too_deep[] = "this is nested too deeply";

void py_fail(Parser *p, const char *cause) {
    if (sees(p, TOKEN_UNCLOSED_STRING))
        cause = "a string has no closing quote";
    if (!failed(p))
        p->error = (PySyntaxError){cause, here(p).start, here(p).line};
    p->lexer.at = p->lexer.end;
    p->lexer.token.kind = TOKEN_END;
    p->lexer.token.op = PY_NO_OP;
}

void py_expect(Parser *p, TokenKind kind) {
    if (accept(p, kind) || failed(p))
        return;
    py_fail(p, kind == TOKEN_NEWLINE ? "expected the end of the statement"
                                     : format(p->arena, "expected `%s`", token_spelling(kind)));
}

Str py_expect_name(Parser *p) {
    Str name = lexer_text(&p->lexer);
    if (!accept(p, TOKEN_NAME))
        py_fail(p, "expected a name");
    return name;
}

void py_rewind(Parser *p, const Lexer *checkpoint) {
    p->lexer = *checkpoint;
    p->error = (PySyntaxError){0};
}

PyNode *py_descend(Parser *p, PyNode *(*rule)(Parser *p)) {
    if (p->depth >= LIMIT_PYTHON_DEPTH) {
        py_fail(p, too_deep);
        return py_start(p, PY_ERROR, here(p));
    }
    p->depth++;
    PyNode *node = rule(p);
    p->depth--;
    return node;
}

bool py_next_item(Parser *p, TokenKind closer) {
    if (accept(p, TOKEN_COMMA))
        return !accept(p, closer);
    py_expect(p, closer);
    return false;
}

PyNode *py_start(Parser *p, PyKind kind, Token first) {
    PyNode *node = arena_alloc(p->arena, 1, py_node_size(kind));
    node->kind = kind;
    node->line = first.line;
    node->text.data = first.start;
    return node;
}

// A chain such as a + b + c deepens the tree without any recursion, so heights are checked too.
PyNode *py_finish(Parser *p, PyNode *node) {
    if (failed(p))
        return node;
    unsigned height = 0;
    for (uint32_t i = 0, lists = py_child_lists(node->kind); i < lists; i++)
        py_each(child, node->children[i]) {
            if (child->height >= height)
                height = child->height + 1U;
        }
    node->height = height;
    node->text = str_between(node->text.data, p->lexer.previous_end);
    if (height >= LIMIT_PYTHON_DEPTH)
        py_fail(p, too_deep);
    return node;
}

PyNode *py_open(Parser *p, PyKind kind) {
    PyNode *node = py_start(p, kind, here(p));
    node->text = lexer_text(&p->lexer);
    advance(p);
    return node;
}

PyNode *py_prefixed(Parser *p, PyKind kind, PyNode *(*operand)(Parser *p)) {
    PyNode *node = py_open(p, kind);
    node->operand = py_descend(p, operand);
    return py_finish(p, node);
}
