#include "check/dynamo/dynamo.h"

typedef struct {
    Arena *arena;
    const Graph *graph;
    const DynamoRelease *release;
    ProgramLiveness live;
    bool *is_read; // By the value id of a storage: later than the node that the walk has reached.
} Analysis;

static void add_argument_values(Arena *arena, Values *values, const Argument *argument) {
    for (uint32_t i = 0; argument && i < argument->values.count; i++)
        vec_push(arena, values, argument->values.items[i]);
}

Values written_values(Arena *arena, const Graph *graph, const Node *node) {
    const Overload *overload = find_overload(node->op);
    Values written = {0};
    const char *writes = overload ? table_text(overload->writes) : NULL;
    for (Str rest = str_from(writes ? writes : ""); rest.size;) {
        Str name = str_split(&rest, ' ');
        int64_t position = 0;
        str_to_int(str_split(&name, ':'), &position);
        add_argument_values(
            arena, &written,
            find_argument(graph->program, node, (uint32_t)position, str_copy(arena, name)));
    }
    return written;
}

// Decomposing puts the body of a `with` block in the place of its node.
static bool is_inlined(const Node *node) {
    return starts_with(node->op, "higher_order::wrap_with_") && node->blocks.count == 1 &&
           node->blocks.items[0]->parameters.count == node->inputs.count;
}

const Value *storage_of(const ProgramLiveness *live, const Value *value) {
    return live->storage[value->id] ? live->storage[value->id] : value;
}

static void share(Analysis *a, const Value *value, const Value *source) {
    a->live.storage[value->id] = storage_of(&a->live, source);
}

static void find_storages(Analysis *a, const Block *block);

static void find_node_storages(Analysis *a, const Node *node) {
    const Block *body = is_inlined(node) ? node->blocks.items[0] : NULL;
    for (uint32_t i = 0; body && i < node->inputs.count; i++)
        share(a, body->parameters.items[i], node->inputs.items[i]);
    for (uint32_t i = 0; i < node->blocks.count; i++)
        find_storages(a, node->blocks.items[i]);
    Values written = written_values(a->arena, a->graph, node);
    for (uint32_t i = 0; i < node->outputs.count; i++) {
        if (body && i < body->results.count)
            share(a, node->outputs.items[i], body->results.items[i]);
        else if (operator_is(node->op, OPERATOR_VIEW) && node->inputs.count)
            share(a, node->outputs.items[i], node->inputs.items[0]);
        else if (written.count == node->outputs.count)
            share(a, node->outputs.items[i], written.items[i]);
    }
}

static void find_storages(Analysis *a, const Block *block) {
    for (uint32_t i = 0; i < block->nodes.count; i++)
        find_node_storages(a, block->nodes.items[i]);
}

static void need(Analysis *a, const Value *value) {
    a->live.values[value->id] = true;
    a->is_read[storage_of(&a->live, value)->id] = true;
}

// The exporter erases these after the last removal of dead code, so what they test is translated.
static bool is_assertion(const Node *node) {
    return is_one_of(str_from(node->op), "aten::_assert_async.msg aten::_assert_scalar "
                                         "aten::_assert_tensor_metadata");
}

// A new state of the program's own input becomes an output, which is translated and then dropped.
static bool has_observed_write(const Analysis *a, const Node *node) {
    Values written = written_values(a->arena, a->graph, node);
    for (uint32_t i = 0; i < written.count; i++) {
        const Value *storage = storage_of(&a->live, written.items[i]);
        if (a->is_read[storage->id] || (!storage->node && storage->block == a->graph->body))
            return true;
    }
    return false;
}

static bool is_needed(const Analysis *a, const Node *node) {
    for (uint32_t i = 0; i < node->outputs.count; i++)
        if (a->live.values[node->outputs.items[i]->id])
            return true;
    return equals(node->op, "aten::_print") || has_observed_write(a, node);
}

static void need_inputs(Analysis *a, const Node *node) {
    const Overload *overload = find_overload(node->op);
    unsigned ignored = overload ? standing_in(overload, a->release).ignored : 0;
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Value *input = node->inputs.items[i];
        bool is_tensor = input->type->kind == TYPE_TENSOR;
        if (!is_tensor || !(ignored & 1))
            need(a, input);
        ignored >>= is_tensor;
    }
}

static void walk_back(Analysis *a, const Block *block);

static void walk_inlined(Analysis *a, const Node *node) {
    const Block *body = node->blocks.items[0];
    for (uint32_t i = 0; i < node->outputs.count && i < body->results.count; i++)
        if (a->live.values[node->outputs.items[i]->id])
            need(a, body->results.items[i]);
    walk_back(a, body);
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (a->live.values[body->parameters.items[i]->id])
            need(a, node->inputs.items[i]);
}

static void walk_whole(Analysis *a, const Block *block) {
    for (uint32_t i = 0; i < block->results.count; i++)
        need(a, block->results.items[i]);
    walk_back(a, block);
}

static void walk_back(Analysis *a, const Block *block) {
    for (uint32_t i = block->nodes.count; i--;) {
        const Node *node = block->nodes.items[i];
        if (is_inlined(node)) {
            walk_inlined(a, node);
        } else if (is_assertion(node)) {
            for (uint32_t j = 0; j < node->inputs.count; j++)
                need(a, node->inputs.items[j]);
        } else if (is_needed(a, node)) {
            a->live.nodes[node->id] = true;
            need_inputs(a, node);
            for (uint32_t j = 0; j < node->blocks.count; j++)
                walk_whole(a, node->blocks.items[j]);
        }
    }
}

ProgramLiveness find_program_liveness(Arena *arena, const Graph *graph,
                                      const DynamoRelease *release) {
    Analysis a = {arena,
                  graph,
                  release,
                  {arena_array(arena, bool, graph->nodes.count),
                   arena_array(arena, bool, graph->value_count),
                   arena_array(arena, const Value *, graph->value_count)},
                  arena_array(arena, bool, graph->value_count)};
    find_storages(&a, graph->body);
    walk_whole(&a, graph->body);
    return a.live;
}
