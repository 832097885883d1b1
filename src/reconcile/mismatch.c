// One finding for each cause of the trials that failed, on the line of that cause.
#include "check/dynamo/dynamo.h"
#include "reconcile/reconcile.h"

// What has been reported so far.
typedef struct {
    RunExport *run;
    const Verification *seen;
    Trials trials;
    Map causes;
    Vec(const DynamicAxis *) failed_axes;
    bool has_failure, has_sample_failed;
} Mismatches;

static bool breaks(const Trial *trial, uint32_t assumption) {
    for (uint32_t i = 0; i < trial->breaks.count; i++)
        if (trial->breaks.items[i] == assumption)
            return true;
    return false;
}

static bool is_broken_in(Trials trials, uint32_t assumption, TrialOutcome outcome) {
    for (uint32_t i = 0; i < trials.count; i++)
        if (breaks(&trials.items[i], assumption) && trial_outcome(&trials.items[i]) == outcome)
            return true;
    return false;
}

static bool is_in_library(const RunExport *run, Stack stack) {
    return stack.count && user_frame(run->verdict->project, stack) != stack.items;
}

static Finding *add_assumption(RunExport *run, MessageId message, const SizeAssumption *assumption,
                               Facts facts) {
    Arena *arena = run->arena;
    facts.condition = spell_assumption(arena, assumption->condition, assumption->axes);
    facts.other =
        assumption->is_branch && !is_in_library(run, assumption->stack)
            ? advise_on_assumption(arena, assumption->condition, assumption->axes)
            : phrases[assumption->is_branch ? PHRASE_RESTRICT_SIZES : PHRASE_OTHER_SAMPLE];
    Finding *finding = add_at_call(run, message, facts);
    finding->stack = assumption->stack.count ? assumption->stack : finding->stack;
    return finding;
}

static bool varies_same_axis(const Trial *a, const Trial *b) {
    return a->resized.count && b->resized.count == 1 &&
           a->resized.items[0].axis == b->resized.items[0].axis;
}

// Operators add many guards that do no harm, so one of theirs must fit every failure of the axis.
static bool explains(const Mismatches *m, uint32_t index, const Trial *trial) {
    if (!breaks(trial, index) || is_broken_in(m->trials, index, TRIAL_AGREES))
        return false;
    for (uint32_t i = 0; i < m->trials.count && !m->seen->assumptions.items[index].is_branch; i++) {
        const Trial *other = &m->trials.items[i];
        if (varies_same_axis(trial, other) && !breaks(other, index) &&
            trial_outcome(other) == TRIAL_FAILS)
            return false;
    }
    return true;
}

// The first of a Python branch, or else of an operator. NULL if none explains the failure.
static const SizeAssumption *broken_assumption(const Mismatches *m, const Trial *trial) {
    const SizeAssumption *found = NULL;
    for (uint32_t i = 0; i < m->seen->assumptions.count && !m->has_sample_failed; i++) {
        const SizeAssumption *assumption = &m->seen->assumptions.items[i];
        bool is_better = !found || (assumption->is_branch && !found->is_branch);
        if (is_better && explains(m, i, trial))
            found = assumption;
    }
    return found && (found->is_branch || !trial->parting.count) ? found : NULL;
}

static bool is_new_cause(Mismatches *m, const char *cause) {
    return map_add(m->run->arena, &m->causes, str_from(cause));
}

static bool is_fixed_axis(const Finding *finding, const char *input) {
    return rule_of(finding) == RULE_FIXED_AXIS && finding->facts.name &&
           equals(finding->facts.name, input);
}

static void prove_fixed_axis(RunExport *run, const DynamicAxis *axis) {
    const char *index = format(run->arena, "%lld", (long long)axis->index);
    for (uint32_t i = run->first; i < count_findings(run->verdict); i++) {
        Finding *finding = finding_at(run->verdict, i);
        if (is_fixed_axis(finding, axis->input) && finding->facts.axis &&
            equals(finding->facts.axis, index)) {
            finding->is_proven = true;
            return;
        }
    }
    Facts facts = {.name = axis->input,
                   .axis = index,
                   .size = format(run->arena, "%lld", (long long)axis->size)};
    MessageId message =
        axis->size > 1 ? MSG_FIXED_AXIS_CAME_OUT_FIXED : MSG_FIXED_AXIS_CAME_OUT_ONE;
    add_at_call(run, message, facts)->is_proven = true;
}

typedef struct {
    MessageId message;
    Stack stack; // Empty if no line is to blame.
} Blame;

static Blame cause_of(const Trial *trial) {
    const Culprit *first = &trial->first_difference;
    bool is_of_sizes = trial->kind == TRIAL_SIZES;
    if (trial->is_changed)
        return (Blame){MSG_OUTPUT_MISMATCH_CHANGED};
    if (trial->agrees_unoptimized)
        return (Blame){MSG_OUTPUT_MISMATCH_OPTIMIZED};
    if (trial->parting.count)
        return (Blame){is_of_sizes ? MSG_OUTPUT_MISMATCH_SIZE_BRANCH : MSG_OUTPUT_MISMATCH_BRANCH,
                       trial->parting};
    if (trial->failing_node.stack.count)
        return (Blame){is_of_sizes ? MSG_OUTPUT_MISMATCH_NODE_AT_SIZE : MSG_OUTPUT_MISMATCH_NODE,
                       trial->failing_node.stack};
    if (!first->op || !is_jump(first))
        return (Blame){MSG_OUTPUT_MISMATCH_UNEXPLAINED};
    if (first->is_absent)
        return (Blame){MSG_OUTPUT_MISMATCH_UPDATE, first->stack};
    return (Blame){is_of_sizes ? MSG_OUTPUT_MISMATCH_OPERATOR_AT_SIZE
                               : MSG_OUTPUT_MISMATCH_OPERATOR,
                   first->stack};
}

