#include "cli/cli.h"
#include "report/write/write.h"

#include <inttypes.h>

static Str render(Arena *arena, const Report *report, Format format, bool colour) {
    static void (*const writers[])(Buf *, const Report *) = {[FORMAT_SARIF] = write_sarif,
                                                             [FORMAT_GITHUB] = write_github,
                                                             [FORMAT_GITLAB] = write_gitlab};
    Buf out = {.arena = arena};
    if (format == FORMAT_TEXT)
        write_text(&out, report, colour);
    else
        writers[format](&out, report);
    return buf_str(&out);
}

// Returns what went wrong, or NULL. The command of `run` may have put a file there meanwhile.
static const char *save(const Report *report, Format form, const char *path) {
    if (!path)
        return NULL;
    const char *cause = why_not_replaceable(report->arena, path, false);
    Arena scratch = {0};
    int error = cause ? 0 : file_replace(&scratch, path, render(&scratch, report, form, false));
    arena_free(&scratch);
    cause = error ? strerror(error) : cause;
    return cause ? format(report->arena, "cannot write %s: %s", path, cause) : NULL;
}

// GitHub's runner names a file, which the step's other commands may have written to.
static const char *add_job_summary(const Report *report, const Options *options) {
    const char *path = environment_variable("GITHUB_STEP_SUMMARY");
    if (options->format != FORMAT_GITHUB || !path || !*path ||
        !(options->child || report->accounts.count))
        return NULL;
    Buf summary = {.arena = report->arena};
    write_job_summary(&summary, report);
    int error = file_append(path, buf_str(&summary));
    return error ? format(report->arena, "cannot write %s: %s", path, strerror(error)) : NULL;
}

// A patch holds the user's bytes as they are, which only a terminal must be spared.
static Str for_terminal(Arena *arena, Str patch) {
    Buf shown = {.arena = arena};
    while (patch.size) {
        Str line = str_split(&patch, '\n');
        line.size -= str_ends_with(line, STR("\r"));
        for (const char *gap = ""; line.size; gap = "\t")
            buf_printf(&shown, "%s%s", gap, printable(arena, str_split(&line, '\t')));
        buf_putc(&shown, '\n');
    }
    return buf_str(&shown);
}

// GitHub's runner obeys "##[command]" anywhere in a line, and "::command" at its start.
static bool holds_command(Str patch) {
    while (patch.size) {
        Str line = str_split(&patch, '\n');
        if (str_contains(line, STR("##[")) || str_starts_with(str_trim(line), STR("::")) ||
            str_contains(str_trim(line), STR("\r")))
            return true;
    }
    return false;
}

// A patch cannot be escaped, but `git apply` and `patch` pass over the lines around it.
static Str for_log(Arena *arena, Str patch) {
    if (!holds_command(patch))
        return patch;
    const char *token = NULL;
    for (uint64_t number = str_hash(patch); !token || strcasestr(str_copy(arena, patch), token);)
        token = format(arena, "exportlint-%016" PRIx64, number++);
    Buf guarded = {.arena = arena};
    buf_printf(&guarded, "::stop-commands::%s\n", token);
    buf_add(&guarded, patch);
    buf_printf(&guarded, "::%s::\n", token);
    return buf_str(&guarded);
}

static int show(const Report *report, const Options *options, Str patch) {
    Arena *arena = report->arena;
    // With no patch to show, what is left to mend by hand is the result of the search.
    if (options->diff && options->child && !patch.size)
        return print_aside(render(arena, report, FORMAT_TEXT, false));
    for (uint32_t i = 0; options->diff && i < report->search_lines.count; i++)
        complain(arena, report->search_lines.items[i]);
    if (options->diff)
        return print(arena, is_on_terminal() ? for_terminal(arena, patch) : for_log(arena, patch));
    return print(arena, render(arena, report, options->output ? FORMAT_TEXT : options->format,
                               wants_colour()));
}

// The files come first, since the reader of a pipe may be slow. Complaints come last, to be seen.
int deliver(const Report *report, const Options *options, Str patch) {
    const char *const problems[] = {save(report, options->format, options->output),
                                    save(report, FORMAT_SARIF, options->sarif),
                                    add_job_summary(report, options)};
    int status = show(report, options, patch) == EXIT_CLEAN ? report->exit_status : EXIT_TROUBLE;
    const char *cut = sarif_cut(report->arena, report);
    if (cut && (options->sarif || options->format == FORMAT_SARIF))
        complain(report->arena, cut);
    for (size_t i = 0; i < countof(problems); i++)
        if (problems[i])
            status = complain(report->arena, problems[i]);
    return status;
}
