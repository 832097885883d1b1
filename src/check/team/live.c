#include "check/team/live.h"

#include "base/buf.h"
#include "base/map.h"
#include "ir/onnx.h"

typedef struct {
    Arena *arena;
    Life *lives;
    Vec(const Node *) pending;
    Map functions; // Of an ONNX model.
} Marker;

static void mark_node(Marker *m, const Node *node) {
    if (node && m->lives[node->id] == DEAD) {
        m->lives[node->id] = LIVE;
        vec_push(m->arena, &m->pending, node);
    }
}

static void mark_values(Marker *m, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        mark_node(m, values.items[i] ? values.items[i]->node : NULL);
}

static Str base_name(const Node *node) {
    Str name = str_from(node_base_name(node));
    return str_split(&name, '.');
}

// Later nodes read the output of a write, unless it went to a view or to what the caller owns.
static bool writes_elsewhere(const Node *node) {
    Str name = base_name(node);
    const Value *target = node_input(node, 0);
    if (!target || !str_ends_with(name, STR("_")) || str_ends_with(name, STR("__")))
        return false;
    return !target->node ||
           is_one_of(base_name(target->node), "select slice narrow view reshape flatten transpose "
                                              "permute t squeeze unsqueeze diagonal split chunk");
}

static Str function_key(Arena *arena, const char *domain, const char *name) {
    return str_from(format(arena, "%s::%s", domain ? domain : "", name));
}

static void index_functions(Marker *m, const OnnxModel *model) {
    for (uint32_t i = 0; model && i < model->functions.count; i++) {
        const OnnxFunction *function = model->functions.items[i];
        map_put(m->arena, &m->functions, function_key(m->arena, function->domain, function->name),
                (void *)function);
    }
}

static const OnnxFunction *function_called(const Marker *m, const Node *node) {
    const OnnxOperator *op = m->functions.count ? node->onnx->op : NULL;
    return op ? map_get(&m->functions, function_key(m->arena, op->domain, op->callee)) : NULL;
}

static const Life *mark_from_results(const Graph *graph) {
    Marker m = {graph->arena, arena_array(graph->arena, Life, graph->nodes.count)};
    Vec(const Node *) calls = {0};
    index_functions(&m, graph->onnx);
    mark_values(&m, graph->body->results);
    for (uint32_t i = 0; graph->dialect == DIALECT_PROGRAM && i < graph->nodes.count; i++)
        if (writes_elsewhere(graph->nodes.items[i]))
            mark_node(&m, graph->nodes.items[i]);
    while (m.pending.count) {
        const Node *node = m.pending.items[--m.pending.count];
        mark_values(&m, node->inputs);
        for (uint32_t i = 0; i < node->blocks.count; i++)
            mark_values(&m, node->blocks.items[i]->results);
        const OnnxFunction *function = function_called(&m, node);
        if (function) {
            mark_values(&m, function->body->results);
            vec_push(m.arena, &calls, node);
        }
    }
    for (uint32_t i = 0; i < calls.count; i++)
        m.lives[calls.items[i]->id] = DEAD;
    return m.lives;
}

const Life *live_nodes(const Graph *graph) {
    return graph->dialect == DIALECT_TORCHSCRIPT ? find_liveness(graph, DROP_SIDE_EFFECTS).nodes
                                                 : mark_from_results(graph);
}
