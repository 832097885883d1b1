// Operators that need a rank which the exporter's shape inference has lost.
#include "check/torchscript/checks.h"
#include "check/torchscript/limits/arguments.h"

// With the same number twice, the translation returns at once.
static bool swaps_two_axes(const Node *transpose) {
    const Literal *first = argument(transpose, 1);
    return first->kind == LITERAL_INT && argument_is_not(transpose, 2, first->real);
}

// The translation of unflatten computes its shape in a way that ONNX's inference cannot follow. A
// trace has the rank anyway, but a ScriptModule loses it.
bool check_lost_rank(Lint *lint, const Node *node) {
    enum { MOST_STEPS = 8 };
    if (!node_is_one_of(node, "transpose") || !swaps_two_axes(node))
        return false;
    const Value *source = node->inputs.items[0];
    for (int i = 0; i < MOST_STEPS && source->node && source->node->inputs.count &&
                    node_is_one_of(source->node, "unsqueeze contiguous");
         i++)
        source = source->node->inputs.items[0];
    bool is_lost = source->node && node_is_one_of(source->node, "unflatten") &&
                   source->stage > STAGE_ATTRIBUTE && !source->type->has_rank &&
                   !may_be_traced_module(lint) && find_translation(source->node->op, lint->target);
    if (is_lost)
        report(lint, node, MSG_UNSUPPORTED_ARGUMENT_UNFLATTENED_RANK, (Facts){0});
    return is_lost;
}

static uint32_t count_index_tensors(const Value *indices) {
    uint32_t count = 0;
    for (uint32_t i = 0; made_by(indices, OP_LIST_CONSTRUCT) && i < indices->node->inputs.count;
         i++)
        count += indices->node->inputs.items[i]->type->kind == TYPE_TENSOR;
    return count;
}

// expand_as(self, other). A trace keeps the rank in its types.
static bool is_expanded_to_open_sizes(Lint *lint, const Value *value) {
    enum { FIRST_OPSET_WITH_OPEN_SIZES = 9 }; // Below it, the probe fails on its mask.
    if (lint->target.opset < FIRST_OPSET_WITH_OPEN_SIZES ||
        !node_is_one_of(value->node, "expand_as") || value->node->inputs.count != 2 ||
        may_be_traced_module(lint) || !fails_here(lint, MSG_UNSUPPORTED_ARGUMENT_EXPANDED_RANK))
        return false;
    lint->openness = lint->openness ? lint->openness : find_open_sizes(lint->graph);
    return lint->openness[value->node->inputs.items[1]->id] >= SIZES_SOME_OPEN;
}

// index(self, indices). Before 2.0, ONNX's inference loses the rank after many operators.
bool check_indexed_rank(Lint *lint, const Node *node) {
    const Value *indexed = node_input(node, 0);
    if (!node_is_one_of(node, "index") || count_index_tensors(node_input(node, 1)) < 2 ||
        !indexed->node || indexed->type->has_rank)
        return false;
    bool is_lost = is_expanded_to_open_sizes(lint, indexed);
    if (is_lost)
        report(lint, node, MSG_UNSUPPORTED_ARGUMENT_EXPANDED_RANK, (Facts){0});
    else if (lint->graph->is_archived && lint->target.release < RELEASE(2, 0))
        report(lint, node, MSG_NEEDS_STATIC_SIZE_INDEXED_RANK, (Facts){0});
    return is_lost;
}
