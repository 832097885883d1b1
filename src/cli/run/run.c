#include "cli/run/run.h"

#include "cli/terminal.h"

int run_command(Arena *arena, const Options *options) {
    (void)options;
    return complain(arena, "run is not built yet");
}
