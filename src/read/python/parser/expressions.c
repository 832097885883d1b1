// Operators, by precedence climbing, and the forms of expression that bind more loosely still.
#include "read/python/parser/parser.h"

typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_BIT_OR,
    LEVEL_BIT_XOR,
    LEVEL_BIT_AND,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_TERM,
    LEVEL_FACTOR,
    LEVEL_POWER,
} Precedence;

// clang-format off
static const uint8_t levels[] = {
    [PY_OR] = LEVEL_OR,
    [PY_AND] = LEVEL_AND,
    [PY_EQUAL ... PY_NOT_IN] = LEVEL_COMPARISON,
    [PY_BIT_OR] = LEVEL_BIT_OR,
    [PY_BIT_XOR] = LEVEL_BIT_XOR,
    [PY_BIT_AND] = LEVEL_BIT_AND,
    [PY_SHIFT_LEFT ... PY_SHIFT_RIGHT] = LEVEL_SHIFT,
    [PY_ADD ... PY_SUBTRACT] = LEVEL_SUM,
    [PY_MULTIPLY ... PY_MODULO] = LEVEL_TERM,
    [PY_POWER] = LEVEL_POWER,
};
// clang-format on

static PyNode *operators(Parser *p, Precedence lowest);

static Precedence level_here(const Parser *p) {
    return sees(p, TOKEN_AUGMENT) ? LEVEL_NONE : levels[here(p).op];
}

static PyNode *factor(Parser *p) { return operators(p, LEVEL_FACTOR); }
static PyNode *inversion(Parser *p) { return operators(p, LEVEL_NOT); }
PyNode *py_bitwise_or(Parser *p) { return operators(p, LEVEL_BIT_OR); }
PyNode *py_disjunction(Parser *p) { return operators(p, LEVEL_OR); }

static PyOp sign_here(const Parser *p) {
    return sees_op(p, PY_SUBTRACT) ? PY_NEGATE
           : sees_op(p, PY_ADD)    ? PY_PLUS
           : sees_op(p, PY_INVERT) ? PY_INVERT
                                   : PY_NO_OP;
}

bool py_sees_expression(const Parser *p) {
    switch (here(p).kind) {
    case TOKEN_NAME:
    case TOKEN_NUMBER:
    case TOKEN_STRING:
    case TOKEN_FSTRING_START:
    case TOKEN_OPEN_PAREN:
    case TOKEN_OPEN_BRACKET:
    case TOKEN_OPEN_BRACE:
    case TOKEN_ELLIPSIS:
    case TOKEN_FALSE:
    case TOKEN_NONE:
    case TOKEN_TRUE:
    case TOKEN_AWAIT:
    case TOKEN_LAMBDA:
    case TOKEN_NOT:
        return true;
    default:
        return sign_here(p) || sees_op(p, PY_MULTIPLY);
    }
}

// unary: 'not' inversion | ('+' | '-' | '~') factor | ['await'] primary
static PyNode *unary(Parser *p, Precedence lowest) {
    PyOp op = sees(p, TOKEN_NOT) && lowest <= LEVEL_NOT ? PY_NOT : sign_here(p);
    if (!op)
        return sees(p, TOKEN_AWAIT) ? py_prefixed(p, PY_AWAIT, py_primary) : py_primary(p);
    PyNode *node = py_prefixed(p, PY_UNARY, op == PY_NOT ? inversion : factor);
    node->op = op;
    return node;
}

// comparison: bitwise_or (('==' | '<' | ... | 'is' ['not'] | ['not'] 'in') bitwise_or)+
static PyNode *comparison(Parser *p, Token first, PyNode *left) {
    List steps = {0};
    while (level_here(p) == LEVEL_COMPARISON) {
        PyOp op = here(p).op;
        PyNode *step = py_open(p, PY_COMPARISON);
        if (op == PY_NOT_IN)
            py_expect(p, TOKEN_IN);
        step->op = op == PY_IS && accept(p, TOKEN_NOT) ? PY_IS_NOT : op;
        step->operand = py_bitwise_or(p);
        append(&steps, py_finish(p, step));
    }
    PyNode *node = py_start(p, PY_COMPARE, first);
    node->compare.left = left;
    node->compare.comparisons = steps.first;
    return py_finish(p, node);
}

