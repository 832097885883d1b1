// TorchScript graphs, as PyTorch prints them.
#pragma once

#include "read/read.h"

// scanner.c: a cursor over IR text. The first failure is kept and ends the text, so that every loop
// of the parser stops without a check of its own.

typedef struct {
    Arena *arena;
    Str text;
    const char *at;
    const char *counted; // Up to here, `line` is right.
    uint32_t line;
    uint32_t depth;
    Damage damage;
} Scanner;

Scanner scanner_start(Arena *arena, Str text);
void scan_fail(Scanner *s, const char *cause);
void scan_fail_expecting(Scanner *s, const char *wanted);
static inline bool scan_failed(const Scanner *s) { return s->damage.cause != NULL; }

// The line of the cursor, which must not be before where it was at the last call.
uint32_t scan_line(Scanner *s);
Str scan_rest(const Scanner *s);
// The rest of this line, without trailing space. Does not move.
Str scan_peek_line(const Scanner *s);
void scan_skip_space(Scanner *s);

// Takes `token` if it comes next, with nothing before it.
bool scan_adjacent(Scanner *s, const char *token);
// These skip space and line ends first.
bool scan_sees(Scanner *s, const char *token);
bool scan_accept(Scanner *s, const char *token);
void scan_expect(Scanner *s, const char *token);
// Word characters, non-ASCII bytes and any of `extra`. May be empty.
Str scan_word(Scanner *s, const char *extra);

// Drives a comma-separated list whose opening has been taken:
//   for (bool more = !scan_accept(s, ")"); more; more = scan_next_item(s, ")"))
bool scan_next_item(Scanner *s, const char *closer);
// Takes everything up to a comma or closing bracket that is outside brackets and strings.
Str scan_balanced(Scanner *s);

// Brackets a recursive call. False, after failing, if it would be too deep.
bool scan_enter(Scanner *s);
void scan_leave(Scanner *s);

// literals.c: the attribute values of IR text, as Node::printAttrValue and IValue print them.

// Never NULL: what is no number, string or container of them is opaque.
const Literal *parse_attribute_value(Scanner *s);

// parser.c: TorchScript IR text, as PyTorch 1.6 and later print a graph.

// Reads every graph in `input->text`, whatever surrounds them, up to the first damaged one.
void torchscript_read(Arena *arena, Input *input);

// types.c: the types of IR text, as c10::Type prints them.

// Never NULL. An old spelling lowers `graph->newest_release`.
const Type *parse_type(Scanner *s, Graph *graph);
// Records that no release after this one prints what was just read.
void seen_up_to(Graph *graph, Release release);
