// dropped-update, and the changes to lists that need no translation.
#include "check/torchscript/torchscript.h"

// RemoveListMutation folds a change into the list's construction if no control flow lies between.
static bool joins_its_construction(const GraphCheck *check, const Node *node) {
    const Value *list = node_input(node, 0);
    if (!made_by(list, OP_LIST_CONSTRUCT) || !node_is_one_of(node, "append insert _set_item") ||
        has_behaviour(KEEPS_PLAIN_APPENDS, check->target))
        return false;
    const Block *block = node->parent;
    while (block != list->node->parent && block->owner &&
           may_be_dissolved(check->graph, block->owner))
        block = block->owner->parent;
    return block == list->node->parent;
}

// Old releases rewrite the in-place operators that they know, and drop the rest as dead code.
static bool is_dropped_by_old_release(const GraphCheck *check, const Node *node) {
    if (node_is_one_of(node, "copy_") || find_translation(node->op, check->target))
        return false;
    if (node->inputs.items[0]->type->kind != TYPE_TENSOR)
        return node->kind == OP_SET_ITEM && !has_behaviour(TRANSLATES_ITEM_UPDATES, check->target);
    const Node *source = node->inputs.items[0]->node;
    bool is_slice = source && node_is_one_of(source, "select slice");
    return !has_behaviour(is_slice ? TRANSLATES_IN_PLACE_SLICES : TRANSLATES_IN_PLACE_UPDATES,
                          check->target);
}

bool check_update(GraphCheck *check, const Node *node) {
    if (joins_its_construction(check, node))
        return true;
    if (!is_mutation(node) ||
        (node->outputs.count && check->live.values[node->outputs.items[0]->id] != DEAD))
        return false;
    const Value *target = node->inputs.items[0];
    Facts facts = {.name = variable_or(check, target, phrases[PHRASE_THE_VALUE])};
    if (is_dropped_update(node))
        report(check, node,
               target->type->kind == TYPE_LIST ? MSG_DROPPED_UPDATE_LIST : MSG_DROPPED_UPDATE_SLICE,
               facts);
    else if (is_dropped_by_old_release(check, node))
        report(check, node, MSG_DROPPED_UPDATE_OLD_RELEASE, facts);
    else
        return false;
    return true;
}
