// The checks of an ONNX model, in the order in which they run.
#pragma once

#include "check/onnx/audit.h"

// header.c
void audit_header(Audit *audit);
void audit_declarations(Audit *audit, const Block *block);
bool is_element_too_new(const Audit *audit, DType dtype);
void audit_element_type(Audit *audit, Subject subject, DType dtype);
void audit_unique(Audit *audit, Subject owner, const char *part, Strings names);
// The version that the function imports or, given NULL, the model. NULL if it imports none.
const OpsetImport *import_of(const Audit *audit, const OnnxFunction *function, const char *domain);

// runtime.c
void choose_runtime(Audit *audit);
void audit_runtime_versions(Audit *audit);
// The types are those of the node's inputs, or outputs, by index; NULL for one that is omitted.
typedef const Type *OperandType(const void *context, bool is_output, uint32_t index);
void audit_runnable(Audit *audit, const Node *node, OperandType *type_of, const void *context);

// operators.c
void find_meanings(Audit *audit);
void audit_operator(Audit *audit, const Node *node);
// As the tables spell it.
const char *table_name_of(Arena *arena, const OnnxOperator *op);

// functions.c
void index_functions(Audit *audit);
const OnnxFunction *function_called(const Audit *audit, const OnnxOperator *op);
void audit_functions(Audit *audit);

// values.c
void audit_values(Audit *audit);

// signature.c
void audit_signature(Audit *audit, const Node *node);

// tensors.c
void audit_tensors(Audit *audit);
// The bytes of its raw data, for a tensor of sound dims and type.
uint64_t raw_size_of(const OnnxTensor *tensor);
const char *data_field_name(uint32_t fields);

// external.c
void audit_external(Audit *audit, Subject subject, const OnnxTensor *tensor);

// infer/walk.c
void audit_types_and_shapes(Audit *audit);
