// Programs of torch.export, printed or saved.
#pragma once

#include "read/python/python.h"
#include "read/read.h"

#include <jansson.h>

// builder.c: what the two readers of programs do alike.

typedef struct {
    Arena *arena;
    Graph *graph;
    Program *program;
    Block *outside; // Holds the values that no node makes and no block takes, such as constants.
    Map not_understood;
} ProgramBuilder;

ProgramBuilder start_program(Arena *arena);
// `target` is as FX names it: "torch.ops.aten.add.Tensor", "_operator.mul".
Node *add_operation(ProgramBuilder *b, Block *block, Str target);
void add_argument(ProgramBuilder *b, Node *node, Argument argument);
// Adds a constant or, with no literal, a value to a list.
void add_item(ProgramBuilder *b, Argument *list, Argument item);
Argument empty_list(ProgramBuilder *b);
Value *outside_value(ProgramBuilder *b, const char *name, const Literal *literal);
void add_results(ProgramBuilder *b, Block *block, Argument returned);
void pass_over(ProgramBuilder *b, const char *what);
// Once the signature is known.
void finish_program(ProgramBuilder *b);

// listing.c: finds printed programs in a text, and sorts their lines into classes. The whole is not
// quite Python ("class <lambda>") and stands among other text, so only single lines go to the
// parser.

typedef struct {
    Str text; // Trimmed.
    uint32_t number;
    Stack stack; // From the comment above.
} ListedLine;

typedef struct ProgramListing ProgramListing;
struct ProgramListing {
    Str name;
    ListedLine head; // "def forward(...):"
    Vec(ListedLine) statements;
    Vec(ProgramListing *) children;
    bool is_whole; // It reaches its return.
    bool is_taken; // For the reader: a node has it as a block.
};

typedef struct {
    Arena *arena;
    Str rest;
    uint32_t line; // Of the start of `rest`.
} ListingCursor;

// The next program's class, or NULL. The cursor stops at the first line that is not part of it.
ProgramListing *next_listing(ListingCursor *cursor);

// metadata.c: the texts in which torch.export says where a node came from.

// Traceback text, outermost frame first.
Stack read_stack_trace(Arena *arena, Str text);
// "# File: model.py:12 in forward, code: return x". Empty for any other comment.
Stack read_file_comment(Arena *arena, Str comment);
// A Node.scope from "key,path,class" entries joined by ";". NULL if there is none.
const char *read_module_stack(Arena *arena, Str text);

// printed_terms.c: the parts of a printed program's line that mean the same in any scope.

// NULL if there is no annotation, or it is not understood.
const Type *annotated_type(Arena *arena, const PyNode *annotation);
// Opaque for anything but a constant.
const Literal *printed_constant(Arena *arena, const PyNode *node);

// Targets are as an archive names them: "math.floor", "_operator.mul".
const char *call_target(Arena *arena, const PyNode *call);
// PY_NO_OP stands for a subscript. NULL if FX never prints the operator.
const char *operator_target(Arena *arena, PyOp op);

// torch.export programs. Each function adds graphs to `input`, or says what is damaged.

// Returns whether the archive is one of torch.export.save, whole or damaged.
bool program_read_archive(Arena *arena, Zip *zip, Input *input);
// A serialized ExportedProgram, as such an archive holds it. Nothing is borrowed from it.
void program_read_json(Arena *arena, const json_t *program, Input *input);
// Returns whether `input->text` is that JSON, taken out of its archive.
bool program_read_text(Arena *arena, Input *input);
// Every program that is printed in `input->text`.
void printed_read(Arena *arena, Input *input);

// signature.c: a program's signature and trees, from either form.

void read_serialized_signature(ProgramBuilder *b, const json_t *program);
// `text` follows the last class. Without a signature there, the inputs' names give their roles.
void read_printed_signature(ProgramBuilder *b, Str text);

// spelling.c: how programs spell dtypes, enumerations and sizes.

// Numbers are those of torch._export.serde.schema. A name is NULL for an unknown number.
DType dtype_from_serialized(int64_t number);
const char *dtype_source(int64_t number);
const char *layout_source(int64_t number);
const char *memory_format_source(int64_t number);
// "f32", in an annotation.
DType dtype_from_abbreviation(Str name);
// SIZE_UNKNOWN for an expression, such as "2*s77".
int64_t size_from_source(Str text);
