// What the readers produce and the checks examine: graphs, export calls, failures and records.
#pragma once

#include "base/base.h"

#include <stdbool.h>

// A fact that an input, or the measurements, may leave open.

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

static inline Answer answer(bool yes) { return yes ? ANSWER_YES : ANSWER_NO; }

// frame.c: places in Python source, as the machine that made the input spelled them.

typedef struct {
    const char *file;
    uint32_t line;        // From 1.
    uint32_t column;      // In bytes, from 0. Tracing and tracebacks record 0.
    const char *function; // May be NULL.
    const char *code;     // The line as the input quotes it, or NULL. May be trimmed at column 0.
    const char *scope;    // The module that was running, spelled as a Node's. May be NULL.
} Frame;

typedef Vec(Frame) Stack; // Innermost first.

// `inner`, as called from `outer`.
Stack join_stacks(Arena *arena, Stack inner, Stack outer);

typedef struct {
    Str file, function;
    int64_t line; // From 0 to INT32_MAX.
} FrameText;

// text := file before_line number after_line function, where `after_line` ends in a space.
// It is read from the end, since a path may hold either mark.
bool split_frame(Str text, char before_line, Str after_line, FrameText *parts);

// literal.c: values that are known without running the model: attributes, and the results of
// folding.

typedef enum {
    LITERAL_OPAQUE, // Present, but of no use to a check: a tensor, an object.
    LITERAL_NONE,
    LITERAL_INT, // Also booleans, and integer tensors of rank 0.
    LITERAL_FLOAT,
    LITERAL_STRING,
    LITERAL_SEQUENCE,
    LITERAL_DICT, // Keys and values alternate in `items`.
} LiteralKind;

typedef struct Literal Literal;
struct Literal {
    LiteralKind kind;
    int64_t integer;
    double real; // Set for both kinds of number.
    const char *string;
    Vec(const Literal *) items; // NULL for an item that is not known.
};

extern const Literal opaque_literal, none_literal;

const Literal *literal_int(Arena *arena, int64_t integer);
const Literal *literal_float(Arena *arena, double real);
const Literal *literal_string(Arena *arena, Str text);

// These take NULL, which is none of them.
static inline bool literal_is(const Literal *literal, LiteralKind kind) {
    return literal && literal->kind == kind;
}
static inline bool literal_is_number(const Literal *literal) {
    return literal_is(literal, LITERAL_INT) || literal_is(literal, LITERAL_FLOAT);
}
static inline bool literal_is_scalar(const Literal *literal) {
    return literal_is_number(literal) || literal_is(literal, LITERAL_STRING);
}

// Of two scalars.
bool literal_equals(const Literal *left, const Literal *right);
// A scalar as Python would write it; "..." for anything else.
const char *literal_source(Arena *arena, const Literal *literal);

// op.c: the operators whose structure the passes rely on. All others are OP_OTHER and go by name.

// X(id, name, fewest inputs, fewest outputs). Readers refuse a node that has fewer.
#define OPS(X)                                                                                     \
    X(OTHER, "", 0, 0)                                                                             \
    X(CONSTANT, "prim::Constant", 0, 1)                                                            \
    X(IF, "prim::If", 1, 0)                                                                        \
    X(LOOP, "prim::Loop", 2, 0)                                                                    \
    X(FORK, "prim::fork", 0, 1)                                                                    \
    X(WAIT, "aten::wait", 1, 1)                                                                    \
    X(CALL_METHOD, "prim::CallMethod", 1, 0)                                                       \
    X(CALL_FUNCTION, "prim::CallFunction", 1, 0)                                                   \
    X(PYTHON, "prim::PythonOp", 0, 0)                                                              \
    X(CREATE_OBJECT, "prim::CreateObject", 0, 1)                                                   \
    X(GET_ATTR, "prim::GetAttr", 1, 1)                                                             \
    X(SET_ATTR, "prim::SetAttr", 2, 0)                                                             \
    X(UNINITIALIZED, "prim::Uninitialized", 0, 1)                                                  \
    X(UNCHECKED_CAST, "prim::unchecked_cast", 1, 1)                                                \
    X(TUPLE_CONSTRUCT, "prim::TupleConstruct", 0, 1)                                               \
    X(TUPLE_UNPACK, "prim::TupleUnpack", 1, 0)                                                     \
    X(TUPLE_INDEX, "prim::TupleIndex", 2, 1)                                                       \
    X(TUPLE_SLICE, "prim::TupleSlice", 1, 1)                                                       \
    X(LIST_CONSTRUCT, "prim::ListConstruct", 0, 1)                                                 \
    X(LIST_UNPACK, "prim::ListUnpack", 1, 0)                                                       \
    X(DICT_CONSTRUCT, "prim::DictConstruct", 0, 1)                                                 \
    X(GET_ITEM, "aten::__getitem__", 2, 1)                                                         \
    X(SET_ITEM, "aten::_set_item", 3, 0)                                                           \
    X(LEN, "aten::len", 1, 1)