// A warning on the very line has foreseen the failure, and knows more of its cause.
static bool survives_proof(RunExport *run, Finding *warning, const void *context) {
    Finding *proof = (Finding *)context;
    bool foresees = warning != proof && rule_of(warning) != rule_of(proof) &&
                    is_about(warning, ABOUT_WRONG_VALUES);
    if (!foresees || !share_user_line(run->verdict, stack_of_finding(warning), proof->stack))
        return true;
    if (finding_level(warning) > LEVEL_NOTE) {
        const Message *message = &messages[warning->message];
        proof->message = MSG_OUTPUT_MISMATCH_FORESEEN;
        proof->facts.cause = finding_text(run->arena, warning);
        proof->facts.other = fill_placeholders(run->arena, message->help, &warning->facts);
    }
    return false;
}

static void report_cause(Mismatches *m, const Trial *trial, Facts facts) {
    RunExport *run = m->run;
    Blame cause = cause_of(trial);
    Frame line = cause.stack.count ? cause.stack.items[0] : (Frame){""};
    if (!is_new_cause(m, format(run->arena, "%s:%u", line.file, line.line)))
        return;
    facts.op = trial->first_difference.op;
    facts.value = spell_difference(run->arena, &trial->first_difference.value);
    Finding *finding = add_at_call(run, cause.message, facts);
    if (!cause.stack.count)
        return;
    finding->stack = cause.stack;
    if (is_in_library(run, cause.stack) && cause.message == MSG_OUTPUT_MISMATCH_SIZE_BRANCH)
        finding->message = MSG_OUTPUT_MISMATCH_LIBRARY_BRANCH;
    bool is_in_layer = frame_is_in(&line, "torch/nn/");
    if (is_in_layer || !is_in_library(run, cause.stack))
        keep_findings(run, run->first, survives_proof, finding);
}

static bool has_failed_axis(const Mismatches *m, const Trial *trial) {
    for (uint32_t i = 0; i < trial->resized.count; i++)
        for (uint32_t j = 0; j < m->failed_axes.count; j++)
            if (m->failed_axes.items[j] == trial->resized.items[i].axis)
                return true;
    return false;
}

// Whether all that is known of the failure fits one that has been reported.
static bool is_more_of_the_same(const Mismatches *m, const Trial *trial) {
    bool has_cause = cause_of(trial).stack.count;
    if (m->has_sample_failed)
        return !has_cause;
    if (trial->resized.count)
        return has_failed_axis(m, trial) && !trial->parting.count;
    return m->has_failure && !has_cause;
}

static void report_failure(Mismatches *m, const Trial *trial) {
    Arena *arena = m->run->arena;
    Facts facts = {.inputs = spell_trial(arena, trial), .found = spell_failure(arena, trial)};
    const SizeAssumption *assumption = broken_assumption(m, trial);
    if (trial->resized.count > 1 && has_failed_axis(m, trial))
        return;
    if (trial->resized.count && trial->runtime_error && is_refused_size(trial->runtime_error)) {
        prove_fixed_axis(m->run, trial->resized.items[0].axis);
    } else if (assumption) {
        if (is_new_cause(m, spell_assumption(arena, assumption->condition, assumption->axes)))
            add_assumption(m->run, MSG_SIZE_ASSUMPTION_SEEN, assumption, facts);
    } else if (!is_more_of_the_same(m, trial)) {
        report_cause(m, trial, facts);
    }
}

void report_mismatches(RunExport *run, Trials trials) {
    Mismatches m = {run, run->export->verification, trials};
    for (uint32_t i = 0; i < trials.count; i++) {
        const Trial *trial = &trials.items[i];
        if (trial_outcome(trial) != TRIAL_FAILS)
            continue;
        report_failure(&m, trial);
        m.has_failure = true;
        m.has_sample_failed |= trial->kind == TRIAL_SAMPLE;
        if (trial->resized.count && !has_failed_axis(&m, trial))
            vec_push(run->arena, &m.failed_axes, trial->resized.items[0].axis);
    }
}

// If the captured program is right where the assumption is broken, so is its translation.
static bool is_harmless_in_program(Trials trials, uint32_t index) {
    for (uint32_t i = 0; i < trials.count; i++) {
        Trial trial = trials.items[i];
        trial.outputs = trial.program_outputs;
        if (breaks(&trial, index) && trial_outcome(&trial) == TRIAL_AGREES)
            return true;
    }
    return false;
}

// Whether no trial has shown what breaking it does, and PyTorch may take sizes that break it.
static bool is_untested(Trials trials, uint32_t index) {
    if (is_broken_in(trials, index, TRIAL_AGREES) || is_broken_in(trials, index, TRIAL_FAILS))
        return false;
    if (is_harmless_in_program(trials, index))
        return false;
    return is_broken_in(trials, index, TRIAL_NOT_RUN) ||
           !is_broken_in(trials, index, TRIAL_REFUSED);
}

void report_untested_assumptions(RunExport *run, Trials trials) {
    const Verification *seen = run->export->verification;
    for (uint32_t i = 0; i < seen->assumptions.count; i++) {
        const SizeAssumption *assumption = &seen->assumptions.items[i];
        bool is_choice = assumption->is_branch && !assumption->validates;
        if (is_choice && assumption->narrows && is_untested(trials, i))
            add_assumption(run, MSG_SIZE_ASSUMPTION_UNTESTED, assumption, (Facts){0});
    }
}
