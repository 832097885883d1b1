// What the parts of the ONNX reader share.
#pragma once

#include "base/map.h"
#include "ir/onnx.h"
#include "read/onnx/wire.h"

typedef struct {
    Arena *arena;   // The graph's.
    Arena *scratch; // Freed once the model is read.
    Wire wire;
    Graph *graph;
    OnnxModel *model;
    OnnxFunction *function; // That is being read. May be NULL.
    Map operators;          // Of that function or the main graph.
    Map symbols, stacks;
} ModelReader;

typedef struct NameScope NameScope;
struct NameScope {
    Block *block;
    Map values, declared_types;
    const NameScope *outer;
};

// A lasting copy of one of protobuf-c's strings, or "" for NULL.
static inline const char *keep_text(ModelReader *reader, const char *text) {
    return text && *text ? str_copy(reader->arena, str_from(text)) : "";
}
static inline const char *keep_domain(ModelReader *reader, const char *domain) {
    return domain && equals(domain, "ai.onnx") ? "" : keep_text(reader, domain);
}
static inline const char *keep_callee(ModelReader *reader, const char *name, const char *overload) {
    name = keep_text(reader, name);
    return overload && *overload ? format(reader->arena, "%s:%s", name, overload) : name;
}

// Gives an empty Vec room for exactly this many items.
#define vec_allot(arena, vec, wanted)                                                              \
    ((vec)->capacity = (uint32_t)(wanted),                                                         \
     (vec)->items = (wanted) ? arena_alloc(arena, wanted, sizeof *(vec)->items) : NULL)

// graphs.c
void read_onnx_graph(ModelReader *reader, Onnx__Span *const *parts, size_t count, Block *block,
                     const NameScope *outer);
void read_onnx_function(ModelReader *reader, Onnx__Span *const *part);
OpsetImports read_onnx_imports(ModelReader *reader, const Container *container);
Value *resolve_onnx_name(ModelReader *reader, const NameScope *scope, const char *name);
void define_onnx_output(ModelReader *reader, NameScope *scope, Node *node, const char *name);

// nodes.c
void read_onnx_node(ModelReader *reader, NameScope *scope, const Onnx__Node *proto);
// Without its subgraphs.
OnnxAttribute read_onnx_attribute(ModelReader *reader, const Onnx__Attribute *proto,
                                  const char *owner);

// tensors.c. Unless it is NULL, `owner` names the weight.
const OnnxTensor *read_onnx_tensor(ModelReader *reader, const Onnx__Tensor *proto,
                                   const char *owner);
const OnnxTensor *read_onnx_sparse_tensor(ModelReader *reader, const Onnx__SparseTensor *proto,
                                          const char *owner);

// types.c
Declaration read_onnx_declaration(ModelReader *reader, const char *name, const Onnx__Type *proto);

// traces.c
Stack read_onnx_stack(ModelReader *reader, const Onnx__Node *proto);
