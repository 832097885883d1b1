#include "cli/terminal.h"

#include "base/file.h"
#include "base/unicode.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int complain(Arena *arena, const char *text) {
    fprintf(stderr, "exportlint: %s\n", printable(arena, str_from(text)));
    return EXIT_TROUBLE;
}

int print(Arena *arena, Str text) {
    int error = file_write_all(STDOUT_FILENO, text);
    if (error == EPIPE) // The reader has seen enough, as `head` has.
        return EXIT_TROUBLE;
    return error ? complain(arena,
                            format(arena, "cannot write to standard output: %s", strerror(error)))
                 : EXIT_CLEAN;
}

bool is_on_terminal(void) { return isatty(STDOUT_FILENO); }

bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return is_on_terminal() && !(refusal && *refusal) && !(terminal && equals(terminal, "dumb"));
}

// Unlike SIG_IGN, a handler is not handed on to the command that `run` starts.
static void let_the_write_fail(int signal_number) { (void)signal_number; }

void catch_write_signals(void) {
    signal(SIGPIPE, let_the_write_fail);
    signal(SIGXFSZ, let_the_write_fail);
}
