// ONNX Runtime against PyTorch: whether the model loads, and what was and was not compared.
#include "check/dynamo/dynamo.h"
#include "reconcile/reconcile.h"

static void report_uncompared(RunExport *run, MessageId message, Facts facts) {
    add_at_call(run, message, facts)->is_proven = run->export->verification->is_required;
}

static void report_skipped(RunExport *run, const char *cause) {
    report_uncompared(run, MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED, (Facts){.exception = cause});
}

// That is no refusal, since the operator's library may be installed where the model is to run.
static bool lacks_custom_operator(const char *error) {
    return strstr(error, "is not a registered function/op");
}

static bool is_lack_of_kernel(const char *error) {
    return strstr(error, "NOT_IMPLEMENTED") || strcasestr(error, "not supported");
}

static bool was_refused(const Comparison *comparison) {
    const char *error = comparison->load_error;
    return error && !lacks_custom_operator(error) && !is_lack_of_memory(error);
}

// What the installed runtime did outranks what its table says.
static bool survives_loading(RunExport *run, Finding *finding, const void *context) {
    (void)run;
    const Comparison *comparison = context;
    bool has_loaded = !comparison->load_error && comparison->trials.count;
    if (finding->message == MSG_EXTERNAL_DATA_UNCHECKED) // The file has moved since it was run.
        return !has_loaded;
    if (!finding->runtime)
        return true;
    if (!was_refused(comparison))
        finding->condition = phrases[PHRASE_NOT_LOADED_HERE];
    return !has_loaded;
}

void check_saved_graph(RunExport *run, Graph *graph) {
    Verdict *verdict = run->verdict;
    const Verification *seen = run->export->verification;
    verdict->request.installed_runtimes = runtimes_that_ran(run->arena, seen);
    if (!seen || !seen->runtime || verdict->request.runtimes.count) {
        check_graph(verdict, graph);
        return;
    }
    uint32_t first = count_findings(verdict);
    uint32_t assumptions = verdict->assumptions.count;
    Runtime installed = {cpu_provider, release_parse(str_from(seen->runtime))};
    vec_push(run->arena, &verdict->request.runtimes, installed);
    check_graph(verdict, graph);
    verdict->request.runtimes = (Runtimes){0};
    verdict->assumptions.count = assumptions; // The summary names the release that ran.
    const Comparison *comparison = final_comparison(run);
    keep_findings(run, first, survives_loading, comparison ? comparison : &(Comparison){0});
}

static void report_load_error(RunExport *run, const Comparison *comparison) {
    const char *error = brief_error(run->arena, comparison->load_error);
    if (!was_refused(comparison) || !is_meant_for_cpu_provider(run->verdict))
        report_skipped(run, error);
    else if (!has_error_from(run->verdict, run->first))
        add_at_call(run, MSG_OUTPUT_MISMATCH_NOT_LOADED, (Facts){.exception = error});
}

static const char *why_undecided(Arena *arena, const Trial *trial, TrialOutcome outcome) {
    static const Phrase causes[] = {[TRIAL_RANDOM] = PHRASE_RANDOM_OUTPUTS,
                                    [TRIAL_UNSTABLE] = PHRASE_UNSTABLE_OUTPUTS,
                                    [TRIAL_QUANTIZED] = PHRASE_QUANTIZED_MODEL,
                                    [TRIAL_NOT_RUN] = PHRASE_NO_OUTPUTS};
    if (trial->pytorch_error || trial->runtime_error)
        return brief_error(arena,
                           trial->pytorch_error ? trial->pytorch_error : trial->runtime_error);
    return trial->output_counts.count == 2 ? spell_output_counts(arena, trial)
                                           : phrases[causes[outcome]];
}

// Returns whether there was such a trial.
static bool report_undecided(RunExport *run, Trials trials) {
    for (uint32_t i = 0; i < trials.count; i++) {
        const Trial *trial = &trials.items[i];
        TrialOutcome outcome = trial_outcome(trial);
        if (outcome == TRIAL_AGREES || outcome == TRIAL_REFUSED || outcome == TRIAL_FAILS)
            continue;
        Facts facts = {.exception = why_undecided(run->arena, trial, outcome),
                       .inputs = spell_trial(run->arena, trial)};
        if (count_trials(trials, TRIAL_AGREES))
            add_at_call(run, MSG_INCOMPLETE_ANALYSIS_TRIAL_SKIPPED, facts);
        else
            report_skipped(run, facts.exception);
        return true;
    }
    return false;
}

