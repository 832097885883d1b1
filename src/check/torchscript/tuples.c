// tuple-not-forwarded, tuple-run-time-index, tuple-nested and tuple-unmatched
#include "check/torchscript/torchscript.h"

enum { MOST_STEPS = 32 };

static const Value *first_result(const Node *node, uint32_t index) {
    const Value *result = node->blocks.items[0]->results.items[index];
    // The other arm of an Optional yields None, and an arm that raises yields a placeholder.
    bool is_absent = made_by(result, OP_UNINITIALIZED) || literal_is(result->literal, LITERAL_NONE);
    return is_absent ? node->blocks.items[1]->results.items[index] : result;
}

// One step back along the tuple's way. Says what happened to it at `*node`.
static const Value *step_back(const Value *value, Step *step) {
    const Node *node = value->node ? value->node : value->block->owner;
    *step = (Step){.node = node};
    if (!node) {
        step->what = phrases[PHRASE_TUPLE_COMES_IN];
        return NULL;
    }
    switch (node->kind) {
    case OP_IF:
        step->what = phrases[PHRASE_TUPLE_LEAVES_BRANCH];
        return first_result(node, value->index);
    case OP_LOOP:
        step->what = phrases[PHRASE_TUPLE_CARRIED];
        return node->blocks.items[0]
            ->results.items[value->index + (value->node ? LOOP_CARRIED_IN_BODY : 0)];
    case OP_UNCHECKED_CAST:
        step->what = phrases[PHRASE_TUPLE_UNWRAPPED];
        return node->inputs.items[0];
    case OP_TUPLE_UNPACK:
    case OP_TUPLE_INDEX:
        step->what = phrases[PHRASE_TUPLE_UNPACKED];
        return value->replacement;
    case OP_TUPLE_CONSTRUCT:
    case OP_TUPLE_SLICE:
    case OP_CONSTANT:
        step->what = phrases[PHRASE_TUPLE_MADE];
        return NULL;
    default:
        step->what = phrases[PHRASE_TUPLE_COMES_OUT];
        return NULL;
    }
}

static bool has_step(Steps steps, const Node *node) {
    for (uint32_t i = 0; i < steps.count; i++)
        if (steps.items[i].node == node)
            return true;
    return false;
}

static void trace_flow(GraphCheck *check, Finding *finding, const Value *tuple, Phrase ending) {
    Steps backwards = {0};
    vec_push(check->arena, &backwards, ((Step){finding->node, phrases[ending]}));
    for (uint32_t hops = 0; tuple && hops < MOST_STEPS; hops++) {
        Step step = {0};
        tuple = step_back(tuple, &step);
        if (!has_step(backwards, step.node))
            vec_push(check->arena, &backwards, step);
    }
    while (backwards.count)
        vec_push(check->arena, &finding->flow, backwards.items[--backwards.count]);
}

// Freezing may dissolve the control flow that stands in a tuple's way.
static void doubt_if_dissolved(const GraphCheck *check, Finding *finding) {
    if (may_be_traced_module(check) && finding->node->kind != OP_PYTHON)
        set_doubt(finding, DOUBT_ORIGINAL_MODULE);
    for (const Node *node = finding->node; node; node = node->parent->owner)
        if (may_be_dissolved(check->graph, node))
            set_doubt(finding, DOUBT_UNSEEN);
    for (uint32_t i = 0; i < finding->flow.count; i++)
        if (finding->flow.items[i].node &&
            may_be_dissolved(check->graph, finding->flow.items[i].node))
            set_doubt(finding, DOUBT_UNSEEN);
}

static Finding *report_tuple(GraphCheck *check, const Node *node, const Value *tuple,
                             MessageId message, Phrase ending) {
    Facts facts = {.type = type_annotation(check->arena, tuple->type), .name = node->name};
    Finding *finding = report(check, node, message, facts);
    trace_flow(check, finding, tuple, ending);
    doubt_if_dissolved(check, finding);
    return finding;
}

static bool is_container(const Value *value) {
    return value && (value->type->kind == TYPE_LIST || value->type->kind == TYPE_DICT);
}

static void check_into_op(GraphCheck *check, const Node *node, const Value *tuple) {
    bool constructs = node->kind == OP_LIST_CONSTRUCT || node->kind == OP_DICT_CONSTRUCT;
    const Value *container = constructs ? node->outputs.items[0] : node->inputs.items[0];
    MessageId message = MSG_TUPLE_NOT_FORWARDED_INTO_OPERATOR;
    if (is_container(container)) {
        message = container->type->kind == TYPE_LIST ? MSG_TUPLE_NOT_FORWARDED_INTO_LIST
                                                     : MSG_TUPLE_NOT_FORWARDED_INTO_DICT;
        blame(check, container);
    } else if (node_is_one_of(node, "Print")) {
        message = MSG_TUPLE_NOT_FORWARDED_INTO_PRINT;
    }
    if (node->outputs.count)
        blame(check, node->outputs.items[0]);
    report_tuple(check, node, tuple, message, PHRASE_TUPLE_REFUSED);
}

