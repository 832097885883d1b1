// What the two readers of programs do alike.
#pragma once

#include "base/map.h"
#include "ir/program.h"

typedef struct {
    Arena *arena;
    Graph *graph;
    Program *program;
    Block *outside; // Holds the values that no node makes and no block takes, such as constants.
    Map not_understood;
} Builder;

Builder start_program(Arena *arena);
// `target` is as FX names it: "torch.ops.aten.add.Tensor", "_operator.mul".
Node *add_operation(Builder *b, Block *block, Str target);
void add_argument(Builder *b, Node *node, Argument argument);
// Adds a constant or, with no literal, a value to a list.
void add_item(Builder *b, Argument *list, Argument item);
Argument empty_list(Builder *b);
Value *outside_value(Builder *b, const char *name, const Literal *literal);
void add_results(Builder *b, Block *block, Argument returned);
void pass_over(Builder *b, const char *what);
// Once the signature is known.
void finish_program(Builder *b);
