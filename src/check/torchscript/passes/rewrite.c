#include "check/torchscript/passes/passes.h"

Value *resolved(Value *value) {
    while (value->replacement)
        value = value->replacement;
    return value;
}

void resolve_all(Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        values.items[i] = resolved(values.items[i]);
}

void replace_value(Value *old, Value *replacement) {
    replacement = resolved(replacement);
    if (replacement != old) {
        replacement->mutated |= old->mutated;
        old->replacement = replacement;
    }
}

Node *add_detached_node(Graph *graph, OpKind kind, const Node *origin) {
    Node *node = graph_add_node(graph, NULL, op_shape(kind)->name);
    node->parent = origin ? origin->parent : graph->body;
    node->input_line = origin ? origin->input_line : graph->input_line;
    if (origin) {
        node->scope = origin->scope;
        node->stack = origin->stack;
    }
    return node;
}

Nodes take_nodes(Block *block) {
    Nodes nodes = block->nodes;
    block->nodes = (Nodes){0};
    return nodes;
}

void append_node(Graph *graph, Block *block, Node *node) {
    node->parent = block;
    for (uint32_t i = 0; i < node->outputs.count; i++)
        node->outputs.items[i]->block = block;
    vec_push(graph->arena, &block->nodes, node);
}
