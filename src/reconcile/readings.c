// A script is read as it runs by default, then with any options, and as other files call it. This
// merges those readings, all under one release.
#include "reconcile/reconcile.h"

static const Finding *find_alike(const SourceCheck *check, const Finding *finding) {
    for (uint32_t i = 0; i < check->findings.count; i++) {
        const Finding *other = check->findings.items[i].finding;
        if (other->site.marked.data == finding->site.marked.data &&
            rule_of(other) == rule_of(finding))
            return other;
    }
    return NULL;
}

void keep_source_findings(SourceCheck *check, bool (*keep)(ExportFinding, const void *context),
                          const void *context) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < check->findings.count; i++)
        if (keep(check->findings.items[i], context))
            check->findings.items[kept++] = check->findings.items[i];
    check->findings.count = kept;
}

static bool is_not_its_note(ExportFinding found, const void *coverage) {
    return found.finding != ((const ExportCoverage *)coverage)->note;
}

static bool is_of_another_export(ExportFinding found, const void *context) {
    const ExportCoverage *coverage = context;
    return found.finding != coverage->note && found.call != coverage->call.node;
}

static bool are_same_edits(Edits a, Edits b) {
    bool are_same = a.count == b.count;
    for (uint32_t i = 0; are_same && i < a.count; i++) {
        Str left = a.items[i].site.marked, right = b.items[i].site.marked;
        are_same = left.data == right.data && left.size == right.size &&
                   equals(a.items[i].text, b.items[i].text);
    }
    return are_same;
}

static bool asks_for(const ExportVisit *visit, Edits fix) {
    for (uint32_t i = 0; i < visit->fixes.count; i++)
        if (are_same_edits(visit->fixes.items[i], fix))
            return true;
    return false;
}

// A fix stays only if every visit of its call asks for it.
static void withdraw_disputed_fixes(SourceCheck *check, ExportVisits visits) {
    for (uint32_t i = 0; i < check->findings.count; i++) {
        ExportFinding found = check->findings.items[i];
        for (uint32_t j = 0; found.finding->edits.count && j < visits.count; j++)
            if (visits.items[j].call == found.call &&
                !asks_for(&visits.items[j], found.finding->edits))
                found.finding->edits = (Edits){0};
    }
}

static void read_once(SourceCheck *check, Imports *imports) {
    follow_source(check, imports);
    withdraw_disputed_fixes(check, check->visits);
    withdraw_disputed_fixes(check, check->blind_visits);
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
            keep_source_findings(own, is_not_its_note, ours);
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
    read_once(&any, imports);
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

// Once the project's classes were checked one by one for a hidden model, other options can add
// nothing, unless a fix must suit them or an export was not reached.
static bool needs_other_options(const SourceCheck *own) {
    for (uint32_t i = 0; i < own->findings.count; i++)
        if (own->findings.items[i].finding->edits.count)
            return true;
    for (uint32_t i = 0; i < own->coverage.count; i++)
        if (!own->coverage.items[i]->is_reached)
            return true;
    return !own->has_guessed;
}

static void follow_script(SourceCheck *check, Imports *imports) {
    read_once(check, imports);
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
        keep_source_findings(own, is_of_another_export, ours);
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

static void note_unread_caller(Arena *arena, SourceCheck *own, const Source *caller) {
    for (uint32_t i = 0; i < own->coverage.count; i++) {
        ExportCoverage *coverage = own->coverage.items[i];
        if (coverage->has_known_caller)
            continue;
        Finding *note = arena_new(arena, Finding);
        *note = (Finding){MSG_INCOMPLETE_ANALYSIS_UNREAD_CALLERS,
                          {.path = caller->path},
                          .site = site_of(coverage->call.source, coverage->call.node->text)};
        vec_push(arena, &own->findings, ((ExportFinding){note, coverage->call.node}));
        coverage->is_followed = false;
    }
}

static void weigh_callers(Imports *imports, SourceCheck *own) {
    Project *project = imports->project;
    Sources callers = possible_callers(project, imports->modules.items[0], own->uncalled_names);
    for (uint32_t i = 0, steps = 0; i < callers.count; i++) {
        if (steps >= LIMIT_TOTAL_STEPS) {
            note_unread_caller(project->arena, own, callers.items[i]);
            return;
        }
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

void merge_readings(SourceCheck *check, Imports *imports) {
    follow_script(check, imports);
    if (check->coverage.count && check->uncalled_names.count)
        weigh_callers(imports, check);
}
