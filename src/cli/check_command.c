#include "cli/cli.h"

// Results are taken in the order of the walk, so the number of threads never shows.
static void check_all(Session *session, Workers workers, Candidates files) {
    Job *jobs = arena_array(session->report.arena, Job, files.count);
    for (uint32_t i = 0; i < files.count; i++)
        jobs[i] = session_plan(session, files.items[i]);
    do_jobs(workers, jobs, files.count);
    for (uint32_t i = 0; i < files.count; i++)
        session_take(session, &jobs[i]);
    check_exported_classes(session, jobs, files.count);
    session_select(session);
}

// One fix may overlap another or uncover the next, so the files are checked until none is left.
static void fix_all(Session *session, Workers workers, Candidates files) {
    enum { MOST_PASSES = 20 };
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        size_t fixed = apply_fixes(session);
        if (!fixed)
            return;
        session->report.fixed += fixed;
        session_forget_results(session);
        check_all(session, workers, files);
    }
}

static const char *find_stream(Candidates files) {
    for (uint32_t i = 0; i < files.count; i++)
        if (equals(files.items[i].path, "-") || !is_regular_file(files.items[i].path))
            return files.items[i].path;
    return NULL;
}

static void tell_of_walk(Session *session, const Walk *walk) {
    for (uint32_t i = 0; i < walk->failures.count; i++)
        session_fail(session, walk->failures.items[i]);
    for (uint32_t i = 0; i < walk->remarks.count; i++)
        session_remark(session, walk->remarks.items[i]);
    session->report.remarks = walk->remarks;
    session->report.ignored_models = walk->ignored_models;
}

int run_check(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    Walk walk = walk_paths(&session.configs, options->paths);
    const char *stream = options->fix ? find_stream(walk.files) : NULL;
    if (stream)
        return complain(arena, format(arena,
                                      "--fix reads its inputs twice, so it cannot take the "
                                      "stream %s",
                                      stream));
    add_locks(arena, session.working_folder, &walk.files);
    Workers workers = hire_workers(arena, options->jobs, walk.files.count);
    check_all(&session, workers, walk.files);
    if (options->fix)
        fix_all(&session, workers, walk.files);
    if (options->diff)
        draft_fixes(&session);
    tell_of_walk(&session, &walk);
    int status = session_finish(&session);
    dismiss_workers(workers);
    return status;
}
