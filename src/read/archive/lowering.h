// From an archive's code to the graph that `.inlined_graph` would print. It undoes what
// torch/csrc/jit/serialization/python_print.cpp does, and inlines every call.
//
// Once the reader has a problem, these still return values, and the graph is thrown away.
#pragma once

#include "ir/graph.h"
#include "read/archive/types.h"

typedef struct {
    Value *value;
    const Type *declared; // May be NULL.
    // A variable without a value holds one of these functions.
    const Definition *definition;
    const PyNode *closure;
} Variable;

// The variables that one block assigns.
typedef struct Scope Scope;
struct Scope {
    Map variables;
    Vec(Str) names; // In order.
    Scope *outer;
    bool is_nested; // In a branch or a loop.
};

// One call that is being inlined.
typedef struct {
    CodeFile *file;
    Scope *scope;
    Stack callers;
    const char *module; // As Node.scope.
    Excerpt *excerpt;   // The user's text of the function; NULL if it was traced.
    const char *last;   // Where in that the latest located node is.
    Value *result;
} Activation;

typedef struct {
    Reader *reader;
    Arena *arena;
    Graph *graph;
    Block *block;
    Activation call;
    Pickled *constants;
    Map overloads; // Private to operators.c.
} Lowering;

// emit.c. A node's `origin` points at a byte of the code that is its own; NULL if it has none.
Node *emit(Lowering *l, const char *op, const char *origin, Values inputs);
// For a node that PyTorch does not locate, but whose syntax stands out.
void locate_in_excerpt(Lowering *l, Node *node);
Value *emit_output(Lowering *l, Node *node, const Type *type);
Value *emit_parameter(Lowering *l, Block *block, const Type *type);
Value *emit_unary(Lowering *l, const char *op, const char *origin, Value *input, const Type *type);
Value *emit_constant(Lowering *l, const char *origin, const Type *type, const Literal *literal);
Value *emit_int(Lowering *l, const Type *type, int64_t integer);
Value *emit_none(Lowering *l);
void set_attribute(Lowering *l, Node *node, const char *name, const Literal *value);
const Literal *quote_text(Lowering *l, Str text);
Stack stack_at(Lowering *l, const char *origin);
// Fails, and returns a value to go on with.
Value *refuse(Lowering *l, const PyNode *syntax);
// An expression's closing bracket belongs to its own node, where its start may be an operand's.
static inline const char *origin_of(const PyNode *expression) {
    return str_end(expression->text) - 1;
}

// variables.c
Variable *find_variable(const Scope *scope, Str name);
void set_variable(Lowering *l, Str name, Variable variable);
void assign_variable(Lowering *l, Str name, Value *value);
Scope *new_scope(Lowering *l, Scope *outer);

// expressions.c. `expected` may be NULL; it gives the type of an empty list or dict.
Value *lower_expression(Lowering *l, const PyNode *expression, const Type *expected);
Values lower_each(Lowering *l, const PyNode *expressions);
Value *lower_tuple(Lowering *l, const PyNode *items, const char *origin);

// attributes.c
Value *lower_attribute(Lowering *l, const PyNode *expression);
Value *read_attribute(Lowering *l, Value *owner, Str name, const char *origin);

// calls.c
Value *lower_call(Lowering *l, const PyNode *call);
// Lowers the function's body in place. A closure's `callee` has the scope that it reads.
Value *inline_function(Lowering *l, Activation callee, const PyNode *function, Values arguments);

// builtins.c
Value *lower_builtin(Lowering *l, const PyNode *call);

// operators.c. Keywords are the call's, and name the last of the arguments.
Value *lower_operator(Lowering *l, const char *op, const char *origin, Values arguments,
                      const PyNode *keywords);
Value *lower_operator_call(Lowering *l, const char *op, const PyNode *call);

// statements.c and control_flow.c
void lower_statements(Lowering *l, const PyNode *statements);
void lower_if(Lowering *l, const PyNode *statement);
void lower_loop(Lowering *l, const PyNode *statement);
