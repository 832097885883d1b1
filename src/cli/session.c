#include "cli/cli.h"

void session_fail(Session *session, const char *text) {
    Report *report = &session->report;
    const char *shown = printable(report->arena, str_from(text));
    if (map_add(report->arena, &session->said, str_from(shown))) {
        complain(report->arena, text);
        vec_push(report->arena, &report->failures, shown);
    }
}

void session_remark(Session *session, const char *text) {
    if (map_add(session->report.arena, &session->said, str_from(text)))
        complain(session->report.arena, text);
}

static bool accept_config(Session *session, const Config *config) {
    for (uint32_t i = 0; i < config->problems.count; i++)
        session_fail(session, config->problems.items[i]);
    return !config->problems.count;
}

static void load_baseline(Session *session, const char *path) {
    Arena *arena = session->report.arena;
    File file;
    int error = file_open(path, &file);
    const char *problem =
        error ? strerror(error) : read_baseline(arena, file.bytes, &session->baseline);
    if (problem)
        session_fail(session, format(arena, "cannot use the baseline %s: %s", path, problem));
    else
        anchor_baseline(arena, &session->baseline, path, session->working_folder);
    file_close(&file);
}

bool session_start(Session *session, Arena *arena, const Options *options) {
    const char *folder = NULL;
    int error = find_working_folder(arena, &folder);
    if (error) {
        complain(arena, format(arena, "cannot find the working folder: %s", strerror(error)));
        return false;
    }
    *session = (Session){options, folder, {arena, folder}};
    session->configs = open_configs(arena, options, session->working_folder);
    const Config *config = session->configs.of_working_folder;
    accept_config(session, config);
    for (uint32_t i = 0; i < config->team_rules.count; i++)
        report_add_rule(&session->report, &config->team_rules.items[i]->rule);
    if (options->baseline)
        load_baseline(session, options->baseline);
    if (session->report.failures.count)
        return false;
    const char *problem = prepare_outputs(arena, options, folder);
    if (problem)
        complain(arena, problem);
    return !problem;
}

Job session_plan(Session *session, Candidate candidate) {
    const Config *config = config_for(&session->configs, candidate.path);
    return (Job){session->options, session->working_folder,
                 accept_config(session, config) ? config : NULL, candidate};
}

void session_take(Session *session, const Job *job) {
    for (uint32_t i = 0; i < job->report.failures.count; i++)
        session_fail(session, job->report.failures.items[i]);
    report_append(&session->report, &job->report);
}

void session_check(Session *session, Candidate candidate) {
    Job job = session_plan(session, candidate);
    do_job(&job, session->report.arena);
    session_take(session, &job);
}

void session_select(Session *session) {
    if (!session->is_selected)
        select_results(&session->report, &session->baseline);
    session->is_selected = true;
}

void session_forget_results(Session *session) {
    session->report.results.count = 0;
    session->report.settings.count = 0;
    session->report.accounts.count = 0;
    session->report.inputs = 0;
    session->report.coverage = (Coverage){0};
    session->is_selected = false;
}

static int exit_status(const Session *session) {
    const Report *report = &session->report;
    int fail_on = session->options->fail_on;
    if (report->failures.count)
        return EXIT_TROUBLE;
    if (session->needs_repair && fail_on != FAIL_NEVER)
        return EXIT_FINDINGS;
    for (int level = fail_on; level <= LEVEL_ERROR; level++)
        if (count_at_level(report, level))
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}

int session_finish(Session *session) {
    session_select(session);
    session->report.exit_status = exit_status(session);
    return deliver(&session->report, session->options, session->patch);
}
