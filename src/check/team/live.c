#include "check/dynamo/dynamo.h"
#include "check/team/team.h"

typedef struct {
    Arena *arena;
    Life *lives;
    Vec(const Node *) pending;
    Map functions;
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

static Str function_key(Arena *arena, const char *domain, const char *name) {
    return str_from(format(arena, "%s::%s", domain ? domain : "", name));
}

static void index_functions(Marker *m, const OnnxModel *model) {
    for (uint32_t i = 0; i < model->functions.count; i++) {
        const OnnxFunction *function = model->functions.items[i];
        map_put(m->arena, &m->functions, function_key(m->arena, function->domain, function->name),
                (void *)function);
    }
}

static const OnnxFunction *function_called(const Marker *m, const Node *node) {
    const OnnxOperator *op = m->functions.count ? node->onnx->op : NULL;
    return op ? map_get(&m->functions, function_key(m->arena, op->domain, op->callee)) : NULL;
}

static const Life *live_in_onnx(const Graph *graph) {
    Marker m = {graph->arena, arena_array(graph->arena, Life, graph->nodes.count)};
    Vec(const Node *) calls = {0};
    index_functions(&m, graph->onnx);
    mark_values(&m, graph->body->results);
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

static const Life *live_in_program(const Graph *graph) {
    Setting setting = setting_for(EXPORTER_DYNAMO, graph->setup, graph->newest_release);
    const DynamoRelease *release = nearest_dynamo_release(setting.target.release);
    const bool *is_live = find_program_liveness(graph->arena, graph, release).nodes;
    Life *lives = arena_array(graph->arena, Life, graph->nodes.count);
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        lives[i] = is_live[i] ? LIVE : DEAD;
    return lives;
}

const Life *live_nodes(const Graph *graph) {
    if (graph->dialect == DIALECT_TORCHSCRIPT)
        return find_liveness(graph, DROP_SIDE_EFFECTS).nodes;
    return graph->dialect == DIALECT_PROGRAM ? live_in_program(graph) : live_in_onnx(graph);
}