typedef enum {
#define X(id, ...) OP_##id,
    OPS(X)
#undef X
} OpKind;

typedef struct {
    const char *name;
    uint32_t fewest_inputs, fewest_outputs;
} OpShape;

OpKind op_kind(Str name);
// "add" of "aten::add_" and of "aten::add.Tensor".
Str plain_operator_name(const char *op);
// How near a Python name comes to an operator's. "MaxUnpool2d" and "rfft" are the same as
// max_unpool2d and fft_rfft; "grid_sample" is only like grid_sampler.
typedef enum { NAME_UNRELATED, NAME_ALIKE, NAME_SAME } NameMatch;
NameMatch match_operator_name(Str word, const char *op);
// Whether PyTorch or Python defines it, and not another package or the user.
bool is_pytorch_operator(const char *op);
// By their plain names. False if either is NULL.
bool is_same_operator(const char *a, const char *b);
const OpShape *op_shape(OpKind kind);

// Whether the node is what its OpKind promises to the passes.
typedef struct Node Node;
bool fits_its_operator(const struct Node *node);

// release.c: PyTorch releases, as numbers that compare in order.

typedef uint32_t Release;

#define RELEASE(major, minor) ((Release)((major) << 16 | (minor)))
enum { RELEASE_UNKNOWN = 0 };

// "2.4", and also a whole version such as "2.4.1+cpu". RELEASE_UNKNOWN if it is neither.
Release release_parse(Str text);
// The same, but it may start with a year: "2026.5".
Release runtime_release_parse(Str text);
const char *release_name(Arena *arena, Release release);

// How a model is exported, as far as one source of knowledge says. Zero is "not said".

typedef enum { EXPORTER_UNSPECIFIED, EXPORTER_TORCHSCRIPT, EXPORTER_DYNAMO } Exporter;

typedef struct {
    Release release;
    Exporter exporter;
    int opset;
    const char *release_source; // ".venv" or "uv.lock", if the release was found there.
} Setup;

// `setup`, with what it leaves open taken from `fallback`.
static inline Setup setup_or(Setup setup, Setup fallback) {
    return (Setup){setup.release ? setup.release : fallback.release,
                   setup.exporter ? setup.exporter : fallback.exporter,
                   setup.opset ? setup.opset : fallback.opset,
                   setup.release ? setup.release_source : fallback.release_source};
}

// type.c: the types of values, in any dialect. What an input does not say is explicitly unknown.

// X(id, TorchScript's name, ONNX's TensorProto.DataType or 0, whole bytes or 0)
#define DTYPES(X)                                                                                  \
    X(UNKNOWN, "Tensor", 0, 0)                                                                     \
    X(BOOL, "Bool", 9, 1)                                                                          \
    X(UINT8, "Byte", 2, 1)                                                                         \
    X(UINT16, "UInt16", 4, 2)                                                                      \
    X(UINT32, "UInt32", 12, 4)                                                                     \
    X(UINT64, "UInt64", 13, 8)                                                                     \
    X(INT8, "Char", 3, 1)                                                                          \
    X(INT16, "Short", 5, 2)                                                                        \
    X(INT32, "Int", 6, 4)                                                                          \
    X(INT64, "Long", 7, 8)                                                                         \
    X(FLOAT8_E4M3, "Float8_e4m3fn", 17, 1)                                                         \
    X(FLOAT8_E5M2, "Float8_e5m2", 19, 1)                                                           \
    X(FLOAT16, "Half", 10, 2)                                                                      \
    X(BFLOAT16, "BFloat16", 16, 2)                                                                 \
    X(FLOAT32, "Float", 1, 4)                                                                      \
    X(FLOAT64, "Double", 11, 8)                                                                    \
    X(COMPLEX32, "ComplexHalf", 0, 4)                                                              \
    X(COMPLEX64, "ComplexFloat", 14, 8)                                                            \
    X(COMPLEX128, "ComplexDouble", 15, 16)                                                         \
    X(QUINT8, "QUInt8", 0, 1)                                                                      \
    X(QINT8, "QInt8", 0, 1)                                                                        \
    X(QINT32, "QInt32", 0, 4)                                                                      \
    X(STRING, "String", 8, 0)                                                                      \
    X(FLOAT8_E4M3_FNUZ, "Float8_e4m3fnuz", 18, 1)                                                  \
    X(FLOAT8_E5M2_FNUZ, "Float8_e5m2fnuz", 20, 1)                                                  \
    X(FLOAT8_E8M0, "Float8_e8m0fnu", 24, 1)                                                        \
    X(FLOAT6_E2M3, "Float6_e2m3", 27, 0)                                                           \
    X(FLOAT6_E3M2, "Float6_e3m2", 28, 0)                                                           \
    X(FLOAT4_E2M1, "Float4_e2m1", 23, 0)                                                           \
    X(UINT4, "UInt4", 21, 0)                                                                       \
    X(INT4, "Int4", 22, 0)                                                                         \
    X(UINT2, "UInt2", 25, 0)                                                                       \
    X(INT2, "Int2", 26, 0)

