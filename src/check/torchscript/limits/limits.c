#include "check/torchscript/limits/limits.h"

const Limit *find_limit(const Node *node, Target target, Level level) {
    static const Limits *const families[] = {&layer_limits, &tensor_limits};
    for (size_t i = 0; i < countof(families); i++) {
        for (size_t j = 0; j < families[i]->count; j++) {
            const Limit *limit = &families[i]->items[j];
            const Message *message = &messages[limit->message];
            if (message->level == level && node_is_one_of(node, limit->operators) &&
                extent_covers(message->probe, target) && limit->applies(node))
                return limit;
        }
    }
    return NULL;
}
