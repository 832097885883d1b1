#include "check/torchscript/passes/passes.h"

static bool is_tensor(const Value *value) { return value->type->kind == TYPE_TENSOR; }

static bool have_same_sizes(const Type *a, const Type *b) {
    bool same = a->has_rank && b->has_rank && a->sizes.count == b->sizes.count;
    for (uint32_t i = 0; same && i < a->sizes.count; i++)
        same = a->sizes.items[i] == b->sizes.items[i];
    return same;
}

// No schema or tag says this of them.
bool keeps_first_type(const Node *node) {
    return node_is_one_of(node,
                          "softmax log_softmax contiguous detach dropout batch_norm layer_norm");
}

static bool keeps_sizes(const Node *node) {
    if (!operator_is(node->op, OPERATOR_ELEMENTWISE))
        return keeps_first_type(node);
    const Type *first = node->inputs.items[0]->type;
    for (uint32_t i = 1; i < node->inputs.count; i++) {
        const Type *other = node->inputs.items[i]->type;
        if (type_holds(other, TYPE_TENSOR) && !have_same_sizes(first, other))
            return false;
    }
    return true;
}

static DType result_dtype(const Node *node) {
    DType dtype = node->inputs.items[0]->type->dtype;
    if (operator_is(node->op, OPERATOR_PREDICATE))
        return DTYPE_BOOL;
    bool has_number = false;
    for (uint32_t i = 1; i < node->inputs.count; i++) {
        const Value *other = node->inputs.items[i];
        if (other->type->kind == TYPE_COMPLEX || (is_tensor(other) && other->type->dtype != dtype))
            return DTYPE_UNKNOWN;
        has_number |= !is_tensor(other) && other->type->kind != TYPE_NONE;
    }
    const Value *cast = node_is_one_of(node, "softmax log_softmax") ? node_input(node, 2) : NULL;
    if (keeps_first_type(node))
        return cast && cast->type->kind != TYPE_NONE ? DTYPE_UNKNOWN : dtype;
    if (dtype_is_float(dtype))
        return operator_is(node->op, OPERATOR_KEEPS_FLOAT | OPERATOR_KEEPS_DTYPE) ? dtype
                                                                                  : DTYPE_UNKNOWN;
    if (has_number || dtype_is_complex(dtype))
        return DTYPE_UNKNOWN;
    return operator_is(node->op, OPERATOR_KEEPS_DTYPE) ? dtype : DTYPE_UNKNOWN;
}

void infer_tensor_type(Arena *arena, const Node *node) {
    if (node->outputs.count != 1 || !node->inputs.count)
        return;
    Value *output = node->outputs.items[0];
    const Type *input = node->inputs.items[0]->type;
    if (!is_tensor(output) || output->type->dtype || !input->has_rank || !keeps_sizes(node))
        return;
    Type *inferred = arena_new(arena, Type);
    *inferred = *input;
    inferred->dtype = result_dtype(node);
    output->type = inferred;
}