typedef enum {
#define X(id, ...) DTYPE_##id,
    DTYPES(X)
#undef X
} DType;

DType dtype_from_torchscript(Str name);
// "float32"
DType dtype_from_python(Str name);
DType dtype_from_onnx(int64_t number);
int32_t dtype_to_onnx(DType dtype);
uint32_t dtype_bytes(DType dtype);

static inline bool dtype_is_integer(DType t) { return t >= DTYPE_UINT8 && t <= DTYPE_INT64; }
static inline bool dtype_is_float(DType t) { return t >= DTYPE_FLOAT8_E4M3 && t <= DTYPE_FLOAT64; }
static inline bool dtype_is_complex(DType t) {
    return t >= DTYPE_COMPLEX32 && t <= DTYPE_COMPLEX128;
}

typedef enum {
    TYPE_UNKNOWN,
    TYPE_TENSOR,
    TYPE_NONE,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_COMPLEX,
    TYPE_STRING,
    TYPE_LIST,     // One element type.
    TYPE_OPTIONAL, // One element type.
    TYPE_DICT,     // Key and value types.
    TYPE_TUPLE,
    TYPE_OBJECT, // A module, or an instance of a scripted class.
} TypeKind;

// In an ONNX graph, a size below this one is a symbol: see OnnxModel.
enum { SIZE_UNKNOWN = -1 };

typedef struct Type Type;
struct Type {
    TypeKind kind;
    DType dtype;
    bool has_rank;
    bool requires_grad;
    bool is_sparse;
    Vec(int64_t) sizes;
    Vec(const Type *) elements;
    const char *name; // Of every object's class, and of some types that we do not model.
};

// Its rank, if it has one, is 0 until sizes are added.
Type *new_tensor_type(Arena *arena, DType dtype, bool has_rank);

extern const Type unknown_type;

// A negative axis counts from the end. SIZE_UNKNOWN if the type does not say.
int64_t type_size(const Type *type, int64_t axis);
// 0 unless every size and the dtype are known. Saturates.
uint64_t type_bytes(const Type *type);
// Whether the type is, or holds at any depth, one of this kind.
bool type_holds(const Type *type, TypeKind kind);
// As a Python annotation: "List[Tuple[Tensor, int]]".
const char *type_annotation(Arena *arena, const Type *type);

// graph.c: the one graph IR: SSA values, made by nodes, in blocks that nodes may own.
//
// Outside ONNX, control flow has TorchScript's shape, which readers guarantee:
//   outputs = If(condition)                 two blocks, each () -> outputs
//   carried = Loop(trips, go_on, carried)   one block, (counter, carried) -> (go_on, carried)

typedef struct Value Value;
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
// False for a NULL name.
bool node_has_output(const Node *node, const char *name);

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

// call.c: one call of an exporter, as a recorder saw it or as Python source spells it.
//
// Zero means "unknown" throughout, and no check speaks about what is unknown.

typedef enum {
    OBJECT_UNKNOWN,
    OBJECT_NONE,
    OBJECT_BOOL,
    OBJECT_INT, // Also a member of an enum, such as TrainingMode, whose name is in `text`.
    OBJECT_FLOAT,
    OBJECT_STRING,
    OBJECT_TENSOR,
    OBJECT_TUPLE,
    OBJECT_LIST,
    OBJECT_DICT,
    OBJECT_DIM,      // A torch.export.Dim. `text` is its name, or DYNAMIC, AUTO or STATIC.
    OBJECT_INSTANCE, // Of any other class.
} ObjectKind;

