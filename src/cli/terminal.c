#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>

int complain(Arena *arena, const char *text) {
    Secrets secrets = secrets_in_environment(arena);
    Buf line = {.arena = arena};
    put_inert(&line, str_from(printable(arena, without_secrets(arena, &secrets, str_from(text)))));
    fprintf(stderr, "exportlint: %s\n", buf_text(&line));
    return EXIT_TROUBLE;
}

int print(Arena *arena, Str text) {
    int error = file_write_all(STANDARD_OUTPUT, text);
    if (error == EPIPE) // The reader has seen enough, as `head` has.
        return EXIT_TROUBLE;
    return error ? complain(arena,
                            format(arena, "cannot write to standard output: %s", strerror(error)))
                 : EXIT_CLEAN;
}

int print_aside(Str text) {
    return file_write_all(STANDARD_ERROR, text) ? EXIT_TROUBLE : EXIT_CLEAN;
}

bool is_on_terminal(void) { return is_terminal(STANDARD_OUTPUT); }

bool wants_colour(void) {
    const char *refusal = environment_variable("NO_COLOR");
    const char *terminal = environment_variable("TERM");
    return is_on_terminal() && !(refusal && *refusal) && !(terminal && equals(terminal, "dumb"));
}
