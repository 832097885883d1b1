// Values that are absent on some runs: return-in-loop, and opset-too-low for Optional.
#include "check/torchscript/torchscript.h"

static bool passes_probe(const void *message, Target target) {
    return !extent_covers(((const Message *)message)->probe, target);
}

// Returns whether it was reported.
static bool report_optional(GraphCheck *check, const Node *node, MessageId message) {
    if (!fails_here(check, message))
        return false;
    Facts facts = {.release = release_name(check->arena, check->target.release),
                   .opset = format(check->arena, "%d", check->target.opset)};
    report(check, node, message, facts)->upgrade =
        lowest_upgrade(check->target, passes_probe, &messages[message]);
    return true;
}

static bool is_tensor_or_none(const Value *tensor, const Value *none) {
    return tensor->type->kind == TYPE_TENSOR && literal_is(none->literal, LITERAL_NONE);
}

static bool check_branch_output(GraphCheck *check, const Node *branch, uint32_t index) {
    const Value *first = branch->blocks.items[0]->results.items[index];
    const Value *second = branch->blocks.items[1]->results.items[index];
    return branch->inputs.items[0]->stage == STAGE_RUN_TIME &&
           (is_tensor_or_none(first, second) || is_tensor_or_none(second, first)) &&
           report_optional(check, branch, MSG_OPSET_TOO_LOW_OPTIONAL);
}

static bool check_loop_output(GraphCheck *check, const Node *loop, uint32_t index) {
    const Value *initial = loop->inputs.items[index + LOOP_CARRIED_INPUT];
    const Value *next = loop->blocks.items[0]->results.items[index + LOOP_CARRIED_IN_BODY];
    if (made_by(initial, OP_UNINITIALIZED) && initial->type->kind == TYPE_TENSOR &&
        fails_here(check, MSG_RETURN_IN_LOOP_TENSOR)) {
        report(check, loop, MSG_RETURN_IN_LOOP_TENSOR, (Facts){0});
        return true;
    }
    return !may_be_dissolved(check->graph, loop) && is_tensor_or_none(next, initial) &&
           report_optional(check, loop, MSG_OPSET_TOO_LOW_OPTIONAL_IN_LOOP);
}

static bool tests_optional_input(GraphCheck *check, const Node *node) {
    const Value *tested = node_input(node, 0);
    return tested && !tested->node && !tested->block->owner &&
           tested->type->kind == TYPE_OPTIONAL &&
           tested->type->elements.items[0]->kind == TYPE_TENSOR &&
           node_is_one_of(node, "__is__ __isnot__") && blame(check, tested);
}

bool check_absent_values(GraphCheck *check, const Node *node) {
    if (node->kind != OP_IF && node->kind != OP_LOOP)
        return tests_optional_input(check, node) &&
               report_optional(check, node, MSG_OPSET_TOO_LOW_OPTIONAL_INPUT);
    for (uint32_t i = 0; i < node->outputs.count; i++)
        if (check->live.values[node->outputs.items[i]->id] == LIVE &&
            (node->kind == OP_IF ? check_branch_output : check_loop_output)(check, node, i))
            return true;
    return false;
}
