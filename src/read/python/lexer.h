// Python's tokens, read one at a time. There are no INDENT and DEDENT tokens: the parser compares
// indentation itself, which lets it start at any margin and resume after an error.
#pragma once

#include "read/python/parser.h"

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
