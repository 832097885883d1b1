#include "check/torchscript/passes/passes.h"

typedef struct {
    Graph *graph;
    bool keeps_mutated_tensors;
    Unroller *unroller; // NULL unless it is the time to unroll loops.
    Peephole peephole;
    Freezer freezer;
    bool removed_branch;
} Simplifier;

static Stage later(Stage a, Stage b) { return a > b ? a : b; }
static Stage earlier(Stage a, Stage b) { return a < b ? a : b; }

bool is_unfrozen_module(const Graph *graph) {
    Values parameters = graph->body->parameters;
    return parameters.count && parameters.items[0]->type->kind == TYPE_OBJECT;
}

// Scripting has no sample to take sizes from, and tracing knows no columns. Either kind of module
// may hold the other, so one node alone says nothing.
bool is_traced(const Graph *graph) {
    Values inputs = graph->body->parameters;
    if (is_unfrozen_module(graph) && !graph->is_archived && inputs.count > 1 &&
        inputs.items[1]->type->kind == TYPE_TENSOR)
        return inputs.items[1]->type->has_rank;
    bool is_located = false;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (node->stack.count && !was_traced(node))
            return false;
        is_located |= node->stack.count > 0;
    }
    return is_located;
}

// Of a loop that we have not unrolled, mostly because its trips are a constant that we do not know.
static bool may_be_unrolled(const Graph *graph, const Node *loop) {
    const Value *trips = loop->inputs.items[0];
    return is_unfrozen_module(graph) && trips->stage <= STAGE_ATTRIBUTE &&
           !node_attribute(loop, "stays") &&
           !(literal_is(trips->literal, LITERAL_INT) &&
             trips->literal->integer > MOST_UNROLLED_TRIPS);
}

bool may_be_dissolved(const Graph *graph, const Node *node) {
    if (node->kind == OP_IF)
        return is_unseen_condition(node->inputs.items[0]);
    return node->kind == OP_LOOP && may_be_unrolled(graph, node);
}

static void mark_constant(void *context, Node *node) {
    (void)context;
    if (node->kind != OP_CONSTANT)
        return;
    const Literal *value = node_attribute(node, "value");
    Value *output = node->outputs.items[0];
    output->stage = STAGE_CONSTANT;
    output->literal = value || node->attributes.count ? value : &none_literal;
}

void mark_constants(Graph *graph) { block_walk(graph->body, mark_constant, NULL); }

static Stage latest_input(const Node *node) {
    Stage stage = STAGE_CONSTANT;
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Value *input = node->inputs.items[i];
        // What is written to does not fold here, though it may once it is ONNX.
        stage = later(stage, input->mutated ? later(input->stage, STAGE_SIZE) : input->stage);
    }
    return stage;
}

// The latest that the outputs can be known, for operators that read only a tensor's metadata.
static Stage latest_possible(const Node *node) {
    if (node_is_one_of(node, "dim dtype device layout is_cuda is_floating_point is_complex "
                             "is_nested is_sparse is_quantized isinstance"))
        return STAGE_RANK;
    if (node_is_one_of(node, "size numel shape len _shape_as_tensor zeros_like ones_like "
                             "new_zeros new_ones"))
        return STAGE_SIZE;
    if (node_is_one_of(node, "type_as to") && node->inputs.count)
        return later(node->inputs.items[0]->stage, STAGE_SIZE);
    return STAGE_RUN_TIME;
}

static Stage output_stage(const Node *node) {
    if (is_call(node))
        return STAGE_ATTRIBUTE;
    // With no input to compute from, a node reads state, as aten::is_grad_enabled does.
    bool reads_state =
        !node->inputs.count && !node_is_one_of(node, "ListConstruct TupleConstruct DictConstruct");
    if (reads_state || is_random(node) || has_side_effects(node) || node->blocks.count)
        return STAGE_RUN_TIME;
    return earlier(latest_input(node), latest_possible(node));
}

static void stage_outputs(Simplifier *s, const Node *node) {
    Arena *arena = s->graph->arena;
    Stage stage = output_stage(node);
    for (uint32_t i = 0; i < node->outputs.count; i++) {
        Value *output = node->outputs.items[i];
        output->stage = output->mutated ? later(stage, STAGE_SIZE) : stage;
    }
    if (is_mutation(node) && node->inputs.items[0]->mutated)
        node->inputs.items[0]->stage = stage;
    bool unpacks = node->kind == OP_LIST_UNPACK || node->kind == OP_TUPLE_UNPACK;
    for (uint32_t i = 0; unpacks && i < node->outputs.count; i++)
        node->outputs.items[i]->literal = item_of(known_operand(node, 0), literal_int(arena, i));
    if (!unpacks && node->outputs.count == 1)
        node->outputs.items[0]->literal = evaluate(arena, node);
    infer_tensor_type(arena, node);
}

static void simplify_into(Simplifier *s, Block *from, Block *into);

static bool is_known_scalar(const Value *value) {
    return value->stage == STAGE_CONSTANT && literal_is_scalar(value->literal);
}

