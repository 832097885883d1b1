#include "cli/terminal.h"

#include "base/file.h"
#include "base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int complain(Arena *arena, const char *text) {
    fprintf(stderr, "exportlint: %s\n", printable(arena, str_from(text)));
    return EXIT_TROUBLE;
}

int print(Arena *arena, Str text) {
    int error = file_write_all(STDOUT_FILENO, text);
    return error ? complain(arena,
                            format(arena, "cannot write to standard output: %s", strerror(error)))
                 : EXIT_CLEAN;
}

bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           !(terminal && equals(terminal, "dumb"));
}
