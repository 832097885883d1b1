// What another runtime did with the model under `run`, against what its table predicts.
#include "reconcile/reconcile.h"

typedef struct {
    Runtime installed;
    const char *name; // "OpenVINO 2026.5"
    const Verification *seen;
    bool is_as_named; // The table's findings are about this release, and this state of the model.
    bool refuses, agrees;
} TargetRun;

static Runtime installed_as(const RuntimeTrials *trials) {
    const char *version = trials->seen->runtime;
    return (Runtime){find_runtime(str_from(trials->name)),
                     version ? runtime_release_parse(str_from(version)) : RELEASE_UNKNOWN};
}

Runtimes runtimes_that_ran(Arena *arena, const Verification *seen) {
    Runtimes found = {0};
    for (uint32_t i = 0; seen && i < seen->others.count; i++)
        vec_push(arena, &found, installed_as(&seen->others.items[i]));
    return found;
}

bool is_meant_for_cpu_provider(const Verdict *verdict) {
    Runtimes named = verdict->request.runtimes;
    return !named.count || named_runtime(named, cpu_provider);
}

// OpenVINO starts with a line for each C++ function that the exception went through.
static const char *gist_of(Arena *arena, const char *error) {
    enum { MOST_BYTES = 300 };
    Buf gist = {.arena = arena};
    for (Str rest = str_from(error); rest.size;) {
        Str line = str_trim(str_split(&rest, '\n'));
        bool is_place = str_starts_with(line, STR("Exception from ")) ||
                        str_contains(line, STR("' failed at "));
        bool is_heading = str_starts_with(line, STR("FrontEnd API")) ||
                          str_starts_with(line, STR("Model wasn't")) || is_one_of(line, "Summary:");
        if (line.size && !is_place && !is_heading) {
            buf_separate(&gist, " ");
            buf_add(&gist, str_starts_with(line, STR("-- ")) ? str_drop(line, 3) : line);
        }
    }
    return abbreviate(arena, gist.size ? buf_str(&gist) : str_from(error), MOST_BYTES);
}

// A failure that ONNX Runtime shares is the export's, and has its own finding.
static bool fails_everywhere(const RunExport *run, const Trial *trial) {
    Trials trials = run->export->verification->first.trials;
    for (uint32_t i = 0; i < trials.count; i++) {
        const Trial *other = &trials.items[i];
        // Where it raises on the sample, ONNX Runtime may only lack a kernel.
        bool is_shared =
            other->kind == TRIAL_SAMPLE ? !other->runtime_error : trial->kind != TRIAL_SAMPLE;
        if (is_shared && trial_outcome(other) == TRIAL_FAILS)
            return true;
    }
    return false;
}

static bool survives_target(RunExport *run, Finding *finding, const void *context) {
    const TargetRun *target = context;
    if (finding->message == MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED)
        return !target->agrees || is_meant_for_cpu_provider(run->verdict);
    if (finding->runtime != target->installed.table || !target->is_as_named)
        return true;
    if (rule_of(finding) == RULE_RUNTIME_UNSUPPORTED)
        return target->refuses || !target->seen->first.trials.count;
    return !target->agrees;
}

// May be NULL.
static const Node *maker_of(const Graph *graph, const char *value) {
    for (uint32_t i = 0; graph && i < graph->nodes.count; i++)
        if (node_has_output(graph->nodes.items[i], value))
            return graph->nodes.items[i];
    return NULL;
}

// Of the table's findings, the one on the node; with no node, the first. May be NULL.
static Finding *prediction_of(const RunExport *run, const TargetRun *target, RuleId rule,
                              const Node *node) {
    for (uint32_t i = run->first; target->is_as_named && i < count_findings(run->verdict); i++) {
        Finding *finding = finding_at(run->verdict, i);
        if (finding->runtime == target->installed.table && rule_of(finding) == rule &&
            finding->node && (!node || finding->node->stack.items == node->stack.items))
            return finding;
    }
    return NULL;
}

static void report_failure(RunExport *run, const TargetRun *target, const Trial *trial) {
    Arena *arena = run->arena;
    const char *error = trial ? trial->runtime_error : target->seen->first.load_error;
    Facts facts = {.runtime = target->name,
                   .inputs = trial ? spell_trial(arena, trial) : NULL,
                   .found = error ? gist_of(arena, error) : spell_failure(arena, trial)};
    MessageId message = !trial  ? MSG_RUNTIME_UNSUPPORTED_NOT_LOADED
                        : error ? MSG_RUNTIME_UNSUPPORTED_RAISED
                                : MSG_RUNTIME_MISMATCH_COMPARED;
    const Node *node = maker_of(saved_graph(run), target->seen->culprit);
    Finding *finding = prediction_of(run, target, messages[message].rule, node);
    if (finding) {
        finding->condition = error ? NULL : phrase(arena, PHRASE_SEEN_TO_DIFFER, facts);
        finding->is_proven = true;
        return;
    }
    finding = add_at_call(run, message, facts);
    finding->graph = saved_graph(run);
    finding->node = node;
    if (node && user_frame(run->verdict->project, node->stack))
        finding->stack = (Stack){0};
    if (!target->is_as_named)
        finding->condition = phrases[PHRASE_OTHER_THAN_NAMED];
}

static void weigh_target(RunExport *run, const RuntimeTrials *trials) {
    Arena *arena = run->arena;
    const Comparison *comparison = &trials->seen->first;
    TargetRun target = {installed_as(trials), .seen = trials->seen};
    const RuntimeTable *table = target.installed.table;
    const Runtime *named = named_runtime(run->verdict->request.runtimes, table);
    if (!named)
        return;
    const Trial *failure = first_failure(comparison->trials);
    uint32_t agreeing = count_trials(comparison->trials, TRIAL_AGREES);
    target.name =
        format(arena, "%s %s", table->title, release_name(arena, target.installed.release));
    target.is_as_named =
        !run->saved.is_changed && (!named->release || named->release == target.installed.release);
    target.refuses = comparison->load_error || (failure && failure->runtime_error);
    target.agrees = comparison->is_finished && agreeing && !failure;
    keep_findings(run, run->first, survives_target, &target);
    Facts facts = {.runtime = target.name, .count = format_count(arena, agreeing, "input")};
    if (comparison->load_error || failure) {
        if (!failure || !fails_everywhere(run, failure))
            report_failure(run, &target, failure);
    } else if (target.agrees) {
        vec_push(arena, &run->verdict->assumptions, phrase(arena, PHRASE_TARGET_AGREES, facts));
    } else if (!has_unfinished_repeat(run->export, REPEAT_TARGETS)) {
        facts.runtime = table->title;
        facts.exception = comparison->skipped ? brief_error(arena, comparison->skipped)
                                              : phrases[PHRASE_NO_TRIAL_DECIDES];
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED_THERE, facts);
    }
}

void weigh_targets(RunExport *run) {
    const Verification *seen = run->export->verification;
    for (uint32_t i = 0; i < seen->others.count; i++)
        weigh_target(run, &seen->others.items[i]);
}
