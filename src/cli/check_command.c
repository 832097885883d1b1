#include "cli/check_command.h"

#include "base/file.h"
#include "cli/session.h"
#include "cli/terminal.h"

int run_check(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    Walk walk = walk_paths(arena, options->paths);
    for (uint32_t i = 0; i < walk.failures.count; i++)
        session_fail(&session, walk.failures.items[i]);
    for (uint32_t i = 0; i < walk.files.count; i++) {
        Candidate candidate = walk.files.items[i];
        size_t inputs_before = session.report.inputs;
        session_check(&session, candidate);
        if (session.report.inputs > inputs_before && options->output &&
            is_same_file(options->output, candidate.path))
            return complain(arena, format(arena, "%s is an input, so the report cannot go there",
                                          options->output));
    }
    return session_finish(&session);
}
