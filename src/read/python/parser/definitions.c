// Functions, lambdas, classes and type aliases.
#include "read/python/parser/parser.h"

// parameter: NAME [':' expression] ['=' expression]. A lambda's has no annotation.
static PyNode *parameter(Parser *p, PyOp role, bool may_annotate) {
    PyNode *node = py_start(p, PY_PARAMETER, here(p));
    node->op = role;
    node->parameter.name = py_expect_name(p);
    if (may_annotate && accept(p, TOKEN_COLON))
        node->parameter.annotation = py_named_expression(p);
    if (accept(p, TOKEN_EQUALS))
        node->parameter.value = py_named_expression(p);
    return py_finish(p, node);
}

// parameters: ','.('/' | '*' [parameter] | '**' parameter | parameter)* [','] closer
static PyNode *parameters(Parser *p, TokenKind closer) {
    List list = {0};
    bool may_annotate = closer != TOKEN_COLON, seen_slash = false;
    PyOp role = PY_NO_OP;
    for (bool more = !accept(p, closer); more; more = py_next_item(p, closer)) {
        if (!seen_slash && accept_op(p, PY_DIVIDE)) {
            seen_slash = true;
            for (PyNode *before = list.first; before; before = before->next)
                before->op = PY_POSITIONAL_ONLY;
        } else if (accept_op(p, PY_MULTIPLY)) {
            role = PY_KEYWORD_ONLY;
            if (sees(p, TOKEN_NAME))
                append(&list, parameter(p, PY_VAR_POSITIONAL, may_annotate));
        } else {
            append(&list,
                   parameter(p, accept_op(p, PY_POWER) ? PY_VAR_KEYWORD : role, may_annotate));
        }
    }
    return list.first;
}

// type_parameters: ['[' parameters ']']
static PyNode *type_parameters(Parser *p) {
    return accept(p, TOKEN_OPEN_BRACKET) ? parameters(p, TOKEN_CLOSE_BRACKET) : NULL;
}

// function: ['async'] 'def' NAME type_parameters '(' parameters ')' ['->' expression] block
PyNode *py_function(Parser *p, Token first, PyNode *decorators) {
    PyNode *node = py_start(p, PY_FUNCTION, first);
    node->is_async = first.kind == TOKEN_ASYNC;
    node->function.decorators = decorators;
    py_expect(p, TOKEN_DEF);
    node->function.name = py_expect_name(p);
    node->function.type_parameters = type_parameters(p);
    py_expect(p, TOKEN_OPEN_PAREN);
    node->function.parameters = parameters(p, TOKEN_CLOSE_PAREN);
    if (accept(p, TOKEN_ARROW))
        node->function.returns = py_expression(p);
    node->function.body = py_block(p);
    return py_finish(p, node);
}

// class: 'class' NAME type_parameters ['(' arguments ')'] block
PyNode *py_class(Parser *p, PyNode *decorators) {
    PyNode *node = py_open(p, PY_CLASS);
    node->class_.decorators = decorators;
    node->class_.name = py_expect_name(p);
    node->class_.type_parameters = type_parameters(p);
    Token opening = here(p);
    if (accept(p, TOKEN_OPEN_PAREN))
        node->class_.bases = py_arguments(p, opening);
    node->class_.body = py_block(p);
    return py_finish(p, node);
}

// decorated: ('@' named_expression NEWLINE)+ (function | class)
PyNode *py_decorated(Parser *p) {
    List decorators = {0};
    while (accept_op(p, PY_MATMUL)) {
        append(&decorators, py_named_expression(p));
        py_expect(p, TOKEN_NEWLINE);
    }
    if (sees(p, TOKEN_CLASS))
        return py_class(p, decorators.first);
    Token first = here(p);
    accept(p, TOKEN_ASYNC);
    return py_function(p, first, decorators.first);
}

// lambda: 'lambda' parameters ':' expression
PyNode *py_lambda(Parser *p) {
    PyNode *node = py_open(p, PY_LAMBDA);
    node->function.parameters = parameters(p, TOKEN_COLON);
    node->function.body = py_expression(p);
    return py_finish(p, node);
}

// After the word "type": NAME type_parameters '=' expression
PyNode *py_type_alias(Parser *p, Token first) {
    PyNode *node = py_start(p, PY_TYPE_ALIAS, first);
    node->function.name = py_expect_name(p);
    node->function.type_parameters = type_parameters(p);
    py_expect(p, TOKEN_EQUALS);
    node->function.body = py_expression(p);
    return py_finish(p, node);
}
