// One call of an exporter, as a recorder saw it or as Python source spells it.
//
// Zero means "unknown" throughout, and no check speaks about what is unknown.
#pragma once

#include "ir/answer.h"
#include "ir/graph.h"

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
