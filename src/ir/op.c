#include "ir/op.h"

static const OpShape shapes[] = {
#define X(id, name, inputs, outputs) {name, inputs, outputs},
    OPS(X)
#undef X
};

OpKind op_kind(Str name) {
    for (size_t i = 0; i < countof(shapes); i++)
        if (str_equals(name, str_from(shapes[i].name)))
            return (OpKind)i;
    return OP_OTHER;
}

const OpShape *op_shape(OpKind kind) { return &shapes[kind]; }
