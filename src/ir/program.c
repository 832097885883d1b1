#include "ir/ir.h"

static Arguments node_arguments(const Program *program, const Node *node) {
    return node->id < program->arguments.count ? program->arguments.items[node->id]
                                               : (Arguments){0};
}

const Argument *find_argument(const Program *program, const Node *node, uint32_t position,
                              const char *name) {
    Arguments arguments = node_arguments(program, node);
    for (uint32_t i = 0; i < arguments.count; i++)
        if (arguments.items[i].name ? equals(arguments.items[i].name, name) : i == position)
            return &arguments.items[i];
    return NULL;
}
