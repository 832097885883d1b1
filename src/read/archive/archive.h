// Archives of torch.jit.save: their pickles and code, lowered to a TorchScript graph.
#pragma once

#include "read/python/python.h"
#include "read/read.h"

// archive.c: what torch.jit.save and torch.save write.

// Leaves `input` as it is if the archive is neither.
void archive_read(Arena *arena, Zip *zip, Input *input);

// reader.c: what all parts of the archive reader share: the first fault, and a budget of work.

enum {
    // A step is some 64 bytes of memory. Inlining and shared references multiply what a small
    // archive asks for. A scripted Mask R-CNN takes under a million.
    LIMIT_ARCHIVE_STEPS = 16 << 20,
    // Calls, blocks and expressions together, and also types and pickled values.
    LIMIT_ARCHIVE_NESTING = 400,
    BYTES_PER_STEP = 64,
    BYTES_SCANNED_PER_STEP = 512,
    BYTES_PER_SYNTAX_NODE = 4,
};

typedef struct {
    Arena *arena;
    Zip *zip;
    const char *problem; // The first fault met, or NULL. It ends every loop.
    uint64_t steps;
    uint32_t depth;
    Map code_files; // By path.
} ArchiveReader;

void reader_fail(ArchiveReader *reader, const char *problem);
// Each of these is false once there is a problem.
bool reader_spend(ArchiveReader *reader, uint64_t steps);
// Brackets a recursive call, which must be left only if it was entered.
bool reader_enter(ArchiveReader *reader);
void reader_leave(ArchiveReader *reader);

// A copy that is paid for.
const char *reader_keep(ArchiveReader *reader, Str text) __attribute__((returns_nonnull));
// "a.b", or "b" if the first is empty.
const char *reader_path(ArchiveReader *reader, const char *parent, Str name);
// The member's bytes; empty, after failing, if it is absent or damaged.
Str reader_member(ArchiveReader *reader, const char *name);

// pickle.c: pickles as inert data. Nothing is imported or called: a call is only noted, with its
// arguments.

typedef enum {
    PICKLED_NONE,
    PICKLED_BOOL,
    PICKLED_INT,
    PICKLED_FLOAT,
    PICKLED_STRING, // Also bytes.
    PICKLED_TUPLE,
    PICKLED_LIST,
    PICKLED_DICT,    // Keys and values alternate in `items`.
    PICKLED_GLOBAL,  // `text` is "module.name".
    PICKLED_CALL,    // `text` names the callee, and `items` are its arguments.
    PICKLED_STORAGE, // A persistent id: ("storage", type, key, device, count)
    PICKLED_OTHER,
} PickledKind;

// References may be shared, and may form cycles.
typedef struct Pickled Pickled;
struct Pickled {
    PickledKind kind;
    bool is_visited; // By the walk that finds the weights.
    union {
        int64_t integer;
        double real;
        Str text;
    };
    Vec(Pickled *) items;
    Pickled *state;      // What BUILD gave to an object, or NULL.
    const void *meaning; // What its user made of it, so that a shared value is converted once.
};

// NULL, after failing, if the member is absent or damaged.
Pickled *pickle_read(ArchiveReader *reader, const char *member);

// These take NULL and values of any kind.
static inline bool pickled_is(const Pickled *value, PickledKind kind) {
    return value && value->kind == kind;
}
static inline Pickled *pickled_item(const Pickled *value, uint64_t index) {
    return value && index < value->items.count ? value->items.items[index] : NULL;
}
// Empty if it has none.
Str pickled_text(const Pickled *value);
// -1 if it is no integer.
int64_t pickled_int(const Pickled *value);
// From a dict with strings for keys; NULL if absent.
Pickled *pickled_entry(const Pickled *dict, Str key);

// origins.c: where each stretch of an archive's generated code came from, as its .debug_pkl tells.

// The text of a scripted function, or the Python stack under which an operator was traced.
typedef struct {
    Str text;
    const char *file; // NULL if the text is not from a file.
    uint32_t first_line;
    Stack traced; // Empty unless the text is a stack.
    // Filled when first needed.
    Map words;
    Vec(const PyNode *) displays;
    bool is_parsed;
} Excerpt;

typedef struct {
    Stack stack;      // Empty if the code has no origin.
    Excerpt *excerpt; // NULL unless it is in a scripted function.
    const char *at;   // In that function's text.
} CodeOrigin;

typedef struct {
    Pickled *ranges;  // (offset in the code, (source, start, end), ...), each up to the next
    Pickled *strings; // From 1.13 on, what a source's text and file are numbers of.
    CodeOrigin **by_range;
} Origins;

