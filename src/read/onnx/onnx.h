// ONNX models, read without their weights.
#pragma once

#include "onnx.pb-c.h"
#include "read/read.h"

// model.c: recognising and reading a file.

// Protobuf has no signature, but writers put the IR version, a small number, first.
bool onnx_has_usual_start(Str bytes);
// INPUT_OTHER_BINARY if the bytes neither start like a model nor decode as one.
Input onnx_read(Arena *arena, Str bytes);

// wire.c: the pass over protobuf's wire format that makes a file safe for protobuf-c, which copies
// every payload, has no depth limit and cannot say where a file is damaged.
//
// It reads headers only, so the pages that hold tensor payloads are never touched, and it hands
// over one node or tensor at a time, so memory does not grow with protobuf-c's structures.

// Start with `(Wire){.arena = arena, .file = bytes}`. After any damage, nothing more is read.
typedef struct {
    Arena *arena;
    Str file;
    Damage damage;
    bool is_truncated; // The damage is only that the file ends too soon.
    uint64_t not_utf8; // The offset of the first such string, or 0.
    struct {
        uint8_t *data;
        size_t used, capacity;
    } copy, scratch; // Both are used again for each message.
} Wire;

// The occurrences of one of a container's lists.
typedef struct {
    Wire *wire;
    const ProtobufCFieldDescriptor *field;
    uint32_t count; // That are left.
    Str rest;
    Onnx__Span *const *next_part;
    int depth;
    size_t mark; // In the scratch memory.
} Cursor;

enum { MOST_CONTAINER_FIELDS = 10 };

// A Model, a Graph or a Function.
typedef struct {
    const ProtobufCMessageDescriptor *type;
    const void *fields; // Without its lists of messages. NULL if it is damaged.
    Cursor lists[MOST_CONTAINER_FIELDS];
} Container;

// The parts are merged, as protobuf merges a message that is written more than once.
Container wire_open(Wire *wire, Onnx__Span *const *parts, size_t count,
                    const ProtobufCMessageDescriptor *type);
Cursor wire_list(const Container *container, const char *field);
// NULL at the end. The message, and all that was unpacked after it, lasts until the next call.
const void *wire_next(Cursor *cursor);

// A hint of what is coming: that field of the next message. Empty if it is not at hand.
Str wire_peek(const Cursor *cursor, uint32_t number);

// Empty for NULL.
Str wire_bytes(const Wire *wire, const Onnx__Span *span);
bool take_varint(Str *bytes, uint64_t *value);

// What the parts of the ONNX reader share.

typedef struct {
    Arena *arena;   // The graph's.
    Arena *scratch; // Freed once the model is read.
    Wire wire;
    Graph *graph;
    OnnxModel *model;
    OnnxFunction *function; // That is being read. May be NULL.
    Map operators;          // Of that function or the main graph.
    Map symbols, stacks, scopes;
    Map data_files;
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
// The module that the dynamo exporter names, as a Node's scope. May be NULL.
const char *read_onnx_scope(ModelReader *reader, const Onnx__Node *proto);
