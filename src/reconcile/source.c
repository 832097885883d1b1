// Source does not say which PyTorch it is run with. Unless that is known, an error stays one only
// if the older releases that the call could be meant for give it too.
#include "reconcile/reconcile.h"

// A measured release of each era: before the default exporter changed, without the old keywords,
// and with them.
#define BEFORE_THE_SWITCH RELEASE(2, 6)
static const Release older_releases[] = {BEFORE_THE_SWITCH, RELEASE(2, 4), RELEASE(1, 10)};

// What one release makes of one export call.
typedef struct {
    const ExportVisit *visit; // The first.
    bool fails, is_too_new;
    Map failing_lines;
} CallOutcome;

typedef struct {
    SourceCheck check;
    Map outcomes; // By call.
} ReleaseCheck;

static Str line_key(Arena *arena, Site site) {
    return str_from(format(arena, "%p %u", (const void *)site.source, site.line));
}

// NULL unless the finding is an error, in an export call that was reached under this release.
static CallOutcome *outcome_for_error(const ReleaseCheck *release, ExportFinding found) {
    bool is_error = found.call && finding_level(found.finding) == LEVEL_ERROR;
    return is_error ? map_get(&release->outcomes, node_key(found.call)) : NULL;
}

static ReleaseCheck check_under(Imports *imports, Request request, Release release) {
    Arena *arena = imports->project->arena;
    ReleaseCheck result = {{request, release}};
    merge_readings(&result.check, imports);
    for (uint32_t i = result.check.visits.count; i-- > 0;) {
        CallOutcome *outcome = arena_new(arena, CallOutcome);
        outcome->visit = &result.check.visits.items[i];
        map_put(arena, &result.outcomes, node_key(outcome->visit->call), outcome);
    }
    for (uint32_t i = 0; i < result.check.findings.count; i++) {
        ExportFinding found = result.check.findings.items[i];
        CallOutcome *outcome = outcome_for_error(&result, found);
        if (!outcome)
            continue;
        outcome->fails = true;
        outcome->is_too_new |= is_about(found.finding, ABOUT_NEWER_RELEASE);
        map_add(arena, &outcome->failing_lines, line_key(arena, found.finding->site));
    }
    return result;
}

// False if the call cannot have been written for that release.
static bool is_comparable(const ReleaseCheck *older, const CallOutcome *outcome) {
    if (!outcome || outcome->is_too_new)
        return false;
    // Before 2.6, dynamo=True stood for another exporter.
    bool uses_dynamo_option = outcome->visit->setting.exporter == EXPORTER_DYNAMO &&
                              outcome->visit->callee != CALL_DYNAMO_EXPORT;
    return !uses_dynamo_option || older->check.release >= BEFORE_THE_SWITCH;
}

// Tracing gets past code that depends on data, but only by keeping what the sample did.
static const char *older_exporter_help(Arena *arena, const Finding *finding) {
    const char *help = phrases[PHRASE_OLDER_DEFAULT_EXPORTER];
    if (rule_of(finding) != RULE_DATA_DEPENDENT_CODE)
        return help;
    return phrase(arena, PHRASE_BRANCH_FROZEN, (Facts){.other = help});
}

static void weigh_error(Arena *arena, const ReleaseCheck *newest, const ReleaseCheck *older,
                        ExportFinding error) {
    const CallOutcome *then = outcome_for_error(older, error);
    if (!is_comparable(older, then))
        return;
    if (!then->fails && older->check.release == BEFORE_THE_SWITCH &&
        outcome_for_error(newest, error)->visit->is_by_default)
        vec_push(arena, &error.finding->more_help, older_exporter_help(arena, error.finding));
    bool fails_alike = map_get(&then->failing_lines, line_key(arena, error.finding->site));
    if (!newest->check.release && !fails_alike)
        error.finding->condition =
            phrase(arena, PHRASE_RELEASE_ASSUMED,
                   (Facts){.release = release_name(arena, older->check.release)});
}

// With the release known, an older one only tells whether its default exporter would help.
static bool needs_comparison(const SourceCheck *check, const ExportVisit *visit, Release older) {
    if (!check->release)
        return true;
    return older == BEFORE_THE_SWITCH && visit->is_by_default &&
           visit->setting.exporter == EXPORTER_DYNAMO;
}

static void compare_with(Imports *imports, const ReleaseCheck *newest, Release release) {
    const SourceCheck *check = &newest->check;
    ReleaseCheck older = {0};
    for (uint32_t i = 0; i < check->findings.count; i++) {
        ExportFinding found = check->findings.items[i];
        const CallOutcome *outcome = outcome_for_error(newest, found);
        if (!outcome || !needs_comparison(check, outcome->visit, release))
            continue;
        older = older.check.release ? older : check_under(imports, check->request, release);
        weigh_error(imports->project->arena, newest, &older, found);
    }
}

static void add_to_verdict(Verdict *verdict, const SourceCheck *check) {
    Arena *arena = verdict->findings.arena;
    for (uint32_t i = 0; i < check->coverage.count; i++) {
        const ExportCoverage *coverage = check->coverage.items[i];
        vec_push(arena, &verdict->exports,
                 ((SeenExport){place_of_export(arena, coverage->call), coverage->is_followed}));
    }
    for (uint32_t i = 0; i < check->visits.count; i++)
        vec_push(arena, &verdict->settings, check->visits.items[i].setting);
    for (uint32_t i = 0; i < check->findings.count; i++)
        vec_push(arena, &verdict->findings.list, check->findings.items[i].finding);
    for (uint32_t i = 0; i < check->matched_classes.count; i++)
        vec_push(arena, &verdict->matched_classes, check->matched_classes.items[i]);
}

void check_source(Verdict *verdict, const Source *script) {
    Imports imports = imports_of(verdict->project, script);
    Request request = verdict->request;
    ReleaseCheck newest =
        check_under(&imports, request, setup_in_force(request, (Setup){0}).release);
    for (size_t i = 0; i < countof(older_releases); i++)
        compare_with(&imports, &newest, older_releases[i]);
    if (request.heeds_lock)
        weigh_lock(verdict, &newest.check);
    add_to_verdict(verdict, &newest.check);
}

void check_saved_class(Verdict *verdict, const char *qualified_class) {
    Arena *arena = verdict->findings.arena;
    const Source *source = find_class_source(verdict->project, str_from(qualified_class));
    if (!source)
        return;
    const char *name = str_after_last(str_from(qualified_class), '.').data;
    Setup setup = setup_in_force(verdict->request, (Setup){0});
    setup.exporter = EXPORTER_TORCHSCRIPT;
    SourceCheck check = {{.given = setup}, setup.release, .scripts_classes = true};
    vec_push(arena, &check.request.exported_classes, name);
    Imports imports = imports_of(verdict->project, source);
    follow_source(&check, &imports);
    add_to_verdict(verdict, &check);
    const char *origin =
        phrase(arena, PHRASE_FROM_SOURCE_OF_CLASS, (Facts){.name = name, .path = source->path});
    if (check.visits.count)
        vec_push(arena, &verdict->assumptions, printable(arena, str_from(origin)));
}
