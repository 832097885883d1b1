// An ONNX model, against the standard. check/targets adds what each runtime makes of it.
#pragma once

#include "check/check.h"

// What the checks of one ONNX model share.

typedef enum {
    STANDING_DEFINED,      // By the standard, the model or the runtime.
    STANDING_CUSTOM,       // By nothing that we know, which only a runtime objects to.
    STANDING_UNCHECKED,    // Its opset is unusable, or newer than our tables.
    STANDING_NOT_IMPORTED, // This one and those below are faults of each node that has it.
    STANDING_LEFTOVER,
    STANDING_RUNTIME_ONLY,
    STANDING_ABSENT,
} OperatorStanding;

// What an operator's name means under the imports of the model or function that uses it.
typedef struct {
    OperatorStanding standing;
    int64_t opset;
    const OpSchema *schema;       // May be NULL. With a fault, the nearest, for the sake of types.
    const OnnxFunction *function; // May be NULL.
} Meaning;

// What has been said of a node, so that one fault gives one finding.
typedef enum {
    MARK_BROKEN = 1,    // It does not fit its operator, so nothing more is asked of it.
    MARK_MISTYPED = 2,  // Its shapes are still followed.
    MARK_MISSHAPEN = 4, // Its types are still followed.
} Mark;

// What these checks know of the runtimes that the model is meant for.
typedef struct {
    Release onnxruntime;           // The release whose own operators the model may use.
    const char *onnxruntime_doubt; // NULL if a fault in one of those is an error.
    const char *own_operators;     // Space-separated: those that another runtime defines.
    bool sorts_nodes;              // All load a graph whose nodes are out of order.
} Audience;

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const Graph *graph;
    const OnnxModel *model;
    Audience audience;
    Map imports, functions; // By function and domain; by domain and name.
    Meaning *meanings;      // By operator.
    uint8_t *marks;         // By node.
    bool *is_recursive;     // By function.
    const Node *caller;     // The outermost call that is being followed. May be NULL.
    Map findings_by_text;
    uint32_t fault_count;
} OnnxCheck;

// Who a message is about.
typedef struct {
    const char *text;  // "Conv node 'conv_1'"
    const char *brief; // "'conv_1'"
    const Node *node;  // May be NULL.
} ModelPart;

// findings.c: making findings.

// Findings that differ only in their subject become one, which lists the subjects.
void flag(OnnxCheck *check, ModelPart subject, MessageId message, Facts facts);
void flag_node(OnnxCheck *check, const Node *node, MessageId message, Facts facts);
void flag_model(OnnxCheck *check, MessageId message, Facts facts);
// As a warning, unless `condition` is NULL. Returns the finding, if it made a new one.
Finding *flag_if(OnnxCheck *check, const char *condition, ModelPart subject, MessageId message,
                 Facts facts);
// Checks stop once this is true, since a message costs far more than a node.
bool has_too_many_faults(const OnnxCheck *check);
// Says so if they did.
void finish_onnx_check(OnnxCheck *check);

static inline const Meaning *meaning_of(const OnnxCheck *check, const Node *node) {
    return &check->meanings[node->onnx->op->id];
}

// The checks of an ONNX model, in the order in which they run.

// header.c
void check_onnx_header(OnnxCheck *check);
void check_declarations(OnnxCheck *check, const Block *block);
bool is_element_too_new(const OnnxCheck *check, DType dtype);
void check_element_type(OnnxCheck *check, ModelPart subject, DType dtype);
void check_unique(OnnxCheck *check, ModelPart owner, const char *part, Strings names);
// The version that the function imports or, given NULL, the model. NULL if it imports none.
const OpsetImport *import_of(const OnnxCheck *check, const OnnxFunction *function,
                             const char *domain);

// operators.c
void find_meanings(OnnxCheck *check);
void check_onnx_operator(OnnxCheck *check, const Node *node);
// As the tables spell it.
const char *table_name_of(Arena *arena, const OnnxOperator *op);

// functions.c
void index_functions(OnnxCheck *check);
const OnnxFunction *function_called(const OnnxCheck *check, const OnnxOperator *op);
void check_onnx_functions(OnnxCheck *check);

// values.c
void check_onnx_values(OnnxCheck *check);

// signature.c
void check_onnx_signature(OnnxCheck *check, const Node *node);

// tensors.c
void check_onnx_tensors(OnnxCheck *check);
// The bytes of its raw data, for a tensor of sound dims and type.
uint64_t raw_size_of(const OnnxTensor *tensor);
const char *data_field_name(uint32_t fields);

// external.c
void check_external(OnnxCheck *check, ModelPart subject, const OnnxTensor *tensor);

// model.c: all of those. The walks in infer/ follow them, and then finish_onnx_check().

OnnxCheck start_onnx_check(Verdict *verdict, Graph *graph);
void check_onnx_structure(OnnxCheck *check);

// naming.c: how messages refer to the parts of a model.

// 'name', shortened if it is long.
const char *quote_name(Arena *arena, const char *name);
const char *number_text(Arena *arena, int64_t number);
// "[2,3]"
const char *numbers_text(Arena *arena, Int64s numbers);
const char *domain_text(Arena *arena, const char *domain);
// "Add-14"
const char *schema_text(Arena *arena, const OpSchema *schema);

// "float[batch,3]", "seq(int64)". `symbols` holds the names of sizes.
const char *type_text(Arena *arena, const Type *type, Strings symbols);
// The same with no shapes.
const char *bare_type_text(Arena *arena, const Type *type);
// "3", "batch" or "?"
const char *size_text(Arena *arena, int64_t size, Strings symbols);
// "float, double or seq(float)"
const char *type_set_text(Arena *arena, const TypeSet *set);

// "initializer 'fc.weight'", from a kind and a name.
ModelPart named_subject(Arena *arena, const char *kind, const char *name);
ModelPart node_subject(const OnnxCheck *check, const Node *node);
ModelPart block_subject(const OnnxCheck *check, const Block *block);
// The node that makes it, or what kind of parameter it is.
ModelPart maker_subject(const OnnxCheck *check, const Value *value);
