// The exceptions of an export, and of its retries.
#include "check/log/log.h"
#include "reconcile/reconcile.h"

void explain_exception(Verdict *verdict, const Log *log, Setup setup, uint32_t first,
                       Stack fallback) {
    uint32_t own = count_findings(verdict);
    explain_log(verdict, log, setup, first);
    for (uint32_t i = own; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        if (finding->message == MSG_UNRECOGNIZED_FAILURE_EXCEPTION)
            finding->message = MSG_UNRECOGNIZED_FAILURE_WATCHED;
        if (!finding->site.source && !user_frame(verdict->project, finding->stack) &&
            fallback.count)
            finding->stack = fallback;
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
static bool is_cured_by(const RunExport *w, const char *change, const char *tolerated) {
    const RecordedExport *export = w->export;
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
static void blame_stock_registration(RunExport *w) {
    const Object *output = w->export->call.model.output;
    const Object *cache = NULL;
    for (uint32_t i = 0; i < w->call.bindings.count && !cache; i++)
        cache = find_stock_cache(w->call.bindings.items[i].value);
    const char *role = cache ? "input" : "output";
    cache = cache || !output ? cache : find_stock_cache(output);
    if (cache && is_cured_by(w, "flattened", "static"))
        add_at_call(w, MSG_UNFLATTENABLE_TYPE_STOCK_REGISTRATION,
                    (Facts){.role = role, .type = object_type_name(cache)});
}

static void blame_dynamic_axes(RunExport *w, Finding *finding) {
    const Attempt *own = &w->export->attempts.items[0];
    // An exception that no rule knows still has a cause, if it goes away with the dynamic axes.
    if (finding->message == MSG_UNRECOGNIZED_FAILURE_WATCHED && w->call.dynamic_axes.count &&
        is_cured_by(w, "static", NULL))
        finding->message = MSG_FIXED_AXIS_ONLY_STATIC;
    // A violated constraint is raised after capture, far from the line that broke it.
    else if (rule_of(finding) == RULE_FIXED_AXIS && own->fixed_sizes.count &&
             user_frame(w->verdict->project, own->fixed_sizes.items[0].stack))
        finding->stack = own->fixed_sizes.items[0].stack;
}

static bool holds_string(const Object *value) {
    bool found = value->kind == OBJECT_STRING;
    for (uint32_t i = 0; i < value->items.count && !found; i++)
        found = holds_string(value->items.items[i]);
    return found;
}

// The dynamo exporter takes it for a tensor, and trips far from the cause.
static bool blame_string_output(RunExport *w, Finding *finding) {
    const Object *output = w->export->call.model.output;
    const char *exception = finding->facts.exception;
    if (!output || !w->export->attempts.items[0].graph || !holds_string(output) || !exception ||
        !strstr(exception, "'str' object"))
        return false;
    *finding = (Finding){MSG_UNFLATTENABLE_TYPE_OUTPUT,
                         {.type = "str", .fields = ""},
                         .stack = w->export->return_stack};
    return true;
}

// A fault that need not raise has done so, if the export gets further without it.
static void settle_faults(RunExport *w, const Attempt *again) {
    bool needs_other_inputs = has_change(again, "inputs") && again->graph;
    for (uint32_t i = 0; i < w->call.faults.count; i++) {
        Finding *finding = w->call.faults.items[i].finding;
        if (needs_other_inputs && rule_of(finding) == RULE_ARGUMENT_MISMATCH)
            finding->condition = NULL;
        if (finding->message == MSG_DYNAMIC_AXES_MISMATCH_SHIFTS_KEYWORD)
            finding->is_proven = is_cured_by(w, "static", "flattened");
    }
}

static void check_own_exception(RunExport *w) {
    const RecordedExport *export = w->export;
    static const Attempt none = {0};
    const Attempt *again = export->attempts.count > 1 ? &export->attempts.items[1] : &none;
    // The first refusal is that same exception, and has been placed on its node.
    if (!again->changes.count && again->refusals.count && has_error_from(w->verdict, w->first))
        return;
    settle_faults(w, again);
    if (!has_error_from(w->verdict, w->first))
        blame_stock_registration(w);
    uint32_t own = count_findings(w->verdict);
    if (export->attempts.items[0].exception)
        explain_exception(w->verdict, export->attempts.items[0].exception, export->setup, w->first,
                          export->stack);
    for (uint32_t i = own; i < count_findings(w->verdict); i++)
        if (!blame_string_output(w, finding_at(w->verdict, i)))
            blame_dynamic_axes(w, finding_at(w->verdict, i));
}

// A retry runs a call that the user did not write, so only faults of the model's code count.
static bool is_further_blocker(RunExport *w, Finding *finding, const void *context) {
    (void)context;
    RuleId rule = rule_of(finding);
    return (rule == RULE_DATA_DEPENDENT_CODE || rule == RULE_UNCAPTURABLE_CODE) &&
           !earlier_on_line(w, rule, finding->stack);
}

static void check_retry(RunExport *w, const Attempt *retry) {
    uint32_t own = count_findings(w->verdict);
    if (retry->exception && !retry->graph)
        explain_exception(w->verdict, retry->exception, w->export->setup, own, w->export->stack);
    keep_findings(w, own, is_further_blocker, NULL);
    for (uint32_t i = 0; i < retry->data_dependent.count; i++) {
        Stack stack = retry->data_dependent.items[i];
        if (!earlier_on_line(w, RULE_DATA_DEPENDENT_CODE, stack))
            add_at_call(w, MSG_DATA_DEPENDENT_CODE_FURTHER, (Facts){0})->stack = stack;
    }
    weigh_graph(w, retry, retry);
    weigh_warnings(w, retry);
}

void weigh_failure(RunExport *w) {
    check_own_exception(w);
    for (uint32_t i = 1; i < w->export->attempts.count; i++)
        if (w->export->attempts.items[i].changes.count)
            check_retry(w, &w->export->attempts.items[i]);
}
