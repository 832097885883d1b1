// What stands in brackets: groups, tuples, lists, sets, dicts and their comprehensions.
#include "read/python/parser/parser.h"

static TokenKind closer_of(Token opening) {
    return opening.kind - TOKEN_OPEN_PAREN + TOKEN_CLOSE_PAREN;
}

// for_clause: ['async'] 'for' targets 'in' disjunction ('if' disjunction)*
static PyNode *for_clause(Parser *p) {
    PyNode *node = py_start(p, PY_FOR_CLAUSE, here(p));
    node->is_async = accept(p, TOKEN_ASYNC);
    py_expect(p, TOKEN_FOR);
    node->clause.target = py_tuple_of(p, py_target);
    py_expect(p, TOKEN_IN);
    node->clause.iterable = py_disjunction(p);
    List conditions = {0};
    while (accept(p, TOKEN_IF))
        append(&conditions, py_disjunction(p));
    node->clause.conditions = conditions.first;
    return py_finish(p, node);
}

// After its element: for_clause+ closer
PyNode *py_comprehension(Parser *p, PyKind kind, Token opening, PyNode *element) {
    List clauses = {0};
    while (py_sees_for(p))
        append(&clauses, py_descend(p, for_clause));
    py_expect(p, closer_of(opening));
    PyNode *node = py_start(p, kind, opening);
    node->comprehension.element = element;
    node->comprehension.clauses = clauses.first;
    return py_finish(p, node);
}

// After its first item, which is NULL if it is empty: (',' item)* [','] closer
static PyNode *sequence(Parser *p, PyKind kind, Token opening, PyNode *first,
                        PyNode *(*item)(Parser *p)) {
    List items = {first, first};
    while (py_next_item(p, closer_of(opening)))
        append(&items, item(p));
    PyNode *node = py_start(p, kind, opening);
    node->sequence.items = items.first;
    return py_finish(p, node);
}

// parenthesized: '(' [yield | named_expression [for_clause+ | (',' named_expression)* [',']]] ')'
PyNode *py_parenthesized(Parser *p) {
    Token opening = here(p);
    advance(p);
    PyNode *node = sees(p, TOKEN_CLOSE_PAREN) ? NULL
                   : sees(p, TOKEN_YIELD)     ? py_expressions_or_yield(p)
                                              : py_named_expression(p);
    if (!node || sees(p, TOKEN_COMMA))
        node = sequence(p, PY_TUPLE, opening, node, py_named_expression);
    else if (py_sees_for(p))
        node = py_comprehension(p, PY_GENERATOR, opening, node);
    else
        py_expect(p, TOKEN_CLOSE_PAREN);
    node->is_parenthesized = true;
    return node;
}

// list: '[' [named_expression (for_clause+ | (',' named_expression)* [','])] ']'
PyNode *py_list_display(Parser *p) {
    Token opening = here(p);
    advance(p);
    PyNode *first = sees(p, TOKEN_CLOSE_BRACKET) ? NULL : py_named_expression(p);
    return py_sees_for(p) ? py_comprehension(p, PY_LIST_COMP, opening, first)
                          : sequence(p, PY_LIST, opening, first, py_named_expression);
}

// entry: '**' bitwise_or | named_expression [':' expression]
static PyNode *entry(Parser *p) {
    if (sees_op(p, PY_POWER))
        return py_prefixed(p, PY_DOUBLE_STARRED, py_bitwise_or);
    Token first = here(p);
    PyNode *key = py_named_expression(p);
    if (!accept(p, TOKEN_COLON))
        return key;
    PyNode *node = py_start(p, PY_PAIR, first);
    node->pair.key = key;
    node->pair.value = py_expression(p);
    return py_finish(p, node);
}

static bool belongs_in_dict(const PyNode *item) {
    return item->kind == PY_PAIR || item->kind == PY_DOUBLE_STARRED;
}

static PyNode *dict_entry(Parser *p) {
    PyNode *item = entry(p);
    if (!belongs_in_dict(item))
        py_expect(p, TOKEN_COLON);
    return item;
}

// dict_or_set: '{' [entry (for_clause+ | (',' entry)* [','])] '}'
PyNode *py_brace_display(Parser *p) {
    Token opening = here(p);
    advance(p);
    PyNode *first = sees(p, TOKEN_CLOSE_BRACE) ? NULL : entry(p);
    bool is_dict = !first || belongs_in_dict(first);
    if (py_sees_for(p))
        return py_comprehension(p, is_dict ? PY_DICT_COMP : PY_SET_COMP, opening, first);
    return is_dict ? sequence(p, PY_DICT, opening, first, dict_entry)
                   : sequence(p, PY_SET, opening, first, py_named_expression);
}