typedef struct Object Object;
typedef Vec(const Object *) Objects;

// A Python value.
struct Object {
    ObjectKind kind;
    bool has_integer;
    int64_t integer;  // Of a bool or an int.
    const char *text; // Of a string.
    const Type *type; // Of a tensor.

    Objects items; // A dict's values. An instance's fields, as far as they are known.
    Objects keys;  // One for each item of a dict, a named tuple or an instance.
    bool is_open;  // There may be more items, and their positions are not certain.

    // With its module: "pathlib.PosixPath", "numpy.ndarray". Also set for a subclass of a
    // container.
    const char *class_name;
    bool is_dataclass;
    Answer is_registered;         // As a pytree node or constant.
    const char *unflatten_module; // Where the registered function that rebuilds it is defined.

    const void *origin; // The reader's own, such as the expression that made it.
};

// A call's argument, as it was written.
typedef struct {
    const char *keyword; // NULL if it is given by position.
    const Object *value;
} CallArgument;

typedef enum {
    FORMAL_POSITIONAL, // Or by keyword.
    FORMAL_KEYWORD_ONLY,
    FORMAL_STAR,        // *args
    FORMAL_DOUBLE_STAR, // **kwargs
} FormalKind;

// A function's parameter.
typedef struct {
    const char *name;
    FormalKind kind;
    const Object *fallback; // The default value; NULL if there is none.
} Formal;

typedef struct {
    bool is_known;
    Vec(Formal) formals; // Without `self`.
} Signature;

typedef enum {
    MODEL_UNKNOWN,
    MODEL_MODULE, // A torch.nn.Module that is none of the following.
    MODEL_DATA_PARALLEL,
    MODEL_SCRIPTED, // A module or function from torch.jit.script, trace or load.
    MODEL_PROGRAM,  // An ExportedProgram.
    MODEL_OTHER,    // No module at all: a function, a state dict.
} ModelKind;

typedef struct {
    ModelKind kind;
    const char *class_name;
    Signature forward; // Of the wrapped module, for MODEL_DATA_PARALLEL.
    // A dropout or batch norm layer that is in training mode: "head.drop (Dropout)". May be NULL.
    const char *training_layer;
    bool has_weights; // Whether `weights` is known, which lists the state dict in order.
    Weights weights;
    const Object *output; // What `forward` returns for the sample. May be NULL.
} CalledModel;

typedef enum {
    CALL_ONNX_EXPORT,   // torch.onnx.export
    CALL_DYNAMO_EXPORT, // torch.onnx.dynamo_export
    CALL_TORCH_EXPORT,  // torch.export.export
} Callee;

typedef struct {
    Callee callee;
    Vec(CallArgument) arguments; // The model included.
    bool has_star;               // More may be given by position, after those listed.
    bool has_double_star;        // More may be given by keyword.
    CalledModel model;

    // What a recorder read from the install itself. Where unknown, the measured tables answer.
    Signature signature; // The callee's.
    Answer uses_dynamo;
} Call;

extern const Object unknown_object;

// These take NULL, which is nothing known.
static inline bool object_is(const Object *object, ObjectKind kind) {
    return object && object->kind == kind;
}
static inline bool object_is_sequence(const Object *object) {
    return object_is(object, OBJECT_TUPLE) || object_is(object, OBJECT_LIST);
}
// The value of a string, or NULL.
const char *object_string(const Object *object);
// The item of a dict under a string key, or NULL.
const Object *object_lookup(const Object *dict, const char *key);
// Whether it is a dict with no other keys than known strings.
bool has_known_keys(const Object *dict);
// As Python would call its type: "tuple", "DynamicCache".
const char *object_type_name(const Object *object);

// NULL if there is none that a keyword can name.
const Formal *find_formal(const Signature *signature, const char *name);
bool has_formal_kind(const Signature *signature, FormalKind kind);
uint32_t count_positional(const Signature *signature);

// failure.c: what a log tells: the exceptions and warnings in it, and how the export was set up.

typedef struct {
    const char *text; // "Type: message", in as many lines as it takes. Empty if it was cut off.
    Stack stack;
    Stack quoted; // The places that the message names, nearest to the fault first.
    uint32_t input_line;
    bool has_heading; // So the outermost frame is the one that caught it, or the program's top.
    bool is_cause;    // Of the next in the chain, rather than merely being handled then.
} Exception;

