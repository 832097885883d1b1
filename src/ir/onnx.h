// What an ONNX model says beyond the common IR, faults included.
//
// A block's parameters are its inputs, then its other initializers. An omitted input of a node is
// NULL. A name with no definition in scope is a Value that has no block. A Value's type is the
// declared one: a sequence is a list, a map a dict, and an opaque type an object.
#pragma once

#include "ir/graph.h"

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
    const char *location, *offset, *length; // Each may be NULL.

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
    uint64_t not_utf8;         // The offset of a name that is not UTF-8, or 0.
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

const char *attribute_kind_name(AttributeKind kind);
// NULL if absent.
const OnnxAttribute *attribute_named(OnnxAttributes attributes, const char *name);
// Where the data belongs, unless it is raw.
DataField typed_field_of(DType dtype);
// False if a dim is negative or the count is past counting.
bool count_elements(Int64s dims, int64_t *count);
