// opset-too-low for control flow that yields None on some runs only.
#include "check/torchscript/checks.h"

static bool has_optionals(const void *context, Target target) {
    (void)context;
    return !extent_covers(messages[MSG_OPSET_TOO_LOW_OPTIONAL].probe, target);
}

static bool is_none_in_one_arm(const Node *branch, uint32_t index) {
    const Value *first = branch->blocks.items[0]->results.items[index];
    const Value *second = branch->blocks.items[1]->results.items[index];
    return (first->type->kind == TYPE_TENSOR && literal_is(second->literal, LITERAL_NONE)) ||
           (second->type->kind == TYPE_TENSOR && literal_is(first->literal, LITERAL_NONE));
}

bool check_optional(Lint *lint, const Node *node) {
    if (node->kind != OP_IF || node->inputs.items[0]->stage != STAGE_RUN_TIME ||
        has_optionals(NULL, lint->target))
        return false;
    for (uint32_t i = 0; i < node->outputs.count; i++) {
        if (lint->live.values[node->outputs.items[i]->id] == LIVE && is_none_in_one_arm(node, i)) {
            Facts facts = {.release = release_name(lint->arena, lint->target.release),
                           .opset = format(lint->arena, "%d", lint->target.opset)};
            report(lint, node, MSG_OPSET_TOO_LOW_OPTIONAL, facts)->upgrade =
                lowest_upgrade(lint->target, has_optionals, NULL);
            return true;
        }
    }
    return false;
}
