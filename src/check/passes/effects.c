#include "check/passes/effects.h"

bool is_mutation(const Node *node) {
    if (!node->inputs.count || node_is_one_of(node, "requires_grad_"))
        return false;
    return (ends_with(node->op, "_") && !ends_with(node->op, "__")) ||
           node_is_one_of(node,
                          "__iand__ __ior__ __ixor__ __ilshift__ __irshift__ _set_item append "
                          "extend insert pop remove clear reverse Delete update setdefault "
                          "popitem");
}

bool is_dropped_update(const Node *node) {
    const Value *target = node_input(node, 0);
    if (!target || !is_mutation(node))
        return false;
    if (target->type->kind == TYPE_LIST)
        return node_is_one_of(node, "extend reverse remove clear");
    // The passes follow a traced slice back to its tensor only within one line.
    return target->node && was_traced(node) && was_traced(target->node) &&
           node_is_one_of(target->node, "select slice") && !is_on_same_line(node, target->node);
}

// Its output shares storage with its first input.
static bool is_view(const Node *node) {
    return node->inputs.count && node->outputs.count &&
           node_is_one_of(node, "select slice view reshape expand expand_as view_as squeeze "
                                "unsqueeze transpose t permute narrow flatten diagonal detach "
                                "alias contiguous to data unchecked_cast");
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
    return node_is_one_of(node,
                          "rand rand_like randn randn_like randint randint_like randperm "
                          "bernoulli multinomial normal poisson binomial rrelu dropout "
                          "rrelu_with_noise native_dropout _standard_gamma _sample_dirichlet");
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
