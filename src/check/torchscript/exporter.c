#include "check/torchscript/torchscript.h"

static void check_node(GraphCheck *check, const Node *node) {
    static bool (*const checks[])(GraphCheck *, const Node *) = {
        check_tuple_item,
        check_constant_operands,
        check_dict,
        check_autograd_function,
        check_update,
        check_absent_values,
        check_state,
        check_lost_rank,
        check_operator,
        check_complex,
        check_translated_numbers,
    };
    for (size_t i = 0; i < countof(checks); i++)
        if (checks[i](check, node))
            return;
}

static void check_translation(GraphCheck *check, const Block *block);

// A condition on ranks or sizes can become an ONNX constant, and then one arm is never translated.
static void check_arm(GraphCheck *check, const Node *branch, uint32_t arm) {
    const Value *condition = branch->inputs.items[0];
    Doubt outer = check->ambient;
    bool may_be_static = condition->stage > STAGE_ATTRIBUTE && condition->stage < STAGE_RUN_TIME &&
                         !has_behaviour(TRANSLATES_UNTAKEN_BRANCHES, check->target);
    if (may_be_static && !literal_is_number(condition->literal)) {
        check->ambient = outer ? outer : DOUBT_STATIC_BRANCH;
    } else if (may_be_static && (condition->literal->real == 0) != arm) {
        if (condition->stage == STAGE_RANK)
            return;
        check->ambient = DOUBT_UNTAKEN_BRANCH;
    }
    check_translation(check, branch->blocks.items[arm]);
    check->ambient = outer;
}

static void check_translation(GraphCheck *check, const Block *block) {
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        const Node *node = block->nodes.items[i];
        if (check->live.nodes[node->id] == DEAD)
            continue;
        check_node(check, node);
        for (uint32_t arm = 0; node->kind == OP_IF && arm < 2; arm++)
            check_arm(check, node, arm);
        if (node->kind == OP_LOOP)
            check_translation(check, node->blocks.items[0]);
    }
}

static Liveness everything_live(const Graph *graph) {
    Liveness all = {.nodes = arena_array(graph->arena, Life, graph->nodes.count)};
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        all.nodes[i] = LIVE;
    return all;
}

// The real pass raises at once on a tuple that it cannot take apart, even in dead code. Of an
// operator that refuses tuples it only warns, and raises if that outlives the next clean-up.
static void check_lowering(GraphCheck *check) {
    Liveness met = check->live;
    TupleFaults faults =
        lower_tuples(check->graph, !fails_here(check, MSG_TUPLE_NOT_FORWARDED_FUNCTION_RESULT));
    if (!faults.count)
        return;
    Liveness after = find_liveness(check->graph, KEEP_SIDE_EFFECTS);
    bool is_fatal_when_dead = has_behaviour(REFUSES_DEAD_TUPLES, check->target);
    for (uint32_t i = 0; i < faults.count; i++) {
        TupleFault fault = faults.items[i];
        Life *life = &met.nodes[fault.node->id];
        bool is_refusal = fault.kind == TUPLE_INTO_OP || fault.kind == TUPLE_OUT_OF_OP;
        if (is_refusal && !is_fatal_when_dead && after.nodes[fault.node->id] < *life)
            *life = after.nodes[fault.node->id];
        if (*life != DEAD)
            check_tuple_fault(check, fault);
    }
}

void check_torchscript_export(Findings *findings, Graph *graph, Setting setting) {
    GraphCheck check = {findings->arena, findings,       graph,
                        setting,         setting.target, .is_traced = is_traced(graph)};
    bool keeps_mutated = has_behaviour(KEEPS_SCALED_CONSTANTS, check.target) &&
                         has_behaviour(KEEPS_CLAMPED_CONSTANTS, check.target);
    check_opset(&check);
    if (!check_forward(&check))
        return;

    drop_newer_defaults(graph, check.target);
    inline_forks(graph);
    mark_constants(graph);
    bool will_be_frozen = is_unfrozen_module(graph) && !may_be_traced_module(&check);
    if (will_be_frozen || !has_behaviour(LOWERS_TUPLES_BEFORE_FOLDING, check.target)) {
        (will_be_frozen ? freeze : simplify)(graph, keeps_mutated);
        check.live = find_liveness(graph, KEEP_SIDE_EFFECTS);
    } else {
        check.live = everything_live(graph);
    }
    if (will_be_frozen)
        block_walk(graph->body, check_frozen_node, &check);
    check_uninlined_calls(&check);
    block_walk(graph->body, check_python_call, &check);
    check_lowering(&check);

    simplify(graph, keeps_mutated);
    check.live = find_liveness(graph, DROP_SIDE_EFFECTS);
    survey_dicts(&check);
    survey_ranks(&check);
    check_inputs(&check);
    check_translation(&check, graph->body);
    check_writes_through_views(&check);
    check_outputs(&check);
}
