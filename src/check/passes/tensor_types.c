#include "check/passes/tensor_types.h"

static bool is_number(const Value *value) {
    return value && (value->type->kind == TYPE_INT || value->type->kind == TYPE_FLOAT);
}

static bool have_same_sizes(const Type *a, const Type *b) {
    bool same = a->has_rank && b->has_rank && a->sizes.count == b->sizes.count;
    for (uint32_t i = 0; same && i < a->sizes.count; i++)
        same = a->sizes.items[i] == b->sizes.items[i];
    return same;
}

static bool keeps_sizes(const Node *node) {
    const Value *other = node_input(node, 1);
    if (node_is_one_of(node, "add sub mul div pow eq ne lt le gt ge __and__ __or__ __xor__"))
        return is_number(other) ||
               (other && have_same_sizes(node->inputs.items[0]->type, other->type));
    return node_is_one_of(node, "relu relu_ gelu silu sigmoid tanh exp log sqrt abs neg sin cos "
                                "softmax log_softmax clamp clone contiguous detach dropout "
                                "batch_norm layer_norm");
}

static DType result_dtype(const Node *node) {
    DType dtype = node->inputs.items[0]->type->dtype;
    const Value *other = node_input(node, 1);
    if (node_is_one_of(node, "eq ne lt le gt ge"))
        return DTYPE_BOOL;
    if (other && other->type->kind == TYPE_TENSOR && other->type->dtype != dtype)
        return DTYPE_UNKNOWN;
    return dtype_is_float(dtype) || node_is_one_of(node, "abs neg clone contiguous detach __and__ "
                                                         "__or__ __xor__")
               ? dtype
               : DTYPE_UNKNOWN;
}

void infer_tensor_type(Arena *arena, const Node *node) {
    if (node->outputs.count != 1 || !node->inputs.count)
        return;
    Value *output = node->outputs.items[0];
    const Type *input = node->inputs.items[0]->type;
    if (output->type->kind != TYPE_TENSOR || output->type->dtype || !input->has_rank ||
        !keeps_sizes(node))
        return;
    Type *inferred = arena_new(arena, Type);
    *inferred = *input;
    inferred->dtype = result_dtype(node);
    output->type = inferred;
}
