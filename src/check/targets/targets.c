// Chooses the runtimes, and shows them each node as the walk for running passes it.
#include "check/targets/targets.h"

typedef struct {
    Vec(TargetCheck) checks;
    DataFlow flow;
} Targets;

static const char *runtime_name(Arena *arena, const RuntimeTable *table, Release release) {
    return format(arena, "%s %s", table->title, release_name(arena, release));
}

const char *upgrade_text(const TargetCheck *target, Release release) {
    Arena *arena = target->check->arena;
    if (!release)
        return "";
    return phrase(arena, PHRASE_OR_NEWER_RUNTIME,
                  (Facts){.runtime = runtime_name(arena, target->runtime.table, release)});
}

Finding *flag_for(TargetCheck *target, const Node *node, const char *condition, MessageId message,
                  Facts facts) {
    OnnxCheck *check = target->check;
    if (node)
        target->has_flagged[node->id] = true;
    if (has_too_many_faults(check))
        return NULL;
    facts.runtime = target->name;
    ModelPart subject = node ? node_subject(check, node) : (ModelPart){phrases[PHRASE_THE_MODEL]};
    Finding *finding =
        flag_if(check, target->doubt ? target->doubt : condition, subject, message, facts);
    if (finding)
        finding->runtime = target->runtime.table;
    return finding;
}

// The CPU provider's kernels were measured under every release, and the other tables under fewer.
static Release release_checked(const TargetCheck *target) {
    Runtime asked = target->runtime;
    if (asked.table->kinds & RUNTIME_IS_CPU_PROVIDER)
        return nearest_runtime(or_newest(asked.release))->release;
    bool is_between = target->tabled.older != target->tabled.newer;
    return is_between ? asked.release : target->tabled.older->release;
}

static const char *doubt_about(const TargetCheck *target, bool is_named) {
    Runtime asked = target->runtime;
    if (!is_named)
        return phrases[PHRASE_RUNTIME_NOT_NAMED];
    if (asked.table->kinds & RUNTIME_IS_UNMEASURED)
        return phrase(target->check->arena, PHRASE_READ_FROM_SOURCE,
                      (Facts){.name = runtime_text + target->tabled.older->build});
    if (asked.release > release_checked(target))
        return phrases[PHRASE_RUNTIME_IS_NEWER];
    bool is_older = asked.release && asked.release < release_checked(target);
    return is_older && !(asked.table->kinds & RUNTIME_IS_CPU_PROVIDER)
               ? phrases[PHRASE_RUNTIME_IS_OLDER]
               : NULL;
}

// For the report's last line.
static const char *assumption_of(const TargetCheck *target, bool is_named) {
    Arena *arena = target->check->arena;
    Runtime asked = target->runtime;
    Release checked = release_checked(target);
    Facts facts = {.runtime =
                       runtime_name(arena, asked.table, asked.release ? asked.release : checked),
                   .path = asked.source,
                   .release = release_name(arena, checked)};
    if (asked.source)
        facts.runtime = phrase(arena, PHRASE_RUNTIME_FOUND, facts);
    else if (!is_named)
        return phrase(arena, PHRASE_RUNTIME_ASSUMED, facts);
    if (asked.release && asked.release != checked)
        return phrase(arena, PHRASE_RUNTIME_NEAREST, facts);
    return facts.runtime;
}

static TargetCheck new_target_check(OnnxCheck *check, Runtime runtime, bool is_named) {
    Arena *arena = check->arena;
    const Runtime *installed =
        named_runtime(check->verdict->request.installed_runtimes, runtime.table);
    if (!runtime.release && installed)
        runtime = *installed;
    TargetCheck target = {check, runtime, .tabled = tabled_neighbours(runtime), .opsets_load = true,
                          .has_flagged = arena_array(arena, bool, check->graph->nodes.count)};
    if (runtime.table->kinds & RUNTIME_IS_ONNXRUNTIME)
        target.versions = nearest_runtime(release_checked(&target));
    target.name = runtime_name(arena, runtime.table, release_checked(&target));
    target.doubt = doubt_about(&target, is_named);
    vec_push(arena, &check->verdict->assumptions, assumption_of(&target, is_named));
    return target;
}

