#include "cli/session.h"

#include "base/file.h"
#include "base/path.h"
#include "base/unicode.h"
#include "cli/deliver.h"
#include "cli/terminal.h"
#include "report/select.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

void session_fail(Session *session, const char *text) {
    Report *report = &session->report;
    const char *shown = printable(report->arena, str_from(text));
    if (map_add(report->arena, &session->failures, str_from(shown))) {
        complain(report->arena, text);
        vec_push(report->arena, &report->failures, shown);
    }
}

static bool accept_config(Session *session, const Config *config) {
    for (uint32_t i = 0; i < config->problems.count; i++)
        session_fail(session, config->problems.items[i]);
    return !config->problems.count;
}

// Reports are written at the end, so this comes in time.
static void protect(Session *session, const char *input) {
    const char *const outputs[] = {session->options->output, session->options->sarif};
    for (size_t i = 0; input && i < countof(outputs); i++) {
        if (outputs[i] && is_same_file(outputs[i], equals(input, "-") ? "/dev/stdin" : input) &&
            is_regular_file(outputs[i])) {
            session_fail(session,
                         format(session->report.arena,
                                "%s is an input, so the report cannot go there", outputs[i]));
            session->would_lose_input = true;
        }
    }
}

static void load_baseline(Session *session, const char *path) {
    Arena *arena = session->report.arena;
    File file;
    int error = file_open(path, &file);
    const char *problem =
        error ? strerror(error) : read_baseline(arena, file.bytes, &session->baseline);
    if (problem)
        session_fail(session, format(arena, "cannot use the baseline %s: %s", path, problem));
    file_close(&file);
}

static void check_outputs(Session *session) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    if (options->output && options->sarif &&
        equals(path_join(arena, session->working_folder, options->output),
               path_join(arena, session->working_folder, options->sarif)))
        session_fail(session, "--output and --sarif name the same file");
    protect(session, options->baseline);
    protect(session, session->configs.of_working_folder->path);
}

bool session_start(Session *session, Arena *arena, const Options *options) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder)) {
        complain(arena, format(arena, "cannot find the working folder: %s", strerror(errno)));
        return false;
    }
    *session = (Session){options, str_copy(arena, str_from(folder)), {.arena = arena}};
    session->configs = open_configs(arena, options, session->working_folder);
    const Config *config = session->configs.of_working_folder;
    accept_config(session, config);
    for (uint32_t i = 0; i < config->team_rules.count; i++)
        report_add_rule(&session->report, &config->team_rules.items[i]->rule);
    if (options->baseline)
        load_baseline(session, options->baseline);
    check_outputs(session);
    return !session->report.failures.count;
}

Job session_plan(Session *session, Candidate candidate) {
    const Config *config = config_for(&session->configs, candidate.path);
    return (Job){session->options, session->working_folder,
                 accept_config(session, config) ? config : NULL, candidate};
}

void session_take(Session *session, const Job *job) {
    for (uint32_t i = 0; i < job->report.failures.count; i++)
        session_fail(session, job->report.failures.items[i]);
    if (job->report.inputs || !job->config)
        protect(session, job->candidate.path);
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
    session->report.inputs = 0;
    session->is_selected = false;
}

static int exit_status(const Report *report, int fail_on) {
    if (report->failures.count)
        return EXIT_TROUBLE;
    for (int level = fail_on; level <= LEVEL_ERROR; level++)
        if (count_at_level(report, level))
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}

int session_finish(Session *session) {
    if (session->would_lose_input)
        return EXIT_TROUBLE;
    session_select(session);
    session->report.exit_status = exit_status(&session->report, session->options->fail_on);
    return deliver(&session->report, session->options, session->patch);
}
