// What --verify saw: ONNX Runtime against PyTorch.
#include "reconcile/reconcile.h"

static const char *spell_sizes(Arena *arena, Sizes sizes) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < sizes.count; i++) {
        buf_separate(&text, ", ");
        buf_printf(&text, "%lld", (long long)sizes.items[i]);
    }
    return format(arena, "[%s]", buf_text(&text));
}

static const char *spell_trial(Arena *arena, const Trial *trial) {
    enum { MOST = 4 };
    if (trial->kind != TRIAL_SIZES)
        return trial->kind == TRIAL_SAMPLE ? "the sample" : "inputs with other values";
    Strings inputs = {0};
    for (uint32_t i = 0; i < trial->inputs.count; i++)
        vec_push(arena, &inputs,
                 format(arena, "%s %s", trial->inputs.items[i].name,
                        spell_sizes(arena, trial->inputs.items[i].sizes)));
    return format(arena, "inputs of other sizes (%s)", join(arena, inputs, MOST));
}

static const char *brief(Arena *arena, const char *text) {
    enum { MOST_BYTES = 400 };
    Str rest = str_from(text);
    size_t status = str_find(rest, STR("Status Message: ")); // After the node's name and type.
    rest = status == STR_NOT_FOUND ? rest : str_drop(rest, status + strlen("Status Message: "));
    size_t check = str_find(rest, STR(" was false. ")); // After a C++ signature.
    rest = check == STR_NOT_FOUND ? rest : str_drop(rest, check + strlen(" was false. "));
    return abbreviate(arena, str_trim(str_split(&rest, '\n')), MOST_BYTES);
}

// Rounding grows with the largest value, and differs between the kernels of the two.
static bool differs(const ComparedOutput *output) {
    bool is_half = output->dtype == DTYPE_FLOAT16 || output->dtype == DTYPE_BFLOAT16;
    if (!dtype_is_float(output->dtype) && !dtype_is_complex(output->dtype))
        return output->difference > 0;
    return output->difference > (is_half ? 5e-2 : 2e-3) * output->scale + (is_half ? 1e-2 : 1e-4);
}

// Where the code took another way; else a hazard that was found anyway; else the `return`.
static Stack likely_cause(const RunExport *run, const Trial *trial) {
    if (user_frame(run->verdict->project, trial->parting))
        return trial->parting;
    for (uint32_t i = run->first; i < count_findings(run->verdict); i++) {
        const Finding *finding = finding_at(run->verdict, i);
        if (finding_level(finding) == LEVEL_WARNING && is_about(finding, ABOUT_WRONG_VALUES))
            return stack_of_finding(finding);
    }
    return run->export->return_stack;
}

static Finding *compare_output(RunExport *run, const ComparedOutput *output, Facts facts) {
    Findings *findings = &run->verdict->findings;
    facts.name = output->name;
    facts.size = spell_sizes(run->arena, output->sizes);
    facts.limit = spell_sizes(run->arena, output->expected_sizes);
    if (!equals(facts.size, facts.limit))
        return add_finding(findings, MSG_OUTPUT_MISMATCH_SHAPE, facts);
    facts.value = output->difference > 1e300 ? "NaN or infinity"
                                             : format(run->arena, "%.3g", output->difference);
    facts.limit = format(run->arena, "%.3g", output->scale);
    return differs(output) ? add_finding(findings, MSG_OUTPUT_MISMATCH_VALUES, facts) : NULL;
}

// Returns whether the two agree.
static bool check_trial(RunExport *run, const Trial *trial) {
    Stack cause = likely_cause(run, trial);
    Facts facts = {.inputs = spell_trial(run->arena, trial)};
    Finding *finding = NULL;
    if (trial->runtime_error) {
        facts.exception = brief(run->arena, trial->runtime_error);
        finding = add_finding(&run->verdict->findings, MSG_OUTPUT_MISMATCH_RAISES, facts);
    }
    for (uint32_t i = 0; i < trial->outputs.count && !finding; i++)
        finding = compare_output(run, &trial->outputs.items[i], facts);
    if (finding)
        finding->stack = cause;
    return !finding;
}

static void report_unverified(RunExport *run, MessageId message, const char *inputs,
                              const char *cause) {
    add_at_call(run, message, (Facts){.inputs = inputs, .exception = brief(run->arena, cause)});
}

static void check_loading(RunExport *run, const char *error) {
    // A library of custom operators, or a newer runtime, may be at hand where the model is to run.
    if (strstr(error, "is not a registered function/op") || strstr(error, "Unsupported model IR") ||
        strstr(error, "NOT_IMPLEMENTED") || strstr(error, "is under development"))
        report_unverified(run, MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED, NULL, error);
    else if (!has_error_from(run->verdict, run->first))
        report_unverified(run, MSG_OUTPUT_MISMATCH_NOT_LOADED, NULL, error);
}

void weigh_verification(RunExport *run) {
    const Verification *seen = run->export->verification;
    if (run->saved.is_changed) {
        report_unverified(run, MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED, NULL,
                          "the file was changed after the export");
        for (uint32_t i = 0; i < seen->trials.count && check_trial(run, &seen->trials.items[i]);
             i++)
            continue;
        return;
    }
    if (seen->load_error) {
        check_loading(run, seen->load_error);
        return;
    }
    uint32_t agreed = 0;
    for (uint32_t i = 0; i < seen->trials.count; i++) {
        const Trial *trial = &seen->trials.items[i];
        if (trial->pytorch_error)
            report_unverified(run,
                              i ? MSG_INCOMPLETE_ANALYSIS_TRIAL_SKIPPED
                                : MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED,
                              spell_trial(run->arena, trial), trial->pytorch_error);
        else if (!check_trial(run, trial))
            return;
        agreed += !trial->pytorch_error;
    }
    if (seen->skipped || !seen->is_finished)
        report_unverified(run, MSG_INCOMPLETE_ANALYSIS_NOT_VERIFIED, NULL,
                          seen->skipped ? seen->skipped
                                        : "the comparison crashed or took too long");
    else if (agreed)
        vec_push(run->arena, &run->verdict->assumptions,
                 format(run->arena, "ONNX Runtime %s agrees with PyTorch on %s",
                        seen->runtime ? seen->runtime : "",
                        format_count(run->arena, agreed, "input")));
}
