// Blocks, and recovery from a statement that cannot be parsed.
#include "read/python/parser/parser.h"

enum { LIMIT_PYTHON_BLOCKS = 100 }; // CPython's own limit on indentation.

static bool continues_statement(TokenKind kind) {
    return kind == TOKEN_ELSE || kind == TOKEN_ELIF || kind == TOKEN_EXCEPT ||
           kind == TOKEN_FINALLY || (kind >= TOKEN_CLOSE_PAREN && kind <= TOKEN_CLOSE_BRACE);
}

static void skip_line(Parser *p) {
    Lexer *l = &p->lexer;
    while (!sees(p, TOKEN_END) && !accept(p, TOKEN_NEWLINE)) {
        if (sees(p, TOKEN_FSTRING_START))
            lexer_skip_string(l, lexer_quoting(lexer_text(l)));
        l->brackets = 0;
        advance(p);
    }
}

// A bracket may be what is missing, so indentation alone says where the statement ends. Text that
// an earlier failure had reached is not tried a third time, which keeps the time linear.
static void skip_statement(Parser *p, uint32_t indent) {
    for (bool more = true; more;) {
        bool is_decorator = sees_op(p, PY_MATMUL);
        skip_line(p);
        bool is_level = p->lexer.indent == indent;
        more = !sees(p, TOKEN_END) &&
               (p->lexer.indent > indent || here(p).start < p->last_error_at ||
                (is_level && (is_decorator || continues_statement(here(p).kind))));
    }
}

static PyNode *recover(Parser *p, const Lexer *start) {
    PySyntaxError error = p->error;
    vec_push(p->arena, &start->module->errors, error);
    py_rewind(p, start);
    PyNode *node = py_start(p, PY_ERROR, here(p));
    skip_statement(p, start->indent);
    if (error.at > p->last_error_at)
        p->last_error_at = error.at;
    return py_finish(p, node);
}

// statement: compound_statement | simple_statements
static List statement(Parser *p, uint32_t indent) {
    Lexer start = p->lexer;
    uint32_t error_count = start.module->errors.count;
    if (start.indent > indent)
        py_fail(p, "unexpected indentation");
    PyNode *node = py_compound_statement(p);
    List line = {node, node};
    if (!node)
        py_simple_statements(p, &line);
    if (!failed(p))
        return line;
    start.module->errors.count = error_count; // Those in its blocks go with it.
    node = recover(p, &start);
    return (List){node, node};
}

// The statements from here on that are indented by at least `margin`. The first sets their level.
static PyNode *statements(Parser *p, uint32_t margin) {
    List list = {0};
    for (uint32_t indent = p->lexer.indent; !sees(p, TOKEN_END) && p->lexer.indent >= margin;) {
        if (p->lexer.indent < indent) // The block's first line was the one out of place.
            indent = p->lexer.indent;
        List line = statement(p, indent);
        append(&list, line.first);
        list.last = line.last;
    }
    return list.first;
}

// block: ':' (NEWLINE INDENT statement+ DEDENT | simple_statements)
PyNode *py_block(Parser *p) {
    uint32_t indent = p->lexer.indent;
    py_expect(p, TOKEN_COLON);
    List list = {0};
    if (!accept(p, TOKEN_NEWLINE)) {
        py_simple_statements(p, &list);
    } else if (sees(p, TOKEN_END) || p->lexer.indent <= indent) {
        py_fail(p, "expected an indented block");
    } else if (p->blocks >= LIMIT_PYTHON_BLOCKS) {
        py_fail(p, "there are too many levels of indentation");
    } else {
        p->blocks++;
        list.first = statements(p, indent + 1);
        p->blocks--;
    }
    return list.first;
}

static Parser parser_start(Arena *arena, PyModule *module, Str source, uint32_t first_line) {
    Lexer lexer = lexer_start(arena, module, source, first_line);
    return (Parser){.lexer = lexer, .arena = arena, .last_error_at = lexer.token.start};
}

PyModule py_parse(Arena *arena, Str source, uint32_t first_line) {
    PyModule module = {0};
    Parser parser = parser_start(arena, &module, source, first_line);
    module.body = statements(&parser, 0);
    return module;
}

PyNode *py_parse_expression(Arena *arena, Str source, uint32_t first_line) {
    PyModule module = {0};
    Parser parser = parser_start(arena, &module, source, first_line);
    parser.lexer.brackets++;
    PyNode *node = py_expressions(&parser);
    accept(&parser, TOKEN_NEWLINE);
    return !failed(&parser) && sees(&parser, TOKEN_END) ? node : NULL;
}
