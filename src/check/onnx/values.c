// Single assignment, order, cycles and scopes. Mirrors check_graph.
#include "check/onnx/onnx.h"

// Each search for a cycle may cover the whole graph, so together they may visit only this many more
// nodes than it has. After that, a cycle is reported as a fault of order.
enum { LIMIT_EXTRA_VISITS = 1000000, LIMIT_NAMESAKES = 64 };

typedef struct Namesake Namesake;
struct Namesake {
    const Value *value;
    const Namesake *next;
};

typedef struct {
    OnnxCheck *check;
    Arena *arena;
    Map namesakes; // Made when the first name fails to resolve.
    bool is_indexed;
    uint32_t *searched_in; // By node.
    uint32_t searches;
    uint64_t visits;
    Nodes pending;
    const Block *unsorted; // The last block that was found to be.
} Resolver;

static void index_values(Resolver *r, Values values) {
    for (uint32_t i = 0; i < values.count; i++) {
        Str name = str_from(values.items[i]->name);
        Namesake *namesake = arena_new(r->arena, Namesake);
        *namesake = (Namesake){values.items[i], map_get(&r->namesakes, name)};
        map_put(r->arena, &r->namesakes, name, namesake);
    }
}

static const Namesake *namesakes_of(Resolver *r, const char *name) {
    const Graph *graph = r->check->graph;
    if (!r->is_indexed) {
        map_reserve(r->arena, &r->namesakes, graph->value_count);
        for (uint32_t i = 0; i < graph->onnx->blocks.count; i++)
            index_values(r, graph->onnx->blocks.items[i]->parameters);
        for (uint32_t i = 0; i < graph->nodes.count; i++)
            index_values(r, graph->nodes.items[i]->outputs);
        r->searched_in = arena_array(r->arena, uint32_t, graph->nodes.count);
        r->is_indexed = true;
    }
    return map_get(&r->namesakes, str_from(name));
}

static bool encloses(const Block *outer, const Block *inner) {
    while (inner != outer && inner->owner)
        inner = inner->owner->parent;
    return inner == outer;
}

// The value that the block would see under this name if the nodes were in another order.
static const Value *made_later(Resolver *r, const Block *block, const char *name) {
    const Namesake *namesake = namesakes_of(r, name);
    for (int i = 0; namesake && i < LIMIT_NAMESAKES; i++, namesake = namesake->next)
        if (namesake->value->node && encloses(namesake->value->block, block))
            return namesake->value;
    return NULL;
}

static void add_makers(Resolver *r, const Block *block, Values values, Nodes *into) {
    for (uint32_t i = 0; i < values.count; i++) {
        const Value *value = values.items[i];
        if (value && !is_defined(value))
            value = made_later(r, block, value->name);
        if (value && value->node)
            vec_push(r->arena, into, value->node);
    }
}

static bool depends_on(Resolver *r, Node *start, const Node *goal) {
    if (r->visits > (uint64_t)r->check->graph->nodes.count + LIMIT_EXTRA_VISITS)
        return false;
    r->searches++;
    Nodes *pending = &r->pending;
    pending->count = 0;
    vec_push(r->arena, pending, start);
    for (; pending->count; r->visits++) {
        const Node *node = pending->items[--pending->count];
        if (node == goal)
            return true;
        if (r->searched_in[node->id] == r->searches)
            continue;
        r->searched_in[node->id] = r->searches;
        add_makers(r, node->parent, node->inputs, pending);
        for (uint32_t i = 0; i < node->blocks.count; i++)
            for (uint32_t j = 0; j < node->blocks.items[i]->nodes.count; j++)
                vec_push(r->arena, pending, node->blocks.items[i]->nodes.items[j]);
    }
    return false;
}