// Only `**` leans right.
static PyNode *binary(Parser *p, Token first, PyNode *left, Precedence level) {
    PyNode *node = py_start(p, PY_BINARY, first);
    node->op = here(p).op;
    advance(p);
    node->binary.left = left;
    node->binary.right = level == LEVEL_POWER ? py_descend(p, factor) : operators(p, level + 1);
    return py_finish(p, node);
}

// An expression of the operators that bind at least as tightly as `lowest`.
static PyNode *operators(Parser *p, Precedence lowest) {
    Token first = here(p);
    PyNode *left = unary(p, lowest);
    for (Precedence level; (level = level_here(p)) >= lowest;)
        left =
            level == LEVEL_COMPARISON ? comparison(p, first, left) : binary(p, first, left, level);
    return left;
}

// pattern: disjunction ['as' NAME]
static PyNode *as_pattern(Parser *p, Token first, PyNode *pattern) {
    if (!accept(p, TOKEN_AS))
        return pattern;
    PyNode *node = py_start(p, PY_AS_PATTERN, first);
    node->pair.key = pattern;
    node->pair.value = py_descend(p, py_primary);
    return py_finish(p, node);
}

// expression: disjunction ['if' disjunction 'else' expression] | lambda
PyNode *py_expression(Parser *p) {
    if (sees(p, TOKEN_LAMBDA))
        return py_descend(p, py_lambda);
    Token first = here(p);
    PyNode *body = py_disjunction(p);
    if (p->in_pattern)
        return as_pattern(p, first, body);
    if (!accept(p, TOKEN_IF))
        return body;
    PyNode *node = py_start(p, PY_CONDITIONAL, first);
    node->branch.body = body;
    node->branch.test = py_disjunction(p);
    py_expect(p, TOKEN_ELSE);
    node->branch.orelse = py_descend(p, py_expression);
    return py_finish(p, node);
}

// star_expression: ['*'] expression
static PyNode *star_expression(Parser *p) {
    return sees_op(p, PY_MULTIPLY) ? py_prefixed(p, PY_STARRED, py_expression) : py_expression(p);
}

// named_expression: NAME ':=' expression | star_expression
PyNode *py_named_expression(Parser *p) {
    Token first = here(p);
    PyNode *target = star_expression(p);
    if (target->kind != PY_NAME || !accept(p, TOKEN_WALRUS))
        return target;
    PyNode *node = py_start(p, PY_WALRUS, first);
    node->assign.targets = target;
    node->assign.value = py_expression(p);
    return py_finish(p, node);
}

// target: ['*'] bitwise_or. It stops before `in`.
PyNode *py_target(Parser *p) {
    return sees_op(p, PY_MULTIPLY) ? py_prefixed(p, PY_STARRED, py_bitwise_or) : py_bitwise_or(p);
}

// item (',' item)* [','], which is a tuple if there is a comma
PyNode *py_tuple_of(Parser *p, PyNode *(*item)(Parser *p)) {
    Token first = here(p);
    List items = {0};
    append(&items, item(p));
    if (!sees(p, TOKEN_COMMA))
        return items.first;
    while (accept(p, TOKEN_COMMA) && py_sees_expression(p))
        append(&items, item(p));
    PyNode *node = py_start(p, PY_TUPLE, first);
    node->sequence.items = items.first;
    return py_finish(p, node);
}

PyNode *py_expressions(Parser *p) { return py_tuple_of(p, star_expression); }

// yield: 'yield' 'from' expression | 'yield' [expressions]
PyNode *py_expressions_or_yield(Parser *p) {
    Token first = here(p);
    if (!accept(p, TOKEN_YIELD))
        return py_expressions(p);
    PyNode *node = py_start(p, accept(p, TOKEN_FROM) ? PY_YIELD_FROM : PY_YIELD, first);
    if (node->kind == PY_YIELD_FROM || py_sees_expression(p))
        node->operand = py_expressions(p);
    return py_finish(p, node);
}
