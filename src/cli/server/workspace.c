#include "cli/server/server.h"

void mark_stale(WatchedInput *input, Staleness staleness) {
    if (staleness > input->staleness)
        input->staleness = staleness;
}

static bool depends_on(const WatchedInput *input, const char *path) {
    for (uint32_t i = 0; i < input->editor.dependencies.count; i++)
        if (equals(input->editor.dependencies.items[i].path, path))
            return true;
    return false;
}

// Returns whether the report had any result in the file.
static bool withdraw_results(Report *report, const char *path, uint32_t first_line) {
    uint32_t count = report->results.count;
    bool had_any = false;
    report->results.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Result *result = report->results.items[i];
        bool is_there = equals(result->place.path, path);
        if (!is_there || result->place.line < first_line)
            report->results.items[report->results.count++] = result;
        had_any |= is_there;
    }
    return had_any;
}

void note_edit(Workspace *workspace, const char *path, uint32_t first_line) {
    Listing *listing = workspace->listing;
    for (uint32_t i = 0; i < listing->inputs.count; i++) {
        WatchedInput *input = &listing->inputs.items[i];
        if (withdraw_results(&input->report, path, first_line) || equals(input->path, path))
            mark_stale(input, STALE_FINDER);
        else if (depends_on(input, path))
            mark_stale(input, STALE_READER);
    }
    workspace->has_news = true;
}

static const char *resolved(Arena *arena, const Workspace *workspace, const char *path) {
    const char *real = real_path(arena, path);
    return real ? real : path_join(arena, workspace->folder, path);
}

static const char *copy_of(Arena *arena, const char *text) {
    return text ? str_copy(arena, str_from(text)) : NULL;
}

// A team's rule lives in the configuration, which the next walk replaces.
static const Rule *lasting_rule(Arena *arena, const Rule *rule) {
    if (rule == find_rule(rule->id))
        return rule;
    Rule *copy = arena_new(arena, Rule);
    *copy = (Rule){.id = copy_of(arena, rule->id),
                   .level = rule->level,
                   .summary = copy_of(arena, rule->summary),
                   .explanation = copy_of(arena, rule->explanation),
                   .remedy = copy_of(arena, rule->remedy)};
    return copy;
}

static void adopt_result(Arena *arena, const Workspace *workspace, Result *result) {
    result->rule = lasting_rule(arena, result->rule);
    result->place.path = resolved(arena, workspace, result->place.path);
    if (result->fix.path)
        result->fix.path = resolved(arena, workspace, result->fix.path);
    for (uint32_t i = 0; i < result->flow.count; i++) {
        Place *step = &result->flow.items[i].place;
        step->path = resolved(arena, workspace, step->path);
    }
}

// Most files export nothing, and then their version is all that is kept of them.
static void check_input_again(Workspace *workspace, WatchedInput *input, const Map *buffers) {
    arena_free(&input->arena);
    input->staleness = FRESH;
    input->version = file_version(input->path);
    input->editor = (Editor){buffers, &input->arena};
    Job job = input->job;
    job.cache = &workspace->cache;
    job.editor = &input->editor;
    if (map_get(buffers, str_from(input->path)) || is_regular_file(input->path))
        do_job(&job, &input->arena);
    input->report = job.report;
    for (uint32_t i = 0; i < job.report.results.count; i++)
        adopt_result(&input->arena, workspace, job.report.results.items[i]);
    bool has_output = job.report.results.count || job.report.failures.count;
    if (!has_output && !job.report.coverage.exports.count &&
        input->editor.dependencies.count <= 1) {
        arena_free(&input->arena);
        input->report = (Report){0};
        input->editor = (Editor){0};
    }
    workspace->has_news = true;
}

bool check_stale_inputs(Workspace *workspace, int64_t deadline) {
    Listing *listing = workspace->listing;
    Arena scratch = {0};
    const Map *buffers = buffers_of(&scratch, workspace->documents);
    bool has_time = true, has_more = false;
    for (Staleness wanted = STALE_FINDER; wanted > FRESH && !has_more; wanted--) {
        for (uint32_t i = 0; i < listing->inputs.count && !has_more; i++) {
            if (listing->inputs.items[i].staleness != wanted)
                continue;
            has_more = !has_time;
            if (has_time)
                check_input_again(workspace, &listing->inputs.items[i], buffers);
            has_time = now_ms() < deadline;
        }
    }
    arena_free(&scratch);
    return has_more;
}

