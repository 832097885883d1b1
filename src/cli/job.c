#include "cli/cli.h"
#include "read/detect/detect.h"
#include "report/locate/locate.h"

// `run` checks a record in a temporary folder, whose path would mean nothing to anybody.
static const char *path_in_results(const Job *job) {
    const Options *options = job->options;
    if (!options->child)
        return job->candidate.path;
    return options->record ? options->record : options->child[0];
}

static const char *path_for_overrides(const Job *job) {
    for (char **word = job->options->child; word && *word; word++)
        if (ends_with(*word, ".py"))
            return *word;
    return job->candidate.path;
}

Request request_for(Arena *arena, const Job *job) {
    const char *path = path_join(arena, job->working_folder, path_for_overrides(job));
    Choices choices = choices_for(job->config, path);
    Request request = job->options->request;
    request.configured = choices.setup;
    request.exported_classes = job->config->exported_classes;
    if (!request.runtimes.count)
        request.runtimes = choices.runtimes;
    return request;
}

// Of two with the same prefix the first wins, which is the command line's.
static PathMaps maps_for(Arena *arena, const Job *job) {
    const PathMaps lists[] = {job->options->maps, job->config->maps};
    PathMaps maps = {0};
    for (size_t i = 0; i < countof(lists); i++)
        for (uint32_t j = 0; j < lists[i].count; j++)
            vec_push(arena, &maps, lists[i].items[j]);
    return maps;
}

typedef struct {
    Job *job;
    JobCache *cache;
    File file;
    Input input;
} Reading;

// A model cache is made of links, and a report quotes no line of a model. Text it would quote.
static bool would_quote_outside(const Job *job, const Checked *checked) {
    Project *project = checked->verdict.project;
    const char *path = job->candidate.path;
    bool has_findings = checked->verdict.findings.list.count || checked->breaches.count;
    if (!has_findings || !checked->input->text.size || project->input_is_stream)
        return false;
    bool names_descriptor = equals(path, "/dev/stdin") || starts_with(path, "/dev/fd/");
    return !names_descriptor && is_link(path) && !may_quote(project, path);
}

// An export whose script is gone has no files, and must not go unnoticed for that.
static bool concerns_checked_files(const Job *job, const Verdict *verdict) {
    const Strings *files = job->candidate.found_from;
    for (uint32_t i = 0; files && i < files->count; i++)
        if (map_get(&verdict->project->files, str_from(files->items[i])))
            return true;
    return !files || (!verdict->exports.count && verdict->findings.list.count);
}

static void check_bytes(void *context) {
    static const Input no_input = {0};
    Reading *reading = context;
    Job *job = reading->job;
    Arena *arena = &reading->cache->scratch;
    const char *path = job->candidate.path;
    Input *input = &reading->input;
    *input = read_input(arena, path, reading->file.bytes);
    if (!is_meant_for_us(job->candidate, input))
        return;
    if (input->kind == INPUT_DAMAGED_LOCK) {
        vec_push(job->report.arena, &job->report.failures,
                 format(job->report.arena, "cannot use %s: %s", path, input->damage.cause));
        return;
    }
    Project project = open_project(arena, job->working_folder, path, maps_for(arena, job));
    project.trusts_paths = job->options->child;
    project.editor = job->editor;
    project.environments = &reading->cache->environments;
    project.sources = &reading->cache->sources;
    if (!job->editor)
        project.kinds = &reading->cache->kinds;
    load_companions(arena, input, project.input_is_stream ? NULL : project.input_folder);
    Checked checked = {path_in_results(job), input, job->config};
    checked.verdict = check_input(arena, input, request_for(arena, job), &project);
    if (!concerns_checked_files(job, &checked.verdict))
        return;
    checked.breaches = check_team_rules(input, &checked.verdict, job->config->team_rules);
    if (would_quote_outside(job, &checked)) {
        checked = (Checked){checked.path, &no_input, job->config,
                            .verdict = {.project = &project, .findings = {arena}}};
        add_finding(&checked.verdict.findings, MSG_INCOMPLETE_ANALYSIS_OUTSIDE_LINK, (Facts){0});
    }
    collect_results(&job->report, &checked);
}

static void give_up(Job *job, Arena *arena, const char *cause) {
    job->report = (Report){.arena = arena};
    vec_push(arena, &job->report.failures,
             format(arena, "cannot read %s: %s", job->candidate.path, cause));
}

void do_job(Job *job, Arena *arena) {
    job->report = (Report){.arena = arena};
    if (!job->config)
        return;
    JobCache own = {{&own.scratch}, {&own.scratch}};
    Reading reading = {job, job->cache ? job->cache : &own};
    const Str *buffer = consult_editor(job->editor, job->candidate.path);
    reading.file.bytes = buffer ? *buffer : STR("");
    int error = buffer ? 0 : file_open(job->candidate.path, &reading.file);
    if (error)
        give_up(job, arena, strerror(error));
    else if (!survives_lost_pages(check_bytes, &reading))
        give_up(job, arena, "it, or a file that it names, was cut short while it was being read");
    close_companions(&reading.input);
    file_close(&reading.file);
    arena_reset(&reading.cache->scratch);
    trim_sources(&reading.cache->sources);
    free_job_cache(&own);
}

void free_job_cache(JobCache *cache) {
    arena_free(&cache->scratch);
    free_sources(&cache->sources);
}
