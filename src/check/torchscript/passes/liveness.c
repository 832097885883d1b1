#include "check/torchscript/passes/passes.h"

// What a marking assumes of the conditions and callees that we cannot see. A node is surely live
// if it is needed both when all such conditions hold and when none does.
typedef enum { ASSUME_ANYTHING, ASSUME_TRUE, ASSUME_FALSE } Assumption;

// The memory behind a value and its views, or behind an attribute.
typedef struct {
    Nodes writers; // In order.
    uint32_t live_writers;
    bool is_unread; // An attribute, since its last assignment.
    uint32_t born;  // The position of what made it.
} Storage;

typedef struct {
    const Graph *graph;
    Arena *arena;
    EffectPolicy policy;
    // By node: its place in running order, and the last place inside its blocks.
    uint32_t *position, *end;
    uint32_t clock;
    // By value. A write to a slice is exported as a write to the `whole`. A write through any other
    // view is not: it reaches only the later uses of its `own` target.
    Storage **own, **whole;
    bool *is_used;
    Map attributes;
    Nodes roots;
    bool has_unseen;

    Assumption assumption;
    bool *live_nodes, *live_values;
    Vec(Storage *) storages;
    Nodes pending_nodes;
    Values pending_values;
} LivenessMarker;

static Storage *new_storage(LivenessMarker *m, uint32_t born) {
    Storage *storage = arena_new(m->arena, Storage);
    storage->born = born;
    vec_push(m->arena, &m->storages, storage);
    return storage;
}

static void give_storage(LivenessMarker *m, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        m->own[values.items[i]->id] = m->whole[values.items[i]->id] = new_storage(m, m->clock);
}

static Storage *attribute_storage(LivenessMarker *m, const Node *node) {
    const Storage *object = m->own[node->inputs.items[0]->id];
    Str name = str_from(format(m->arena, "%p %s", (const void *)object, node_string(node, "name")));
    if (!map_get(&m->attributes, name))
        map_put(m->arena, &m->attributes, name, new_storage(m, 0));
    return map_get(&m->attributes, name);
}

static void note_assignment(LivenessMarker *m, Storage *attribute, Node *node) {
    if (attribute->is_unread && vec_last(attribute->writers)->parent == node->parent)
        attribute->writers.count--; // Overwritten.
    vec_push(m->arena, &attribute->writers, node);
    attribute->is_unread = true;
}

static void note_aliasing(LivenessMarker *m, Node *node) {
    uint32_t input = node->inputs.count ? node->inputs.items[0]->id : 0;
    uint32_t output = node->outputs.count ? node->outputs.items[0]->id : 0;
    if (node->kind == OP_SET_ATTR) {
        note_assignment(m, attribute_storage(m, node), node);
    } else if (node->kind == OP_GET_ATTR) {
        m->own[output] = m->whole[output] = attribute_storage(m, node);
        m->own[output]->is_unread = false;
    } else if (is_mutation(node) && m->own[input]) {
        vec_push(m->arena, &m->own[input]->writers, node);
        if (m->whole[input] != m->own[input])
            vec_push(m->arena, &m->whole[input]->writers, node);
        if (node->outputs.count) {
            m->own[output] = m->own[input];
            m->whole[output] = m->whole[input];
        }
    } else if (node->inputs.count && node->outputs.count && node_is_one_of(node, "select slice") &&
               m->whole[input]) {
        m->whole[output] = m->whole[input];
    }
}

static void note_uses(LivenessMarker *m, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        m->is_used[values.items[i]->id] = true;
}

static void survey(LivenessMarker *m, const Block *block) {
    give_storage(m, block->parameters);
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        Node *node = block->nodes.items[i];
        m->position[node->id] = ++m->clock;
        for (uint32_t j = 0; j < node->blocks.count; j++)
            survey(m, node->blocks.items[j]);
        m->end[node->id] = ++m->clock;
        give_storage(m, node->outputs);
        note_aliasing(m, node);
        note_uses(m, node->inputs);
        if (m->policy == KEEP_SIDE_EFFECTS && has_side_effects(node))
            vec_push(m->arena, &m->roots, node);
        m->has_unseen |= is_call(node) || may_be_dissolved(m->graph, node);
    }
    note_uses(m, block->results);
}

static bool is_assumed_dissolved(const LivenessMarker *m, const Node *node) {
    return m->assumption != ASSUME_ANYTHING && may_be_dissolved(m->graph, node);
}

