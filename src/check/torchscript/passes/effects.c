#include "check/torchscript/passes/passes.h"

static bool is_container(const Value *value) {
    return value->type->kind == TYPE_LIST || value->type->kind == TYPE_DICT;
}

// Other packages' operators have no known schema, but follow PyTorch's naming.
static bool has_in_place_name(const Node *node) {
    return ends_with(node->op, "_") && !ends_with(node->op, "__");
}

bool is_mutation(const Node *node) {
    // The schemas of these declare a write, but it is to autograd's records, not to the values.
    if (!node->inputs.count || node_is_one_of(node, "requires_grad_ retain_grad"))
        return false;
    bool is_tensor = node->inputs.items[0]->type->kind == TYPE_TENSOR;
    return has_in_place_name(node) ||
           operator_is(node->op, is_tensor ? OPERATOR_WRITES_TENSOR : OPERATOR_WRITES_CONTAINER);
}

bool is_dropped_update(const Node *node) {
    const Value *target = node_input(node, 0);
    if (!target || !is_mutation(node))
        return false;
    if (target->type->kind == TYPE_LIST)
        return node_is_one_of(node, "extend reverse sort remove clear");
    // The passes follow a traced slice back to its tensor only within one line.
    return target->node && was_traced(node) && was_traced(target->node) &&
           node_is_one_of(target->node, "select slice") && !is_on_same_line(node, target->node);
}

bool is_view(const Node *node) {
    if (!node->inputs.count || !node->outputs.count)
        return false;
    return node->kind == OP_UNCHECKED_CAST ||
           (operator_is(node->op, OPERATOR_VIEW) && !is_container(node->inputs.items[0]));
}

bool is_call(const Node *node) {
    return node->kind == OP_CALL_METHOD || node->kind == OP_CALL_FUNCTION;
}

bool has_side_effects(const Node *node) {
    return node->kind == OP_PYTHON || node->kind == OP_SET_ATTR || is_call(node) ||
           node_is_one_of(node, "Print RaiseException warn save manual_seed Enter Exit");
}

bool is_random(const Node *node) {
    const Value *is_training = node_is_one_of(node, "dropout") ? node_input(node, 2) : NULL;
    if (is_training && literal_is_number(is_training->literal))
        return is_training->literal->real != 0;
    return operator_is(node->op, OPERATOR_RANDOM);
}

// An If's or Loop's output may be any of the values that flow into it.
static void mark_sources(const Node *node, uint32_t output) {
    bool is_loop = node->kind == OP_LOOP;
    for (uint32_t i = 0; i < node->blocks.count; i++)
        node->blocks.items[i]->results.items[output + is_loop * LOOP_CARRIED_IN_BODY]->mutated =
            true;
    if (is_loop)
        node->inputs.items[output + LOOP_CARRIED_INPUT]->mutated = true;
}

static void mark_in_control_flow(const Node *node) {
    for (uint32_t i = 0; i < node->outputs.count; i++)
        if (node->outputs.items[i]->mutated ||
            (node->kind == OP_LOOP &&
             node->blocks.items[0]->parameters.items[i + LOOP_CARRIED_IN_BODY]->mutated))
            mark_sources(node, i);
}

// Backwards, so that a write to a view has been seen when the view's own node comes.
static void mark_in_block(const Block *block, bool includes_tensors) {
    for (uint32_t i = block->nodes.count; i-- > 0;) {
        const Node *node = block->nodes.items[i];
        bool is_control_flow = node->kind == OP_IF || node->kind == OP_LOOP;
        if (is_control_flow)
            mark_in_control_flow(node);
        for (uint32_t j = 0; j < node->blocks.count; j++)
            mark_in_block(node->blocks.items[j], includes_tensors);
        if (node->kind == OP_LOOP)
            mark_in_control_flow(node);
        bool writes = is_mutation(node) &&
                      (includes_tensors || node->inputs.items[0]->type->kind != TYPE_TENSOR);
        if (writes || (node->outputs.count && node->outputs.items[0]->mutated && is_view(node)))
            node->inputs.items[0]->mutated = true;
    }
}

static void clear_marks(void *context, Node *node) {
    (void)context;
    for (uint32_t i = 0; i < node->outputs.count; i++)
        node->outputs.items[i]->mutated = false;
}

void mark_mutated_values(const Graph *graph, bool includes_tensors) {
    block_walk(graph->body, clear_marks, NULL);
    mark_in_block(graph->body, includes_tensors);
}
