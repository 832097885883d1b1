#include "cli/check_command.h"

#include "base/file.h"
#include "base/unicode.h"
#include "cli/terminal.h"
#include "cli/walk.h"
#include "report/collect.h"
#include "report/select.h"
#include "report/write/sarif.h"
#include "report/write/text.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

static void add_failure(Report *report, const char *text) {
    complain(report->arena, text);
    vec_push(report->arena, &report->failures, printable(report->arena, str_from(text)));
}

// A script that fails before it writes its graph leaves an empty file, which must not pass.
static bool is_meant_for_us(Candidate candidate, InputKind kind) {
    return !candidate.is_guess || kind == INPUT_GRAPHS || kind == INPUT_DAMAGED_TEXT ||
           (kind == INPUT_EMPTY && ends_with(candidate.path, ".ir"));
}

static void check_file(Report *report, const Options *options, const char *working_folder,
                       Candidate candidate) {
    File file;
    int error = file_open(candidate.path, &file);
    if (error) {
        add_failure(report,
                    format(report->arena, "cannot read %s: %s", candidate.path, strerror(error)));
        return;
    }
    Arena arena = {0};
    Input input = read_input(&arena, file.bytes);
    if (is_meant_for_us(candidate, input.kind)) {
        SourceFinder sources = source_finder(&arena, working_folder, candidate.path, options->maps);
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

int run_check(Arena *arena, const Options *options) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder))
        return complain(arena,
                        format(arena, "cannot find the working folder: %s", strerror(errno)));
    Report report = {.arena = arena};
    Walk walk = walk_paths(arena, options->paths);
    for (uint32_t i = 0; i < walk.failures.count; i++)
        add_failure(&report, walk.failures.items[i]);
    for (uint32_t i = 0; i < walk.files.count; i++) {
        Candidate candidate = walk.files.items[i];
        size_t inputs_before = report.inputs;
        check_file(&report, options, folder, candidate);
        if (report.inputs > inputs_before && options->output &&
            is_same_file(options->output, candidate.path))
            return complain(arena, format(arena, "%s is an input, so the report cannot go there",
                                          options->output));
    }
    select_results(&report);
    report.exit_status = exit_status(&report, options->fail_on);
    return deliver(&report, options);
}
