#include "ir/ir.h"

Graph *graph_new(Arena *arena, Dialect dialect) {
    Graph *graph = arena_new(arena, Graph);
    *graph = (Graph){.arena = arena, .dialect = dialect, .body = arena_new(arena, Block)};
    return graph;
}

Node *graph_add_node(Graph *graph, Block *block, const char *op) {
    Node *node = arena_new(graph->arena, Node);
    node->id = graph->nodes.count;
    node->op = op;
    node->parent = block;
    if (graph->dialect == DIALECT_TORCHSCRIPT)
        node->kind = op_kind(str_from(op));
    vec_push(graph->arena, &graph->nodes, node);
    if (block)
        vec_push(graph->arena, &block->nodes, node);
    return node;
}

Block *graph_add_block(Graph *graph, Node *owner) {
    Block *block = arena_new(graph->arena, Block);
    block->owner = owner;
    vec_push(graph->arena, &owner->blocks, block);
    return block;
}

static Value *add_value(Graph *graph, Values *siblings, Value fields) {
    Value *value = arena_new(graph->arena, Value);
    *value = fields;
    value->id = graph->value_count++;
    value->index = siblings->count;
    value->stage = STAGE_RUN_TIME;
    vec_push(graph->arena, siblings, value);
    return value;
}

Value *graph_add_output(Graph *graph, Node *node, const char *name, const Type *type) {
    return add_value(graph, &node->outputs,
                     (Value){.name = name, .type = type, .node = node, .block = node->parent});
}

Value *graph_add_parameter(Graph *graph, Block *block, const char *name, const Type *type) {
    return add_value(graph, &block->parameters,
                     (Value){.name = name, .type = type, .block = block});
}

void block_walk(const Block *block, void (*visit)(void *context, Node *node), void *context) {
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        Node *node = block->nodes.items[i];
        visit(context, node);
        for (uint32_t j = 0; j < node->blocks.count; j++)
            block_walk(node->blocks.items[j], visit, context);
    }
}

const Literal *node_attribute(const Node *node, const char *name) {
    for (uint32_t i = 0; i < node->attributes.count; i++)
        if (equals(node->attributes.items[i].name, name))
            return node->attributes.items[i].value;
    return NULL;
}

const char *node_string(const Node *node, const char *name) {
    const Literal *value = node_attribute(node, name);
    return literal_is(value, LITERAL_STRING) ? value->string : "";
}

const char *node_base_name(const Node *node) {
    const char *colon = strrchr(node->op, ':');
    return colon ? colon + 1 : node->op;
}

bool node_is_one_of(const Node *node, const char *names) {
    return (starts_with(node->op, "aten::") || starts_with(node->op, "prim::")) &&
           is_one_of(str_from(node_base_name(node)), names);
}

const char *value_variable(Arena *arena, const Value *value) {
    Str name = str_from(value->name);
    if (!name.size || is_digit(name.data[0]))
        return NULL;
    int64_t version = 0;
    Str suffix = str_after_last(name, '.');
    if (str_to_int(suffix, &version) && suffix.size < name.size)
        name.size -= suffix.size + 1;
    return str_copy(arena, name);
}

bool is_on_same_line(const Node *a, const Node *b) {
    return a->stack.count && b->stack.count && a->stack.items[0].line == b->stack.items[0].line &&
           equals(a->stack.items[0].file, b->stack.items[0].file);
}