// A loop whose trips we do not know is taken as the condition that it runs at all.
static bool is_assumed_untaken(const LivenessMarker *m, const Block *block) {
    const Node *owner = block->owner;
    if (!is_assumed_dissolved(m, owner))
        return false;
    if (owner->kind == OP_LOOP)
        return m->assumption == ASSUME_FALSE && !owner->inputs.items[0]->literal;
    return block != owner->blocks.items[m->assumption == ASSUME_FALSE];
}

static void mark_node(LivenessMarker *m, Node *node) {
    if (m->live_nodes[node->id])
        return;
    for (const Block *block = node->parent; block->owner; block = block->owner->parent)
        if (is_assumed_untaken(m, block))
            return;
    m->live_nodes[node->id] = true;
    vec_push(m->arena, &m->pending_nodes, node);
}

// A read sees the writes before it and, inside a loop, those of the trip before.
static void mark_writers(LivenessMarker *m, Storage *storage, uint32_t position,
                         const Block *block) {
    if (!storage || storage->live_writers == storage->writers.count)
        return;
    for (; block->owner; block = block->owner->parent)
        if (block->owner->kind == OP_LOOP && m->position[block->owner->id] > storage->born)
            position = m->end[block->owner->id];
    while (storage->live_writers < storage->writers.count &&
           m->position[storage->writers.items[storage->live_writers]->id] < position)
        mark_node(m, storage->writers.items[storage->live_writers++]);
}

static void mark_use(LivenessMarker *m, Value *value, uint32_t position, const Block *block) {
    value = resolved(value);
    mark_writers(m, m->own[value->id], position, block);
    if (!m->live_values[value->id]) {
        m->live_values[value->id] = true;
        vec_push(m->arena, &m->pending_values, value);
    }
}

static void mark_input(LivenessMarker *m, const Node *node, uint32_t index) {
    mark_use(m, node->inputs.items[index], m->position[node->id], node->parent);
}

static void mark_inputs(LivenessMarker *m, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        mark_input(m, node, i);
}

static void mark_result(LivenessMarker *m, const Block *block, uint32_t index) {
    if (!block->owner || !is_assumed_untaken(m, block))
        mark_use(m, block->results.items[index],
                 block->owner ? m->end[block->owner->id] : UINT32_MAX, block);
}

static void mark_results(LivenessMarker *m, const Block *block) {
    for (uint32_t i = 0; i < block->results.count; i++)
        mark_result(m, block, i);
}

static void mark_carried(LivenessMarker *m, const Node *loop, uint32_t index) {
    mark_input(m, loop, index + LOOP_CARRIED_INPUT);
    mark_result(m, loop->blocks.items[0], index + LOOP_CARRIED_IN_BODY);
}

static void follow_parameter(LivenessMarker *m, const Value *parameter) {
    const Node *owner = parameter->block->owner;
    if (owner && owner->kind == OP_LOOP && parameter->index >= LOOP_CARRIED_IN_BODY)
        mark_carried(m, owner, parameter->index - LOOP_CARRIED_IN_BODY);
}

static void follow_loop_output(LivenessMarker *m, const Node *loop, uint32_t index) {
    const Block *body = loop->blocks.items[0];
    if (is_assumed_dissolved(m, loop) && !is_assumed_untaken(m, body))
        mark_result(m, body, index + LOOP_CARRIED_IN_BODY);
    else
        mark_carried(m, loop, index);
}

static void follow_value(LivenessMarker *m, const Value *value) {
    Node *node = value->node;
    if (!node)
        follow_parameter(m, value);
    if (!node || value->stage == STAGE_CONSTANT)
        return;
    mark_node(m, node);
    if (is_dropped_update(node))
        mark_inputs(m, node);
    if (node->kind == OP_LOOP)
        follow_loop_output(m, node, value->index);
    for (uint32_t arm = 0; node->kind == OP_IF && arm < 2; arm++)
        mark_result(m, node->blocks.items[arm], value->index);
}

// As in the real pass, a carried value lives as soon as the body mentions it.
static void follow_loop(LivenessMarker *m, const Node *loop) {
    const Block *body = loop->blocks.items[0];
    mark_input(m, loop, 0);
    mark_input(m, loop, 1);
    mark_result(m, body, 0);
    for (uint32_t i = 0; i < loop->outputs.count; i++)
        if (m->is_used[body->parameters.items[i + LOOP_CARRIED_IN_BODY]->id])
            mark_carried(m, loop, i);
}

static bool is_surely_written(const LivenessMarker *m, const Value *container) {
    const Storage *storage = m->own[container->id];
    if (!storage || !storage->writers.count)
        return false;
    const Node *owner = vec_last(storage->writers)->parent->owner;
    return !owner || !may_be_dissolved(m->graph, owner);
}

