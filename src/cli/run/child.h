// Running the user's command to its end.
#pragma once

#include "base/str.h"

typedef struct {
    int status;
    int signal; // That ended it, or 0.
} Ending;

typedef struct {
    char **command;
    const char *python_path; // Goes before the environment's own.
    bool verifies, repeats;
    bool output_to_errors;
} Launch;

// Signals go to the command, so that a report still follows. If they end it, or if this process is
// killed, all that the command has started is stopped.
// Returns an errno value if the command could not be started, or 0.
int run_child(Arena *arena, Launch launch, Ending *ending);
