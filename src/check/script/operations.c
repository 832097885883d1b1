// The operators that a model calls. Each that reaches an output goes to its exporter's checks.
#include "check/script/review.h"
#include "rules/dynamo.h"

static void record(Machine *m, Invocation call, const char *op, const Term *result) {
    if (!m->export || m->path.is_hidden || m->export->skips_operators)
        return;
    Operation operation = {occasion(m), call, op, .is_scripted = m->path.is_scripted};
    if (call.args && call.args->blamed.node)
        operation.when.at = call.args->blamed;
    bool is_tuple = is_closed_sequence(result);
    for (uint32_t i = 0; i < (is_sequence(result) ? result->items.count : 1); i++) {
        const Term *each = is_sequence(result) ? result->items.items[i] : result;
        if (each->flow && (is_tuple || !i))
            vec_push(m->arena, &operation.results, each->flow);
        operation.origin = each->origin;
    }
    vec_push(m->arena, &m->export->operations, operation);
}

// F.dropout(input, p=0.5, training=True)
static void check_dropout(Machine *m, const Args *args, const Term *result) {
    const Term *rate = argument_of(args, 1, "p");
    if (!argument_of(args, 2, "training") && !args->has_star && !args->has_double_star &&
        (!rate || truth_of(rate) != ANSWER_NO) && is_training(m, m->export->model) == ANSWER_NO)
        suspect(m, MSG_TRAINING_MODE_FUNCTIONAL, (Facts){0}, result);
}

// What F.interpolate calls depends on its arguments, so no table has it.
static const char *antialiasing_operator(const Args *args) {
    const Term *antialias = argument_of(args, 6, "antialias");
    const char *mode = string_of(argument_of(args, 3, "mode"));
    if (!antialias || truth_of(antialias) != ANSWER_YES || !mode)
        return NULL;
    return equals(mode, "bicubic") ? "aten::_upsample_bicubic2d_aa"
                                   : "aten::_upsample_bilinear2d_aa";
}

void on_operation(Machine *m, Invocation invocation, const Term *result) {
    const char *name = invocation.callable->name;
    if (m->export && starts_with(name, "torch.nn.functional.dropout"))
        check_dropout(m, invocation.args, result);
    if (!equals(name, "torch.nn.functional.interpolate"))
        record(m, invocation, NULL, result);
    else if (capture_of(m) == CAPTURE_TRACE && antialiasing_operator(invocation.args))
        record(m, (Invocation){0}, antialiasing_operator(invocation.args), result);
}

void on_custom_operator(Machine *m, const char *name, const Term *result) {
    record(m, (Invocation){0}, name, result);
}

void on_higher_order(Machine *m, const char *name, const Term *result) {
    if (capture_of(m) == CAPTURE_PROGRAM)
        record(m, (Invocation){0}, name, result);
}

static Answer is_in_table(Machine *m, const Term *table, const Facts *facts) {
    if (!table)
        return ANSWER_NO;
    for (uint32_t i = 0; table->kind == TERM_DICT && i < table->keys.count; i++) {
        const Term *key = table->keys.items[i];
        const char *names[] = {facts->op, facts->culprit};
        for (size_t j = 0; j < countof(names) && key->kind == TERM_EXTERNAL; j++)
            if (names[j] &&
                strstr(key->text,
                       str_after_last(str_from(without_overload(m->arena, names[j])), ':').data))
                return ANSWER_YES;
        if (key->kind != TERM_EXTERNAL)
            return ANSWER_UNKNOWN;
    }
    return table->kind == TERM_DICT && !table->is_open ? ANSWER_NO : ANSWER_UNKNOWN;
}

