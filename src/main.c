#include "cli/manual/manual.h"
#include "cli/run/run.h"
#include "cli/server/server.h"
#include "report/write/write.h"
#include "version.h"

static int misuse(Arena *arena, const char *problem) {
    return complain(arena, format(arena, "%s (see `exportlint --help`)", problem));
}

static int show(Arena *arena, void (*write)(Buf *out)) {
    Buf out = {.arena = arena};
    write(&out);
    return print(arena, buf_str(&out));
}

static int explain(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    const char *id = options->paths.items[0];
    const char *advice = "";
    const Rule *rule = find_any_rule(arena, session.configs.of_working_folder, id, &advice);
    if (!rule)
        return complain(
            arena, format(arena, "there is no rule '%s'%s (see `exportlint rules`)", id, advice));
    Buf out = {.arena = arena};
    write_rule_page(&out, rule);
    return print(arena, buf_str(&out));
}

static int list_rules(Arena *arena, const Options *options) {
    Session session;
    if (!session_start(&session, arena, options))
        return EXIT_TROUBLE;
    Buf out = {.arena = arena};
    write_rule_list(&out, &session.report);
    return print(arena, buf_str(&out));
}

static int generate(Arena *arena, const Options *options) {
    static void (*const writers[])(Buf *) = {write_bash_completions, write_zsh_completions,
                                             write_fish_completions, write_man_page,
                                             write_markdown};
    const char *choices = command_specs[COMMAND_GENERATE].operands;
    return show(arena, writers[choice_of(choices, options->paths.items[0])]);
}

static int perform(Arena *arena, Command command, char **arguments) {
    static int (*const performers[COMMAND_COUNT])(Arena *, const Options *) = {
        [COMMAND_CHECK] = run_check, [COMMAND_RUN] = run_command,  [COMMAND_SERVER] = run_server,
        [COMMAND_EXPLAIN] = explain, [COMMAND_RULES] = list_rules, [COMMAND_GENERATE] = generate,
    };
    Options options;
    const char *problem = parse_options(arena, command, arguments, &options);
    if (problem)
        return misuse(arena, problem);
    return options.wants_help ? show(arena, write_help) : performers[command](arena, &options);
}

static int dispatch(Arena *arena, const char *name, char **arguments) {
    Guess guess = {.word = name};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (equals(name, command_specs[command].name))
            return perform(arena, command, arguments);
        consider(&guess, command_specs[command].name);
    }
    if (is_one_of(str_from(name), "-h --help help"))
        return show(arena, write_help);
    if (equals(name, "--version"))
        return print(arena, STR("exportlint " EXPORTLINT_VERSION "\n"));
    return misuse(arena, format(arena, "unknown command '%s'%s", name, did_you_mean(arena, guess)));
}

int main(int argc, char **argv) {
    Arena arena = {0};
    catch_write_signals();
    catch_lost_pages();
    int status =
        argc > 1 ? dispatch(&arena, argv[1], argv + 2) : misuse(&arena, "no command given");
    arena_free(&arena);
    return status;
}
