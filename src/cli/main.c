#include "cli/check_command.h"
#include "cli/run/run.h"
#include "cli/terminal.h"
#include "report/write/rule_page.h"
#include "version.h"

static int misuse(Arena *arena, const char *problem) {
    return complain(arena, format(arena, "%s (see `exportlint --help`)", problem));
}

static int show(Arena *arena, void (*write)(Buf *out)) {
    Buf out = {.arena = arena};
    write(&out);
    return print(arena, buf_str(&out));
}

static int lint(Arena *arena, Command command, char **arguments) {
    Options options;
    const char *problem = parse_options(arena, command, arguments, &options);
    if (problem)
        return misuse(arena, problem);
    if (options.wants_help)
        return show(arena, write_help);
    return command == COMMAND_RUN ? run_command(arena, &options) : run_check(arena, &options);
}

static int explain(Arena *arena, char **arguments) {
    if (!arguments[0] || arguments[1])
        return misuse(arena, "explain takes one rule");
    const Rule *rule = find_rule(arguments[0]);
    if (!rule)
        return complain(
            arena, format(arena, "there is no rule '%s' (see `exportlint rules`)", arguments[0]));
    Buf out = {.arena = arena};
    write_rule_page(&out, rule);
    return print(arena, buf_str(&out));
}

static bool asks_for_help(const char *argument) {
    return argument && is_one_of(str_from(argument), "-h --help");
}

static int dispatch(Arena *arena, const char *command, char **arguments) {
    if (equals(command, "check"))
        return lint(arena, COMMAND_CHECK, arguments);
    if (equals(command, "run"))
        return lint(arena, COMMAND_RUN, arguments);
    if (asks_for_help(command) || asks_for_help(arguments[0]))
        return show(arena, write_help);
    if (equals(command, "explain"))
        return explain(arena, arguments);
    if (equals(command, "rules"))
        return arguments[0] ? misuse(arena, "rules takes no arguments")
                            : show(arena, write_rule_list);
    if (equals(command, "--version"))
        return print(arena, STR("exportlint " EXPORTLINT_VERSION "\n"));
    return misuse(arena, format(arena, "unknown command '%s'", command));
}

int main(int argc, char **argv) {
    Arena arena = {0};
    int status =
        argc > 1 ? dispatch(&arena, argv[1], argv + 2) : misuse(&arena, "no command given");
    arena_free(&arena);
    return status;
}
