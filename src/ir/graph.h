// The one graph IR: SSA values, made by nodes, in blocks that nodes may own.
//
// Outside ONNX, control flow has TorchScript's shape, which readers guarantee:
//   outputs = If(condition)                 two blocks, each () -> outputs
//   carried = Loop(trips, go_on, carried)   one block, (counter, carried) -> (go_on, carried)
#pragma once

#include "ir/frame.h"
#include "ir/literal.h"
#include "ir/op.h"
#include "ir/setup.h"
#include "ir/type.h"

typedef struct Value Value;
typedef struct Node Node;
typedef struct Block Block;
typedef struct Program Program;
typedef struct OnnxModel OnnxModel;
typedef struct OnnxBlock OnnxBlock;
typedef struct OnnxNode OnnxNode;
typedef struct OnnxValue OnnxValue;
typedef Vec(Value *) Values;
typedef Vec(Node *) Nodes;

// Where the carried values start in a Loop's inputs, and in its block's parameters and results.
enum { LOOP_CARRIED_INPUT = 2, LOOP_CARRIED_IN_BODY = 1 };

// When a value becomes known, from earliest to latest.
typedef enum {
    STAGE_CONSTANT,  // The exporter folds it.
    STAGE_ATTRIBUTE, // It may fold, depending on a module attribute or callee that we cannot see.
    STAGE_RANK,      // Follows from the ranks and dtypes of tensors.
    STAGE_SIZE,      // Follows from their sizes, so it is fixed unless an axis is dynamic.
    STAGE_RUN_TIME,  // Depends on data.
} Stage;

struct Value {
    uint32_t id;    // Dense, for tables on the side.
    uint32_t index; // Among the outputs of `node`, or the parameters of `block`.
    const char *name;
    const Type *type;
    Node *node; // NULL for a block's parameter.
    Block *block;

    // What the passes learn.
    Stage stage;
    bool mutated;
    const Literal *literal; // Its value if known; at STAGE_SIZE, for the sample input.
    Value *replacement;

    const OnnxValue *onnx; // In that dialect, if there is more to say.
};

typedef struct {
    const char *name;
    const Literal *value;
} Attribute;

struct Node {
    uint32_t id;         // Its index in Graph.nodes.
    uint32_t input_line; // In a text input, from 1.
    OpKind kind;
    const char *op;   // "aten::add", "onnx::Add"
    const char *name; // Of an ONNX node, or of a PythonOp's callable. May be NULL.
    Values inputs, outputs;
    Vec(Attribute) attributes;
    Vec(Block *) blocks;
    Block *parent;
    const char *scope; // The modules that it was called through. May be NULL.
    Stack stack;
    const OnnxNode *onnx; // In that dialect.
};

struct Block {
    Values parameters, results;
    Nodes nodes;
    Node *owner;           // NULL for the graph's body.
    const OnnxBlock *onnx; // In that dialect.
};

// A tensor that is stored with the model.
typedef struct {
    const char *name;
    uint64_t bytes;
} Weight;
typedef Vec(Weight) Weights;

typedef enum { DIALECT_TORCHSCRIPT, DIALECT_PROGRAM, DIALECT_ONNX } Dialect;

typedef struct {
    Arena *arena;
    Dialect dialect;
    Block *body;
    Nodes nodes; // In the order of the input, including any that a pass has since removed.
    uint32_t value_count;
    uint32_t input_line;
    Setup setup;            // What the input says of the export.
    Release newest_release; // That prints a graph like this one; unknown if today's does.
    bool is_archived;       // A module as torch.jit.save wrote it, whose attributes are known.
    uint64_t file_bytes;    // Of an ONNX file.
    Weights weights;        // That an ONNX file or an archive stores, or a program declares.
    const Program *program; // In that dialect.
    const OnnxModel *onnx;  // In that dialect.
} Graph;

Graph *graph_new(Arena *arena, Dialect dialect);
// A node at the end of `block`. With no block, it is in Graph.nodes only.
Node *graph_add_node(Graph *graph, Block *block, const char *op);
Block *graph_add_block(Graph *graph, Node *owner);
Value *graph_add_output(Graph *graph, Node *node, const char *name, const Type *type);
Value *graph_add_parameter(Graph *graph, Block *block, const char *name, const Type *type);

// Calls `visit` on the nodes that are in `block` now, each before those in its own blocks.
void block_walk(const Block *block, void (*visit)(void *context, Node *node), void *context);

// NULL if the node has no such input or attribute.
static inline Value *node_input(const Node *node, uint32_t index) {
    return index < node->inputs.count ? node->inputs.items[index] : NULL;
}
const Literal *node_attribute(const Node *node, const char *name);
// "" if it is absent or no string.
const char *node_string(const Node *node, const char *name);
// "add" of "aten::add".
const char *node_base_name(const Node *node);
// Whether the operator is in aten:: or prim:: under one of these space-separated names.
bool node_is_one_of(const Node *node, const char *names);

bool is_on_same_line(const Node *a, const Node *b);
// Whether tracing recorded the node, which gives a line but no column.
static inline bool was_traced(const Node *node) {
    return node->stack.count && node->stack.items[0].column == 0;
}

// Whether a node of this kind made the value, which may be NULL.
static inline bool made_by(const Value *value, OpKind kind) {
    return value && value->node && value->node->kind == kind;
}
// The Python variable behind a value ("x" of "x.3"), or NULL if it only has a number.
const char *value_variable(Arena *arena, const Value *value);
