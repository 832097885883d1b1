#include "cli/run/run.h"

#include "base/file.h"
#include "base/path.h"
#include "cli/run/workspace.h"
#include "cli/session.h"
#include "cli/terminal.h"

#include <errno.h>
#include <unistd.h>

// What is said of the command as a whole is placed there.
static const char *script_in(Arena *arena, const Session *session, char **command) {
    for (; *command; command++)
        if (ends_with(*command, ".py") && is_regular_file(*command))
            return path_join(arena, session->working_folder, *command);
    return NULL;
}

// Asked beforehand, since an export can take long.
static const char *problem_with_output(Arena *arena, const char *path, char **command) {
    if (!path)
        return NULL;
    for (; *command; command++)
        if (ends_with(*command, ".py") && is_same_file(path, *command))
            return format(arena, "%s is part of the command, so nothing can be written there",
                          path);
    if (access(path, W_OK) != 0 && access(path_parent(arena, path), W_OK) != 0)
        return format(arena, "cannot write %s: %s", path, strerror(errno));
    return NULL;
}

static void check_record_of(Session *session, const char *folder, Ending ending) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    Str record = workspace_record(arena, folder, ending, script_in(arena, session, options->child));
    const char *paths[] = {path_join(arena, folder, "record.json"), options->record};
    for (size_t i = 0; i < countof(paths); i++) {
        int error = paths[i] ? file_replace(arena, paths[i], record) : 0;
        if (error)
            session_fail(session, format(arena, "cannot write %s: %s", paths[i], strerror(error)));
    }
    session_check(session, (Candidate){paths[0]});
}

static int run_in(Session *session, const char *folder) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    Launch launch = {options->child, folder, options->verify,
                     .output_to_errors = options->format != FORMAT_TEXT && !options->output};
    Ending ending = {0};
    int error = run_child(arena, launch, &ending);
    if (error)
        return complain(arena,
                        format(arena, "cannot run %s: %s", *options->child, strerror(error)));
    check_record_of(session, folder, ending);
    return EXIT_CLEAN;
}

int run_command(Arena *arena, const Options *options) {
    const char *const outputs[] = {options->output, options->sarif, options->record};
    for (size_t i = 0; i < countof(outputs); i++) {
        const char *problem = problem_with_output(arena, outputs[i], options->child);
        if (!problem && i < 2 && outputs[i] && options->record &&
            equals(outputs[i], options->record))
            problem = "the report and the record cannot go to the same file";
        if (problem)
            return complain(arena, problem);
    }
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    const char *folder = NULL;
    int error = workspace_create(arena, &folder);
    if (error)
        return complain(arena,
                        format(arena, "cannot make a temporary folder: %s", strerror(error)));
    int status = run_in(&session, folder);
    workspace_remove(folder);
    return status == EXIT_CLEAN ? session_finish(&session) : status;
}
