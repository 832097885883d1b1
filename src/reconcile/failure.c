// The exceptions of an export, and of its retries.
#include "reconcile/reconcile.h"

void explain_exception(Verdict *verdict, const Log *log, Setup setup, uint32_t first,
                       Stack fallback) {
    uint32_t own = count_findings(verdict);
    weigh_log(verdict, log, setup, first);
    for (uint32_t i = own; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        if (finding->message == MSG_UNRECOGNIZED_FAILURE_EXCEPTION)
            finding->message = MSG_UNRECOGNIZED_FAILURE_WATCHED;
        if (!finding->site.source && fallback.count)
            finding->stack = from_call(verdict, finding->stack, fallback);
    }
}

// The recorder saw the live frames, and so also the module. The text may still know the user's line
// better, as it does inside torch.cond.
static void explain_attempt(RunExport *run, const Attempt *attempt, uint32_t first) {
    Verdict *verdict = run->verdict;
    uint32_t own = count_findings(verdict);
    explain_exception(verdict, attempt->exception, run->export->setup, first, run->export->stack);
    for (uint32_t i = own; i < count_findings(verdict) && attempt->raised_at.count; i++) {
        Finding *finding = finding_at(verdict, i);
        bool is_at_call = share_user_line(verdict, finding->stack, run->export->stack);
        if (is_at_call || attempt->changes.count ||
            share_user_line(verdict, finding->stack, attempt->raised_at))
            finding->stack = attempt->raised_at;
    }
}

static bool has_change(const Attempt *attempt, const char *change) {
    for (uint32_t i = 0; i < attempt->changes.count; i++)
        if (equals(attempt->changes.items[i], change))
            return true;
    return false;
}

static bool was_translated(const Attempt *attempt) {
    return attempt->is_translated || attempt->refusals.count;
}

// Whether the export got further with this change, and with no other, than it did without.
static bool is_cured_by(const RunExport *run, const char *change, const char *tolerated) {
    const RecordedExport *export = run->export;
    for (uint32_t i = 1; i < export->attempts.count; i++) {
        const Attempt *retry = &export->attempts.items[i];
        uint32_t others = retry->changes.count - (tolerated && has_change(retry, tolerated));
        if (others == 1 && has_change(retry, change))
            return was_translated(retry) || (!retry->exception && !retry->graph);
    }
    return false;
}

static const Object *find_stock_cache(const Object *value) {
    if (is_cache(value) && value->unflatten_module &&
        starts_with(value->unflatten_module, "transformers."))
        return value;
    const Object *found = NULL;
    for (uint32_t i = 0; i < value->items.count && !found; i++)
        found = find_stock_cache(value->items.items[i]);
    return found;
}

// Only some releases of transformers get that registration wrong, so it takes the retry to tell.
static void blame_stock_registration(RunExport *run) {
    const Object *output = run->export->call.model.output;
    const Object *cache = NULL;
    for (uint32_t i = 0; i < run->call.bindings.count && !cache; i++)
        cache = find_stock_cache(run->call.bindings.items[i].value);
    const char *role = cache ? "input" : "output";
    cache = cache || !output ? cache : find_stock_cache(output);
    if (cache && is_cured_by(run, "flattened", "static"))
        add_at_call(run, MSG_UNFLATTENABLE_TYPE_STOCK_REGISTRATION,
                    (Facts){.role = role, .type = object_type_name(cache)});
}

static void blame_dynamic_axes(RunExport *run, Finding *finding) {
    const Attempt *own = &run->export->attempts.items[0];
    // An exception that no rule knows still has a cause, if it goes away with the dynamic axes.
    if (finding->message == MSG_UNRECOGNIZED_FAILURE_WATCHED && run->call.dynamic_axes.count &&
        is_cured_by(run, "static", NULL))
        finding->message = MSG_FIXED_AXIS_ONLY_STATIC;
    // A violated constraint is raised after capture, far from the line that broke it.
    else if (rule_of(finding) == RULE_FIXED_AXIS && own->fixed_sizes.count &&
             !own->raised_at.count &&
             user_frame(run->verdict->project, own->fixed_sizes.items[0].stack))
        finding->stack = own->fixed_sizes.items[0].stack;
}

// A part of the output that is no tensor, number or container, and whose type Python's error names.
static const Object *part_named_by(Arena *arena, const Object *value, const char *exception) {
    bool is_foreign = value->kind == OBJECT_STRING || value->kind == OBJECT_INSTANCE;
    if (is_foreign && strstr(exception, format(arena, "'%s' object", object_type_name(value))))
        return value;
    const Object *found = NULL;
    for (uint32_t i = 0; i < value->items.count && !found; i++)
        found = part_named_by(arena, value->items.items[i], exception);
    return found;
}

// torch.export lets some such outputs through, and the exporter then takes them for tensors.
static bool blame_output(RunExport *run, Finding *finding) {
    const Object *output = run->export->call.model.output;
    if (!output || !run->export->attempts.items[0].graph || !finding->facts.exception)
        return false;
    const Object *part = part_named_by(run->arena, output, finding->facts.exception);
    if (part)
        *finding = (Finding){MSG_UNFLATTENABLE_TYPE_OUTPUT,
                             {.type = object_type_name(part), .fields = ""},
                             .stack = run->export->return_stack};
    return part;
}