static void report_operator(Machine *m, Occasion when, Finding finding) {
    bool is_dynamo = m->export->setting.exporter == EXPORTER_DYNAMO;
    Answer is_translated = is_dynamo ? is_in_table(m, m->export->translations, &finding.facts)
                                     : registers_symbolic(m, finding.facts.op);
    if (is_translated == ANSWER_YES)
        return;
    if (is_translated == ANSWER_UNKNOWN && finding_level(&finding) == LEVEL_ERROR)
        finding.condition =
            "the export fails unless a translation that your code registers covers it";
    if (is_dynamo && registers_symbolic(m, finding.facts.op) == ANSWER_YES)
        vec_push(m->arena, &finding.more_help,
                 "the symbolic that your code registers is used only with dynamo=False");
    finding.graph = NULL;
    finding.node = NULL;
    finding.flow = (Steps){0};
    remark(m, when, finding);
}

static void report_all(Machine *m, Occasion when, Findings findings) {
    for (uint32_t i = 0; i < findings.list.count; i++)
        report_operator(m, when, *findings.list.items[i]);
}

// A call that fits several overloads fails only if they all do.
static void check_forms(Machine *m, const Operation *operation, const char *op) {
    Invocation call = operation->call;
    bool is_any = !op && !count_fitting_forms(call);
    Findings first = {0};
    for (size_t i = 0; i < call.callable->form_count; i++) {
        const CallForm *form = &call.callable->forms[i];
        // Only the tracer sees a convolution under that name.
        if (!form->op || (!op && starts_with(form->op, "aten::_convolution")) ||
            (!is_any && !form_fits(call, form)) ||
            (op && !equals(op, without_overload(m->arena, form->op))))
            continue;
        Findings found = judge_alone(m, operation, op ? op : form->op, is_any ? NULL : form);
        if (!found.list.count)
            return;
        first = first.list.count ? first : found;
    }
    report_all(m, operation->when,
               first.list.count || !op ? first : judge_alone(m, operation, op, NULL));
}

// Scripting keeps the operators that Python names, and a C++ function's name is its operator's.
static bool is_recorded(const Operation *operation, const Trace *trace, Release release) {
    const CallForm *form = operation->call.callable->forms;
    if (release < trace->first || release > trace->last)
        return false;
    return !operation->is_scripted || (form->op && starts_with(form->op, trace->op));
}

static void check_operation(Machine *m, const Operation *operation) {
    const Callable *callable = operation->call.callable;
    Setting setting = m->export->setting;
    bool is_dynamo = setting.exporter == EXPORTER_DYNAMO;
    if (!callable)
        report_all(m, operation->when, judge_alone(m, operation, operation->op, NULL));
    else if (is_dynamo)
        check_forms(m, operation, NULL);
    // torch.export records other ATen operators than the tracer, but the same ones of a library.
    for (size_t i = 0; callable && i < callable->trace_count; i++) {
        const Trace *trace = &callable->traces[i];
        if (is_recorded(operation, trace, setting.target.release) &&
            !(is_dynamo && starts_with(trace->op, "aten::")))
            check_forms(m, operation, trace->op);
    }
}

void check_operations(Machine *m) {
    enum { MOST_JUDGEMENTS_PER_CALL = 4 };
    Map judged = {0};
    bool folds = m->export->setting.exporter == EXPORTER_TORCHSCRIPT;
    for (uint32_t i = 0; i < m->export->operations.count; i++) {
        Operation operation = m->export->operations.items[i];
        Use use = USE_NONE;
        for (uint32_t j = 0; j < operation.results.count; j++)
            use = operation.results.items[j]->use > use ? operation.results.items[j]->use : use;
        // The TorchScript exporter computes beforehand what does not depend on inputs or weights.
        if (use == USE_NONE || (folds && operation.origin < FROM_SIZE))
            continue;
        operation.when.is_unsure |=
            use == USE_POSSIBLE ||
            (folds && operation.origin < (operation.is_scripted ? FROM_INPUT : FROM_WEIGHT));
        const char *key = format(m->arena, "%p %p %d", (const void *)operation.when.at.node,
                                 (const void *)operation.call.callable, operation.when.is_unsure);
        uint32_t *count = map_get(&judged, str_from(key));
        if (!count)
            map_put(m->arena, &judged, str_from(key), count = arena_new(m->arena, uint32_t));
        if ((*count)++ < MOST_JUDGEMENTS_PER_CALL)
            check_operation(m, &operation);
    }
}
