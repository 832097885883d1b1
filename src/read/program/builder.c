#include "read/program/program.h"

ProgramBuilder start_program(Arena *arena) {
    ProgramBuilder b = {arena, graph_new(arena, DIALECT_PROGRAM), arena_new(arena, Program),
                        arena_new(arena, Block)};
    b.graph->program = b.program;
    b.graph->setup.exporter = EXPORTER_DYNAMO;
    return b;
}

static const char *registry_spelling(Arena *arena, Str target) {
    Str space = {0};
    Str name = {0};
    if (str_starts_with(target, STR("torch.ops."))) {
        name = str_drop(target, strlen("torch.ops."));
        space = str_split(&name, '.');
        name.size -= str_ends_with(name, STR(".default")) ? strlen(".default") : 0;
    } else {
        name = str_after_last(target, '.');
        space = name.size < target.size ? str_take(target, target.size - name.size - 1)
                                        : STR("builtins");
    }
    return format(arena, "%s::%s", str_copy(arena, space), str_copy(arena, name));
}

Node *add_operation(ProgramBuilder *b, Block *block, Str target) {
    vec_push(b->arena, &b->program->arguments, (Arguments){0});
    return graph_add_node(b->graph, block, registry_spelling(b->arena, target));
}

void add_argument(ProgramBuilder *b, Node *node, Argument argument) {
    vec_push(b->arena, &b->program->arguments.items[node->id], argument);
    for (uint32_t i = 0; i < argument.values.count; i++)
        vec_push(b->arena, &node->inputs, argument.values.items[i]);
}

Argument empty_list(ProgramBuilder *b) {
    Literal *sequence = arena_new(b->arena, Literal);
    sequence->kind = LITERAL_SEQUENCE;
    return (Argument){.literal = sequence, .is_list = true};
}

void add_item(ProgramBuilder *b, Argument *list, Argument item) {
    Literal *sequence = (Literal *)list->literal; // Still ours, from empty_list.
    if (item.values.count && item.is_list) {      // Nested lists of values are flattened.
        for (uint32_t i = 0; i < item.literal->items.count; i++)
            vec_push(b->arena, &sequence->items, item.literal->items.items[i]);
    } else {
        vec_push(b->arena, &sequence->items,
                 item.literal || item.values.count ? item.literal : &opaque_literal);
    }
    for (uint32_t i = 0; i < item.values.count; i++)
        vec_push(b->arena, &list->values, item.values.items[i]);
}

Value *outside_value(ProgramBuilder *b, const char *name, const Literal *literal) {
    Value *value = graph_add_parameter(b->graph, b->outside, name, &unknown_type);
    value->literal = literal;
    value->stage = literal ? STAGE_CONSTANT : STAGE_RUN_TIME;
    return value;
}

void add_results(ProgramBuilder *b, Block *block, Argument returned) {
    Argument list = returned.is_list ? returned : empty_list(b);
    if (!returned.is_list)
        add_item(b, &list, returned);
    uint32_t taken = 0;
    for (uint32_t i = 0; i < list.literal->items.count; i++) {
        const Literal *constant = list.literal->items.items[i];
        bool is_value = !constant && taken < list.values.count;
        vec_push(b->arena, &block->results,
                 is_value ? list.values.items[taken++] : outside_value(b, "", constant));
    }
}

void pass_over(ProgramBuilder *b, const char *what) {
    const char *copy = str_copy(b->arena, str_from(what));
    if (map_add(b->arena, &b->not_understood, str_from(copy)))
        vec_push(b->arena, &b->program->not_understood, copy);
}

// A tied weight is an input under each of its names, and only one of them is used.
static void list_weights(ProgramBuilder *b) {
    Graph *graph = b->graph;
    bool *is_used = arena_array(b->arena, bool, graph->value_count);
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        for (uint32_t j = 0; j < graph->nodes.items[i]->inputs.count; j++)
            is_used[graph->nodes.items[i]->inputs.items[j]->id] = true;
    for (uint32_t i = 0; i < b->program->inputs.count; i++) {
        Port port = b->program->inputs.items[i];
        const Value *value = graph->body->parameters.items[i];
        bool is_stored =
            port.role == ROLE_PARAMETER || port.role == ROLE_BUFFER || port.role == ROLE_CONSTANT;
        if (is_stored && is_used[value->id])
            vec_push(b->arena, &graph->weights,
                     ((Weight){port.target ? port.target : value->name, type_bytes(value->type)}));
    }
}

void finish_program(ProgramBuilder *b) {
    if (b->program->inputs.count != b->graph->body->parameters.count)
        b->program->inputs.count = 0;
    if (b->program->outputs.count != b->graph->body->results.count)
        b->program->outputs.count = 0;
    list_weights(b);
}
