// What the recorder could not see of an export.
#include "reconcile/reconcile.h"

static void report_missing_hooks(RunExport *w) {
    enum { MOST_NAMED = 6 };
    if (w->export->missing_hooks.count)
        add_at_call(w, MSG_INCOMPLETE_ANALYSIS_HOOK_MISSING,
                    (Facts){.name = join(w->arena, w->export->missing_hooks, MOST_NAMED),
                            .cause = "it was renamed, moved or removed"});
}

static void report_unfinished_repeat(RunExport *w, const UnfinishedRepeat *repeat) {
    static const char *const subjects[] = {
        [REPEAT_RETRIES] = "what lies past its first failure",
        [REPEAT_CONVERSIONS] = "whether its Python values depend on the inputs",
        [REPEAT_VERIFICATION] = "whether the model agrees with PyTorch",
    };
    Facts facts = {.subject = subjects[repeat->purpose],
                   .cause = repeat->cause,
                   .limit = format(w->arena, "%lld s", (long long)repeat->seconds)};
    add_at_call(w,
                repeat->cause ? MSG_INCOMPLETE_ANALYSIS_REPEAT_SKIPPED
                              : MSG_INCOMPLETE_ANALYSIS_REPEAT_TIMED_OUT,
                facts);
}

void report_gaps(RunExport *w) {
    const RecordedExport *export = w->export;
    report_missing_hooks(w);
    for (uint32_t i = 0; i < export->unfinished_repeats.count; i++)
        report_unfinished_repeat(w, &export->unfinished_repeats.items[i]);
    for (uint32_t i = 0; i < export->recorder_faults.count; i++)
        add_at_call(w, MSG_INCOMPLETE_ANALYSIS_RECORDER_FAULT,
                    (Facts){.exception = export->recorder_faults.items[i]});
}
