#include "ir/ir.h"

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

static bool block_fits(const Block *block, uint32_t parameters, uint32_t results) {
    return block->parameters.count == parameters && block->results.count == results;
}

bool fits_its_operator(const Node *node) {
    const OpShape *shape = op_shape(node->kind);
    uint32_t outputs = node->outputs.count;
    uint32_t in_body = outputs + LOOP_CARRIED_IN_BODY;
    Block **blocks = node->blocks.items;
    if (node->inputs.count < shape->fewest_inputs || outputs < shape->fewest_outputs)
        return false;
    switch (node->kind) {
    case OP_IF:
        return node->blocks.count == 2 && block_fits(blocks[0], 0, outputs) &&
               block_fits(blocks[1], 0, outputs);
    case OP_LOOP:
        return node->blocks.count == 1 && node->inputs.count == outputs + LOOP_CARRIED_INPUT &&
               block_fits(blocks[0], in_body, in_body);
    case OP_DICT_CONSTRUCT:
        return node->inputs.count % 2 == 0;
    default:
        return true;
    }
}

Str plain_operator_name(const char *op) {
    Str name = str_after_last(str_from(op), ':');
    name = str_split(&name, '.');
    while (str_ends_with(name, STR("_")))
        name.size--;
    return name;
}

bool is_pytorch_operator(const char *op) {
    Str space = {op, strcspn(op, ":.")};
    return is_one_of(space, "aten prim prims quantized quantized_decomposed higher_order profiler "
                            "onnx torch operator _operator python math builtins");
}

bool is_same_operator(const char *a, const char *b) {
    return a && b && str_equals(plain_operator_name(a), plain_operator_name(b));
}
