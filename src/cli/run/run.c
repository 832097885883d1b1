#include "cli/run/run.h"

// The package has another name here, so that it hides no installed one.
static int unpack(Arena *arena, const char *folder) {
    int error = make_parent_folders(arena, format(arena, "%s/parts/", folder));
    if (!error)
        error =
            make_parent_folders(arena, format(arena, "%s/_exportlint/recorder/repair/", folder));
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
    return is_one_of(str_split(&entry, '='),
                     "PYTHONPATH EXPORTLINT_VERIFY EXPORTLINT_NO_REPEAT "
                     "EXPORTLINT_LOCK EXPORTLINT_RUNTIMES EXPORTLINT_PRECISION " ADOPTED_SECRETS);
}

// Space-separated, from the command line or the configuration.
static const char *runtime_names(Session *session, const char *folder) {
    Buf names = {.arena = session->report.arena};
    Job job = session_plan(session, (Candidate){path_join(names.arena, folder, "record.json")});
    Runtimes runtimes = job.config ? request_for(names.arena, &job).runtimes : (Runtimes){0};
    for (uint32_t i = 0; i < runtimes.count; i++) {
        buf_separate(&names, " ");
        buf_puts(&names, runtimes.items[i].table->name);
    }
    return buf_text(&names);
}

// Python finds the recorder in `folder`, before anything else on its path.
static Strings recorder_environment(Session *session, const char *folder) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    Strings inherited = current_environment(arena), entries = {0};
    for (uint32_t i = 0; i < inherited.count; i++)
        if (!is_set_by_run(str_from(inherited.items[i])))
            vec_push(arena, &entries, inherited.items[i]);
    const char *own_path = environment_variable("PYTHONPATH");
    bool has_own = own_path && *own_path; // An empty entry would stand for the working folder.
    const char *path = has_own ? format(arena, "%s:%s", folder, own_path) : folder;
    vec_push(arena, &entries, format(arena, "PYTHONPATH=%s", path));
    if (options->verify || wants_repair(options))
        vec_push(arena, &entries, "EXPORTLINT_VERIFY=required");
    if (options->no_verify)
        vec_push(arena, &entries, "EXPORTLINT_VERIFY=off");
    if (options->no_repeat)
        vec_push(arena, &entries, "EXPORTLINT_NO_REPEAT=1");
    if (options->precision)
        vec_push(arena, &entries, format(arena, "EXPORTLINT_PRECISION=%s", options->precision));
    const char *runtimes = runtime_names(session, folder);
    if (*runtimes)
        vec_push(arena, &entries, format(arena, "EXPORTLINT_RUNTIMES=%s", runtimes));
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

// Returns false.
static bool cannot(Arena *arena, const char *what, int error) {
    complain(arena, format(arena, "cannot %s: %s", what, strerror(error)));
    return false;
}

// The private copy of the record keeps its secrets, since one may be part of a path. The report
// hides them.
static bool run_in_folder(Session *session, Run *run, const json_t *order) {
    Arena *arena = session->report.arena;
    const Options *options = session->options;
    const char *folder = run->folder.path;
    int error = unpack(arena, folder);
    if (!error && order)
        error = file_replace(arena, path_join(arena, folder, "order.json"),
                             record_as_text(arena, order));
    if (error)
        return cannot(arena, "make a temporary folder", error);
    bool owns_output = options->diff || (options->format != FORMAT_TEXT && !options->output);
    Launch launch = {options->child, recorder_environment(session, folder), owns_output};
    if (options->lock)
        vec_push(arena, &launch.environment,
                 format(arena, "EXPORTLINT_LOCK=%s", lock_folder(arena, session->working_folder)));
    error = run_child(arena, launch, &run->ending);
    if (error)
        return cannot(arena, format(arena, "run %s", *options->child), error);
    const char *script = script_in(arena, session, options->child);
    run->record = assemble_record(arena, folder, run->ending, script);
    run->record_path = path_join(arena, folder, "record.json");
    adopt_variables(arena, folder);
    write_record(session, run->record_path, run->record);
    return true;
}

bool start_run(Session *session, Run *run, const json_t *order) {
    *run = (Run){0};
    int error = make_temporary_folder(session->report.arena, &run->folder);
    if (error)
        return cannot(session->report.arena, "make a temporary folder", error);
    if (run_in_folder(session, run, order))
        return true;
    end_run(run);
    return false;
}

bool has_export(const Run *run) { return json_array_size(json_object_get(run->record, "exports")); }

void report_run(Session *session, const Run *run) {
    if (session->options->record) {
        redact_record(session->report.arena, run->record);
        write_record(session, session->options->record, run->record);
    }
    if (has_succeeded(run) && !has_export(run))
        session_fail(session, "the command made no export, so nothing was checked");
    session_check(session, (Candidate){run->record_path});
}

void end_run(Run *run) {
    json_decref(run->record);
    remove_temporary_folder(&run->folder);
}

static bool run_plainly(Session *session) {
    Run run;
    if (!start_run(session, &run, NULL))
        return false;
    report_run(session, &run);
    suggest_search(session, &run);
    if (session->options->lock)
        update_lock(session, &run);
    end_run(&run);
    return true;
}

int run_command(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    const char *problem = options->lock ? why_not_lockable(arena, session.working_folder) : NULL;
    if (problem)
        return complain(arena, problem);
    if (!(wants_repair(options) ? run_and_repair(&session) : run_plainly(&session)))
        return EXIT_TROUBLE;
    int status = session_finish(&session);
    keep_last_run(&session.report);
    return status;
}
