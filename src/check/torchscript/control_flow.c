// Values that are absent on some runs: return-in-loop, and opset-too-low for Optional.
#include "check/passes/simplify.h"
#include "check/torchscript/checks.h"

static bool passes_probe(const void *message, Target target) {
    return !extent_covers(((const Message *)message)->probe, target);
}

// Returns whether it was reported.
static bool report_optional(Lint *lint, const Node *node, MessageId message) {
    if (!fails_here(lint, message))
        return false;
    Facts facts = {.release = release_name(lint->arena, lint->target.release),
                   .opset = format(lint->arena, "%d", lint->target.opset)};
    report(lint, node, message, facts)->upgrade =
        lowest_upgrade(lint->target, passes_probe, &messages[message]);
    return true;
}

static bool is_tensor_or_none(const Value *tensor, const Value *none) {
    return tensor->type->kind == TYPE_TENSOR && literal_is(none->literal, LITERAL_NONE);
}

static bool check_branch_output(Lint *lint, const Node *branch, uint32_t index) {
    const Value *first = branch->blocks.items[0]->results.items[index];
    const Value *second = branch->blocks.items[1]->results.items[index];
    return branch->inputs.items[0]->stage == STAGE_RUN_TIME &&
           (is_tensor_or_none(first, second) || is_tensor_or_none(second, first)) &&
           report_optional(lint, branch, MSG_OPSET_TOO_LOW_OPTIONAL);
}

static bool check_loop_output(Lint *lint, const Node *loop, uint32_t index) {
    const Value *initial = loop->inputs.items[index + LOOP_CARRIED_INPUT];
    const Value *next = loop->blocks.items[0]->results.items[index + LOOP_CARRIED_IN_BODY];
    if (made_by(initial, OP_UNINITIALIZED) && initial->type->kind == TYPE_TENSOR &&
        fails_here(lint, MSG_RETURN_IN_LOOP_TENSOR)) {
        report(lint, loop, MSG_RETURN_IN_LOOP_TENSOR, (Facts){0});
        return true;
    }
    return !may_be_dissolved(lint->graph, loop) && is_tensor_or_none(next, initial) &&
           report_optional(lint, loop, MSG_OPSET_TOO_LOW_OPTIONAL_IN_LOOP);
}

static bool tests_optional_input(Lint *lint, const Node *node) {
    const Value *tested = node_input(node, 0);
    return tested && !tested->node && !tested->block->owner &&
           tested->type->kind == TYPE_OPTIONAL &&
           tested->type->elements.items[0]->kind == TYPE_TENSOR &&
           node_is_one_of(node, "__is__ __isnot__") && blame(lint, tested);
}

bool check_absent_values(Lint *lint, const Node *node) {
    if (node->kind != OP_IF && node->kind != OP_LOOP)
        return tests_optional_input(lint, node) &&
               report_optional(lint, node, MSG_OPSET_TOO_LOW_OPTIONAL_INPUT);
    for (uint32_t i = 0; i < node->outputs.count; i++)
        if (lint->live.values[node->outputs.items[i]->id] == LIVE &&
            (node->kind == OP_IF ? check_branch_output : check_loop_output)(lint, node, i))
            return true;
    return false;
}
