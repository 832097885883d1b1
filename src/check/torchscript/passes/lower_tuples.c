#include "check/torchscript/passes/passes.h"

typedef struct {
    Graph *graph;
    bool python_op_forwards;
    TupleFaults faults, optional_faults;
} TupleLowering;

static bool is_tuple(const Value *value) { return value->type->kind == TYPE_TUPLE; }

static void add_fault(TupleLowering *l, TupleFaultKind kind, const Node *node, Value *tuple) {
    vec_push(l->graph->arena, &l->faults, ((TupleFault){kind, node, tuple}));
}

static Value *construct(TupleLowering *l, const Value *like, Values elements) {
    const Node *origin = like->node ? like->node : like->block->owner;
    Node *node = add_detached_node(l->graph, OP_TUPLE_CONSTRUCT, origin);
    node->parent = like->block;
    node->inputs = elements;
    return graph_add_output(l->graph, node, like->name, like->type);
}

// Gives each element of `tuple` a value of its own, beside it, and makes the tuple of those.
static void split(TupleLowering *l, Value *tuple) {
    Values elements = {0};
    for (uint32_t i = 0; i < tuple->type->elements.count; i++) {
        const Type *type = tuple->type->elements.items[i];
        Value *element = tuple->node
                             ? graph_add_output(l->graph, tuple->node, tuple->name, type)
                             : graph_add_parameter(l->graph, tuple->block, tuple->name, type);
        element->stage = tuple->stage;
        if (literal_is(tuple->literal, LITERAL_SEQUENCE) && i < tuple->literal->items.count)
            element->literal = tuple->literal->items.items[i];
        vec_push(l->graph->arena, &elements, element);
    }
    replace_value(tuple, construct(l, tuple, elements));
}

// The loop also reaches the elements that it adds, and so splits at every depth.
static void split_deeply(TupleLowering *l, const Values *siblings) {
    for (uint32_t i = 0; i < siblings->count; i++)
        if (is_tuple(siblings->items[i]) && !siblings->items[i]->replacement)
            split(l, siblings->items[i]);
}

// Appends the elements that `source` gives to an If's or Loop's tuple. If it was not made by a
// construction, its fault has been noted, and the tuple itself keeps it alive.
static void append_elements(TupleLowering *l, Values *list, Value *source, const Type *type) {
    for (uint32_t i = 0; i < type->elements.count; i++) {
        bool is_matched = made_by(source, OP_TUPLE_CONSTRUCT) && i < source->node->inputs.count;
        vec_push(l->graph->arena, list,
                 resolved(is_matched ? source->node->inputs.items[i] : source));
    }
}

static void lower_block(TupleLowering *l, Block *block);

// The real pass splits an If's or Loop's own values one level deep, but its blocks' results fully.
static void split_handed_on(TupleLowering *l, Node *node, Value *output) {
    uint32_t first = node->outputs.count;
    split(l, output);
    for (uint32_t i = first; i < node->outputs.count; i++)
        if (is_tuple(node->outputs.items[i]))
            add_fault(l, TUPLE_NESTED, node, node->outputs.items[i]);
}

static void note_optional(TupleLowering *l, Node *node, Value *output, const Value *result) {
    if (output->type->kind == TYPE_OPTIONAL && is_tuple(result))
        vec_push(l->graph->arena, &l->optional_faults,
                 ((TupleFault){TUPLE_INTO_OPTIONAL, node, output}));
}

static void lower_if(TupleLowering *l, Node *node) {
    lower_block(l, node->blocks.items[0]);
    lower_block(l, node->blocks.items[1]);
    for (uint32_t i = 0, count = node->outputs.count; i < count; i++) {
        Value *output = node->outputs.items[i];
        for (uint32_t arm = 0; arm < 2; arm++) {
            Values *results = &node->blocks.items[arm]->results;
            note_optional(l, node, output, results->items[i]);
            if (is_tuple(output))
                append_elements(l, results, results->items[i], output->type);
        }
        if (is_tuple(output))
            split_handed_on(l, node, output);
    }
}

static void lower_loop(TupleLowering *l, Node *node) {
    Block *body = node->blocks.items[0];
    uint32_t count = node->outputs.count;
    for (uint32_t i = 0; i < count; i++) {
        Value *output = node->outputs.items[i];
        Value *carried = body->parameters.items[i + LOOP_CARRIED_IN_BODY];
        if (!is_tuple(output))
            continue;
        carried->type = output->type;
        add_fault(l, TUPLE_CARRIED, node, output);
        append_elements(l, &node->inputs, node->inputs.items[i + LOOP_CARRIED_INPUT], output->type);
        split(l, carried);
        split_handed_on(l, node, output);
    }
    lower_block(l, body);
    for (uint32_t i = 0; i < count; i++) {
        Value *output = node->outputs.items[i];
        Value *result = body->results.items[i + LOOP_CARRIED_IN_BODY];
        note_optional(l, node, output, result);
        if (is_tuple(output))
            append_elements(l, &body->results, result, output->type);
    }
}

