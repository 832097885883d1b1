// Limits of writing to a tensor in place. The first input is the one that is written to.
#include "check/torchscript/limits/limits.h"
#include "check/torchscript/passes/passes.h"

// The passes follow slices back only within one piece of source: a line when traced, a function
// when scripted. We cannot see where a function ends, so we ask that the first slice share the
// line.
static const Value *sliced_tensor(const Node *write) {
    const Node *view = write;
    bool is_scripted = write->stack.count && !was_traced(write);
    while (argument_type(view, 0)->kind == TYPE_TENSOR &&
           argument_is_made_by(view, 0, "select slice")) {
        const Node *outer = view->inputs.items[0]->node;
        if (!is_on_same_line(outer, write) && !(is_scripted && view != write))
            break;
        view = outer;
    }
    return view == write ? NULL : node_input(view, 0);
}

// The write becomes a scatter into the whole tensor, which stays only if that is read afterwards.
static bool writes_to_slice(const Node *node) {
    const Value *whole = ends_with(node->op, "_") && is_mutation(node) ? sliced_tensor(node) : NULL;
    return whole && is_used_after(whole, node);
}

static bool writes_to_whole(const Node *node) {
    return !argument_is_made_by(node, 0, "select slice");
}

// index_put(self, indices, values)
static bool has_indices(const Node *node) {
    return argument(node, 1)->items.count > 0 && (!is_mutation(node) || writes_to_whole(node));
}

static bool is_unrelated(const Node *node, const Value *tensor) {
    return !is_mutation(node) && !has_side_effects(node) && !node->blocks.count &&
           !mentions(node, tensor);
}

// No other value shares its storage, as MutationRemover::hasSideEffectOrAlias tests.
static bool is_new_tensor(const Value *tensor) {
    const Node *maker = tensor->node;
    if (!maker || !starts_with(maker->op, "aten::") || is_view(maker) || is_mutation(maker))
        return false;
    bool hands_on_an_item = maker->kind == OP_GET_ITEM || maker->kind == OP_WAIT ||
                            argument_type(maker, 0)->kind == TYPE_DICT;
    return !hands_on_an_item;
}

// copy_(self, source). The passes turn a write to a new tensor that nothing has read into the plain
// operator, and aten::copy has no translation.
static bool overwrites_new_tensor(const Node *node) {
    const Value *target = node_input(node, 0);
    return target && is_new_tensor(target) && reaches_undisturbed(target, node, is_unrelated);
}

static const Limit limits[] = {
    {"index_put", has_indices, MSG_UNSUPPORTED_ARGUMENT_INDEX_ASSIGNMENT},
    {"copy_", writes_to_slice, MSG_UNSUPPORTED_ARGUMENT_SLICE_ASSIGNMENT},
    {NULL, writes_to_slice, MSG_UNSUPPORTED_ARGUMENT_SLICE_UPDATE},
    {"zero_", writes_to_slice, MSG_UNSUPPORTED_ARGUMENT_ZEROED_SLICE},
    {"copy_", writes_to_whole, MSG_UNSUPPORTED_ARGUMENT_UNSLICED_COPY},
    {"copy_", overwrites_new_tensor, MSG_UNSUPPORTED_ARGUMENT_WHOLE_COPY},
};

const Limits write_limits = {limits, countof(limits)};
