// One report in the making: files are checked into it, and then it is delivered.
#pragma once

#include "cli/options.h"
#include "cli/walk.h"
#include "report/report.h"

typedef struct {
    const Options *options;
    const char *working_folder;
    Report report;
} Session;

// Complains and returns false if it cannot.
bool session_start(Session *session, Arena *arena, const Options *options);
// Something that the tool itself could not do, which makes the exit status 2.
void session_fail(Session *session, const char *text);
void session_check(Session *session, Candidate candidate);
// Writes the report, and returns the exit status.
int session_finish(Session *session);
