#include "cli/run/run.h"

#include <unistd.h>

// What is said of the command as a whole is placed there.
static const char *script_in(Arena *arena, const Session *session, char **command) {
    for (; *command; command++)
        if (ends_with(*command, ".py") && is_regular_file(*command))
            return path_join(arena, session->working_folder, *command);
    return NULL;
}

static void write_record(Session *session, const char *path, const json_t *record) {
    Arena *arena = session->report.arena;
    int error = file_replace(arena, path, record_as_text(arena, record));
    if (error)
        session_fail(session, format(arena, "cannot write %s: %s", path, strerror(error)));
}

// The private copy keeps its secrets, since one may be part of a path. The report hides them.
static void check_record_of(Session *session, const Workspace *workspace, Ending ending) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    const char *script = script_in(arena, session, options->child);
    const char *private_copy = path_join(arena, workspace->folder, "record.json");
    json_t *record = assemble_record(arena, workspace, ending, script);
    adopt_variables(arena, workspace);
    write_record(session, private_copy, record);
    if (options->record) {
        redact_record(arena, record);
        write_record(session, options->record, record);
    }
    if (!ending.status && !ending.signal && !json_array_size(json_object_get(record, "exports")))
        session_fail(session, "the command made no export, so nothing was checked");
    json_decref(record);
    session_check(session, (Candidate){private_copy});
}

static int run_in(Session *session, const Workspace *workspace) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    Launch launch = {options->child, workspace->folder, options->verify, !options->no_repeat,
                     .output_to_errors = options->format != FORMAT_TEXT && !options->output};
    Ending ending = {0};
    int error = run_child(arena, launch, &ending);
    if (error)
        return complain(arena,
                        format(arena, "cannot run %s: %s", *options->child, strerror(error)));
    check_record_of(session, workspace, ending);
    return EXIT_CLEAN;
}

int run_command(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    Workspace workspace;
    int error = workspace_create(arena, &workspace);
    if (error)
        return complain(arena,
                        format(arena, "cannot make a temporary folder: %s", strerror(error)));
    char **own_variables = environ;
    int status = run_in(&session, &workspace);
    workspace_remove(&workspace);
    if (status == EXIT_CLEAN)
        status = session_finish(&session);
    environ = own_variables;
    return status;
}
