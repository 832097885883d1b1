// An entry of `exported-classes` is matched input by input, so only the whole check can tell that
// it names nothing.
#include "cli/cli.h"
#include "report/locate/locate.h"

static bool has_matched(const Job *job, const Config *config, const char *entry) {
    Strings matched = job->report.coverage.matched_classes;
    for (uint32_t i = 0; i < matched.count && job->config == config; i++)
        if (equals(matched.items[i], entry))
            return true;
    return false;
}

static bool spells(const char *path, Str name) {
    File file;
    bool is_found = file_open(path, &file) == 0 && str_contains(file.bytes, name);
    file_close(&file);
    return is_found;
}

// An editor checks one file, and the class may be in another.
static bool matches_elsewhere(Session *session, const Config *config, const char *entry) {
    Arena *arena = session->report.arena;
    const char *folder = session->options->config ? "." : path_parent(arena, config->path);
    Candidates files = walk_paths(&session->configs, (Strings){&folder, 1}).files;
    bool is_found = false;
    for (uint32_t i = 0; i < files.count && !is_found; i++) {
        const char *path = files.items[i].path;
        if (!path_has_extension(path, SOURCE_EXTENSIONS) ||
            !spells(path, str_after_last(str_from(entry), '.')))
            continue;
        Arena scratch = {0};
        Job job = {session->options, session->working_folder, config, files.items[i]};
        do_job(&job, &scratch);
        is_found = has_matched(&job, config, entry);
        arena_free(&scratch);
    }
    return is_found;
}

static void report_unmatched(Session *session, const Config *config, uint32_t index) {
    Arena *arena = session->report.arena;
    File file;
    (void)file_open(config->path, &file);
    Project project = open_project(arena, session->working_folder, config->path, (PathMaps){0});
    Checked checked = {config->path,
                       &(Input){.text = file.bytes},
                       config,
                       {.project = &project, .findings = {arena}}};
    add_finding(&checked.verdict.findings, MSG_INCOMPLETE_ANALYSIS_UNMATCHED_CLASS,
                (Facts){.name = config->exported_classes.items[index]})
        ->input_line = config->exported_class_lines.items[index];
    Report part = {.arena = arena};
    collect_results(&part, &checked);
    part.inputs = part.coverage.models = 0;
    report_append(&session->report, &part);
    file_close(&file);
}

void check_exported_classes(Session *session, const Job *jobs, size_t count) {
    Map seen = {0};
    for (size_t i = 0; i < count; i++) {
        const Config *config = jobs[i].config;
        if (!config || !config->exported_classes.count ||
            !path_has_extension(jobs[i].candidate.path, SOURCE_EXTENSIONS) ||
            !map_add(session->report.arena, &seen, str_from(config->path)))
            continue;
        for (uint32_t j = 0; j < config->exported_classes.count; j++) {
            const char *entry = config->exported_classes.items[j];
            bool is_matched = false;
            for (size_t k = 0; k < count && !is_matched; k++)
                is_matched = has_matched(&jobs[k], config, entry);
            if (!is_matched && !matches_elsewhere(session, config, entry))
                report_unmatched(session, config, j);
        }
    }
}
