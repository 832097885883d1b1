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

// What another view has left out of order cannot be reshaped without a copy.
static bool may_copy(const Node *view) {
    const Node *source = resolved(view->inputs.items[0])->node;
    return node_is_one_of(view, "reshape reshape_as flatten ravel") && source && is_view(source);
}

// The tensor whose memory the value shares: `x` for x.view(-1), x.chunk(2)[0] and x.relu_().
static const Value *shared_with(const Value *value) {
    const Node *maker = value->node;
    if (maker && (maker->kind == OP_LIST_UNPACK || maker->kind == OP_GET_ITEM))
        maker = maker->inputs.items[0]->node;
    bool shares = maker && (is_mutation(maker) || (is_view(maker) && !may_copy(maker)));
    return shares ? resolved(maker->inputs.items[0]) : NULL;
}

// The in-place form of a view, such as unsqueeze_, changes only its own tensor's shape.
static bool writes_values(Arena *arena, const Node *node) {
    return is_mutation(node) && node->inputs.items[0]->type->kind == TYPE_TENSOR &&
           !operator_is(str_copy(arena, registry_name(str_from(node->op))), OPERATOR_VIEW);
}

static void check_lost_write(GraphCheck *check, const Node *write, const bool *is_read_later) {
    enum { MOST_VIEWS = 16 };
    const Value *base = resolved(write->inputs.items[0]);
    for (int views = 0; views < MOST_VIEWS && (base = shared_with(base)); views++) {
        if (base->type->kind == TYPE_TENSOR && is_read_later[base->id]) {
            bool is_renorm = node_is_one_of(write, "embedding_renorm_");
            report(check, write, is_renorm ? MSG_DROPPED_UPDATE_MAX_NORM : MSG_DROPPED_UPDATE_VIEW,
                   (Facts){.name = variable_or(check, base, phrases[PHRASE_VIEWED_TENSOR])});
            return;
        }
    }
}

static void note_reads(Values values, bool *is_read) {
    for (uint32_t i = 0; i < values.count; i++)
        is_read[resolved(values.items[i])->id] = true;
}

static void find_lost_writes(GraphCheck *check, const Block *block, bool *is_read_later) {
    if (!block->owner || check->live.nodes[block->owner->id] != DEAD)
        note_reads(block->results, is_read_later);
    for (uint32_t i = block->nodes.count; i-- > 0;) {
        const Node *node = block->nodes.items[i];
        for (uint32_t j = 0; j < node->blocks.count; j++)
            find_lost_writes(check, node->blocks.items[j], is_read_later);
        if (check->live.nodes[node->id] != DEAD)
            note_reads(node->inputs, is_read_later);
        else if (writes_values(check->arena, node))
            check_lost_write(check, node, is_read_later);
    }
}

// The passes carry a write back through select and slice only. Through any other view it is dead
// code to them, though PyTorch changes the tensor that is read afterwards.
void check_writes_through_views(GraphCheck *check) {
    bool *is_read_later = arena_array(check->arena, bool, check->graph->value_count);
    find_lost_writes(check, check->graph->body, is_read_later);
}
