#include "check/torchscript/passes/passes.h"

static bool is_inlinable_fork(const Node *node) {
    return node->kind == OP_FORK && node->blocks.count == 1 &&
           node->blocks.items[0]->parameters.count == node->inputs.count &&
           node->blocks.items[0]->results.count == 1;
}

static void inline_into(Graph *graph, Block *from, Block *into) {
    Nodes nodes = take_nodes(from);
    for (uint32_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        resolve_all(node->inputs);
        if (is_inlinable_fork(node)) {
            Block *callee = node->blocks.items[0];
            for (uint32_t j = 0; j < node->inputs.count; j++)
                replace_value(callee->parameters.items[j], node->inputs.items[j]);
            inline_into(graph, callee, into);
            replace_value(node->outputs.items[0], callee->results.items[0]);
        } else if (node->kind == OP_WAIT) {
            replace_value(node->outputs.items[0], node->inputs.items[0]);
        } else {
            for (uint32_t j = 0; j < node->blocks.count; j++)
                inline_into(graph, node->blocks.items[j], node->blocks.items[j]);
            append_node(graph, into, node);
        }
    }
    resolve_all(from->results);
}

void inline_forks(Graph *graph) { inline_into(graph, graph->body, graph->body); }
