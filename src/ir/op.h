// The operators whose structure the passes rely on. All others are OP_OTHER and go by name.
#pragma once

#include "base/str.h"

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
const OpShape *op_shape(OpKind kind);

// Whether the node is what this file and graph.h promise to the passes.
struct Node;
bool fits_its_operator(const struct Node *node);