static void look_up_operators(TargetCheck *target) {
    OnnxCheck *check = target->check;
    Arena *arena = check->arena;
    uint32_t count = check->model->operators.count;
    target->limits = arena_array(arena, NodeLimits, count);
    if (target->runtime.table->kinds & RUNTIME_IS_CPU_PROVIDER) {
        target->kernels = arena_array(arena, Kernels, count);
        target->expansions = arena_array(arena, Kernels, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const OpSchema *schema = check->meanings[i].schema;
        if (schema)
            target->limits[i] = limits_of(target->runtime.table, schema->name);
        if (schema && target->kernels) {
            target->kernels[i] = kernels_of(arena, schema, target->versions->release);
            target->expansions[i] = expansions_of(arena, schema, target->versions->release);
        }
    }
}

// OpenVINO converts the file to a graph of its own, which has only what the outputs need, and it
// does not look into the model's functions. ONNX Runtime and TensorRT's parser do neither.
static bool has_own_graph(const TargetCheck *target) {
    return !(target->runtime.table->kinds & (RUNTIME_IS_ONNXRUNTIME | RUNTIME_IS_UNMEASURED));
}

static bool has_needed_output(SeenNode seen) {
    Values outputs = seen.v->node->outputs;
    for (uint32_t i = 0; i < outputs.count; i++)
        if (is_needed(seen, outputs.items[i]))
            return true;
    return false;
}

static const char *own_operators(const TargetCheck *target) {
    return runtime_text + target->tabled.older->own_operators;
}

// A runtime that was read, and not run, was not asked about the operators of other domains.
static bool is_foreign(const TargetCheck *target, const Node *node) {
    const Meaning *meaning = meaning_of(target->check, node);
    const OnnxOperator *op = node->onnx->op;
    if (meaning->standing == STANDING_CUSTOM)
        return !is_one_of(str_from(table_name_of(target->check->arena, op)), own_operators(target));
    if (meaning->function)
        return has_own_graph(target);
    return target->runtime.table->kinds & RUNTIME_IS_UNMEASURED && meaning->schema && *op->domain;
}

static void flag_foreign(TargetCheck *target, const Node *node) {
    Arena *arena = target->check->arena;
    if (target->versions)
        flag_unregistered(target, node);
    else
        flag_for(target, node, NULL, MSG_RUNTIME_UNSUPPORTED_EXTENSION,
                 (Facts){.op = quote_name(arena, node->onnx->op->callee),
                         .domain = domain_text(arena, node->onnx->op->domain),
                         .kind = target->runtime.table->extension});
}

// A runtime resolves every node, but drops a branch that cannot run before it seeks kernels.
static void check_node_for(TargetCheck *target, SeenNode seen) {
    const Inference *v = seen.v;
    const Node *node = v->node;
    if (target->has_flagged[node->id] ||
        target->check->marks[node->id] & (MARK_BROKEN | MARK_MISTYPED))
        return;
    if (has_own_graph(target) && !has_needed_output(seen))
        return;
    if (is_foreign(target, node)) {
        flag_foreign(target, node);
        return;
    }
    if (!is_run(v) || !v->schema || !target->opsets_load)
        return;
    if (target->versions && is_optimized_away(seen))
        return;
    if (target->kernels)
        check_cpu_kernel(target, v);
    bool has_limits = target->limits[node->onnx->op->id].count;
    bool is_misshapen = target->check->marks[node->id] & MARK_MISSHAPEN;
    if (has_limits && !is_misshapen && !target->has_flagged[node->id])
        check_limits(target, seen);
}

static void observe_node(void *context, const Inference *v) {
    Targets *targets = context;
    SeenNode seen = {v, &targets->flow};
    Dependence dependence = is_run(v) ? dependence_of_outputs(seen) : DEPENDS_ON_UNKNOWN;
    for (uint32_t i = 0; i < v->node->outputs.count; i++)
        targets->flow.dependences[v->node->outputs.items[i]->id] = (uint8_t)dependence;
    for (uint32_t i = 0; i < targets->checks.count; i++)
        check_node_for(&targets->checks.items[i], seen);
}

// What the checks of the standard need to know of the runtimes.
static Audience audience_of(Arena *arena, const Targets *targets, bool is_named) {
    Buf own = {.arena = arena};
    Audience audience = {.onnxruntime = nearest_runtime(UINT32_MAX)->release,
                         .onnxruntime_doubt = phrases[PHRASE_RUNTIME_NOT_NAMED],
                         .sorts_nodes = is_named};
    for (uint32_t i = targets->checks.count; i-- > 0;) {
        const TargetCheck *target = &targets->checks.items[i];
        audience.sorts_nodes &=
            target->tabled.older->sorts_nodes && target->tabled.newer->sorts_nodes;
        buf_separate(&own, " ");
        buf_puts(&own, own_operators(target));
        if (target->versions) {
            audience.onnxruntime = target->versions->release;
            audience.onnxruntime_doubt = target->doubt;
        }
    }
    audience.own_operators = buf_text(&own);
    return audience;
}

static void add_values(Arena *arena, Values *to, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i])
            vec_push(arena, to, values.items[i]);
}

// By value. The nodes need not be sorted.
static const bool *needed_values(Arena *arena, const Graph *graph) {
    bool *needed = arena_array(arena, bool, graph->value_count);
    bool *is_visited = arena_array(arena, bool, graph->nodes.count);
    Values pending = {0};
    for (uint32_t i = 0; i < graph->onnx->blocks.count; i++)
        add_values(arena, &pending, graph->onnx->blocks.items[i]->results);
    while (pending.count) {
        const Value *value = pending.items[--pending.count];
        needed[value->id] = true;
        if (!value->node || is_visited[value->node->id])
            continue;
        is_visited[value->node->id] = true;
        add_values(arena, &pending, value->node->inputs);
    }
    return needed;
}

bool is_needed(SeenNode seen, const Value *value) {
    const OnnxCheck *check = seen.v->walk->check;
    if (!seen.flow->is_needed)
        seen.flow->is_needed = needed_values(check->arena, check->graph);
    return seen.flow->is_needed[value->id];
}

void check_model_for_targets(Verdict *verdict, Graph *graph) {
    Arena *arena = verdict->findings.arena;
    Runtimes named = verdict->request.runtimes;
    OnnxCheck check = start_onnx_check(verdict, graph);
    Targets targets = {.flow.dependences = arena_array(arena, uint8_t, graph->value_count)};
    for (uint32_t i = 0; i < named.count; i++)
        vec_push(arena, &targets.checks, new_target_check(&check, named.items[i], true));
    if (!named.count)
        vec_push(arena, &targets.checks, new_target_check(&check, (Runtime){cpu_provider}, false));
    check.audience = audience_of(arena, &targets, named.count);
    check_onnx_structure(&check);
    for (uint32_t i = 0; i < targets.checks.count; i++) {
        TargetCheck *target = &targets.checks.items[i];
        look_up_operators(target);
        if (target->versions)
            check_runtime_versions(target);
    }
    check_types_and_shapes(&check, (NodeObserver){observe_node, &targets});
    finish_onnx_check(&check);
}
