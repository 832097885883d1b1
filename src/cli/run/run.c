#include "cli/run/run.h"

// The package has another name here, so that it hides no installed one.
static int unpack(Arena *arena, const char *folder) {
    int error = make_parent_folders(arena, format(arena, "%s/parts/", folder));
    if (!error)
        error = make_parent_folders(arena, format(arena, "%s/_exportlint/recorder/", folder));
    if (!error)
        error = file_replace(arena, path_join(arena, folder, "_exportlint/__init__.py"), STR(""));
    for (size_t i = 0; i < recorder_file_count && !error; i++) {
        EmbeddedFile file = recorder_files[i];
        const char *path = equals(file.path, "recorder/startup.py")
                               ? "sitecustomize.py"
                               : format(arena, "_exportlint/%s", file.path);
        error = file_replace(arena, path_join(arena, folder, path),
                             (Str){(const char *)file.bytes, file.size});
    }
    return error;
}

static bool is_set_by_run(Str entry) {
    return is_one_of(str_split(&entry, '='), "PYTHONPATH EXPORTLINT_VERIFY EXPORTLINT_NO_REPEAT");
}

// Python finds the recorder in `folder`, before anything else on its path.
static Strings recorder_environment(Arena *arena, const Options *options, const char *folder) {
    Strings inherited = current_environment(arena), entries = {0};
    for (uint32_t i = 0; i < inherited.count; i++)
        if (!is_set_by_run(str_from(inherited.items[i])))
            vec_push(arena, &entries, inherited.items[i]);
    const char *own_path = environment_variable("PYTHONPATH");
    bool has_own = own_path && *own_path; // An empty entry would stand for the working folder.
    const char *path = has_own ? format(arena, "%s:%s", folder, own_path) : folder;
    vec_push(arena, &entries, format(arena, "PYTHONPATH=%s", path));
    if (options->verify || options->no_verify)
        vec_push(arena, &entries,
                 options->verify ? "EXPORTLINT_VERIFY=required" : "EXPORTLINT_VERIFY=off");
    if (options->no_repeat)
        vec_push(arena, &entries, "EXPORTLINT_NO_REPEAT=1");
    return entries;
}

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
static void check_record_of(Session *session, const char *folder, Ending ending) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    const char *script = script_in(arena, session, options->child);
    const char *private_copy = path_join(arena, folder, "record.json");
    json_t *record = assemble_record(arena, folder, ending, script);
    adopt_variables(arena, folder);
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

static int run_in(Session *session, const char *folder) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    Launch launch = {options->child, recorder_environment(arena, options, folder),
                     .output_to_errors = options->format != FORMAT_TEXT && !options->output};
    Ending ending = {0};
    int error = run_child(arena, launch, &ending);
    if (error)
        return complain(arena,
                        format(arena, "cannot run %s: %s", *options->child, strerror(error)));
    check_record_of(session, folder, ending);
    return EXIT_CLEAN;
}

static int complain_of_folder(Arena *arena, int error) {
    return complain(arena, format(arena, "cannot make a temporary folder: %s", strerror(error)));
}

int run_command(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    TemporaryFolder folder;
    int error = make_temporary_folder(arena, &folder);
    if (error)
        return complain_of_folder(arena, error);
    error = unpack(arena, folder.path);
    int status = error ? complain_of_folder(arena, error) : run_in(&session, folder.path);
    remove_temporary_folder(&folder);
    if (status != EXIT_CLEAN)
        return status;
    status = session_finish(&session);
    keep_last_run(&session.report);
    return status;
}
