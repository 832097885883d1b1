// Source does not say which PyTorch it is run with. Unless the user does, an error stays one only
// if the older releases that the call could be meant for give it too.
#include "check/source/source.h"

// A measured release of each era: before the default exporter changed, without the old keywords,
// and with them.
#define BEFORE_THE_SWITCH RELEASE(2, 6)
static const Release witnesses[] = {BEFORE_THE_SWITCH, RELEASE(2, 4), RELEASE(1, 10)};

// What a review made of one export call.
typedef struct {
    const ExportVisit *visit; // The first.
    bool fails, is_too_new;
    Map failing_lines;
} CallOutcome;

typedef struct {
    SourceCheck check;
    Map outcomes; // By call.
} Hearing;

static bool is_too_new(const Finding *finding) {
    return finding->message == MSG_REMOVED_API_NEWER_KEYWORD ||
           finding->message == MSG_REMOVED_API_FUNCTION ||
           messages[finding->message].rule == RULE_UNSUPPORTED_OPSET;
}

static Str line_key(Arena *arena, Site site) {
    return str_from(format(arena, "%p %u", (const void *)site.source, site.line));
}

// NULL unless the remark is an error, in an export call that the hearing reached.
static CallOutcome *outcome_for_error(const Hearing *hearing, ExportFinding found) {
    return found.call && finding_level(found.finding) == LEVEL_ERROR
               ? map_get(&hearing->outcomes, node_key(found.call))
               : NULL;
}

static Hearing hear(Imports *imports, Request request, Release release) {
    Arena *arena = imports->project->arena;
    Hearing hearing = {{request, release}};
    follow_source(&hearing.check, imports);
    for (uint32_t i = hearing.check.visits.count; i-- > 0;) {
        CallOutcome *outcome = arena_new(arena, CallOutcome);
        outcome->visit = &hearing.check.visits.items[i];
        map_put(arena, &hearing.outcomes, node_key(outcome->visit->call), outcome);
    }
    for (uint32_t i = 0; i < hearing.check.findings.count; i++) {
        ExportFinding found = hearing.check.findings.items[i];
        CallOutcome *outcome = outcome_for_error(&hearing, found);
        if (!outcome)
            continue;
        outcome->fails = true;
        outcome->is_too_new |= is_too_new(found.finding);
        map_add(arena, &outcome->failing_lines, line_key(arena, found.finding->site));
    }
    return hearing;
}

// What an older release makes of the export that an error belongs to.
typedef enum { FARES_UNKNOWN, FARES_WELL, FARES_BADLY_ELSEWHERE, FARES_ALIKE } Fares;

static Fares how_it_fares(Arena *arena, const Hearing *older, ExportFinding error) {
    const CallOutcome *outcome = outcome_for_error(older, error);
    if (!outcome || outcome->is_too_new)
        return FARES_UNKNOWN;
    // The dynamo exporter of earlier releases was another one.
    if (outcome->visit->setting.exporter == EXPORTER_DYNAMO &&
        outcome->visit->callee != CALL_DYNAMO_EXPORT && older->check.release < BEFORE_THE_SWITCH)
        return FARES_UNKNOWN;
    if (!outcome->fails)
        return FARES_WELL;
    return map_get(&outcome->failing_lines, line_key(arena, error.finding->site))
               ? FARES_ALIKE
               : FARES_BADLY_ELSEWHERE;
}

static bool needs_witness(const SourceCheck *check, const ExportVisit *visit, Release witness) {
    return !check->release || (witness == BEFORE_THE_SWITCH && visit->is_by_default &&
                               visit->setting.exporter == EXPORTER_DYNAMO);
}

static void hear_witness(Imports *imports, const Hearing *newest, Release witness) {
    Arena *arena = imports->project->arena;
    const SourceCheck *check = &newest->check;
    Hearing older = {0};
    for (uint32_t i = 0; i < check->findings.count; i++) {
        ExportFinding found = check->findings.items[i];
        const CallOutcome *outcome = outcome_for_error(newest, found);
        if (!outcome || !needs_witness(check, outcome->visit, witness))
            continue;
        older = older.check.release ? older : hear(imports, check->request, witness);
        Fares fares = how_it_fares(arena, &older, found);
        if (fares == FARES_WELL && witness == BEFORE_THE_SWITCH && outcome->visit->is_by_default)
            vec_push(arena, &found.finding->more_help,
                     "or pass dynamo=False, which was the default before PyTorch 2.9");
        if (!check->release && (fares == FARES_WELL || fares == FARES_BADLY_ELSEWHERE))
            found.finding->condition = format(arena,
                                              "this is an error in the newest PyTorch, which was "
                                              "assumed (see --torch), but perhaps not in %s",
                                              release_name(arena, witness));
    }
}

static void deliver(Verdict *verdict, const SourceCheck *check) {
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

static void judge_script(Verdict *verdict, const Source *script, Request request) {
    Imports imports = imports_of(verdict->project, script);
    Hearing newest = hear(&imports, request, setup_in_force(request, (Setup){0}).release);
    for (size_t i = 0; i < countof(witnesses); i++)
        hear_witness(&imports, &newest, witnesses[i]);
    deliver(verdict, &newest.check);
}

void check_source(Verdict *verdict, const Input *input) {
    if (mentions_export(input->file, verdict->request.exported_classes))
        judge_script(verdict, overlay_source(verdict->project, input->file), verdict->request);
}

void check_source_file(Verdict *verdict, const char *path, Setup setup) {
    const Source *script = open_source(verdict->project, path);
    uint32_t kept = verdict->findings.list.count, first = kept;
    if (script)
        judge_script(verdict, script, (Request){.given = setup});
    for (uint32_t i = first; i < verdict->findings.list.count; i++)
        if (finding_level(verdict->findings.list.items[i]) > LEVEL_NOTE)
            verdict->findings.list.items[kept++] = verdict->findings.list.items[i];
    verdict->findings.list.count = kept;
}

bool check_scripted_class(Verdict *verdict, const char *path, Str class_name) {
    Arena *arena = verdict->findings.arena;
    const Source *script = open_source(verdict->project, path);
    if (!script)
        return false;
    Setup setup = setup_in_force(verdict->request, (Setup){0});
    setup.exporter = EXPORTER_TORCHSCRIPT;
    SourceCheck check = {{.given = setup}, setup.release, .scripts_classes = true};
    vec_push(arena, &check.request.exported_classes, str_copy(arena, class_name));
    Imports imports = imports_of(verdict->project, script);
    follow_source(&check, &imports);
    deliver(verdict, &check);
    return check.visits.count;
}
