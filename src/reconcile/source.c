// Source does not say which PyTorch it is run with. Unless that is known, an error stays one only
// if the older releases that the call could be meant for give it too.
#include "check/source/source.h"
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

static const Finding *find_alike(const SourceCheck *check, const Finding *finding) {
    for (uint32_t i = 0; i < check->findings.count; i++) {
        const Finding *other = check->findings.items[i].finding;
        if (other->site.marked.data == finding->site.marked.data &&
            rule_of(other) == rule_of(finding))
            return other;
    }
    return NULL;
}

// Those of the call, if that is given, and the note.
static void drop_findings(SourceCheck *check, const PyNode *call, const Finding *note) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < check->findings.count; i++) {
        ExportFinding found = check->findings.items[i];
        if (found.finding != note && (!call || found.call != call))
            check->findings.items[kept++] = found;
    }
    check->findings.count = kept;
}

// An export that the defaults do not lead to, or not into its model, is judged with any options.
// Returns those exports, by call.
static Map take_better_coverage(Arena *arena, SourceCheck *own, const SourceCheck *any) {
    Map taken = {0};
    for (uint32_t i = 0; i < any->coverage.count; i++) {
        ExportCoverage *theirs = any->coverage.items[i];
        ExportCoverage *ours = map_get(&own->coverage_by_call, node_key(theirs->call.node));
        if (ours && ours->is_reached >= theirs->is_reached &&
            ours->is_followed >= theirs->is_followed)
            continue;
        map_add(arena, &taken, node_key(theirs->call.node));
        if (ours) {
            drop_findings(own, NULL, ours->note);
            *ours = *theirs;
        } else {
            vec_push(arena, &own->coverage, theirs);
            map_put(arena, &own->coverage_by_call, node_key(theirs->call.node), theirs);
        }
    }
    for (uint32_t i = 0; i < any->visits.count; i++)
        if (map_get(&taken, node_key(any->visits.items[i].call)))
            vec_push(arena, &own->visits, any->visits.items[i]);
    return taken;
}

// The defaults are the script's own run. Other options add the failures that they may lead to, and
// a fix must suit them too.
static void weigh_other_options(Imports *imports, SourceCheck *own) {
    Arena *arena = imports->project->arena;
    SourceCheck any = {own->request, own->release, .ignores_defaults = true,
                       .exporting_names = own->exporting_names, .has_guessed = own->has_guessed};
    follow_source(&any, imports);
    for (uint32_t i = 0; i < own->findings.count; i++) {
        Finding *finding = own->findings.items[i].finding;
        const Finding *alike = finding->edits.count ? find_alike(&any, finding) : NULL;
        finding->edits = alike ? alike->edits : (Edits){0};
    }
    Map taken = take_better_coverage(arena, own, &any);
    for (uint32_t i = 0; i < any.findings.count; i++) {
        ExportFinding found = any.findings.items[i];
        bool is_failure = messages[found.finding->message].level == LEVEL_ERROR;
        bool is_taken = found.call && map_get(&taken, node_key(found.call));
        if ((is_failure || is_taken) && !find_alike(own, found.finding))
            vec_push(arena, &own->findings, found);
    }
}

// Further readings of a script, which mostly add warnings, are made only while they are cheap.
enum { STEPS_FOR_FURTHER_READINGS = 60000 };

static bool needs_other_options(const SourceCheck *own) {
    for (uint32_t i = 0; i < own->findings.count; i++)
        if (own->findings.items[i].finding->edits.count)
            return true;
    for (uint32_t i = 0; i < own->coverage.count; i++)
        if (!own->coverage.items[i]->is_reached)
            return true;
    return own->steps < STEPS_FOR_FURTHER_READINGS && !own->has_guessed;
}

static void follow_script(SourceCheck *check, Imports *imports) {
    follow_source(check, imports);
    if (check->has_defaults && needs_other_options(check))
        weigh_other_options(imports, check);
}

// The caller knows the function's arguments, and the version tests around it.
static void take_over(Arena *arena, SourceCheck *own, ExportCoverage *ours,
                      const SourceCheck *caller) {
    const PyNode *call = ours->call.node;
    const ExportCoverage *theirs = map_get(&caller->coverage_by_call, node_key(call));
    if (!theirs || (!ours->has_caller_elsewhere && ours->is_followed && !theirs->is_followed))
        return;
    if (!ours->has_caller_elsewhere) {
        drop_findings(own, call, ours->note);
        ours->is_followed = ours->has_caller_elsewhere = true;
    }
    ours->is_followed &= theirs->is_followed;
    for (uint32_t i = 0; i < caller->findings.count; i++)
        if (caller->findings.items[i].call == call)
            vec_push(arena, &own->findings, caller->findings.items[i]);
    for (uint32_t i = 0; i < caller->visits.count; i++)
        if (caller->visits.items[i].call == call)
            vec_push(arena, &own->visits, caller->visits.items[i]);
}

static void weigh_callers(Imports *imports, SourceCheck *own) {

    Project *project = imports->project;
    Sources callers = possible_callers(project, imports->modules.items[0], own->uncalled_names);
    for (uint32_t i = 0, steps = 0; i < callers.count && steps < STEPS_FOR_FURTHER_READINGS; i++) {
        SourceCheck caller = {own->request, own->release, .exporting_names = own->uncalled_names};
        Imports theirs = imports_of(project, callers.items[i]);
        caller.request.exported_classes = (Strings){0};
        follow_script(&caller, &theirs);
        steps += caller.steps;
        for (uint32_t j = 0; j < own->coverage.count; j++)
            if (!own->coverage.items[j]->has_known_caller)
                take_over(project->arena, own, own->coverage.items[j], &caller);
    }
}

static ReleaseCheck check_under(Imports *imports, Request request, Release release) {
    Arena *arena = imports->project->arena;
    ReleaseCheck result = {{request, release}};
    follow_script(&result.check, imports);
    if (result.check.coverage.count && result.check.uncalled_names.count)
        weigh_callers(imports, &result.check);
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