static bool resizes(const Trial *trial, const DynamicAxis *axis) {
    for (uint32_t i = 0; i < trial->resized.count; i++)
        if (trial->resized.items[i].axis == axis)
            return true;
    return false;
}

// NULL if it was varied.
static const char *why_unvaried(Arena *arena, Trials trials, const DynamicAxis *axis) {
    const char *refusal = NULL;
    for (uint32_t i = 0; i < trials.count; i++) {
        const Trial *trial = &trials.items[i];
        if (resizes(trial, axis) && trial_outcome(trial) != TRIAL_REFUSED)
            return NULL;
        if (resizes(trial, axis) && !refusal)
            refusal = trial->pytorch_error;
    }
    if (!refusal)
        return phrases[PHRASE_NO_OTHER_SIZE];
    return phrase(arena, PHRASE_SIZES_REFUSED, (Facts){.exception = brief_error(arena, refusal)});
}

// Returns whether there was such an axis.
static bool report_unvaried(RunExport *run, Trials trials) {
    DynamicAxes axes = run->export->verification->axes;
    uint32_t before = count_findings(run->verdict);
    for (uint32_t i = 0; i < axes.count; i++) {
        const DynamicAxis *axis = &axes.items[i];
        const char *cause = axis->is_free ? why_unvaried(run->arena, trials, axis) : NULL;
        if (cause)
            add_at_call(run, MSG_INCOMPLETE_ANALYSIS_AXIS_NOT_VARIED,
                        (Facts){.name = spell_axis(run->arena, axis), .cause = cause});
    }
    return count_findings(run->verdict) > before;
}

// NULL if it ran to its end, or if the finding about its repeat says why not.
static const char *why_unfinished(const RunExport *run, const Comparison *comparison) {
    Arena *arena = run->arena;
    if (comparison->skipped)
        return brief_error(arena, comparison->skipped);
    if (comparison->needed_bytes > 0)
        return phrase(arena, PHRASE_TOO_LARGE,
                      (Facts){.bytes = format_bytes(arena, (uint64_t)comparison->needed_bytes),
                              .limit = format_bytes(arena, (uint64_t)comparison->free_bytes)});
    if (comparison->is_cut_short)
        return phrases[PHRASE_OUT_OF_TIME];
    if (comparison->is_finished)
        return comparison->trials.count ? NULL : phrases[PHRASE_FILE_CHANGED];
    return has_unfinished_repeat(run->export, REPEAT_VERIFICATION)
               ? NULL
               : phrases[PHRASE_COMPARISON_STOPPED];
}

// Only the first comparison had the module at hand, to measure its noise and to look for causes.
static Trials with_first_results(Arena *arena, Trials again, Trials first) {
    Trials merged = {0};
    for (uint32_t i = 0; i < again.count; i++) {
        Trial trial = again.items[i];
        const Trial *earlier =
            trial.repeats >= 0 && trial.repeats < first.count ? &first.items[trial.repeats] : NULL;
        TrialOutcome before = earlier ? trial_outcome(earlier) : TRIAL_NOT_RUN;
        bool was_off = before != TRIAL_AGREES && before != TRIAL_NOT_RUN;
        trial.is_changed = before == TRIAL_AGREES;
        vec_push(arena, &merged,
                 was_off && trial_outcome(&trial) != TRIAL_AGREES ? *earlier : trial);
    }
    return merged;
}

// A comparison that agrees refutes a predicted difference. Any comparison answers the note about a
// library's frozen value, which only asks for one.
static bool survives_comparison(RunExport *run, Finding *finding, const void *context) {
    (void)context;
    if (is_about(finding, ABOUT_PREDICTED_VALUES))
        return !run->agreeing_inputs;
    return finding->message != MSG_FROZEN_VALUE_IN_LIBRARY;
}

