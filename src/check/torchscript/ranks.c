// Operators that need a rank which the exporter's shape inference has lost. A trace has every rank
// in its types, so only scripted and saved modules lose one.
#include "check/torchscript/limits/limits.h"
#include "check/torchscript/torchscript.h"

static bool is_rank_lost(const GraphCheck *check, const Value *value) {
    return value && check->has_lost_rank[value->id];
}

// ONNX infers the rank of these results from their operands', so one that is unknown spreads.
static bool inherits_lost_rank(const GraphCheck *check, const Node *node) {
    if (keeps_first_type(node) || node_is_one_of(node, "unsqueeze squeeze select slice narrow to"))
        return is_rank_lost(check, node_input(node, 0));
    bool is_lost = false;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        is_lost |= is_rank_lost(check, node->inputs.items[i]);
    return is_lost && operator_is(node->op, OPERATOR_ELEMENTWISE);
}

// The translation of unflatten computes its shape in a way that ONNX's inference cannot follow.
static bool loses_rank(const GraphCheck *check, const Node *node) {
    return node_is_one_of(node, "unflatten") && find_translation(node->op, check->target);
}

static void note_rank(void *context, Node *node) {
    GraphCheck *check = context;
    const Value *result = node->outputs.count == 1 ? node->outputs.items[0] : NULL;
    if (result && !result->type->has_rank && result->stage > STAGE_ATTRIBUTE)
        check->has_lost_rank[result->id] =
            loses_rank(check, node) || inherits_lost_rank(check, node);
}

void survey_ranks(GraphCheck *check) {
    check->has_lost_rank = arena_array(check->arena, bool, check->graph->value_count);
    if (!may_be_traced_module(check))
        block_walk(check->graph->body, note_rank, check);
}

// transpose(self, first, second). With the same number twice, the translation returns at once.
static bool moves_an_axis(const Node *node) {
    const Literal *first = argument(node, 1);
    return node_is_one_of(node, "transpose movedim") && first->kind == LITERAL_INT &&
           argument_is_not(node, 2, first->real);
}

// index(self, indices)
static bool has_several_index_tensors(const Node *node) {
    const Value *indices = node_input(node, 1);
    if (!node_is_one_of(node, "index") || !made_by(indices, OP_LIST_CONSTRUCT))
        return false;
    uint32_t count = 0;
    for (uint32_t i = 0; i < indices->node->inputs.count; i++)
        count += indices->node->inputs.items[i]->type->kind == TYPE_TENSOR;
    return count > 1;
}

// expand_as(self, other). Old releases lose the rank unless they can infer every size of `other`.
static bool may_lose_rank_in_expansion(const GraphCheck *check, const Node *node) {
    enum { FIRST_OPSET_OF_THE_PROBE = 9 }; // Below it, the probe fails for another reason.
    const Value *other = node_is_one_of(node, "expand_as") ? node_input(node, 1) : NULL;
    if (!other || !other->node || other->stage <= STAGE_ATTRIBUTE)
        return false;
    return check->target.opset >= FIRST_OPSET_OF_THE_PROBE &&
           fails_here(check, MSG_UNSUPPORTED_ARGUMENT_EXPANDED_RANK);
}

// Before 2.0, ONNX's inference loses the rank after many operators.
static void warn_of_indexed_rank(GraphCheck *check, const Node *index) {
    const Value *indexed = index->inputs.items[0];
    if (!indexed->node || indexed->type->has_rank)
        return;
    if (may_lose_rank_in_expansion(check, indexed->node))
        report(check, index, MSG_UNSUPPORTED_ARGUMENT_EXPANDED_RANK, (Facts){0});
    else if (check->graph->is_archived && check->target.release < RELEASE(2, 0))
        report(check, index, MSG_NEEDS_STATIC_SIZE_INDEXED_RANK, (Facts){0});
}

bool check_lost_rank(GraphCheck *check, const Node *node) {
    bool is_indexing = has_several_index_tensors(node);
    bool needs_rank = is_indexing || moves_an_axis(node) || node_is_one_of(node, "unflatten");
    if (needs_rank && is_rank_lost(check, node_input(node, 0))) {
        report(check, node, MSG_UNSUPPORTED_ARGUMENT_UNFLATTENED_RANK, (Facts){0});
        return true;
    }
    if (is_indexing)
        warn_of_indexed_rank(check, node);
    return false;
}
