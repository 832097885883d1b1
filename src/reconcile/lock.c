// A locked export succeeded, so what ran in it, as it still stands, is no blocker.
#include "check/source/locked/locked.h"
#include "reconcile/reconcile.h"

enum { MOST_NAMES = 3 };

static bool has_translation(const Replay *replay, const Imports *imports, const Finding *finding) {
    Arena *arena = replay->project->arena;
    const char *names[] = {finding->facts.op, finding->facts.culprit};
    Strings locked = replay->locked->translations;
    for (size_t i = 0; i < countof(names) && is_about(finding, ABOUT_TRANSLATION); i++) {
        const char *op = names[i] ? without_overload(arena, names[i]) : "";
        for (uint32_t j = 0; j < locked.count; j++)
            if (equals(without_overload(arena, locked.items[j]), op))
                return true;
        if (*op && replay->setup.exporter == EXPORTER_DYNAMO &&
            find_registration(arena, imports->modules, REGISTERS_TRANSLATION, str_from(op), 0)
                    .answer == ANSWER_YES)
            return true;
    }
    return false;
}

static bool has_edits(const Replay *replay) {
    for (uint32_t i = 0; i < replay->functions.count; i++)
        if (replay->functions.items[i]->is_edited)
            return true;
    return false;
}

static bool may_fit_new_options(const Replay *replay, const Finding *finding) {
    return replay->may_have_other_exporter ||
           (replay->may_have_other_opset && finding->upgrade.opset);
}

// Returns whether the finding stays.
static bool weigh_locked_finding(const Replay *replay, Finding *finding) {
    Arena *arena = replay->project->arena;
    Novelty novelty = novelty_at(replay, finding->site.marked.data);
    bool is_error = finding_level(finding) == LEVEL_ERROR;
    bool is_vouched_for = has_locked_setup(replay) && novelty >= CODE_NEAR_EDIT;
    if (is_about(finding, ABOUT_GAP))
        return true;
    if (novelty == CODE_NEW && has_locked_setup(replay) && !has_edits(replay))
        return false; // It did not run, and nothing has changed that.
    if (novelty >= CODE_NEAR_EDIT && (!is_error || (is_vouched_for && novelty == CODE_UNCHANGED)))
        return false;
    if (is_error && is_vouched_for)
        finding->condition = phrases[PHRASE_EXPORTED_BEFORE];
    else if (is_error && may_fit_new_options(replay, finding))
        finding->condition = phrases[PHRASE_OPTIONS_CHANGED];
    else if (is_error)
        vec_push(arena, &finding->more_help,
                 phrase(arena, PHRASE_RUNS_IN_EXPORT, (Facts){.path = replay->script->path}));
    finding->is_proven &= !finding->condition;
    return true;
}

static Finding *add_note(Verdict *verdict, const Replay *replay, MessageId message, Facts facts) {
    Arena *arena = verdict->findings.arena;
    const char *script = path_join(arena, replay->folder, replay->locked->script.script);
    facts.path = shown_path(arena, verdict->project->working_folder, script);
    Finding *note = add_finding(&verdict->findings, message, facts);
    if (replay->call.node)
        note->site = site_of(replay->call.source, replay->call.node->call.callee->text);
    return note;
}

static Strings edited_names(Arena *arena, const Replay *replay) {
    Strings names = {0};
    for (uint32_t i = 0; i < replay->functions.count; i++)
        if (replay->functions.items[i]->is_edited)
            vec_push(arena, &names,
                     format(arena, "`%s`", replay->functions.items[i]->definition.name));
    if (replay->is_script_edited && (!names.count || !has_locked_setup(replay)))
        vec_push(arena, &names, phrases[PHRASE_EXPORT_SCRIPT]);
    return names;
}

// One note for each export, with the most serious cause.
static void report_staleness(Verdict *verdict, const Replay *replay, Strings unseen) {
    Arena *arena = verdict->findings.arena;
    Strings edited = edited_names(arena, replay);
    Release locked = replay->locked->setup.release, found = verdict->request.configured.release;
    if (replay->gone.count)
        add_note(verdict, replay, MSG_STALE_LOCK_FUNCTIONS_GONE,
                 (Facts){.names = join(arena, replay->gone, MOST_NAMES)});
    else if (unseen.count)
        add_note(verdict, replay, MSG_STALE_LOCK_UNSEEN_CALLS,
                 (Facts){.names = join(arena, unseen, MOST_NAMES)});
    else if (found && found != locked && !verdict->request.given.release)
        add_note(
            verdict, replay, MSG_STALE_LOCK_OTHER_RELEASE,
            (Facts){.release = release_name(arena, locked), .found = release_name(arena, found)});
    else if (edited.count)
        add_note(verdict, replay, MSG_STALE_LOCK_EDITED,
                 (Facts){.names = join(arena, edited, MOST_NAMES)});
}

