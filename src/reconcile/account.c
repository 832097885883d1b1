// What became of one export of a run, for a reader who was not there: not its problems, which are
// findings, but what was done and what was compared.
#include "reconcile/reconcile.h"

static const char *subject_of(const RunExport *run) {
    Project *project = run->verdict->project;
    const char *class = run->export->call.model.class_name;
    const char *name = class ? str_after_last(str_from(class), '.').data : "model";
    const Frame *call = user_frame(project, run->export->stack);
    if (!call)
        return format(run->arena, "`%s`", name);
    const Source *source = look_up_recorded(project, call->file)->source;
    const char *line = format(run->arena, "%s:%u", source ? source->path : call->file, call->line);
    return phrase(run->arena, PHRASE_ACCOUNT_SUBJECT, (Facts){.name = name, .line = line});
}

static const char *outcome_of(const RunExport *run) {
    static const Phrase outcomes[] = {[OUTCOME_STARTED] = PHRASE_ACCOUNT_STARTED,
                                      [OUTCOME_RAISED] = PHRASE_ACCOUNT_RAISED,
                                      [OUTCOME_EXPORTED] = PHRASE_ACCOUNT_EXPORTED};
    Arena *arena = run->arena;
    const RecordedExport *export = run->export;
    const ExportedModel *model = export->model;
    Facts facts = {.function = callee_name(export->call.callee)};
    facts.found = phrase(arena, outcomes[export->outcome], facts);
    if (export->setup.release) {
        facts.release = release_name(arena, export->setup.release);
        facts.found = phrase(arena, PHRASE_ACCOUNT_RELEASE, facts);
    }
    if (model && model->path) {
        facts.path = shown_path(arena, run->verdict->project->working_folder, model->path);
        facts.found = phrase(arena, PHRASE_ACCOUNT_FILE, facts);
    }
    if (model && model->opset) {
        facts.opset = format(arena, "%d", model->opset);
        facts.found = phrase(arena, PHRASE_ACCOUNT_OPSET, facts);
    }
    return facts.found;
}

static TrialAccount account_of_trial(Arena *arena, const Trial *trial) {
    static const Phrase outcomes[] = {
        [TRIAL_AGREES] = PHRASE_ACCOUNT_TRIAL_AGREES,
        [TRIAL_REFUSED] = PHRASE_ACCOUNT_TRIAL_REFUSED,
        [TRIAL_NOT_RUN] = PHRASE_ACCOUNT_TRIAL_NOT_RUN,
        [TRIAL_UNSTABLE] = PHRASE_ACCOUNT_TRIAL_UNSTABLE,
        [TRIAL_QUANTIZED] = PHRASE_ACCOUNT_TRIAL_QUANTIZED,
        [TRIAL_RANDOM] = PHRASE_ACCOUNT_TRIAL_RANDOM,
        [TRIAL_FAILS] = PHRASE_ACCOUNT_TRIAL_FAILS,
    };
    Buf shapes = {.arena = arena};
    for (uint32_t i = 0; i < trial->inputs.count; i++) {
        buf_separate(&shapes, ", ");
        buf_printf(&shapes, "`%s` %s", trial->inputs.items[i].name,
                   spell_sizes(arena, trial->inputs.items[i].sizes));
    }
    TrialOutcome outcome = trial_outcome(trial);
    Facts facts = {.found = outcome == TRIAL_FAILS ? spell_failure(arena, trial) : NULL};
    return (TrialAccount){spell_trial(arena, trial), buf_text(&shapes),
                          phrase(arena, outcomes[outcome], facts)};
}

static const char *verification_of(const RunExport *run) {
    const Verification *seen = run->export->verification;
    if (!seen || !seen->runtime || !run->trials.count)
        return phrases[PHRASE_ACCOUNT_NOT_COMPARED];
    Facts facts = {.runtime = seen->runtime,
                   .count = format_count(run->arena, run->agreeing_inputs, "input")};
    if (run->agreeing_inputs)
        return phrase(run->arena, PHRASE_ACCOUNT_VERIFIED, facts);
    bool fails = first_failure(run->trials);
    return phrase(run->arena, fails ? PHRASE_ACCOUNT_MISMATCH : PHRASE_ACCOUNT_PARTLY_VERIFIED,
                  facts);
}

ExportAccount give_account(const RunExport *run) {
    ExportAccount account = {subject_of(run), outcome_of(run), verification_of(run)};
    for (uint32_t i = 0; i < run->trials.count && run->export->verification->runtime; i++)
        vec_push(run->arena, &account.trials, account_of_trial(run->arena, &run->trials.items[i]));
    return account;
}
