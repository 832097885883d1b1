// What the parser's files share.
#pragma once

#include "read/python/python.h"

// lexer.c: Python's tokens, read one at a time. There are no INDENT and DEDENT tokens: the parser
// compares indentation itself, which lets it start at any margin and resume after an error.

typedef enum {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_STRAY, // A character that starts no token.
    TOKEN_UNCLOSED_STRING,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_FSTRING_START, // The prefix and the opening quotes. The parser reads on from there.
    TOKEN_OPERATOR,      // `op` says which.
    TOKEN_AUGMENT,       // Likewise: += and its kin.
    TOKEN_OPEN_PAREN,
    TOKEN_OPEN_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_PAREN,
    TOKEN_CLOSE_BRACKET,
    TOKEN_CLOSE_BRACE,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_SEMICOLON,
    TOKEN_DOT,
    TOKEN_ELLIPSIS,
    TOKEN_EQUALS,
    TOKEN_WALRUS,
    TOKEN_ARROW,
    TOKEN_BANG,
    TOKEN_NAME, // Includes the soft keywords. All that follow are keywords.
    TOKEN_FALSE,
    TOKEN_NONE,
    TOKEN_TRUE,
    TOKEN_AND,
    TOKEN_AS,
    TOKEN_ASSERT,
    TOKEN_ASYNC,
    TOKEN_AWAIT,
    TOKEN_BREAK,
    TOKEN_CLASS,
    TOKEN_CONTINUE,
    TOKEN_DEF,
    TOKEN_DEL,
    TOKEN_ELIF,
    TOKEN_ELSE,
    TOKEN_EXCEPT,
    TOKEN_FINALLY,
    TOKEN_FOR,
    TOKEN_FROM,
    TOKEN_GLOBAL,
    TOKEN_IF,
    TOKEN_IMPORT,
    TOKEN_IN,
    TOKEN_IS,
    TOKEN_LAMBDA,
    TOKEN_NONLOCAL,
    TOKEN_NOT,
    TOKEN_OR,
    TOKEN_PASS,
    TOKEN_RAISE,
    TOKEN_RETURN,
    TOKEN_TRY,
    TOKEN_WHILE,
    TOKEN_WITH,
    TOKEN_YIELD,
} TokenKind;

typedef struct {
    TokenKind kind;
    PyOp op; // Also of `and`, `or`, `not`, `in` and `is`.
    const char *start;
    uint32_t line;
} Token;

// A copy is a checkpoint.
typedef struct {
    Arena *arena;
    PyModule *module; // Takes the comments.
    const char *at;   // Just after `token`.
    const char *end;
    const char *previous_end; // Of the last token before this one, newlines aside.
    uint32_t line;
    uint32_t indent;   // Of the logical line that `token` is on.
    uint32_t brackets; // How many are open.
    Token token;
} Lexer;

// What a string's prefix and opening quotes say.
typedef struct {
    char quote;
    bool is_triple, is_raw, is_bytes, is_formatted;
    const char *body; // NULL if no string starts there.
} Quoting;

// Stands on the first token.
Lexer lexer_start(Arena *arena, PyModule *module, Str source, uint32_t first_line);
void lexer_advance(Lexer *lexer);
static inline Str lexer_text(const Lexer *lexer) {
    return str_between(lexer->token.start, lexer->at);
}
// As the user writes it; NULL for names, literals and operators.
const char *token_spelling(TokenKind kind);

Quoting lexer_quoting(Str text);
// Takes the closing quotes if they come next.
bool lexer_close_string(Lexer *lexer, Quoting quoting);
// From the body to after the closing quotes. If there are none, stops at the end of the first line.
bool lexer_skip_string(Lexer *lexer, Quoting quoting);

// grammar.c: what the files of the parser share. It descends recursively, with one token of
// look-ahead.
//
// The first failure in a statement is kept and ends the text, so that every loop stops without a
// check of its own, and no parsing function returns NULL unless its rule may be empty. The
// statement's block then goes back and skips it.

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
