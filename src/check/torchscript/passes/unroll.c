#include "check/torchscript/passes/passes.h"

// Beyond this, loops stay, and what they might dissolve is in doubt.
enum { MOST_COPIED_NODES = 200000 };

static void set_copy(Unroller *u, const Value *original, Value *copy) {
    while (u->copies.count <= original->id)
        vec_push(u->graph->arena, &u->copies, NULL);
    u->copies.items[original->id] = copy;
    copy->mutated |= original->mutated;
}

static Values copy_uses(Unroller *u, Values uses) {
    Values copies = {0};
    for (uint32_t i = 0; i < uses.count; i++) {
        Value *value = resolved(uses.items[i]);
        Value *copy = value->id < u->copies.count ? u->copies.items[value->id] : NULL;
        vec_push(u->graph->arena, &copies, copy ? copy : value);
    }
    return copies;
}

static void copy_nodes(Unroller *u, const Block *from, Block *into);

static void copy_block(Unroller *u, const Block *from, Block *into) {
    for (uint32_t i = 0; i < from->parameters.count; i++) {
        const Value *parameter = from->parameters.items[i];
        set_copy(u, parameter,
                 graph_add_parameter(u->graph, into, parameter->name, parameter->type));
    }
    copy_nodes(u, from, into);
    into->results = copy_uses(u, from->results);
}

static void copy_nodes(Unroller *u, const Block *from, Block *into) {
    for (uint32_t i = 0; i < from->nodes.count; i++) {
        const Node *node = from->nodes.items[i];
        Node *copy = graph_add_node(u->graph, into, node->op);
        uint32_t id = copy->id;
        *copy = *node;
        copy->id = id;
        copy->parent = into;
        copy->inputs = copy_uses(u, node->inputs);
        copy->outputs = (Values){0};
        copy->blocks = (__typeof__(copy->blocks)){0};
        for (uint32_t j = 0; j < node->blocks.count; j++)
            copy_block(u, node->blocks.items[j], graph_add_block(u->graph, copy));
        for (uint32_t j = 0; j < node->outputs.count; j++) {
            const Value *output = node->outputs.items[j];
            Value *twin = graph_add_output(u->graph, copy, output->name, output->type);
            if (node->kind == OP_CONSTANT) {
                twin->stage = output->stage;
                twin->literal = output->literal;
            }
            set_copy(u, output, twin);
        }
    }
}

static Value *add_counter(Unroller *u, Block *trips, const Value *counter, int64_t trip) {
    Node *node = graph_add_node(u->graph, trips, op_shape(OP_CONSTANT)->name);
    Value *value = graph_add_output(u->graph, node, counter->name, counter->type);
    const Literal *number = literal_int(u->graph->arena, trip);
    vec_push(u->graph->arena, &node->attributes, ((Attribute){"value", number}));
    value->stage = trip ? STAGE_RUN_TIME : STAGE_CONSTANT;
    value->literal = trip ? NULL : number;
    return value;
}

// Wide nodes cost more to copy.
static void add_size(void *size, Node *node) {
    *(uint64_t *)size += 1 + (node->inputs.count + node->outputs.count) / 8;
}

static bool is_true(Value *value) {
    value = resolved(value);
    return value->stage == STAGE_CONSTANT && literal_is_number(value->literal) &&
           value->literal->real != 0;
}

// -1 unless it is a `for` loop with few enough.
static int64_t count_trips(Unroller *u, const Node *loop) {
    const Value *trips = loop->inputs.items[0];
    const Block *body = loop->blocks.items[0];
    if (trips->stage != STAGE_CONSTANT || !literal_is(trips->literal, LITERAL_INT) ||
        trips->literal->integer < 0 || trips->literal->integer > MOST_UNROLLED_TRIPS ||
        !is_true(loop->inputs.items[1]) || !is_true(body->results.items[0]) ||
        u->copied > MOST_COPIED_NODES)
        return -1;
    uint64_t size = body->results.count;
    block_walk(body, add_size, &size);
    u->copied += size * (uint64_t)trips->literal->integer;
    return u->copied > MOST_COPIED_NODES ? -1 : trips->literal->integer;
}

Block *unroll(Unroller *u, Node *loop) {
    int64_t count = count_trips(u, loop);
    if (count < 0)
        return NULL;
    const Block *body = loop->blocks.items[0];
    Value **parameters = body->parameters.items;
    Block *trips = arena_new(u->graph->arena, Block);
    Value **carried = loop->inputs.items + LOOP_CARRIED_INPUT;
    for (int64_t trip = 0; trip < count; trip++) {
        set_copy(u, parameters[0], add_counter(u, trips, parameters[0], trip));
        for (uint32_t i = 0; i < loop->outputs.count; i++)
            set_copy(u, parameters[i + LOOP_CARRIED_IN_BODY], carried[i]);
        copy_nodes(u, body, trips);
        carried = copy_uses(u, body->results).items + LOOP_CARRIED_IN_BODY;
    }
    for (uint32_t i = 0; i < loop->outputs.count; i++)
        replace_value(loop->outputs.items[i], carried[i]);
    return trips;
}

static void mark_used(Node ***unused, Values values) {
    resolve_all(values);
    for (uint32_t i = 0; i < values.count; i++)
        unused[values.items[i]->id] = NULL;
}

// `unused` has, by value id, the place of the construction of each list that is yet to be used.
static void fold_in_block(Graph *graph, Block *block, Node ***unused) {
    Nodes nodes = take_nodes(block);
    for (Node **place = nodes.items; nodes.count && place < nodes.items + nodes.count; place++) {
        Node *node = *place;
        Value *list = node->inputs.count == 2 ? resolved(node->inputs.items[0]) : NULL;
        Node **made_at = list ? unused[list->id] : NULL;
        mark_used(unused, node->inputs);
        if (made_at && list->block == block && node_is_one_of(node, "append")) {
            vec_push(graph->arena, &list->node->inputs, node->inputs.items[1]);
            for (uint32_t i = 0; i < node->outputs.count; i++)
                replace_value(node->outputs.items[i], list);
            *place = node = list->node;
            *made_at = NULL;
        }
        if (node->kind == OP_LIST_CONSTRUCT)
            unused[node->outputs.items[0]->id] = place;
        for (uint32_t i = 0; i < node->blocks.count; i++)
            fold_in_block(graph, node->blocks.items[i], unused);
    }
    mark_used(unused, block->results);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (nodes.items[i])
            append_node(graph, block, nodes.items[i]);
}

void fold_appends(Graph *graph) {
    fold_in_block(graph, graph->body, arena_array(graph->arena, Node **, graph->value_count));
}