typedef struct {
    Vec(Exception) chain; // The first that was raised comes first. Never empty.
    uint32_t first_line, last_line;
    bool is_loose;        // It is only a line with a failure's words in it.
    bool fails_test;      // It stands in pytest's report.
    bool is_logged;       // A logger wrote it, not the interpreter on its way out.
    bool is_followed;     // By a warning, a progress line or another failure.
    bool is_past_success; // The exporter's last word before it was of success.
    bool has_fallback;    // The text says that the program went on another way.
} Failure;

// A warning, from Python, C++ or a logger.
typedef struct {
    const char *text;               // "Category: message"
    Frame frame;                    // Its file is NULL if it names no Python line.
    uint32_t first_line, last_line; // Where it first and last stood.
} Notice;

typedef struct Log Log;
struct Log {
    Vec(Failure) failures; // In order, without repeats.
    Vec(Notice *) notices;
    Setup setup;             // What the text says outside its failures.
    Release newest_release;  // That writes a text like this one; unknown if today's does.
    uint32_t abridged_line;  // From here on some failures, warnings or graphs were left out; or 0.
    uint32_t cut_graph_line; // Of a graph that could not be read; or 0.
    bool shows_progress;
    bool is_report; // It is the SARIF file that dynamo_export leaves behind.
};

// The exporter that its frames show, and the opset that its words or its code name.
Setup failure_setup(const Failure *failure);
// Whether a frame's file has this part, with slashes of either kind.
bool frame_is_in(const Frame *frame, const char *part);
// The number that follows the first `words` in the text, or 0.
int opset_after(Str text, const char *words);

// onnx.c: what an ONNX model says beyond the common IR, faults included.
//
// A block's parameters are its inputs, then its other initializers. An omitted input of a node is
// NULL. A name with no definition in scope is a Value that has no block. A Value's type is the
// declared one: a sequence is a list, a map a dict, and an opaque type an object.

// The most numbers that are decoded from a tensor, for the arithmetic of shapes.
enum { LIMIT_CONSTANT_ITEMS = 64 };

typedef struct {
    const int64_t *items;
    uint32_t count;
} Int64s;

typedef enum {
    FIELD_FLOAT,
    FIELD_INT32,
    FIELD_STRING,
    FIELD_INT64,
    FIELD_RAW,
    FIELD_DOUBLE,
    FIELD_UINT64,
    FIELD_COUNT,
} DataField;

typedef struct OnnxTensor OnnxTensor;
// A file of external data. It is measured, and never opened.
typedef struct {
    const char *location;
    bool is_outside;   // Of the model's folder, by its text alone.
    bool is_measured;  // Not beside a stream or a copy, where there is no such folder.
    const char *fault; // NULL if it is a regular file, or a link to one.
    uint64_t size;
} DataFile;

struct OnnxTensor {
    const char *name;
    int32_t data_type;
    Int64s dims;
    const Type *type; // With no shape if no tensor can have these dims.
    bool is_segment;
    bool has_raw_field; // Even an empty one.

    uint32_t fields;       // A bit for each DataField that holds something.
    uint64_t fewest, most; // Entries in the first of them. A long list of varints is not counted.
    Int64s integers;       // Of a small tensor, or of a sparse one's indices. May be empty.
    const double *reals;   // Of a small tensor. May be NULL.

    bool is_external;
    const DataFile *data_file; // Each of these may be NULL.
    const char *offset, *length;

    bool is_sparse;                     // Then it has no data of its own.
    const OnnxTensor *values, *indices; // Each may be NULL.
};
typedef Vec(const OnnxTensor *) OnnxTensors;

// X(id, name), in the order of AttributeProto.AttributeType.
#define ATTRIBUTE_KINDS(X)                                                                         \
    X(UNDEFINED, "no type")                                                                        \
    X(FLOAT, "a float")                                                                            \
    X(INT, "an int")                                                                               \
    X(STRING, "a string")                                                                          \
    X(TENSOR, "a tensor")                                                                          \
    X(GRAPH, "a graph")                                                                            \
    X(FLOATS, "floats")                                                                            \
    X(INTS, "ints")                                                                                \
    X(STRINGS, "strings")                                                                          \
    X(TENSORS, "tensors")                                                                          \
    X(GRAPHS, "graphs")                                                                            \
    X(SPARSE_TENSOR, "a sparse tensor")                                                            \
    X(SPARSE_TENSORS, "sparse tensors")                                                            \
    X(TYPE_PROTO, "a type")                                                                        \
    X(TYPE_PROTOS, "types")

