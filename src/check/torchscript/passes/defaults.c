#include "check/torchscript/passes/passes.h"

static bool is_newer_default(const Value *input, Release release) {
    const Literal *added = input->node ? node_attribute(input->node, "added") : NULL;
    return literal_is(added, LITERAL_INT) && added->integer > release;
}

// Signatures are measured on fewer releases than translations. In between, the translation shows
// whether an input had arrived.
void drop_newer_defaults(const Graph *graph, Target target) {
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        Node *node = graph->nodes.items[i];
        while (node->kind == OP_OTHER && node->inputs.count &&
               is_newer_default(vec_last(node->inputs), target.release)) {
            const Translation *translation = find_translation(node->op, target);
            if (translation && node->inputs.count <= translation->fewest_inputs)
                break;
            node->inputs.count--;
        }
    }
}