// A container or an Optional may have come through any number of loops and branches.
static bool was_blamed_on_its_way(const GraphCheck *check, const Value *holder) {
    Step ignored = {0};
    for (uint32_t hops = 0; holder && hops < MOST_STEPS; hops++) {
        if (is_blamed(check, holder))
            return true;
        holder = step_back(holder, &ignored);
    }
    return false;
}

static void blame_its_way(GraphCheck *check, const Value *holder) {
    Step ignored = {0};
    for (uint32_t hops = 0; holder && hops < MOST_STEPS;
         hops++, holder = step_back(holder, &ignored))
        blame(check, holder);
}

static void check_origin(GraphCheck *check, const Value *tuple) {
    const Node *node = tuple->node;
    const Value *source = node_input(node, 0);
    if (!blame(check, tuple) || (is_container(source) && was_blamed_on_its_way(check, source)))
        return;
    if (node->kind == OP_UNCHECKED_CAST) {
        blame_its_way(check, source);
        report_tuple(check, node, tuple, MSG_TUPLE_UNMATCHED_OPTIONAL, PHRASE_TUPLE_UNMATCHED);
    } else if (node->kind == OP_PYTHON) {
        report_tuple(check, node, tuple, MSG_TUPLE_NOT_FORWARDED_FUNCTION_RESULT,
                     PHRASE_TUPLE_RETURNED);
    } else if (is_container(source)) {
        blame(check, source);
        report_tuple(check, node, tuple, MSG_TUPLE_NOT_FORWARDED_OUT_OF_CONTAINER,
                     PHRASE_TUPLE_OUT_OF_CONTAINER);
    } else {
        report_tuple(check, node, tuple, MSG_TUPLE_UNMATCHED_OPERATOR, PHRASE_TUPLE_FROM_OPERATOR);
    }
}

static void check_nested(GraphCheck *check, const Node *carrier, const Value *inner) {
    MessageId message = carrier->kind == OP_IF ? MSG_TUPLE_NESTED_BRANCH : MSG_TUPLE_NESTED_LOOP;
    bool is_erratic = carrier->kind == OP_LOOP && fails_here(check, MSG_TUPLE_UNMATCHED_CARRIED);
    if (fails_here(check, message) && !is_erratic)
        report_tuple(check, carrier, inner, message, PHRASE_TUPLE_NESTED);
}

static void check_into_optional(GraphCheck *check, const Node *carrier, const Value *optional) {
    if (fails_here(check, MSG_TUPLE_UNMATCHED_INTO_OPTIONAL) &&
        !was_blamed_on_its_way(check, optional)) {
        blame(check, optional);
        report_tuple(check, carrier, optional, MSG_TUPLE_UNMATCHED_INTO_OPTIONAL,
                     PHRASE_TUPLE_WRAPPED);
    }
}

// Lowering lets aten::__getitem__ through, and its translation then makes too few outputs.
bool check_tuple_item(GraphCheck *check, const Node *node) {
    if (node->kind != OP_GET_ITEM || node->outputs.items[0]->type->kind != TYPE_TUPLE)
        return false;
    if (node->outputs.items[0]->stage > STAGE_ATTRIBUTE)
        check_origin(check, node->outputs.items[0]);
    return true;
}

void check_tuple_fault(GraphCheck *check, TupleFault fault) {
    switch (fault.kind) {
    case TUPLE_INTO_OP:
        check_into_op(check, fault.node, fault.tuple);
        break;
    case TUPLE_OUT_OF_OP:
        check_origin(check, fault.tuple);
        break;
    case TUPLE_UNMATCHED:
        check_origin(check, fault.node->inputs.items[0]);
        break;
    case TUPLE_CARRIED:
        if (fails_here(check, MSG_TUPLE_UNMATCHED_CARRIED))
            report_tuple(check, fault.node, fault.tuple, MSG_TUPLE_UNMATCHED_CARRIED,
                         PHRASE_TUPLE_CARRIED);
        break;
    case TUPLE_NESTED:
        check_nested(check, fault.node, fault.tuple);
        break;
    case TUPLE_INTO_OPTIONAL:
        check_into_optional(check, fault.node, fault.tuple);
        break;
    case TUPLE_RUN_TIME_INDEX:
        report_tuple(check, fault.node, fault.tuple, MSG_TUPLE_RUN_TIME_INDEX_INDEX,
                     PHRASE_TUPLE_INDEXED);
        break;
    }
}