typedef enum {
#define X(id, name) HOLDS_##id,
    ATTRIBUTE_KINDS(X)
#undef X
} AttributeKind;

typedef struct {
    const char *name;
    const char *reference; // To an attribute of the enclosing function. May be NULL.
    AttributeKind kind;    // As declared.
    uint32_t held;         // A bit for each kind whose field is set.
    uint32_t count;        // Of what it holds: a single value is a list of one.
    const int64_t *integers;
    const double *reals;
    const Str *strings;
    OnnxTensors tensors;
    const Block *block; // May be NULL.
    const Type *type;   // May be NULL.
} OnnxAttribute;
typedef Vec(OnnxAttribute) OnnxAttributes;

typedef struct {
    const char *domain; // "" for the default one, however it is spelled.
    int64_t version;
} OpsetImport;
typedef Vec(OpsetImport) OpsetImports;

typedef struct {
    uint32_t id;        // Its index in OnnxModel.functions.
    const char *name;   // With its overload, as OnnxOperator.callee spells it.
    const char *domain; // May be NULL.
    OpsetImports imports;
    Strings attributes; // Those with no default.
    OnnxAttributes defaults;
    Block *body;
} OnnxFunction;

// What nodes call. Each function has its own, since it has its own imports.
typedef struct {
    uint32_t id; // Its index in OnnxModel.operators.
    const char *domain, *type;
    const char *callee;           // The type, followed by ":" and the overload if there is one.
    const OnnxFunction *function; // That those nodes are in. May be NULL.
} OnnxOperator;

struct OnnxNode {
    const OnnxOperator *op;
    OnnxAttributes attributes;
};

struct OnnxValue {
    const OnnxTensor *initializer; // May be NULL.
    const Value *earlier;          // What already had its name. May be NULL.
};

typedef struct {
    const char *name;
    const Type *type;
    bool is_used;            // False for a value_info that gives no value its type.
    int32_t foreign_element; // An element type's number that is not known to us, or 0.
} Declaration;
typedef Vec(Declaration) Declarations;

struct OnnxBlock {
    const char *name;
    Declarations inputs, outputs, value_infos;
    const OnnxFunction *function; // That it is, or is inside. May be NULL.
};

struct OnnxModel {
    int64_t ir_version;
    OpsetImports imports;
    Strings metadata_keys;
    Vec(const OnnxFunction *) functions;
    Vec(const OnnxOperator *) operators;
    Vec(const Block *) blocks; // All, at any depth.
    Strings symbols;           // The names of sizes.
    Vec(DataFile *) data_files;
    uint64_t not_utf8; // The offset of a name that is not UTF-8, or 0.
};

// A size that is not a number may be a symbol, which stands for one number throughout a run.
static inline bool is_symbol(int64_t size) { return size < SIZE_UNKNOWN; }
static inline int64_t symbol_numbered(uint64_t number) { return -2 - (int64_t)number; }
static inline uint64_t symbol_number(int64_t symbol) { return (uint64_t)(-2 - symbol); }

static inline bool is_defined(const Value *value) { return value->block != NULL; }
static inline const OnnxTensor *initializer_of(const Value *value) {
    return value->onnx ? value->onnx->initializer : NULL;
}
// Whether it is among its block's inputs.
bool is_graph_input(const Value *value);
bool is_block_result(const Value *value);

const char *attribute_kind_name(AttributeKind kind);
// NULL if absent.
const OnnxAttribute *attribute_named(OnnxAttributes attributes, const char *name);
// Where the data belongs, unless it is raw.
DataField typed_field_of(DType dtype);
// False if a dim is negative or the count is past counting.
bool count_elements(Int64s dims, int64_t *count);

// program.c: what a torch.export program holds beside its graph.
//
// In the graph, operators have the ONNX registry's names: "aten::add.Tensor", and "aten::abs" for
// a default overload. Others are "higher_order::cond", "_operator::add", "math::trunc" and
// "torch::sym_max". A node's inputs are the values among its arguments, and its blocks are the
// graphs among them, in order. Unpacking a node's outputs is not a node. Nothing is decomposed.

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

// An axis of an input that may have any size.
typedef struct {
    const char *symbol; // As a guard spells it: "s0".
    const char *name;   // The user's. May be NULL.
    const char *input;
    int64_t index, size; // The size is the sample's.
    bool is_free;        // No other axis decides its size.
} DynamicAxis;
typedef Vec(DynamicAxis) DynamicAxes;

