// What became of one export of a run, for a reader who was not there: not its problems, which are
// findings, but what was done and what was compared.
#include "check/dynamo/dynamo.h"
#include "reconcile/reconcile.h"

static const char *subject_of(const RunExport *run) {
    Project *project = run->verdict->project;
    const char *class = run->export->call.model.class_name;
    const char *name = class ? str_after_last(str_from(class), '.').data : "model";
    const Frame *call = user_frame(project, run->export->stack);
    if (!call)
        return format(run->arena, "`%s`", name);
    const Source *source = look_up_recorded(project, call->file)->source;
    return format(run->arena, "`%s`, exported at `%s:%u`", name, source ? source->path : call->file,
                  call->line);
}

static const char *outcome_of(const RunExport *run) {
    static const char *const verbs[] = {[OUTCOME_STARTED] = "did not return",
                                        [OUTCOME_RAISED] = "failed",
                                        [OUTCOME_EXPORTED] = "succeeded"};
    const RecordedExport *export = run->export;
    const ExportedModel *model = export->model;
    Buf text = {.arena = run->arena};
    buf_printf(&text, "`%s` %s", callee_name(export->call.callee), verbs[export->outcome]);
    if (export->setup.release)
        buf_printf(&text, " under PyTorch %s", release_name(run->arena, export->setup.release));
    if (model && model->path)
        buf_printf(&text, ", and wrote `%s`",
                   shown_path(run->arena, run->verdict->project->working_folder, model->path));
    if (model && model->opset)
        buf_printf(&text, " at opset %d", model->opset);
    return buf_text(&text);
}

static TrialAccount account_of_trial(Arena *arena, const Trial *trial) {
    static const char *const outcomes[] = {
        [TRIAL_AGREES] = "agrees",
        [TRIAL_REFUSED] = "not compared: the PyTorch model does not take these inputs",
        [TRIAL_NOT_RUN] = "not compared",
        [TRIAL_UNSTABLE] = "undecided: it differs by no more than ties or rounding explain",
        [TRIAL_QUANTIZED] = "undecided: it differs, as a quantized model does",
        [TRIAL_RANDOM] = "undecided: the outputs are random",
        [TRIAL_FAILS] = "fails",
    };
    Buf shapes = {.arena = arena};
    for (uint32_t i = 0; i < trial->inputs.count; i++) {
        buf_separate(&shapes, ", ");
        buf_printf(&shapes, "`%s` %s", trial->inputs.items[i].name,
                   spell_sizes(arena, trial->inputs.items[i].sizes));
    }
    TrialOutcome outcome = judge_trial(trial);
    return (TrialAccount){spell_trial(arena, trial), buf_text(&shapes),
                          outcome == TRIAL_FAILS ? format(arena, "%s: %s", outcomes[outcome],
                                                          spell_failure(arena, trial))
                                                 : outcomes[outcome]};
}

static const char *verification_of(const RunExport *run) {
    const Verification *seen = run->export->verification;
    if (!seen || !seen->runtime || !run->trials.count)
        return "Not compared with PyTorch";
    const char *runtime = format(run->arena, "ONNX Runtime %s", seen->runtime);
    if (run->agreeing_inputs)
        return format(run->arena, "Verified: %s agrees with PyTorch on %s", runtime,
                      format_count(run->arena, run->agreeing_inputs, "input"));
    if (first_failure(run->trials))
        return format(run->arena, "Mismatch: %s does not agree with PyTorch", runtime);
    return format(run->arena, "Not verified in full, in %s", runtime);
}

ExportAccount give_account(const RunExport *run) {
    ExportAccount account = {subject_of(run), outcome_of(run), verification_of(run)};
    for (uint32_t i = 0; i < run->trials.count && run->export->verification->runtime; i++)
        vec_push(run->arena, &account.trials, account_of_trial(run->arena, &run->trials.items[i]));
    return account;
}
