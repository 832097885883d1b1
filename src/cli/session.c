#include "cli/session.h"

#include "base/file.h"
#include "base/unicode.h"
#include "cli/terminal.h"
#include "report/collect.h"
#include "report/select.h"
#include "report/write/sarif.h"
#include "report/write/text.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

void session_fail(Session *session, const char *text) {
    Report *report = &session->report;
    complain(report->arena, text);
    vec_push(report->arena, &report->failures, printable(report->arena, str_from(text)));
}

// A script that fails before it writes its graph leaves an empty file, which must not pass.
static bool is_meant_for_us(Candidate candidate, InputKind kind) {
    return !candidate.is_guess || kind == INPUT_UNDERSTOOD || kind == INPUT_DAMAGED_TEXT ||
           (kind == INPUT_EMPTY && ends_with(candidate.path, ".ir"));
}

void session_check(Session *session, Candidate candidate) {
    Report *report = &session->report;
    const Options *options = session->options;
    File file;
    int error = file_open(candidate.path, &file);
    if (error) {
        session_fail(session,
                     format(report->arena, "cannot read %s: %s", candidate.path, strerror(error)));
        return;
    }
    Arena arena = {0};
    Input input = read_input(&arena, candidate.path, file.bytes);
    if (is_meant_for_us(candidate, input.kind)) {
        SourceFinder sources =
            source_finder(&arena, session->working_folder, candidate.path, options->maps);
        Verdict verdict = check_input(&arena, &input, options->request, &sources);
        collect_results(report, &sources, candidate.path, &input, &verdict);
    }
    arena_free(&arena);
    file_close(&file);
}

static int exit_status(const Report *report, int fail_on) {
    if (report->failures.count)
        return EXIT_TROUBLE;
    for (int level = fail_on; level <= LEVEL_ERROR; level++)
        if (count_at_level(report, level))
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}

static Str render(const Report *report, Format format, bool colour) {
    Buf out = {.arena = report->arena};
    if (format == FORMAT_SARIF)
        write_sarif(&out, report);
    else
        write_text(&out, report, colour);
    return buf_str(&out);
}

static int deliver(const Report *report, const Options *options) {
    Arena *arena = report->arena;
    int status = report->exit_status;
    int error = options->output
                    ? file_replace(arena, options->output, render(report, options->format, false))
                    : 0;
    Format shown = options->output ? FORMAT_TEXT : options->format;
    if (print(arena, render(report, shown, wants_colour())) != EXIT_CLEAN)
        status = EXIT_TROUBLE;
    if (error)
        status =
            complain(arena, format(arena, "cannot write %s: %s", options->output, strerror(error)));
    return status;
}

bool session_start(Session *session, Arena *arena, const Options *options) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder)) {
        complain(arena, format(arena, "cannot find the working folder: %s", strerror(errno)));
        return false;
    }
    *session = (Session){options, str_copy(arena, str_from(folder)), {.arena = arena}};
    return true;
}

int session_finish(Session *session) {
    select_results(&session->report);
    session->report.exit_status = exit_status(&session->report, session->options->fail_on);
    return deliver(&session->report, session->options);
}
