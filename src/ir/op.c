#include "ir/ir.h"

#include <strings.h>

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

// But for case and underscores, so that nn.MaxUnpool2d is max_unpool2d.
static bool is_spelling_of(Str word, Str name) {
    for (;; word = str_drop(word, 1), name = str_drop(name, 1)) {
        while (take_prefix(&word, "_") || take_prefix(&name, "_"))
            continue;
        if (!word.size || !name.size || strncasecmp(word.data, name.data, 1) != 0)
            return !word.size && !name.size;
    }
}

static Str without_underscores(Str name) {
    while (take_prefix(&name, "_") || take_suffix(&name, "_"))
        continue;
    return name;
}

// ATen's names add to Python's at either end: linalg_det, grid_sampler, max_pool2d_with_indices.
static bool extends_word(Str name, Str word) {
    enum { SHORTEST_PREFIX = 6 };
    if (str_equals(word, STR("interpolate")))
        return str_starts_with(name, STR("upsample_"));
    if (word.size < name.size && str_ends_with(name, word))
        return name.data[name.size - word.size - 1] == '_';
    return word.size >= SHORTEST_PREFIX && str_starts_with(name, word);
}

NameMatch match_operator_name(Str word, const char *op) {
    Str name = without_underscores(plain_operator_name(op)), in_module = name;
    (void)(take_prefix(&in_module, "linalg_") || take_prefix(&in_module, "fft_") ||
           take_prefix(&in_module, "special_"));
    if (is_spelling_of(word, name) || is_spelling_of(word, in_module))
        return NAME_SAME;
    return extends_word(name, without_underscores(word)) ? NAME_ALIKE : NAME_UNRELATED;
}

bool is_pytorch_operator(const char *op) {
    Str space = {op, strcspn(op, ":.")};
    return is_one_of(space, "aten prim prims quantized quantized_decomposed higher_order profiler "
                            "onnx torch torch_nn operator _operator python math builtins");
}

bool is_same_operator(const char *a, const char *b) {
    return a && b && str_equals(plain_operator_name(a), plain_operator_name(b));
}

bool node_has_output(const Node *node, const char *name) {
    for (uint32_t i = 0; name && i < node->outputs.count; i++)
        if (equals(node->outputs.items[i]->name, name))
            return true;
    return false;
}
