// One report in the making: files are checked into it, and then it is delivered.
#pragma once

#include "cli/job.h"
#include "report/baseline.h"

typedef struct {
    const Options *options;
    const char *working_folder;
    Report report;
    Configs configs;
    Baseline baseline;
    Map said; // Each failure and remark is told once.
    bool is_selected;
    Str patch; // What --diff prints.
} Session;

// Reads the configuration and the baseline, and sees that the reports can be written. Complains and
// returns false if it cannot.
bool session_start(Session *session, Arena *arena, const Options *options);
// Something that the tool itself could not do, which makes the exit status 2.
void session_fail(Session *session, const char *text);
// Something that was passed over on purpose. It goes to standard error, and fails nothing.
void session_remark(Session *session, const char *text);
void session_check(Session *session, Candidate candidate);
// Writes the report, and returns the exit status.
int session_finish(Session *session);

// session_check in two steps, so that do_job can come between on another thread.
Job session_plan(Session *session, Candidate candidate);
void session_take(Session *session, const Job *job);
// Settles the results early. No file can be added then, unless they are forgotten.
void session_select(Session *session);
void session_forget_results(Session *session);

// exported_classes.c: reports the entries that name no model. The jobs are done.
void check_exported_classes(Session *session, const Job *jobs, size_t count);
