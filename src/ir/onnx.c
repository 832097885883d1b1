#include "ir/ir.h"

bool is_graph_input(const Value *value) {
    return is_defined(value) && !value->node && value->index < value->block->onnx->inputs.count;
}

const char *attribute_kind_name(AttributeKind kind) {
    static const char *const names[] = {
#define X(id, name) name,
        ATTRIBUTE_KINDS(X)
#undef X
    };
    return names[kind];
}

const OnnxAttribute *attribute_named(OnnxAttributes attributes, const char *name) {
    for (uint32_t i = 0; i < attributes.count; i++)
        if (equals(attributes.items[i].name, name))
            return &attributes.items[i];
    return NULL;
}

DataField typed_field_of(DType dtype) {
    switch (dtype) {
    case DTYPE_FLOAT32:
    case DTYPE_COMPLEX64:
        return FIELD_FLOAT;
    case DTYPE_FLOAT64:
    case DTYPE_COMPLEX128:
        return FIELD_DOUBLE;
    case DTYPE_UINT32:
    case DTYPE_UINT64:
        return FIELD_UINT64;
    case DTYPE_INT64:
        return FIELD_INT64;
    case DTYPE_STRING:
        return FIELD_STRING;
    default:
        return FIELD_INT32;
    }
}

bool count_elements(Int64s dims, int64_t *count) {
    enum { MOST_BITS_EACH = 128 };
    *count = 1;
    for (uint32_t i = 0; i < dims.count; i++)
        if (dims.items[i] < 0 || __builtin_mul_overflow(*count, dims.items[i], count))
            return false;
    return *count <= INT64_MAX / MOST_BITS_EACH;
}

bool is_block_result(const Value *value) {
    Values results = value->block->results;
    for (uint32_t i = 0; i < results.count; i++)
        if (results.items[i] == value)
            return true;
    return false;
}
