// Changes to lists, which the passes mostly rewrite or drop before any translation is looked up.
#include "check/passes/effects.h"
#include "check/passes/simplify.h"
#include "check/torchscript/checks.h"

// RemoveListMutation folds a change into the list's construction if no control flow lies between.
static bool joins_its_construction(const Lint *lint, const Node *node) {
    const Value *list = node_input(node, 0);
    if (!made_by(list, OP_LIST_CONSTRUCT) || !node_is_one_of(node, "append insert _set_item") ||
        has_behaviour(KEEPS_PLAIN_APPENDS, lint->target))
        return false;
    const Block *block = node->parent;
    while (block != list->node->parent && block->owner &&
           may_be_dissolved(lint->graph, block->owner))
        block = block->owner->parent;
    return block == list->node->parent;
}

bool check_list_update(Lint *lint, const Node *node) {
    if (!is_dropped_update(node))
        return joins_its_construction(lint, node);
    report(lint, node, MSG_DROPPED_LIST_UPDATE_DROPPED,
           (Facts){.name = variable_or(lint, node->inputs.items[0], "the list")});
    return true;
}
