// Python, parsed.
#pragma once

#include "base/base.h"

// parser/ast.c: the syntax tree of Python source. It follows CPython's `ast` module, positions
// included.
//
// Every child pointer heads a list that is linked by `next`. It is NULL for an empty list or an
// absent part; the names of lists are plural, or `body` and `orelse`. A node is allocated with only
// the member of the union that its kind names, so nodes are never copied.

// No tree is deeper, so a walk may recurse.
enum { LIMIT_PYTHON_DEPTH = 1000 };

// Each kind is followed by its member of the union, if it has one.
typedef enum {
    // Expressions
    PY_NAME,
    PY_NUMBER,
    PY_STRING, // Adjacent literals are one node.
    PY_BYTES,
    PY_FSTRING, // sequence: a PY_FIELD for each pair of braces. Also a t-string.
    PY_TRUE,
    PY_FALSE,
    PY_NONE,
    PY_ELLIPSIS,
    PY_TUPLE,       // sequence
    PY_LIST,        // sequence
    PY_SET,         // sequence
    PY_DICT,        // sequence: PY_PAIR or PY_DOUBLE_STARRED
    PY_GENERATOR,   // comprehension
    PY_LIST_COMP,   // comprehension
    PY_SET_COMP,    // comprehension
    PY_DICT_COMP,   // comprehension: the element is a PY_PAIR
    PY_ATTRIBUTE,   // attribute
    PY_SUBSCRIPT,   // subscript
    PY_SLICE,       // slice
    PY_CALL,        // call
    PY_UNARY,       // operand, and op
    PY_BINARY,      // binary, and op. Also `and` and `or`, which lean left.
    PY_COMPARE,     // compare
    PY_CONDITIONAL, // branch: body if test else orelse
    PY_WALRUS,      // assign
    PY_LAMBDA,      // function: the body is an expression
    PY_STARRED,     // operand
    PY_AWAIT,       // operand
    PY_YIELD,       // operand, which may be absent
    PY_YIELD_FROM,  // operand

    // Statements
    PY_EXPRESSION,  // operand
    PY_ASSIGN,      // assign: a = b = value
    PY_ANNOTATED,   // assign: a: annotation = value, which may be absent
    PY_AUGMENTED,   // assign, and op: a += value
    PY_RETURN,      // operand, which may be absent
    PY_RAISE,       // pair: raise key from value; both may be absent
    PY_ASSERT,      // pair: assert key, value, which may be absent
    PY_DELETE,      // sequence
    PY_GLOBAL,      // sequence: PY_NAME
    PY_NONLOCAL,    // sequence: PY_NAME
    PY_IMPORT,      // import
    PY_IMPORT_FROM, // import
    PY_TYPE_ALIAS,  // function: type name[type_parameters] = body
    PY_PASS,
    PY_BREAK,
    PY_CONTINUE,
    PY_IF,       // branch: an `elif` is a PY_IF alone in orelse
    PY_WHILE,    // branch
    PY_FOR,      // loop
    PY_WITH,     // with
    PY_TRY,      // try_
    PY_MATCH,    // match
    PY_FUNCTION, // function: its text starts at `def` or `async`, after the decorators
    PY_CLASS,    // class_: likewise
    PY_ERROR,    // A statement that could not be parsed, with the block below it.

    // Parts
    PY_KEYWORD,        // attribute: name=value in a call
    PY_DOUBLE_STARRED, // operand: **operand in a call or a dict
    PY_PAIR,           // pair: key: value
    PY_COMPARISON,     // operand, and op: one step of a PY_COMPARE
    PY_FIELD,          // pair: {key:value}, where value lists the fields in the format
    PY_FOR_CLAUSE,     // clause
    PY_PARAMETER,      // parameter, and op. Also a type parameter, whose bound is the annotation.
    PY_ALIAS,          // alias
    PY_WITH_ITEM,      // pair: key as value, which may be absent
    PY_HANDLER,        // handler
    PY_CASE,           // case_
    PY_AS_PATTERN,     // pair: key as value. Other patterns are the expressions they look like.
} PyKind;

typedef enum {
    PY_NO_OP,
    // PY_UNARY
    PY_NOT,
    PY_NEGATE,
    PY_PLUS,
    PY_INVERT,
    // PY_BINARY and PY_AUGMENTED
    PY_OR,
    PY_AND,
    PY_BIT_OR,
    PY_BIT_XOR,
    PY_BIT_AND,
    PY_SHIFT_LEFT,
    PY_SHIFT_RIGHT,
    PY_ADD,
    PY_SUBTRACT,
    PY_MULTIPLY,
    PY_MATMUL,
    PY_DIVIDE,
    PY_FLOOR_DIVIDE,
    PY_MODULO,
    PY_POWER,
    // PY_COMPARISON
    PY_EQUAL,
    PY_NOT_EQUAL,
    PY_LESS,
    PY_LESS_EQUAL,
    PY_GREATER,
    PY_GREATER_EQUAL,
    PY_IS,
    PY_IS_NOT,
    PY_IN,
    PY_NOT_IN,
    // PY_PARAMETER; an ordinary one has PY_NO_OP
    PY_POSITIONAL_ONLY,
    PY_KEYWORD_ONLY,
    PY_VAR_POSITIONAL, // *args
    PY_VAR_KEYWORD,    // **kwargs
} PyOp;