Project *editor_project(Arena *arena, const Workspace *workspace) {
    Project *project = arena_new(arena, Project);
    *project = open_project(arena, workspace->folder, "-", (PathMaps){0});
    project->editor = arena_new(arena, Editor);
    *project->editor = (Editor){buffers_of(arena, workspace->documents), arena};
    return project;
}

static Strings copy_of_list(Arena *arena, Strings list) {
    Strings copy = {0};
    for (uint32_t i = 0; i < list.count; i++)
        vec_push(arena, &copy, list.items[i]);
    return copy;
}

// Merging and redaction change a result's lists, and the input needs its own for next time.
static Result *add_copy(Report *report, const Result *result) {
    Arena *arena = report->arena;
    Result *copy = arena_new(arena, Result);
    *copy = *result;
    copy->sequence = report->results.count;
    copy->statements.count = copy->statements.capacity = 0;
    for (uint32_t i = 0; i < result->statements.count; i++) {
        Statement statement = result->statements.items[i];
        statement.notes = copy_of_list(arena, statement.notes);
        statement.help = copy_of_list(arena, statement.help);
        vec_push(arena, &copy->statements, statement);
    }
    copy->flow.count = copy->flow.capacity = 0;
    for (uint32_t i = 0; i < result->flow.count; i++)
        vec_push(arena, &copy->flow, result->flow.items[i]);
    copy->fix = (Fix){0};
    fix_join(arena, &copy->fix, &result->fix);
    vec_push(arena, &report->results, copy);
    return copy;
}

// Today's comments and configuration hold for it, as they would in another run.
static void add_kept_result(Report *report, Project *project, Configs *configs,
                            const KeptResult *kept) {
    Arena *arena = report->arena;
    const char *path = kept->result.place.path;
    const Source *source = open_source(project, path);
    uint32_t line = source ? find_marked_line(arena, source, kept->mark) : 0;
    if (!line)
        return;
    const Config *config = config_for(configs, path);
    const Rule *rule = find_any_rule(arena, config, kept->rule, &(const char *){NULL});
    int level = configured_level(config, kept->rule, path, path);
    if (!rule || level == LEVEL_IGNORED)
        return;
    Result *result = add_copy(report, &kept->result);
    result->rule = rule;
    result->level = level == LEVEL_UNSET ? result->level : (Level)level;
    result->place.line = line;
    result->place.before = result->place.marked = result->place.after = "";
    result->remark = "found by the last `exportlint run`";
    result->identity = format(arena, "%u:%s", line, source->path);
    if (str_contains(source->text, STR("exportlint"))) // Spares most files the parse.
        result->is_suppressed = suppresses(suppression_at(arena, (Site){source, line}), rule->id);
}

Report current_results(Project *project, const Workspace *workspace, const char *path) {
    Arena *arena = project->arena;
    const Listing *listing = workspace->listing;
    Report report = {arena, workspace->folder};
    for (uint32_t i = 0; i < listing->inputs.count; i++) {
        const Report *part = &listing->inputs.items[i].report;
        for (uint32_t j = 0; j < part->coverage.exports.count; j++)
            report_add_export(&report, *part->coverage.exports.items[j]);
        for (uint32_t j = 0; j < part->results.count; j++)
            if (!path || equals(part->results.items[j]->place.path, path))
                add_copy(&report, part->results.items[j]);
    }
    if (workspace->last_runs.count) {
        Configs configs = open_configs(arena, &workspace->options, workspace->folder);
        for (uint32_t i = 0; i < workspace->last_runs.count; i++)
            if (!path || equals(workspace->last_runs.items[i].result.place.path, path))
                add_kept_result(&report, project, &configs, &workspace->last_runs.items[i]);
    }
    select_results(&report, &(Baseline){0});
    return report;
}
