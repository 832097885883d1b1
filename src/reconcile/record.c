#include "reconcile/reconcile.h"

static bool names_exported_value(const RunExport *run, const char *name) {
    const ExportedModel *model = run->export->model;
    for (uint32_t i = 0; model && i < model->inputs.count + model->outputs.count; i++) {
        uint32_t inputs = model->inputs.count;
        if (equals((i < inputs ? model->inputs.items[i] : model->outputs.items[i - inputs]).name,
                   name))
            return true;
    }
    return false;
}

static bool survives_success(RunExport *run, Finding *finding, const void *context) {
    (void)context;
    if (is_about(finding, ABOUT_UNKNOWN_NAME)) // It may be a name that the exporter made up.
        return !names_exported_value(run, finding->facts.name);
    // With a condition, the call is wrong in a way that need not raise.
    return is_hazard(finding) || (finding->condition && finding_level(finding) == LEVEL_WARNING);
}

static bool is_more_than_a_note(RunExport *run, Finding *finding, const void *context) {
    (void)run;
    (void)context;
    return finding_level(finding) > LEVEL_NOTE;
}

static void check_recorded_call(RunExport *run) {
    const RecordedExport *export = run->export;
    run->call = check_call(&run->verdict->findings, &export->call, export->setup.release);
    for (uint32_t i = 0; i < run->call.faults.count; i++) {
        CallFault fault = run->call.faults.items[i];
        fault.finding->stack = fault.is_about_output ? export->return_stack : export->stack;
    }
    keep_findings(run, run->first, succeeded(run) ? survives_success : is_more_than_a_note, NULL);
}

static const char *describe_end(Arena *arena, const Record *record) {
    if (record->signal)
        return phrase(arena, PHRASE_ENDED_BY_SIGNAL, (Facts){.name = record->signal});
    return phrase(arena, PHRASE_ENDED_WITH_STATUS,
                  (Facts){.value = format(arena, "%d", record->exit_status)});
}

static void report_unfinished(RunExport *run, const Record *record) {
    const RecordedExport *export = run->export;
    Finding *finding = add_at_call(
        run, export->crash ? MSG_UNRECOGNIZED_FAILURE_CRASHED : MSG_UNRECOGNIZED_FAILURE_UNFINISHED,
        (Facts){.exception = export->crash, .value = describe_end(run->arena, record)});
    if (user_frame(run->verdict->project, export->crash_stack))
        finding->stack = export->crash_stack;
}

static bool command_failed(const Record *record) { return record->exit_status || record->signal; }

// Where a record names no objects, only a class of the user's own tells models apart.
static bool is_same_model(const RecordedExport *a, const RecordedExport *b) {
    if (a->model_id && b->model_id)
        return equals(a->model_id, b->model_id);
    const char *name = a->call.model.class_name;
    const char *other = b->call.model.class_name;
    return name && other && equals(name, other) && !starts_with(name, "torch.");
}

static bool makes_up_for(const RecordedExport *later, const RecordedExport *failed) {
    bool stops_short =
        later->call.callee == CALL_TORCH_EXPORT && failed->call.callee != CALL_TORCH_EXPORT;
    return later->outcome == OUTCOME_EXPORTED && !stops_short && is_same_model(later, failed);
}

// A script may try one exporter, and fall back on the other.
static bool is_superseded(const Record *record, const RecordedExport *export) {
    enum { MOST_TRIES = 8 };
    const RecordedExport *last = &vec_last(record->exports);
    for (const RecordedExport *later = export + 1; later <= last && later <= export + MOST_TRIES;
         later++)
        if (makes_up_for(later, export))
            return !command_failed(record);
    return false;
}

static void soften_errors(RunExport *run) {
    for (uint32_t i = run->first; i < count_findings(run->verdict); i++) {
        Finding *finding = finding_at(run->verdict, i);
        if (finding_level(finding) == LEVEL_ERROR) {
            finding->is_proven = false;
            finding->condition = phrases[PHRASE_SUPERSEDED];
        }
    }
}

// The file gets every check that it would get by itself.
static void check_saved_file(RunExport *run) {
    Verdict *verdict = run->verdict;
    uint32_t first = count_findings(verdict);
    Graph *graph = saved_graph(run);
    if (graph) {
        check_saved_graph(run, graph);
        vec_push(run->arena, &verdict->exported_graphs,
                 ((ExportedGraph){graph, run->export->stack}));
    }
    if (run->saved.input)
        check_readable(&verdict->findings, run->saved.input);
    check_precision(run);
    for (uint32_t i = first; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        if (!user_frame(verdict->project, stack_of_finding(finding)))
            finding->stack = join_stacks(run->arena, stack_of_finding(finding), run->export->stack);
    }
}

