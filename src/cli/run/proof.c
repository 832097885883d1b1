#include "cli/run/run.h"
#include "read/record/record.h"

// A run repairs one export, and the next run gets to the next.
enum { MOST_ROUNDS = 16, DEFAULT_SECONDS = 300 };

typedef struct {
    Session *session;
    int64_t seconds; // That are left for searching.
    Fixes patch;
    json_t *searches; // Those that the patch is made of.
    json_t *search;   // The last run's. NULL if it made none.
} Repairing;

static bool run_patched(Repairing *r, Run *run) {
    Arena *arena = r->session->report.arena;
    json_t *order = make_order(r->session, r->patch, r->seconds);
    bool has_run = start_run(r->session, run, order);
    json_decref(order);
    json_decref(r->search);
    r->search =
        has_run ? read_json_file(arena, path_join(arena, run->folder.path, "search.json")) : NULL;
    r->seconds -= json_integer_value(json_at(r->search, "seconds"));
    return has_run;
}

static const Result *first_at(const Report *report, Level level, bool counts_suppressed) {
    for (uint32_t i = 0; i < report->results.count; i++) {
        const Result *result = report->results.items[i];
        if (result->level == level && (counts_suppressed || !result->is_suppressed))
            return result;
    }
    return NULL;
}

// A model may fail its trials and get only a warning, as one with dropout in it does. The search
// that its run made tells that it did fail.
static const Result *first_fault(const Repairing *r, const Report *report, bool counts_suppressed) {
    const Result *error = first_at(report, LEVEL_ERROR, counts_suppressed);
    return error || !r->search ? error : first_at(report, LEVEL_WARNING, true);
}

// NULL if the run proves its patch. A fault that is ignored, or in the baseline, is one still.
static const char *disproof(const Repairing *r, const Run *run) {
    Session *session = r->session;
    Job job = session_plan(session, (Candidate){run->record_path});
    do_job(&job, session->report.arena);
    const Result *fault = first_fault(r, &job.report, true);
    if (fault)
        return fault->statements.items[0].text;
    if (job.report.failures.count)
        return job.report.failures.items[0];
    bool has_exported = has_succeeded(run) && has_export(run);
    return has_exported && job.report.inputs ? NULL : phrases[PHRASE_NO_MODEL_VERIFIED];
}

// Returns whether the patch has grown, and may be made. Where there was no export to search from,
// as when it calls a function that is gone, the findings may have fixes of their own.
static bool extend_patch(Repairing *r) {
    Session *session = r->session;
    tell_attempts(session, r->search);
    const char *obstacle = NULL;
    if (json_at(r->search, "listing")) {
        json_array_append(r->searches, r->search);
        if (!add_searched_fixes(session, &r->patch, r->search))
            obstacle = phrases[PHRASE_CALL_NOT_EDITABLE];
    } else {
        r->patch = r->patch.count ? (Fixes){0} : fixes_of_results(session);
        if (!r->patch.count) {
            tell_failure(session, r->search);
            return false;
        }
    }
    obstacle = obstacle ? obstacle : why_not_ours(session, r->patch);
    if (obstacle)
        tell_listing(session, r->search, obstacle);
    return !obstacle;
}

// Returns whether the files were changed.
static bool deliver_patch(Repairing *r, const Run *proof) {
    Session *session = r->session;
    if (session->options->diff) {
        draft_together(session, r->patch);
        session->report.patch = r->patch;
    } else if (apply_together(session, r->patch)) {
        session_select(session);
        session->report.fixed = count_at_level(&session->report, LEVEL_ERROR);
        session_forget_results(session);
        report_run(session, proof);
        session->needs_repair = false;
    } else {
        return false;
    }
    tell_repair(session, r->patch, r->searches);
    return session->options->fix;
}

// Returns whether another round may help.
static bool prove(Repairing *r) {
    Session *session = r->session;
    complain(session->report.arena, phrases[PHRASE_PROVING]);
    Run run;
    if (!run_patched(r, &run))
        return false;
    const char *fault = disproof(r, &run);
    bool is_applied = !fault && deliver_patch(r, &run);
    if (!is_applied)
        undo_run(session, &run);
    bool goes_on = fault && r->search && !run.ending.signal;
    if (fault)
        tell(session, goes_on ? PHRASE_REPAIR_GOES_ON : PHRASE_REPAIR_DISPROVEN,
             (Facts){.cause = fault});
    if (fault && !goes_on)
        tell_failure(session, NULL);
    end_run(&run);
    return goes_on;
}

bool run_and_repair(Session *session) {
    int given = session->options->search_seconds;
    Repairing r = {session, given ? given : DEFAULT_SECONDS};
    Run run;
    if (!run_patched(&r, &run))
        return false;
    report_run(session, &run);
    bool goes_on = first_fault(&r, &session->report, false) && !run.ending.signal;
    session->needs_repair = goes_on;
    end_run(&run);
    r.searches = json_array();
    for (int round = 0; goes_on && round < MOST_ROUNDS; round++)
        goes_on = extend_patch(&r) && prove(&r);
    if (goes_on)
        tell_failure(session, NULL);
    json_decref(r.searches);
    json_decref(r.search);
    return true;
}