// An If that may yet turn out static is as early as its earliest arm. Arms that agree make the
// condition irrelevant, as in `x.any() and self.training`.
static void merge_arms(Value *output, const Value *condition, Value *when_true, Value *when_false) {
    bool are_known = is_known_scalar(when_true) && is_known_scalar(when_false);
    if (when_true == when_false ||
        (are_known && literal_equals(when_true->literal, when_false->literal))) {
        replace_value(output, when_true);
    } else if (output->type->kind == TYPE_BOOL && !are_known &&
               later(when_true->stage, when_false->stage) <= STAGE_ATTRIBUTE) {
        output->stage = STAGE_ATTRIBUTE;
    } else if (literal_is_number(condition->literal)) {
        const Value *taken = condition->literal->real != 0 ? when_true : when_false;
        output->stage = later(condition->stage, taken->stage);
        output->literal = taken->literal;
    } else {
        output->stage = later(condition->stage, earlier(when_true->stage, when_false->stage));
        output->stage = later(output->stage, STAGE_ATTRIBUTE);
    }
}

// Returns whether the node is still needed.
static bool simplify_if(Simplifier *s, Node *node, Block *into) {
    const Value *condition = node->inputs.items[0];
    Block **arms = node->blocks.items;
    if (condition->stage == STAGE_CONSTANT && literal_is_number(condition->literal)) {
        Block *taken = arms[condition->literal->real == 0];
        s->removed_branch = true;
        simplify_into(s, taken, into);
        for (uint32_t i = 0; i < node->outputs.count; i++)
            replace_value(node->outputs.items[i], taken->results.items[i]);
        return false;
    }
    simplify_into(s, arms[0], arms[0]);
    simplify_into(s, arms[1], arms[1]);
    for (uint32_t i = 0; i < node->outputs.count; i++)
        merge_arms(node->outputs.items[i], condition, arms[0]->results.items[i],
                   arms[1]->results.items[i]);
    return true;
}

static bool is_at_most_zero(const Value *value) {
    return value->stage == STAGE_CONSTANT && literal_is_number(value->literal) &&
           value->literal->real <= 0;
}

// Returns whether the node is still needed.
static bool simplify_loop(Simplifier *s, Node *node, Block *into) {
    Block *trips = s->unroller ? unroll(s->unroller, node) : NULL;
    if (trips) {
        simplify_into(s, trips, into);
        return false;
    }
    Block *body = node->blocks.items[0];
    bool never_runs =
        is_at_most_zero(node->inputs.items[0]) || is_at_most_zero(node->inputs.items[1]);
    bool may_unroll = may_be_unrolled(s->graph, node);
    if (may_unroll)
        body->parameters.items[0]->stage = STAGE_ATTRIBUTE;
    for (uint32_t i = 0; i < node->outputs.count; i++) {
        Value *initial = node->inputs.items[i + LOOP_CARRIED_INPUT];
        Value *carried = body->parameters.items[i + LOOP_CARRIED_IN_BODY];
        if (never_runs)
            replace_value(node->outputs.items[i], initial);
        else if (may_unroll)
            carried->stage = node->outputs.items[i]->stage = later(initial->stage, STAGE_ATTRIBUTE);
    }
    if (!never_runs)
        simplify_into(s, body, body);
    return !never_runs;
}

// Returns whether the node is still needed.
static bool simplify_node(Simplifier *s, Node *node, Block *into) {
    resolve_all(node->inputs);
    if (node->kind == OP_IF)
        return simplify_if(s, node, into);
    if (node->kind == OP_LOOP)
        return simplify_loop(s, node, into);
    for (uint32_t i = 0; i < node->blocks.count; i++)
        simplify_into(s, node->blocks.items[i], node->blocks.items[i]);
    if (node->kind == OP_GET_ATTR)
        freeze_attribute(&s->freezer, node);
    else if (peephole(&s->peephole, node))
        return !node->outputs.items[0]->replacement;
    else if (node->kind != OP_CONSTANT)
        stage_outputs(s, node);
    return true;
}

static void simplify_into(Simplifier *s, Block *from, Block *into) {
    Nodes nodes = take_nodes(from);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (simplify_node(s, nodes.items[i], into))
            append_node(s->graph, into, nodes.items[i]);
    resolve_all(from->results);
}

// A removed branch may have held the only write to a value, which can then fold in another round.
static void run_rounds(Simplifier options) {
    enum { MOST_ROUNDS = 3 };
    Graph *graph = options.graph;
    bool traced = is_traced(graph);
    if (is_unfrozen_module(graph))
        graph->body->parameters.items[0]->stage = STAGE_ATTRIBUTE;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        mark_mutated_values(graph, options.keeps_mutated_tensors);
        Simplifier simplifier = options;
        simplifier.peephole.arena = graph->arena;
        simplifier.freezer = survey_attributes(graph, traced);
        simplify_into(&simplifier, graph->body, graph->body);
        if (!simplifier.removed_branch)
            return;
    }
}

void simplify(Graph *graph, bool keeps_mutated_tensors) {
    run_rounds((Simplifier){graph, keeps_mutated_tensors});
}

// Loops are unrolled once, so it does not help if the trips of this one become a constant later.
static void mark_staying_loop(void *graph, Node *node) {
    if (node->kind == OP_LOOP && node->inputs.items[0]->stage > STAGE_ATTRIBUTE)
        vec_push(((Graph *)graph)->arena, &node->attributes,
                 ((Attribute){"stays", &opaque_literal}));
}

// In the order of runOptimization, which has no peephole after the counters have folded.
void freeze(Graph *graph, bool keeps_mutated_tensors) {
    Unroller unroller = {graph};
    run_rounds((Simplifier){graph, keeps_mutated_tensors, &unroller});
    if (!unroller.copied)
        return;
    Simplifier after = {graph, keeps_mutated_tensors};
    block_walk(graph->body, mark_staying_loop, graph);
    fold_appends(graph);
    run_rounds(after);
    mark_constants(graph);
    after.peephole.spares_containers = true;
    run_rounds(after);
}
