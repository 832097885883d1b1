#include "check/torchscript/limits/limits.h"

static bool concerns(const Limit *limit, Str name) {
    return !limit->operators || is_one_of(name, limit->operators) ||
           (str_ends_with(name, STR("_")) && is_one_of(registry_name(name), limit->operators));
}

const Limit *find_limit(const Node *node, Target target, Level level) {
    static const Limits *const families[] = {
        &indexing_limits, &layer_limits,  &list_limits,
        &pooling_limits,  &tensor_limits, &write_limits,
    };
    if (!starts_with(node->op, "aten::") && !starts_with(node->op, "prim::"))
        return NULL;
    Str name = str_from(node_base_name(node));
    for (size_t i = 0; i < countof(families); i++) {
        for (size_t j = 0; j < families[i]->count; j++) {
            const Limit *limit = &families[i]->items[j];
            const Message *message = &messages[limit->message];
            if (message->level == level && extent_covers(message->probe, target) &&
                concerns(limit, name) && limit->applies(node))
                return limit;
        }
    }
    return NULL;
}