// One sort mends every fault of order in a block, so only the first is told.
static void flag_too_soon(Resolver *r, const Node *reader, const Value *later, Facts facts) {
    bool is_cycle = depends_on(r, later->node, reader);
    if (!is_cycle && r->unsorted == reader->parent)
        return;
    r->unsorted = is_cycle ? r->unsorted : reader->parent;
    facts.other = node_subject(r->check, later->node).text;
    bool loads = !is_cycle && later->block == reader->parent && r->check->audience.sorts_nodes;
    flag_if(r->check, loads ? phrases[PHRASE_RUNTIME_SORTS] : NULL, node_subject(r->check, reader),
            is_cycle ? MSG_UNDEFINED_VALUE_CYCLE : MSG_UNDEFINED_VALUE_LATER, facts);
}

static void flag_unresolved(Resolver *r, const Node *reader, const char *name) {
    OnnxCheck *check = r->check;
    Facts facts = {.name = quote_name(check->arena, name)};
    const Value *later = made_later(r, reader->parent, name);
    const Namesake *elsewhere = namesakes_of(r, name);
    if (later) {
        flag_too_soon(r, reader, later, facts);
    } else if (elsewhere) {
        facts.other = block_subject(check, elsewhere->value->block).text;
        flag_node(check, reader, MSG_UNDEFINED_VALUE_OUT_OF_SCOPE, facts);
    } else {
        flag_node(check, reader, MSG_UNDEFINED_VALUE_NOWHERE, facts);
    }
}

static void check_node_values(Resolver *r, const Node *node) {
    OnnxCheck *check = r->check;
    for (uint32_t i = 0; i < node->inputs.count && !has_too_many_faults(check); i++)
        if (node->inputs.items[i] && !is_defined(node->inputs.items[i]))
            flag_unresolved(r, node, node->inputs.items[i]->name);
    for (uint32_t i = 0; i < node->outputs.count && !has_too_many_faults(check); i++) {
        const Value *value = node->outputs.items[i];
        const Value *earlier = value->onnx ? value->onnx->earlier : NULL;
        if (earlier)
            flag_node(check, node, MSG_DUPLICATE_NAME_VALUE,
                      (Facts){.name = quote_name(check->arena, value->name),
                              .other = maker_subject(check, earlier).text});
    }
}

static void check_block_values(OnnxCheck *check, const Block *block) {
    for (uint32_t i = 0; i < block->parameters.count && !has_too_many_faults(check); i++) {
        const Value *value = block->parameters.items[i];
        if (value->onnx && value->onnx->earlier)
            flag(check, block_subject(check, block), MSG_DUPLICATE_NAME_ENTRY,
                 (Facts){.part = is_graph_input(value) ? "input" : "initializer",
                         .name = quote_name(check->arena, value->name)});
    }
    for (uint32_t i = 0; i < block->results.count && !has_too_many_faults(check); i++) {
        const Value *value = block->results.items[i];
        if (*value->name && value->block != block)
            flag(check, block_subject(check, block),
                 is_defined(value) ? MSG_UNDEFINED_VALUE_OUTER_OUTPUT : MSG_UNDEFINED_VALUE_OUTPUT,
                 (Facts){.name = quote_name(check->arena, value->name)});
    }
}

// The runtime checks this after it has made initializers of Constants, and it renames the nodes
// of a function as it inlines them.
static void check_node_name(Resolver *r, const Node *node, Map *names) {
    if (!node->name || node->parent->onnx->function || equals(node->op, "onnx::Constant"))
        return;
    map_reserve(r->arena, names, node->parent->nodes.count);
    if (!map_add(r->arena, names, str_from(node->name)))
        flag_node(r->check, node, MSG_DUPLICATE_NAME_NODE, (Facts){0});
}

void check_onnx_values(OnnxCheck *check) {
    Arena scratch = {0};
    Resolver resolver = {check, &scratch};
    for (uint32_t i = 0; i < check->model->blocks.count; i++) {
        const Block *block = check->model->blocks.items[i];
        Map names = {0};
        for (uint32_t j = 0; j < block->nodes.count; j++) {
            check_node_values(&resolver, block->nodes.items[j]);
            check_node_name(&resolver, block->nodes.items[j], &names);
        }
        check_block_values(check, block);
    }
    arena_free(&scratch);
}
