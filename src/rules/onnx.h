// The measured tables of ONNX and ONNX Runtime.
//
// They hold no pointers, so that the loader has nothing to relocate and start-up does not pay for
// their size: names are arrays, and lists are Slices of a shared array.
#pragma once

#include "ir/onnx.h"
#include "rules/catalog.h"

enum { ONNX_NAME_SIZE = 64, MOST_TYPE_VARIABLES = 32, MOST_KERNEL_OPERANDS = 12 };

typedef struct {
    uint16_t first, count;
} Slice;

// What holds the elements.
typedef enum {
    FORM_TENSOR,
    FORM_SEQ,
    FORM_OPTIONAL,
    FORM_OPTIONAL_SEQ,
    FORM_SPARSE,
    FORM_MAP_INT64,
    FORM_MAP_STRING,
    FORM_SEQ_MAP_INT64,
    FORM_SEQ_MAP_STRING,
    FORM_COUNT, // Also any form that no operator takes.
} Form;

typedef struct {
    uint64_t elements[FORM_COUNT]; // A bit for each number of TensorProto.DataType.
} TypeSet;

typedef enum { FORMAL_SINGLE, FORMAL_OPTIONAL, FORMAL_VARIADIC, FORMAL_MIXED } FormalKind;

// An operator's input or output.
typedef struct {
    char name[ONNX_NAME_SIZE];
    FormalKind kind;
    uint16_t variable; // Formals with the same one have the same type, unless they are mixed.
    uint16_t types;    // In onnx_type_sets.
} Formal;

typedef struct {
    char name[ONNX_NAME_SIZE];
    AttributeKind kind;
    bool is_required;
} AttributeSpec;

// One version of an operator.
typedef struct {
    char name[ONNX_NAME_SIZE]; // "Add", "com.microsoft::Gelu"
    Release first, last;       // Of the runtime that has it. Unknown for the standard's.
    int since;
    bool is_withdrawn;
    bool is_open; // It takes any further attribute.
    uint32_t fewest_inputs, fewest_outputs;
    uint32_t output_counts; // A bit for each count that is allowed, or 0 if all are.
    Slice inputs, outputs;  // In onnx_formals.
    Slice attributes;       // In onnx_attribute_specs.
} OpSchema;

typedef struct {
    bool is_output;
    uint8_t index;
    uint16_t types; // In onnx_type_sets.
} KernelOperand;

// A CPU kernel, or an operator's expansion into others that have kernels.
typedef struct {
    char name[ONNX_NAME_SIZE];
    Release first, last;
    int since; // Of the operator's version that it serves.
    int first_opset, last_opset;
    uint32_t operand_count;
    KernelOperand operands[MOST_KERNEL_OPERANDS];
} Kernel;

typedef struct {
    char domain[ONNX_NAME_SIZE];
    int newest;
} OpsetLimit;

typedef struct {
    Release release; // Unknown for the standard.
    int ir_version;
    Slice opsets; // In onnx_opset_limits.
} VersionLimits;

extern const char onnx_element_names[ONNX_ELEMENT_COUNT][ONNX_NAME_SIZE]; // By number.
extern const TypeSet onnx_type_sets[];
extern const Formal onnx_formals[];
extern const AttributeSpec onnx_attribute_specs[];
extern const OpsetLimit onnx_opset_limits[];
extern const VersionLimits onnx_standard, runtime_releases[RUNTIME_RELEASE_COUNT]; // Oldest first.
// These are in order of name, then of `since`.
extern const OpSchema standard_schemas[STANDARD_SCHEMA_COUNT],
    runtime_schemas[RUNTIME_SCHEMA_COUNT];
extern const Kernel runtime_kernels[RUNTIME_KERNEL_COUNT];
extern const Kernel runtime_expansions[RUNTIME_EXPANSION_COUNT];

typedef Vec(const Kernel *) Kernels;

// Each of these three may give NULL. The version in force may be a withdrawn one.
const OpSchema *standard_schema(const char *name, int64_t opset);
const OpSchema *first_standard_schema(const char *name, int64_t from_opset);
const OpSchema *runtime_schema(const char *name, int64_t opset, Release release);
Kernels kernels_of(Arena *arena, const OpSchema *schema, Release release);
Kernels expansions_of(Arena *arena, const OpSchema *schema, Release release);

// The newest that is no newer than `release`, or else the oldest.
const VersionLimits *nearest_runtime(Release release);
// 0 if there is no limit on that domain.
int newest_opset_of(const VersionLimits *limits, const char *domain);

// NULL past the last, unless that is variadic.
const Formal *formal_at(Slice formals, uint32_t index);
// What is not known of the type counts in its favour.
bool type_set_has(const TypeSet *set, const Type *type);