static void check_outcome(RunExport *run, const Record *record) {
    const RecordedExport *export = run->export;
    if (export->outcome == OUTCOME_STARTED) {
        report_unfinished(run, record);
    } else if (export->outcome == OUTCOME_RAISED) {
        weigh_failure(run);
        if (!has_error_from(run->verdict, run->first))
            add_at_call(run, MSG_UNRECOGNIZED_FAILURE_WATCHED,
                        (Facts){.exception = phrases[PHRASE_EXPORT_RAISED]});
        if (is_superseded(record, export))
            soften_errors(run);
        else if (export->verification)
            weigh_assumptions(run);
    } else {
        check_exported_model(run);
        check_saved_file(run);
        if (export->verification) {
            weigh_verification(run);
            weigh_targets(run);
        }
    }
}

static bool reached_onnx(const RecordedExport *export) {
    return has_graph(export) ||
           (export->outcome == OUTCOME_EXPORTED && export->call.callee != CALL_TORCH_EXPORT);
}

// What torch.export.export captures is checked when the program is exported in turn.
static bool is_followed(const Record *record, const RecordedExport *export) {
    if (export->call.callee != CALL_TORCH_EXPORT || export->outcome != OUTCOME_EXPORTED)
        return reached_onnx(export);
    for (const RecordedExport *later = export + 1; later <= &vec_last(record->exports); later++)
        if (is_same_model(later, export) && reached_onnx(later))
            return true;
    return false;
}

// One line may export many models.
static void count_export(Verdict *verdict, const Record *record, const RecordedExport *export) {
    Arena *arena = verdict->findings.arena;
    Frame call = export->stack.count ? export->stack.items[0] : (Frame){""};
    const char *place = format(arena, "%s:%u#%u", call.file, call.line, verdict->exports.count);
    vec_push(arena, &verdict->exports, ((SeenExport){place, is_followed(record, export)}));
}

static RunExport check_export(Verdict *verdict, const Record *record, const RecordedExport *export,
                              SavedModel saved) {
    RunExport run = {verdict->findings.arena, verdict, export, saved, count_findings(verdict)};
    const Attempt *own = &export->attempts.items[0];
    bool was_repeated = export->attempts.count > 1 && !own[1].changes.count;
    uint32_t settings = verdict->settings.count;
    check_recorded_call(&run);
    weigh_graph(&run, own, was_repeated ? own + 1 : own);
    weigh_warnings(&run, own);
    check_outcome(&run, record);
    check_gaps(&run);
    advise(verdict, run.first, &run);
    merge_symptoms(&run);
    count_export(verdict, record, export);
    for (uint32_t i = settings; i < verdict->settings.count && export->model; i++)
        verdict->settings.items[i].written_opset = export->model->opset;
    if (verdict->settings.count == settings && export->setup.release)
        vec_push(run.arena, &verdict->assumptions,
                 format(run.arena, "PyTorch %s, %s", release_name(run.arena, export->setup.release),
                        callee_name(export->call.callee)));
    return run;
}

static void check_command(Verdict *verdict, const Record *record) {
    Arena *arena = verdict->findings.arena;
    Stack script = {0};
    if (record->script)
        vec_push(arena, &script, ((Frame){record->script, 1}));
    // If the command succeeded, its failures were those of subprocesses that it expected to fail.
    for (uint32_t i = 0; i < record->failures.count && command_failed(record); i++) {
        const ScriptFailure *failure = &record->failures.items[i];
        explain_exception(verdict, failure->exception, (Setup){failure->release},
                          count_findings(verdict), script);
    }
    if (command_failed(record) && !has_error(&verdict->findings))
        add_finding(&verdict->findings, MSG_UNRECOGNIZED_FAILURE_COMMAND,
                    (Facts){.value = describe_end(arena, record)})
            ->stack = script;
    else if (!command_failed(record) && !record->exports.count)
        add_finding(&verdict->findings, MSG_INCOMPLETE_ANALYSIS_NO_EXPORT_SEEN, (Facts){0})->stack =
            script;
}

void check_record(Verdict *verdict, const Input *input) {
    const Record *record = input->record;
    RunExport *runs = arena_array(verdict->findings.arena, RunExport, record->exports.count);
    for (uint32_t i = 0; i < record->exports.count; i++)
        runs[i] = check_export(verdict, record, &record->exports.items[i], input->saved_models[i]);
    for (uint32_t i = 0; i < record->exports.count; i++)
        vec_push(verdict->findings.arena, &verdict->accounts, give_account(&runs[i]));
    summarize_verification(verdict, runs, record->exports.count);
    uint32_t others = count_findings(verdict);
    check_command(verdict, record);
    weigh_scripts(verdict, record, runs);
    advise(verdict, others, NULL);
    for (uint32_t i = 0; i < count_findings(verdict) && record->exports.count; i++)
        vec_push(verdict->findings.arena, &finding_at(verdict, i)->advice.ruled_out,
                 phrases[PHRASE_MENTION_OF_RUN]);
}