// An archive that was stripped of the member has no origins.
Origins read_origins(ArchiveReader *reader, const char *member);
CodeOrigin origin_at(ArchiveReader *reader, Origins *origins, size_t offset);
// The scripted function that this stretch of code was printed from; NULL if it was traced.
Excerpt *function_excerpt(ArchiveReader *reader, Origins *origins, size_t start, size_t end);
CodeOrigin origin_in(ArchiveReader *reader, Excerpt *excerpt, const char *at);
// Whether the name appears in a scripted function's text.
bool excerpt_mentions(ArchiveReader *reader, Excerpt *excerpt, Str name);

// code.c: the classes and functions in an archive's code/ folder. A file is parsed when first
// needed.

typedef struct {
    const char *path;
    Str text;
    Map definitions;
    Origins origins;
} CodeFile;

typedef struct {
    const char *name; // "__torch__.nets.Head"
    CodeFile *file;
    const PyNode *syntax;
    // Of a class, by name.
    Map methods;
    Map members; // An attribute's annotation, or the value of an enum's member.
    Map weights; // The parameters and buffers.
    const Type *type;
} CodeDefinition;

// NULL if the archive has none, as for a class that is written in C++.
CodeDefinition *find_definition(ArchiveReader *reader, Str qualified_name);
bool derives_from(const CodeDefinition *definition, const char *base);

// data.c: what the values in data.pkl and constants.pkl stand for. No storage is ever read.

const Literal *literal_of(ArchiveReader *reader, Pickled *value);
// With its dtype and sizes; NULL if the value is no tensor.
const Type *tensor_type_of(ArchiveReader *reader, const Pickled *value);
// Adds each storage under the value once, named after the first attribute that holds it.
void add_weights(ArchiveReader *reader, Weights *weights, Pickled *value, const char *folder,
                 const char *name);

// displays.c: PyTorch gives no location to the nodes that build or index a container, or read an
// attribute. The archive carries the text of the user's function, so their syntax is looked for
// there.

// NULL if nothing in the text fits the node. `last` is where in it the latest located node is.
const char *find_display(ArchiveReader *reader, Excerpt *excerpt, const Node *node,
                         const char *last);

// types.c: types, from the annotations in an archive's code and from the values that meet in it.

extern const Type tensor_type, none_type, bool_type, int_type, float_type, complex_type,
    string_type;

// Every TYPE_OBJECT that this reader makes is one of these, so a value's type says which module it
// is, wherever it is passed.
typedef struct {
    Type type;
    CodeDefinition *class; // NULL if it is written in C++.
    Map attributes;        // Pickled values by name. Empty unless it is an instance from data.pkl.
    Map children;          // The Objects among those.
    const char *path;      // "layers.0"
    const char *scope;     // As in Node.
} SavedObject;

// NULL if the type is of another kind.
static inline SavedObject *as_object(const Type *type) {
    return type->kind == TYPE_OBJECT ? (SavedObject *)type : NULL;
}
// The instance that `parent` holds under the name, or the root if there is no parent.
SavedObject *instance_of(ArchiveReader *reader, const Pickled *value, SavedObject *parent,
                         Str name);

const Type *type_of_annotation(ArchiveReader *reader, const PyNode *annotation);
// A list, Optional or dict. Only a dict has a `second` element.
const Type *container_type(Arena *arena, TypeKind kind, const Type *first, const Type *second);
// unknown_type if there is none.
const Type *element_type(const Type *type, uint32_t index);
// What covers both, like c10::unifyTypes. It says nothing of a tensor's sizes.
const Type *unify_types(ArchiveReader *reader, const Type *left, const Type *right);

// From an archive's code to the graph that `.inlined_graph` would print. It undoes what
// torch/csrc/jit/serialization/python_print.cpp does, and inlines every call.
//
// Once the reader has a problem, these still return values, and the graph is thrown away.

typedef struct {
    Value *value;
    const Type *declared; // May be NULL.
    // A variable without a value holds one of these functions.
    const CodeDefinition *definition;
    const PyNode *closure;
} Variable;

// The variables that one block assigns.
typedef struct VariableScope VariableScope;
struct VariableScope {
    Map variables;
    Vec(Str) names; // In order.
    VariableScope *outer;
    bool is_nested; // In a branch or a loop.
};

// One call that is being inlined.
typedef struct {
    CodeFile *file;
    VariableScope *scope;
    Stack callers;
    const char *module; // As Node.scope.
    Excerpt *excerpt;   // The user's text of the function; NULL if it was traced.
    const char *last;   // Where in that the latest located node is.
    Value *result;
} MethodFrame;

typedef struct {
    ArchiveReader *reader;
    Arena *arena;
    Graph *graph;
    Block *block;
    MethodFrame call;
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
Variable *find_variable(const VariableScope *scope, Str name);
void set_variable(Lowering *l, Str name, Variable variable);
void assign_variable(Lowering *l, Str name, Value *value);
VariableScope *new_scope(Lowering *l, VariableScope *outer);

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
Value *inline_function(Lowering *l, MethodFrame callee, const PyNode *function, Values arguments);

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
