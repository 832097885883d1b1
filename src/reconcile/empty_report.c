#include "check/log/log.h"
#include "read/detect/detect.h"
#include "reconcile/reconcile.h"

#include <dirent.h>
#include <stdlib.h>

static int is_log(const struct dirent *entry) {
    return is_one_of(str_after_last(str_from(entry->d_name), '.'), "log txt out err");
}

static bool wrote_report(const Log *log) {
    for (uint32_t i = 0; log && i < log->failures.count; i++)
        if (strstr(vec_last(log->failures.items[i].chain).text, "Generating SARIF report"))
            return true;
    return false;
}

static void take_from_log(Verdict *verdict, const Log *report, const char *path) {
    Arena *arena = verdict->findings.arena;
    File file;
    if (!is_regular_file(path) || file_open(path, &file) != 0)
        return;
    const Log *log = read_input(arena, path, file.bytes).log;
    uint32_t first = verdict->findings.list.count;
    if (wrote_report(log))
        explain_log(verdict, log, report->setup, first);
    for (uint32_t i = first; i < verdict->findings.list.count; i++) {
        Finding *finding = verdict->findings.list.items[i];
        finding->input_line = 0;
        vec_push(arena, &finding->more_help,
                 format(arena, "the report is empty; this comes from %s beside it",
                        str_after_last(str_from(path), '/').data));
    }
    file_close(&file);
}

static void take_from_logs(Verdict *verdict, const Log *report) {
    const char *folder = verdict->project->input_folder;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_log, alphasort);
    for (int i = 0; i < count; i++) {
        if (i < LIMIT_NEARBY_SOURCES && !has_error(&verdict->findings))
            take_from_log(verdict, report,
                          path_join(verdict->findings.arena, folder, entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
}

static void take_from_script(Verdict *verdict, const Log *report, const Source *script) {
    Arena *arena = verdict->findings.arena;
    Request request = verdict->request;
    request.given = setup_or(request.given, report->setup);
    Input input = read_input(arena, script->path, script->text);
    Findings found = check_input(arena, &input, request, verdict->project).findings;
    for (uint32_t i = 0; i < found.list.count; i++)
        if (found.list.items[i]->site.source)
            vec_push(arena, &verdict->findings.list, found.list.items[i]);
}

static void take_from_scripts(Verdict *verdict, const Log *report) {
    Sources scripts = sources_in(verdict->project, verdict->project->input_folder);
    for (uint32_t i = 0; i < scripts.count; i++)
        if (str_contains(scripts.items[i]->text, STR("dynamo_export")))
            take_from_script(verdict, report, scripts.items[i]);
}

void explain_report(Verdict *verdict, const Log *report) {
    bool has_neighbours = !verdict->project->input_is_stream;
    if (has_neighbours && !has_error(&verdict->findings))
        take_from_logs(verdict, report);
    if (has_neighbours && !has_error(&verdict->findings))
        take_from_scripts(verdict, report);
    if (!has_error(&verdict->findings))
        add_finding(&verdict->findings, MSG_UNRECOGNIZED_FAILURE_EMPTY_REPORT, (Facts){0});
}
