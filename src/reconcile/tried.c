#include "reconcile/reconcile.h"

static const Switch *switch_named(const Attempt *attempt, const char *name) {
    for (uint32_t i = 0; attempt && i < attempt->switches.count; i++)
        if (equals(attempt->switches.items[i].name, name))
            return &attempt->switches.items[i];
    return NULL;
}

// What became of the model of a retry that ran to its end.
static TriedChange outcome_of_model(Arena *arena, const Verification *seen) {
    const Comparison *comparison = &seen->first;
    if (comparison->load_error) {
        Facts facts = {.exception = brief_error(arena, comparison->load_error)};
        return (TriedChange){CHANGE_FLAWED, phrase(arena, PHRASE_THEN_NOT_LOADED, facts)};
    }
    const Trial *failure = first_failure(comparison->trials);
    if (failure) {
        Facts facts = {.inputs = spell_trial(arena, failure),
                       .found = spell_failure(arena, failure)};
        return (TriedChange){CHANGE_FLAWED, phrase(arena, PHRASE_THEN_WRONG, facts)};
    }
    uint32_t agreeing = count_trials(comparison->trials, TRIAL_AGREES);
    Facts facts = {.count = format_count(arena, agreeing, "input")};
    return (TriedChange){CHANGE_HELPS,
                         phrase(arena, agreeing ? PHRASE_THEN_AGREES : PHRASE_THEN_EXPORTS, facts)};
}

static const char *spell_switch(Arena *arena, const Switch *made) {
    enum { MOST_STATEMENTS = 3 };
    const KnownChange *change = find_change(str_from(made->name));
    if (change &&
        (!made->code.count || made->code.count > MOST_STATEMENTS || change->is_spelled_out))
        return change->help;
    Strings quoted = {0};
    for (uint32_t i = 0; i < made->code.count; i++)
        vec_push(arena, &quoted, format(arena, "`%s`", made->code.items[i]));
    return phrase(arena, PHRASE_ADD_CODE, (Facts){.value = join(arena, quoted, MOST_STATEMENTS)});
}

static bool is_open(const RecordedExport *export, const KnownChange *change) {
    for (uint32_t i = 0; i < export->open_switches.count; i++)
        if (equals(export->open_switches.items[i], change->name))
            return true;
    return false;
}

static TriedChange tried_switch(const RunExport *run, const Finding *finding,
                                const KnownChange *change) {
    const RecordedExport *export = run->export;
    const Attempt *cure = finding->cured_by;
    const Switch *made = switch_named(cure, change->name);
    if (!made || switch_named(cure - 1, change->name)) {
        bool is_made_already = export->knows_switches && !is_open(export, change);
        bool is_unproven = change->needs_evidence && !export->knows_switches;
        bool is_futile = switch_named(finding->survived, change->name);
        return (TriedChange){is_made_already || is_unproven || is_futile ? CHANGE_FUTILE
                                                                         : CHANGE_UNTRIED};
    }
    const Attempt *last = &vec_last(export->attempts);
    TriedChange tried = {CHANGE_HELPS, phrases[PHRASE_THEN_GETS_FURTHER]};
    if (last->verification)
        tried = outcome_of_model(run->arena, last->verification);
    bool is_one_of_several = last->verification && last->switches.count > 1;
    Facts facts = {.other = spell_switch(run->arena, made), .found = tried.help};
    tried.help =
        phrase(run->arena, is_one_of_several ? PHRASE_TRIED_TOGETHER : PHRASE_TRIED, facts);
    return tried;
}

// Trials cannot show that a branch which tracing froze is never taken the other way.
static bool freezes_own_code(const RunExport *run, const Attempt *attempt) {
    for (uint32_t i = 0; i < attempt->warnings.count; i++) {
        const RecordedWarning *warning = &attempt->warnings.items[i];
        bool is_own = warning->stack.count &&
                      user_frame(run->verdict->project, warning->stack) == warning->stack.items;
        const char *code = is_own ? warning->stack.items[0].code : NULL;
        if (code && starts_with(code, "assert "))
            continue; // The model loses a check, and no result.
        if (is_own && warning->log->notices.count &&
            starts_with(warning->log->notices.items[0]->text, "TracerWarning") &&
            !converts_only_constants(run, attempt, warning->stack))
            return true;
    }
    return false;
}

static TriedChange tried_exporter(const RunExport *run, const KnownChange *change) {
    const Attempt *other = run->export->other_exporter;
    if (!other)
        return (TriedChange){CHANGE_UNTRIED};
    if (!other->verification)
        return (TriedChange){CHANGE_FUTILE};
    TriedChange tried = outcome_of_model(run->arena, other->verification);
    if (freezes_own_code(run, other))
        return (TriedChange){CHANGE_FUTILE};
    Buf steps = {.arena = run->arena};
    buf_puts(&steps, change->help);
    for (uint32_t i = 0; i < other->switches.count; i++)
        buf_printf(&steps, ", and %s", spell_switch(run->arena, &other->switches.items[i]));
    Facts facts = {.other = buf_text(&steps), .found = tried.help};
    return (TriedChange){tried.outcome, phrase(run->arena, PHRASE_TRIED, facts)};
}

TriedChange tried_change(const RunExport *run, const Finding *finding, const KnownChange *change) {
    return change->exporter ? tried_exporter(run, change) : tried_switch(run, finding, change);
}
