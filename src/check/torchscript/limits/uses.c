#include "check/torchscript/limits/limits.h"

static bool holds(Values values, const Value *value) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i] == value)
            return true;
    return false;
}

// With no `start`, in the whole block.
static bool is_mentioned_after(const Block *block, const Node *start, const Value *value) {
    if (holds(block->results, value))
        return true;
    for (uint32_t i = block->nodes.count; i-- > 0 && block->nodes.items[i] != start;)
        if (mentions(block->nodes.items[i], value))
            return true;
    return false;
}

bool mentions(const Node *node, const Value *value) {
    for (uint32_t i = 0; i < node->blocks.count; i++)
        if (is_mentioned_after(node->blocks.items[i], NULL, value))
            return true;
    return holds(node->inputs, value);
}

bool is_used_after(const Value *value, const Node *node) {
    for (; node; node = node->parent->owner)
        if (is_mentioned_after(node->parent, node, value))
            return true;
    return false;
}

bool reaches_undisturbed(const Value *value, const Node *user,
                         bool (*is_harmless)(const Node *node, const Value *value)) {
    if (!value->node || value->node->parent != user->parent)
        return false;
    Nodes nodes = user->parent->nodes;
    uint32_t i = 0;
    while (i < nodes.count && nodes.items[i] != user)
        i++;
    while (i-- > 0 && nodes.items[i] != value->node)
        if (!is_harmless(nodes.items[i], value))
            return false;
    return true;
}
