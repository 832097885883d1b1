// What a torch.export program holds beside its graph.
//
// In the graph, operators have the ONNX registry's names: "aten::add.Tensor", and "aten::abs" for
// a default overload. Others are "higher_order::cond", "_operator::add", "math::trunc" and
// "torch::sym_max". A node's inputs are the values among its arguments, and its blocks are the
// graphs among them, in order. Unpacking a node's outputs is not a node. Nothing is decomposed.
#pragma once

#include "ir/graph.h"

// A constant, a value, or a list, which has a sequence as its literal. A graph has none of these.
typedef struct {
    const char *name; // NULL for a positional argument in printed text.
    // Booleans are integers. A dtype, layout or memory format is a string: "torch.float32".
    // In a sequence, each value is a NULL item.
    const Literal *literal;
    Values values;
    bool is_list;
    bool is_complex; // A complex number, whose literal is opaque.
} Argument;
// An archive leaves out the arguments that have their defaults, and so does printed text.
typedef Vec(Argument) Arguments;

typedef enum {
    ROLE_USER, // Also a constant that the user passed, whose value has a literal.
    ROLE_PARAMETER,
    ROLE_BUFFER,   // As an output: the buffer's new value.
    ROLE_CONSTANT, // A tensor attribute that is neither of those.
    ROLE_MUTATED_INPUT,
    ROLE_OTHER,
} Role;

// What one of the body's parameters or results stands for.
typedef struct {
    Role role;
    const char *target; // The attribute's path, "head.weight", or the input's name. May be NULL.
} Port;
typedef Vec(Port) Ports;

// How nested Python values map to a flat list: a pytree's TreeSpec.
typedef struct Tree Tree;
struct Tree {
    const char *type; // "builtins.dict". NULL for a leaf.
    const char *key;  // In its parent, if that names its children. May be NULL.
    Vec(const Tree *) children;
};

struct Program {
    Vec(Arguments) arguments; // By node id.
    Ports inputs, outputs;    // One for each parameter and result of the body, or none.
    // NULL in printed text. The inputs' root holds the positional and the keyword arguments.
    const Tree *input_tree, *output_tree;
    const char *newer_schema; // Its version, if that is newer than any that the reader knows.
    Strings not_understood;   // Kinds of argument and node that were passed over.
};

// By its name or, in printed text, its position in the operator's schema. NULL if it was left out.
const Argument *find_argument(const Program *program, const Node *node, uint32_t position,
                              const char *name);