struct Program {
    DynamicAxes axes;
    Strings guards;           // As Python, beside those that the graph asserts.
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

// What the recorder saw of a command's exports. schemas/record.schema.json has the details.

// A node that the exporter could not translate.
typedef struct {
    const char *op;
    Stack stack;
    const Log *exception;
    bool follows_refusal; // It takes the stand-in for such a node, which may be all that is wrong.
} Refusal;

typedef struct {
    const Log *log;
    Stack stack;
} RecordedWarning;

// Where capture tied an input's axis to the sample's size.
typedef struct {
    const char *input; // "L['batch']['ids']"
    int64_t axis;
    Stack stack;
} FixedSize;

typedef Vec(int64_t) Sizes;

// The size of a tensor that comes from these inputs, through these operators.
typedef struct {
    bool has_axis;
    int64_t axis;
    Sizes inputs;
    Strings operators;
} SizeOrigin;

// Traced code turned a tensor into a Python value. Inputs go by their place in the graph.
typedef struct {
    const char *method; // "__bool__"
    Stack stack;
    bool has_origin;
    Sizes inputs; // Whose values it depends on.
    Vec(SizeOrigin) sizes;
    bool was_varied;     // It was traced again with each dynamic axis at another size.
    DynamicAxes follows; // Those with which a size on its line changed.
} Conversion;

// A change of rules/remedies/changes.yaml that a retry made to the model or the sample.
typedef struct {
    const char *name;
    Strings code; // The statements that it came to, for a model that is called `model`.
} Switch;

typedef struct Verification Verification;

// One run of the exporter: the script's own, or a retry that goes past an obstacle.
typedef struct {
    Strings changes;                  // To the call, for a retry.
    Vec(Switch) switches;             // All that were made so far.
    const Verification *verification; // Of a retry that ran to its end. Else NULL.
    Stack raised_at; // Where in the model the exception arose, if the recorder could tell.
    Graph *graph;    // This and the next may be NULL.
    const Log *exception;
    Vec(RecordedWarning) warnings;
    Vec(Conversion) conversions;
    int64_t sample_count; // The inputs of the graph that are no weights.
    Strings custom_translations;
    Vec(FixedSize) fixed_sizes;
    Vec(Stack) data_dependent; // Where a draft capture used the sample's values.
    Vec(Refusal) refusals;
    bool is_translated; // Every node was tried, so there are no other refusals.
} Attempt;

// An input or output of the written model.
typedef struct {
    const char *name;
    Sizes sizes; // SIZE_UNKNOWN where it is dynamic.
    int64_t definitions;
} ExportedValue;
typedef Vec(ExportedValue) ExportedValues;

typedef struct {
    int64_t bytes, modified;
} FileStamp;

static inline bool is_same_stamp(FileStamp a, FileStamp b) {
    return a.bytes == b.bytes && a.modified == b.modified;
}

// The Python that made some nodes of the model, which go by their first outputs.
typedef struct {
    Stack stack;
    Strings values;
} NodeStack;

typedef struct {
    const char *path; // NULL for a buffer.
    const char *copy; // Without its large weights; lasts as long as `exportlint run`. May be NULL.
    FileStamp stamp, final; // After the export, and when the command had ended.
    bool is_overwritten;    // With the model of a later export.
    int opset;
    ExportedValues inputs, outputs;
    Vec(NodeStack) node_stacks; // Where the exporter leaves none in the model.
} ExportedModel;

// A guard of torch.export.
typedef struct {
    const char *condition; // As sympy prints it, in the symbols of `axes`.
    DynamicAxes axes;
    Stack stack;
    bool is_branch; // The model's Python asked, and not an operator.
    bool validates; // In an `assert`, or an `if` that raises.
    bool narrows;   // The call allows a size that breaks it.
} SizeAssumption;

// A value of the model, beside PyTorch's.
typedef struct {
    const char *name;
    DType dtype;
    Sizes expected_sizes, sizes;
    double difference, scale; // The largest, and the largest magnitude that PyTorch gave.
    bool has_noise;
    double noise; // How far PyTorch's own value moves when it rounds otherwise.
    double unequal_items, noisy_items; // The same two, as counts of integers.
} ComparedValue;
typedef Vec(ComparedValue) ComparedValues;

// The operator at which a trial went wrong.
typedef struct {
    const char *op; // NULL if none was found.
    Stack stack;
    ComparedValue value;
    double error_before; // The largest of its inputs, relative to their scale.
    bool is_absent;      // It is an update with no node in the model.
} Culprit;

typedef enum { TRIAL_SAMPLE, TRIAL_VALUES, TRIAL_PADDING, TRIAL_SIZES } TrialKind;

typedef struct {
    const DynamicAxis *axis;
    int64_t size;
} ResizedAxis;

// ONNX Runtime against PyTorch, on one set of inputs.
typedef struct {
    TrialKind kind;
    ExportedValues inputs;
    Vec(ResizedAxis) resized; // The first is the one that the trial is about.
    Sizes breaks;             // Indexes of assumptions.
    int64_t repeats;          // For a changed model, the index of the same trial before the change.
    bool is_changed;          // It agreed before that change.
    const char *pytorch_error, *runtime_error; // Either may be NULL.
    Sizes output_counts;                       // PyTorch's and the model's, if they differ.
    ComparedValues outputs;
    ComparedValues program_outputs; // Without a runtime, those of the captured program.
    bool is_random, makes_nan;      // The module.
    bool is_half, is_quantized;     // The model.
    Stack parting; // After this line, Python went a way that it went in no trial that agrees.
    Culprit failing_node, first_difference;
    bool agrees_unoptimized;
} Trial;
typedef Vec(Trial) Trials;

// The trials of one state of a model.
typedef struct {
    const char *skipped, *load_error; // Either may be NULL.
    int64_t needed_bytes, free_bytes; // Of memory, if there was too little.
    Trials trials;
    bool is_cut_short, is_finished;
} Comparison;

// Of a float32 value of the model on the sample: the sizes of its finite elements other than 0.
typedef struct {
    const char *name;
    double smallest, largest;
    int64_t count; // Of all its elements.
} ValueRange;

typedef struct {
    bool is_asked;          // By --precision.
    const char *skipped;    // May be NULL.
    Vec(ValueRange) values; // Only those that come near the limits of float16.
} ValueRanges;

// The same trials in another runtime than ONNX Runtime.
typedef struct {
    const char *name; // As --runtime takes it.
    const Verification *seen;
} RuntimeTrials;

struct Verification {
    bool is_off, is_required; // By --no-verify, and by --verify.
    const char *runtime;      // Its version. If that is NULL, the trials ran only PyTorch.
    DynamicAxes axes;
    Vec(SizeAssumption) assumptions;
    Comparison first, again; // As exported, and after the script had changed the model.
    FileStamp again_stamp;
    Vec(RuntimeTrials) others;
    const char *culprit; // In one of those, an output of the node that fails first. May be NULL.
    ValueRanges ranges;
};

typedef enum {
    REPEAT_RETRIES,
    REPEAT_CONVERSIONS,
    REPEAT_VERIFICATION,
    REPEAT_TARGETS,
    REPEAT_PRECISION,
    REPEAT_ASSUMPTIONS,
} RepeatPurpose;

typedef struct {
    RepeatPurpose purpose;
    const char *cause; // NULL if it was stopped after `seconds`.
    int64_t seconds;
} UnfinishedRepeat;

typedef enum { OUTCOME_STARTED, OUTCOME_RAISED, OUTCOME_EXPORTED } Outcome;

typedef struct {
    Call call;
    Setup setup;
    const char *script; // The process's main file. May be NULL.
    // Of the call; and the same below the start of `forward`, and below its `return`.
    Stack stack, forward_stack, return_stack;
    const char *model_id; // The same for each export of one object. May be NULL.
    bool is_training;     // The model as a whole.
    Outcome outcome;
    Vec(Attempt) attempts;
    const Attempt *other_exporter; // After a failure. NULL if that was not tried.
    bool knows_switches;           // Then the next has the changes that would do something.
    Strings open_switches;
    // The model's name for each flattened input of a TorchScript export; NULL if it was dropped.
    Strings flat_inputs;
    ExportedModel *model; // Each of these three may be NULL.
    const Verification *verification;
    const char *crash;
    Stack crash_stack;
    Strings recorder_faults, missing_hooks;
    Vec(UnfinishedRepeat) unfinished_repeats;
} RecordedExport;

// An exception that ended a process outside any export.
typedef struct {
    const char *script;
    Release release;
    const Log *exception;
} ScriptFailure;

typedef struct Record Record;
struct Record {
    int exit_status;
    const char *signal; // That ended the command. May be NULL.
    const char *script; // That the command names. May be NULL.
    Vec(RecordedExport) exports;
    Vec(ScriptFailure) failures;
};
