#include "check/run/run.h"

Finding *add_at_call(RunExport *run, MessageId message, Facts facts) {
    Finding *finding = add_finding(&run->verdict->findings, message, facts);
    finding->stack = run->export->stack;
    return finding;
}

bool has_graph(const RecordedExport *export) {
    for (uint32_t i = 0; i < export->attempts.count; i++)
        if (export->attempts.items[i].graph)
            return true;
    return false;
}

static void report_missing_hooks(RunExport *run) {
    enum { MOST_NAMED = 6 };
    if (run->export->missing_hooks.count)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_HOOK_MISSING,
                    (Facts){.name = join(run->arena, run->export->missing_hooks, MOST_NAMED),
                            .cause = phrases[PHRASE_HOOK_GONE]});
}

static void report_unfinished_repeat(RunExport *run, const UnfinishedRepeat *repeat) {
    static const Phrase subjects[] = {
        [REPEAT_RETRIES] = PHRASE_OF_RETRIES,
        [REPEAT_CONVERSIONS] = PHRASE_OF_CONVERSIONS,
        [REPEAT_VERIFICATION] = PHRASE_OF_VERIFICATION,
        [REPEAT_TARGETS] = PHRASE_OF_TARGETS,
        [REPEAT_PRECISION] = PHRASE_OF_PRECISION,
        [REPEAT_ASSUMPTIONS] = PHRASE_OF_ASSUMPTIONS,
    };
    const Verification *seen =
        repeat->purpose == REPEAT_VERIFICATION ? run->export->verification : NULL;
    const Comparison *comparison = seen ? final_comparison(run) : NULL;
    bool was_compared = comparison && comparison->is_finished;
    Facts facts = {.subject = phrases[was_compared ? PHRASE_OF_CAUSES : subjects[repeat->purpose]],
                   .cause = repeat->cause,
                   .limit = format(run->arena, "%lld s", (long long)repeat->seconds)};
    MessageId message = repeat->cause ? MSG_INCOMPLETE_ANALYSIS_REPEAT_SKIPPED
                                      : MSG_INCOMPLETE_ANALYSIS_REPEAT_TIMED_OUT;
    add_at_call(run, message, facts)->is_proven = seen && seen->is_required && !was_compared;
}

bool has_unfinished_repeat(const RecordedExport *export, RepeatPurpose purpose) {
    for (uint32_t i = 0; i < export->unfinished_repeats.count; i++)
        if (export->unfinished_repeats.items[i].purpose == purpose)
            return true;
    return false;
}

void check_gaps(RunExport *run) {
    const RecordedExport *export = run->export;
    report_missing_hooks(run);
    for (uint32_t i = 0; i < export->unfinished_repeats.count; i++)
        report_unfinished_repeat(run, &export->unfinished_repeats.items[i]);
    for (uint32_t i = 0; i < export->recorder_faults.count; i++)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_RECORDER_FAULT,
                    (Facts){.exception = export->recorder_faults.items[i]});
}