static void check_locked_export(Verdict *verdict, Replay *replay) {
    Arena *arena = verdict->findings.arena;
    SourceCheck check = {verdict->request, replay->setup.release};
    Imports imports = imports_of_locked(replay);
    Strings unseen =
        replay->functions.count ? follow_locked(&check, &imports, replay) : (Strings){0};
    bool is_followed = !replay->gone.count && !replay->is_script_edited;
    for (uint32_t i = 0; i < check.findings.count; i++) {
        ExportFinding found = check.findings.items[i];
        if (!found.call || has_translation(replay, &imports, found.finding) ||
            !weigh_locked_finding(replay, found.finding))
            continue;
        is_followed &= !is_about(found.finding, ABOUT_GAP);
        vec_push(arena, &verdict->findings.list, found.finding);
    }
    unseen.count = has_edits(replay) ? unseen.count : 0;
    report_staleness(verdict, replay, unseen);
    for (uint32_t i = 0; i < check.visits.count; i++)
        vec_push(arena, &verdict->settings, check.visits.items[i].setting);
    const char *place =
        replay->call.node ? place_of_export(arena, replay->call) : replay->script->path;
    vec_push(arena, &verdict->exports, ((SeenExport){place, is_followed && !unseen.count}));
}

void check_lock(Verdict *verdict, const Lock *lock) {
    Project *project = verdict->project;
    for (uint32_t i = 0; i < lock->exports.count; i++) {
        Replay *replay = bind_export(project, project->input_folder, &lock->exports.items[i],
                                     verdict->request.given);
        if (replay->is_call_gone)
            add_note(verdict, replay, MSG_STALE_LOCK_EXPORT_GONE, (Facts){0});
        else
            check_locked_export(verdict, replay);
    }
}

static bool is_file(const ProjectLock *lock, const char *path, const Source *source) {
    const char *below = path ? path_below(lock->folder, source->absolute) : NULL;
    return below && equals(below, path);
}

void consult_lock(Verdict *verdict, const Source *script) {
    ProjectLock lock = lock_of(verdict->project);
    verdict->request.heeds_lock = lock.lock;
    for (uint32_t i = 0; lock.lock && i < lock.lock->exports.count; i++) {
        const LockedExport *export = &lock.lock->exports.items[i];
        if (is_file(&lock, export->script.script, script) ||
            is_file(&lock, export->script.path, script))
            verdict->request.configured =
                setup_or(verdict->request.configured,
                         (Setup){export->setup.release, .release_source = LOCK_NAME});
    }
}

// An error stays where an edit may explain it, since the script may now build another model.
static bool is_outweighed(const Replay *replay, const Finding *finding) {
    if (is_about(finding, ABOUT_CALL | ABOUT_API) ||
        finding->message == MSG_INCOMPLETE_ANALYSIS_SYNTAX_ERROR)
        return false;
    bool is_in_doubt = finding->doubt || finding->condition || is_about(finding, ABOUT_GAP);
    Novelty novelty = novelty_at(replay, finding->site.marked.data);
    if (replay->is_script_edited)
        return is_in_doubt && novelty != CODE_UNLOCKED;
    bool is_as_locked = novelty == CODE_UNCHANGED && has_locked_setup(replay) && !has_edits(replay);
    return is_in_doubt || (is_as_locked && finding_level(finding) == LEVEL_ERROR);
}

static bool survives_replay(ExportFinding found, const void *context) {
    const Replay *replay = context;
    bool is_of_call = found.call
                          ? found.call == replay->call.node
                          : str_holds(replay->call.node->text, found.finding->site.marked.data);
    return !is_of_call || !is_outweighed(replay, found.finding);
}

static bool has_call_in(const SourceCheck *check, const ProjectLock *lock, const char *path) {
    for (uint32_t i = 0; i < check->coverage.count; i++)
        if (is_file(lock, path, check->coverage.items[i]->call.source))
            return true;
    return false;
}

// The lock knows the call's options, such as an opset from a file, where the source assumes them.
static void forget_visits(SourceCheck *check, const PyNode *call) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < check->visits.count; i++)
        if (check->visits.items[i].call != call)
            check->visits.items[kept++] = check->visits.items[i];
    check->visits.count = kept;
}

void weigh_lock(Verdict *verdict, SourceCheck *check) {
    ProjectLock lock = lock_of(verdict->project);
    for (uint32_t i = 0; i < lock.lock->exports.count; i++) {
        const LockedExport *export = &lock.lock->exports.items[i];
        if (!has_call_in(check, &lock, export->script.path))
            continue;
        const Replay *replay =
            bind_export(verdict->project, lock.folder, export, verdict->request.given);
        if (!replay->call.node || replay->gone.count)
            continue;
        keep_source_findings(check, survives_replay, replay);
        if (!replay->is_script_edited)
            forget_visits(check, replay->call.node);
    }
}