static bool mixes_bfloat16_and_scalar(const Node *node) {
    bool has_bfloat16 = false;
    bool has_scalar = false;
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Type *type = node->inputs.items[i]->type;
        has_bfloat16 |= type->dtype == DTYPE_BFLOAT16;
        has_scalar |= type->dtype != DTYPE_BFLOAT16 && dtype_is_float(type->dtype) &&
                      type->has_rank && !type->sizes.count;
    }
    return has_bfloat16 && has_scalar;
}

// ScalarTypeAnalysisForONNX promotes such a pair to complex128.
static bool blame_bfloat16(RunExport *run, Finding *finding) {
    const Graph *graph = run->export->attempts.items[0].graph;
    if (rule_of(finding) != RULE_COMPLEX_TENSOR || !graph || finding->node)
        return false;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (mixes_bfloat16_and_scalar(node)) {
            *finding = (Finding){MSG_EXPORTER_DEFECT_BFLOAT16_SCALAR,
                                 {.op = node->op},
                                 .graph = graph,
                                 .node = node};
            return true;
        }
    }
    return false;
}

// A doubtful fault of the call is certain once a retry without it gets further.
static void settle_faults(RunExport *run, const Attempt *again) {
    bool needs_other_inputs = has_change(again, "inputs") && again->graph;
    for (uint32_t i = 0; i < run->call.faults.count; i++) {
        Finding *finding = run->call.faults.items[i].finding;
        if (needs_other_inputs && rule_of(finding) == RULE_ARGUMENT_MISMATCH)
            finding->condition = NULL;
        if (finding->message == MSG_DYNAMIC_AXES_MISMATCH_SHIFTS_KEYWORD)
            finding->is_proven = is_cured_by(run, "static", "flattened");
    }
}

static void check_own_exception(RunExport *run) {
    const RecordedExport *export = run->export;
    static const Attempt none = {0};
    const Attempt *again = export->attempts.count > 1 ? &export->attempts.items[1] : &none;
    // The first refusal is that same exception, and has been placed on its node.
    if (!again->changes.count && again->refusals.count && has_error_from(run->verdict, run->first))
        return;
    settle_faults(run, again);
    if (!has_error_from(run->verdict, run->first))
        blame_stock_registration(run);
    uint32_t own = count_findings(run->verdict);
    if (export->attempts.items[0].exception)
        explain_attempt(run, export->attempts.items, run->first);
    for (uint32_t i = own; i < count_findings(run->verdict); i++) {
        Finding *finding = finding_at(run->verdict, i);
        if (!blame_output(run, finding) && !blame_bfloat16(run, finding))
            blame_dynamic_axes(run, finding);
    }
}

static bool is_same_problem(const RunExport *run, const Finding *a, const Finding *b) {
    if (rule_of(a) != rule_of(b) || finding_level(a) != finding_level(b))
        return false;
    if (operator_of(a) && operator_of(b) && !is_same_operator(operator_of(a), operator_of(b)))
        return false;
    return is_about(a, ABOUT_CALL) ||
           share_line(run->verdict, stack_of_finding(a), stack_of_finding(b));
}

typedef struct {
    const Attempt *retry;
    uint32_t first; // Of its findings.
} Retry;

static bool is_new(RunExport *run, Finding *finding, const void *context) {
    const Retry *seen = context;
    bool is_known = false;
    for (uint32_t i = run->first; i < seen->first; i++) {
        Finding *earlier = finding_at(run->verdict, i);
        if (is_same_problem(run, earlier, finding)) {
            earlier->survived = seen->retry;
            is_known = true;
        }
    }
    return !is_known;
}

// A retry may run a call that the user did not write, and then only faults of the model count.
static bool is_further_blocker(RunExport *run, Finding *finding, const void *context) {
    (void)run;
    const Attempt *retry = context;
    bool is_advised = retry->changes.count == 1 && retry->switches.count;
    bool is_at_node = retry->graph && retry->raised_at.count;
    return is_advised || is_at_node || is_about(finding, ABOUT_CAPTURE);
}

// A retry that captures no graph says nothing of what was found in one.
static void note_cures(RunExport *run, Retry seen) {
    const Attempt *before = seen.retry - 1;
    if (seen.retry->switches.count <= before->switches.count)
        return;
    for (uint32_t i = run->first; i < seen.first; i++) {
        Finding *finding = finding_at(run->verdict, i);
        bool would_show = seen.retry->graph || !operator_of(finding);
        if (would_show && !finding->cured_by && finding->survived != seen.retry)
            finding->cured_by = seen.retry;
    }
}

static void check_retry(RunExport *run, const Attempt *retry) {
    Retry seen = {retry, count_findings(run->verdict)};
    weigh_graph(run, retry, retry);
    uint32_t own = count_findings(run->verdict);
    if (retry->exception && !retry->refusals.count)
        explain_attempt(run, retry, seen.first);
    keep_findings(run, own, is_further_blocker, retry);
    for (uint32_t i = 0; i < retry->data_dependent.count; i++) {
        Stack stack = retry->data_dependent.items[i];
        if (!earlier_on_line(run, RULE_DATA_DEPENDENT_CODE, stack))
            add_at_call(run, MSG_DATA_DEPENDENT_CODE_FURTHER, (Facts){0})->stack = stack;
    }
    keep_findings(run, seen.first, is_new, &seen);
    note_cures(run, seen);
    weigh_warnings(run, retry);
}

void weigh_failure(RunExport *run) {
    check_own_exception(run);
    for (uint32_t i = 1; i < run->export->attempts.count; i++)
        if (run->export->attempts.items[i].changes.count)
            check_retry(run, &run->export->attempts.items[i]);
}