typedef struct PyNode PyNode;

struct PyNode {
    PyKind kind : 8;
    PyOp op : 8;
    unsigned height : 14;      // Of the tree below; 0 for a leaf.
    bool is_async : 1;         // def, for, with and a for clause
    bool is_parenthesized : 1; // The text includes the parentheses only of a tuple or generator.
    uint32_t line;             // Of the first byte of the text.
    Str text;                  // A slice of the source. A name's text is the name.
    PyNode *next;
    // In every member, the children come first.
    // clang-format off
    union {
        PyNode *children[5];
        PyNode *operand;
        struct { PyNode *items; } sequence;
        struct { PyNode *key, *value; } pair;
        struct { PyNode *value; Str name; } attribute;
        struct { PyNode *value, *index; } subscript;
        struct { PyNode *lower, *upper, *step; } slice;
        // In source order: expressions, PY_STARRED, PY_KEYWORD and PY_DOUBLE_STARRED.
        struct { PyNode *callee, *arguments; } call;
        struct { PyNode *left, *right; } binary;
        struct { PyNode *left, *comparisons; } compare;
        struct { PyNode *element, *clauses; } comprehension;
        struct { PyNode *target, *iterable, *conditions; } clause;
        struct { PyNode *targets, *annotation, *value; } assign;
        struct { PyNode *test, *body, *orelse; } branch;
        struct { PyNode *target, *iterable, *body, *orelse; } loop;
        struct { PyNode *items, *body; } with;
        struct { PyNode *body, *handlers, *orelse, *finally; } try_;
        struct { PyNode *type, *body; Str name; } handler;
        struct { PyNode *subject, *cases; } match;
        struct { PyNode *pattern, *guard, *body; } case_;
        struct {
            PyNode *decorators, *type_parameters, *parameters, *returns, *body;
            Str name;
        } function;
        struct { PyNode *decorators, *type_parameters, *bases, *body; Str name; } class_;
        struct { PyNode *annotation, *value; Str name; } parameter; // The value is the default.
        // from ..module import aliases: the level counts the dots.
        struct { PyNode *aliases; Str module; uint32_t level; } import;
        struct { Str name, as; } alias; // The name may be dotted, or "*". `as` may be empty.
    };
    // clang-format on
};

#define py_each(item, list) for (const PyNode *item = (list); item; item = item->next) // NOLINT

// How many of `children` the kind has.
uint32_t py_child_lists(PyKind kind);
// Calls `visit` on each node of the list, and goes on to its children if that returns true.
void py_walk(const PyNode *list, bool (*visit)(const PyNode *node, void *context), void *context);
uint32_t py_count(const PyNode *list);
// NULL if the list is shorter.
const PyNode *py_nth(const PyNode *list, uint32_t index);

// All of these take NULL, and nodes of any kind.
static inline bool py_is(const PyNode *node, PyKind kind) { return node && node->kind == kind; }
bool py_is_name(const PyNode *node, const char *name);
// "f" for the calls `f(x)` and `a.b().f(x)`; otherwise empty.
Str py_called_name(const PyNode *node);
// A name, or a chain of attributes on one.
bool py_is_dotted_name(const PyNode *node);
// "a.b.c" for such a node; otherwise empty.
Str py_dotted_name(Arena *arena, const PyNode *node);
// What a PY_STRING or PY_BYTES stands for, with escapes decoded; otherwise `data` is NULL.
Str py_string_value(Arena *arena, const PyNode *node);
// Whether the node is such a literal, or a signed one, and fits. An integer is also a real number.
bool py_int_value(const PyNode *node, int64_t *value);
bool py_real_value(const PyNode *node, double *value);

// parser/: an error-tolerant parser for Python 3.8 to 3.14. It accepts somewhat more than CPython
// does.

typedef struct {
    Str text; // From the "#" to the end of the line.
    uint32_t line;
    bool is_alone; // No code precedes it on its line.
} PyComment;

typedef struct {
    const char *cause; // "expected `)`"
    const char *at;    // In the source.
    uint32_t line;
} PySyntaxError;

typedef struct {
    PyNode *body;
    Vec(PyComment) comments;   // In order.
    Vec(PySyntaxError) errors; // One for each PY_ERROR, in order.
} PyModule;

// The tree points into `source`, which needs no terminator and may be a slice of a larger text:
// `first_line` numbers its first line, and its first statement sets the margin. A slice of
// indented code must start where a line does. A syntax error costs the statement that holds it.
PyModule py_parse(Arena *arena, Str source, uint32_t first_line);

// One expression, or a tuple without parentheses; it may span lines. NULL if that is not all.
PyNode *py_parse_expression(Arena *arena, Str source, uint32_t first_line);