static bool survives_running(RunExport *run, Finding *finding, const void *context) {
    (void)run;
    (void)context;
    return !is_about(finding, ABOUT_PREDICTED_REFUSAL);
}

// Returns the trials that count.
static Trials weigh_comparison(RunExport *run, const Comparison *comparison) {
    const Verification *seen = run->export->verification;
    if (comparison->load_error) {
        report_load_error(run, comparison);
        return comparison->trials;
    }
    const char *error = comparison->trials.count ? comparison->trials.items[0].runtime_error : NULL;
    if (error && is_lack_of_kernel(error) && !is_meant_for_cpu_provider(run->verdict)) {
        report_skipped(run, brief_error(run->arena, error));
        return (Trials){0};
    }
    Trials trials = comparison == &seen->first
                        ? comparison->trials
                        : with_first_results(run->arena, comparison->trials, seen->first.trials);
    if (trials.count)
        keep_findings(run, run->first, survives_running, NULL);
    const char *cause = why_unfinished(run, comparison);
    if (cause)
        report_skipped(run, cause);
    if (trials.count && trial_outcome(trials.items) == TRIAL_NOT_RUN)
        trials.count = 1; // If the sample does not fit, neither does what is made from it.
    report_mismatches(run, trials);
    if (cause || !comparison->is_finished || count_trials(trials, TRIAL_FAILS))
        return trials;
    if (!report_undecided(run, trials) && !report_unvaried(run, trials))
        run->agreeing_inputs = count_trials(trials, TRIAL_AGREES);
    return trials;
}

// Those of the model as it was exported. The script's later edit of the file may have mended them.
static void report_earlier_mismatches(RunExport *run) {
    uint32_t first = count_findings(run->verdict);
    report_mismatches(run, run->export->verification->first.trials);
    for (uint32_t i = first; i < count_findings(run->verdict); i++)
        finding_at(run->verdict, i)->condition = phrases[PHRASE_BEFORE_THE_CHANGE];
}

// The recorder has seen who asked for each guard, which the printed program does not tell.
static bool is_no_guess(RunExport *run, Finding *finding, const void *context) {
    (void)context;
    return finding->message != MSG_SIZE_ASSUMPTION_IN_PROGRAM ||
           !run->export->verification->assumptions.count;
}

void weigh_verification(RunExport *run) {
    const Verification *seen = run->export->verification;
    const Comparison *comparison = final_comparison(run);
    Trials trials = seen->first.trials;
    keep_findings(run, run->first, is_no_guess, NULL);
    if (seen->is_off)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_VERIFY_OFF, (Facts){0});
    else if (comparison)
        trials = run->trials = weigh_comparison(run, comparison);
    else
        report_skipped(run, seen->first.skipped ? brief_error(run->arena, seen->first.skipped)
                                                : phrases[PHRASE_FILE_CHANGED]);
    if (!comparison || (comparison == &seen->again && comparison->skipped))
        report_earlier_mismatches(run);
    if (run->agreeing_inputs || count_trials(trials, TRIAL_FAILS))
        keep_findings(run, run->first, survives_comparison, NULL);
    if (!comparison || !was_refused(comparison))
        report_untested_assumptions(run, trials);
}

void weigh_assumptions(RunExport *run) {
    keep_findings(run, run->first, is_no_guess, NULL);
    report_untested_assumptions(run, run->export->verification->first.trials);
}

void summarize_verification(Verdict *verdict, const RunExport *runs, uint32_t count) {
    Arena *arena = verdict->findings.arena;
    Facts facts = {0};
    size_t inputs = 0;
    bool all_agree = true;
    for (uint32_t i = 0; i < count; i++) {
        const Verification *seen = runs[i].export->verification;
        facts.runtime = seen && seen->runtime ? seen->runtime : facts.runtime;
        inputs += runs[i].agreeing_inputs;
        all_agree &= !seen || runs[i].export->outcome == OUTCOME_RAISED || runs[i].agreeing_inputs;
    }
    facts.count = format_count(arena, inputs, "input");
    if (facts.runtime)
        vec_push(arena, &verdict->assumptions,
                 phrase(arena, all_agree ? PHRASE_RUNTIME_AGREES : PHRASE_RUNTIME_RAN, facts));
}