static void lower_index(TupleLowering *l, Node *node, Value *tuple, Values elements) {
    const Value *index = node->inputs.items[1];
    int64_t position = position_in(index->literal, elements.count);
    if (index->stage > STAGE_ATTRIBUTE)
        add_fault(l, TUPLE_RUN_TIME_INDEX, node, tuple);
    else if (position >= 0)
        replace_value(node->outputs.items[0], elements.items[position]);
    split_deeply(l, &node->outputs);
}

static void lower_slice(TupleLowering *l, Node *node, Values elements) {
    const Literal *first = node_attribute(node, "beg");
    Value *output = node->outputs.items[0];
    Values slice = {0};
    for (uint32_t i = 0; literal_is(first, LITERAL_INT) && i < elements.count; i++)
        if (i >= first->integer && slice.count < output->type->elements.count)
            vec_push(l->graph->arena, &slice, elements.items[i]);
    replace_value(output, construct(l, output, slice));
}

// removeTupleNodes
static void lower_access(TupleLowering *l, Node *node, Value *tuple) {
    const Value *source = node->inputs.items[0];
    if (!made_by(source, OP_TUPLE_CONSTRUCT)) {
        bool is_nested = !source->node || made_by(source, OP_IF) || made_by(source, OP_LOOP);
        if (!is_nested) // Else its If or Loop has the fault.
            add_fault(l, TUPLE_UNMATCHED, node, tuple);
        split_deeply(l, &node->outputs);
        return;
    }
    Values elements = source->node->inputs;
    if (node->kind == OP_TUPLE_INDEX)
        lower_index(l, node, tuple, elements);
    else if (node->kind == OP_TUPLE_SLICE)
        lower_slice(l, node, elements);
    else
        for (uint32_t i = 0; i < node->outputs.count && i < elements.count; i++)
            replace_value(node->outputs.items[i], elements.items[i]);
}

// Calls, and what freezing folds, are gone before the real pass runs.
static bool forwards_tuples(const TupleLowering *l, const Node *node) {
    if (node->kind == OP_PYTHON)
        return l->python_op_forwards;
    return node_is_one_of(node, "Uninitialized TupleConstruct If Loop format __getitem__") ||
           is_call(node) ||
           (node->outputs.count && node->outputs.items[0]->stage <= STAGE_ATTRIBUTE);
}

static void note_refusals(TupleLowering *l, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (is_tuple(node->inputs.items[i])) {
            add_fault(l, TUPLE_INTO_OP, node, node->inputs.items[i]);
            return;
        }
    if (node->outputs.count && is_tuple(node->outputs.items[0]))
        add_fault(l, TUPLE_OUT_OF_OP, node, node->outputs.items[0]);
}

static void lower_node(TupleLowering *l, Node *node) {
    Value *first_input = node_input(node, 0);
    bool is_access = node->kind == OP_TUPLE_UNPACK || node->kind == OP_TUPLE_INDEX ||
                     node->kind == OP_TUPLE_SLICE;
    bool forwards = forwards_tuples(l, node);
    if (!is_access && !forwards)
        note_refusals(l, node);
    resolve_all(node->inputs);
    if (is_access) {
        lower_access(l, node, first_input);
    } else if (node->kind == OP_IF) {
        lower_if(l, node);
    } else if (node->kind == OP_LOOP) {
        lower_loop(l, node);
    } else if (node->kind != OP_TUPLE_CONSTRUCT) {
        for (uint32_t i = 0; i < node->blocks.count; i++)
            lower_block(l, node->blocks.items[i]);
        if (forwards)
            split_deeply(l, &node->outputs);
    }
}

static void lower_block(TupleLowering *l, Block *block) {
    for (uint32_t i = 0; i < block->nodes.count; i++)
        lower_node(l, block->nodes.items[i]);
    resolve_all(block->results);
}

TupleFaults lower_tuples(Graph *graph, bool python_op_forwards) {
    TupleLowering lowering = {.graph = graph, .python_op_forwards = python_op_forwards};
    split_deeply(&lowering, &graph->body->parameters);
    lower_block(&lowering, graph->body);
    for (uint32_t i = 0; i < lowering.optional_faults.count; i++)
        vec_push(graph->arena, &lowering.faults, lowering.optional_faults.items[i]);
    return lowering.faults;
}