static bool reads_by_folded_key(const Node *node) {
    for (uint32_t i = 1; i < node->inputs.count; i++)
        if (node->inputs.items[i]->stage > STAGE_ATTRIBUTE)
            return false;
    // With a known key, our own peephole has had its turn.
    if (node->kind == OP_GET_ITEM && literal_is_scalar(node->inputs.items[1]->literal) &&
        made_by(node->inputs.items[0], OP_LIST_CONSTRUCT) && !node->inputs.items[0]->mutated)
        return false;
    return node->inputs.count && node_is_one_of(node, "__getitem__ TupleIndex slice len");
}

// Once freezing has folded the key, the peephole may take one item and leave the container dead.
// The container may itself be such an item.
static bool may_bypass_container(const LivenessMarker *m, const Node *node) {
    enum { MOST_LEVELS = 16 };
    for (int level = 0; is_unfrozen_module(m->graph) && level < MOST_LEVELS; level++) {
        if (!reads_by_folded_key(node))
            return false;
        const Value *container = node->inputs.items[0];
        node = container->node ? container->node : container->block->owner;
        if (!node || container->type->kind == TYPE_TENSOR || is_surely_written(m, container))
            return false;
        if (node->kind != OP_GET_ITEM)
            return node_is_one_of(node, "ListConstruct TupleConstruct DictConstruct") ||
                   may_be_dissolved(m->graph, node);
    }
    return is_unfrozen_module(m->graph);
}

static void follow_node(LivenessMarker *m, const Node *node) {
    if (node->parent->owner)
        mark_node(m, node->parent->owner);
    if (m->assumption != ASSUME_ANYTHING &&
        (is_call(node) || may_be_dissolved(m->graph, node) || may_bypass_container(m, node)))
        return;
    if (node->kind == OP_LOOP) {
        follow_loop(m, node);
        return;
    }
    if (m->policy == DROP_SIDE_EFFECTS && is_dropped_update(node))
        return; // It counts as live, so that its loss is reported, but its operands are lost too.
    mark_inputs(m, node);
    for (uint32_t i = 0; node->kind != OP_IF && i < node->blocks.count; i++)
        mark_results(m, node->blocks.items[i]);
}

static void mark(LivenessMarker *m, Assumption assumption) {
    m->assumption = assumption;
    m->live_nodes = arena_array(m->arena, bool, m->graph->nodes.count);
    m->live_values = arena_array(m->arena, bool, m->graph->value_count);
    for (uint32_t i = 0; i < m->storages.count; i++)
        m->storages.items[i]->live_writers = 0;
    for (uint32_t i = 0; i < m->roots.count; i++)
        mark_node(m, m->roots.items[i]);
    mark_results(m, m->graph->body);
    while (m->pending_nodes.count || m->pending_values.count) {
        if (m->pending_nodes.count)
            follow_node(m, m->pending_nodes.items[--m->pending_nodes.count]);
        else
            follow_value(m, m->pending_values.items[--m->pending_values.count]);
    }
}

static void record(Life *lives, const bool *marks, uint32_t count, Assumption assumption) {
    for (uint32_t i = 0; i < count; i++) {
        if (assumption == ASSUME_ANYTHING)
            lives[i] = marks[i] ? LIVE : DEAD;
        else if (lives[i] == LIVE && !marks[i])
            lives[i] = MAYBE_LIVE;
    }
}

Liveness find_liveness(const Graph *graph, EffectPolicy policy) {
    Arena scratch = {0};
    uint32_t nodes = graph->nodes.count;
    uint32_t values = graph->value_count;
    LivenessMarker marker = {
        .graph = graph,
        .arena = &scratch,
        .policy = policy,
        .has_unseen = is_unfrozen_module(graph),
        .position = arena_array(&scratch, uint32_t, nodes),
        .end = arena_array(&scratch, uint32_t, nodes),
        .own = arena_array(&scratch, Storage *, values),
        .whole = arena_array(&scratch, Storage *, values),
        .is_used = arena_array(&scratch, bool, values),
    };
    survey(&marker, graph->body);
    Liveness liveness = {arena_array(graph->arena, Life, nodes),
                         arena_array(graph->arena, Life, values)};
    Assumption last = marker.has_unseen ? ASSUME_FALSE : ASSUME_ANYTHING;
    for (Assumption assumption = ASSUME_ANYTHING; assumption <= last; assumption++) {
        mark(&marker, assumption);
        record(liveness.nodes, marker.live_nodes, nodes, assumption);
        record(liveness.values, marker.live_values, values, assumption);
    }
    arena_free(&scratch);
    return liveness;
}
