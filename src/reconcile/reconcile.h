// Runs the checks that an input calls for, and weighs one piece of evidence against another. Only
// this folder revises or drops a finding. What happened outranks what the tables predict.
#pragma once

#include "check/log/log.h"
#include "check/run/run.h"
#include "check/source/source.h"

// input.c

// Both change the graphs, as the exporter's passes do.
Verdict check_input(Arena *arena, const Input *input, Request request, Project *project);
void check_graph(Verdict *verdict, Graph *graph);

// findings.c: questions about the findings so far.

static inline uint32_t count_findings(const Verdict *verdict) {
    return verdict->findings.list.count;
}
static inline Finding *finding_at(const Verdict *verdict, uint32_t index) {
    return verdict->findings.list.items[index];
}
bool has_error_from(const Verdict *verdict, uint32_t first);
// Whether it is a warning that still holds when the export has succeeded.
bool is_hazard(const Finding *finding);
// May be NULL.
const char *operator_of(const Finding *finding);
bool share_user_line(const Verdict *verdict, Stack a, Stack b);
// Also within a library, where both have a line there.
bool share_line(const Verdict *verdict, Stack a, Stack b);
// Where the stack has no line of the user's, it goes on with `call`.
Stack from_call(const Verdict *verdict, Stack stack, Stack call);
// Among the findings of this export. NULL if there is none.
const Finding *earlier_on_line(const RunExport *run, RuleId rule, Stack stack);
// Of the findings from `first` on, keeps those for which `keep` is true. It may change them.
void keep_findings(RunExport *run, uint32_t first,
                   bool (*keep)(RunExport *run, Finding *finding, const void *context),
                   const void *context);

// types.c: one type that a runtime lacks is one finding, however many nodes have it.

void merge_bfloat16_findings(Verdict *verdict, uint32_t first);

// registrations.c: a translation that the user registers replaces what the tables say. The sources
// are read only if a finding is about a translation.

void weigh_registrations(Verdict *verdict, const Input *input);

// environment.c: the versions that the project has installed or pinned.

// Completes the request with those that could have written the input.
void consult_environment(Verdict *verdict, const Input *input);
Release release_for_advice(const Verdict *verdict, const Input *input);
// Where there are errors, and the project has a newer onnxscript than their tables: the release
// that was measured with that one. Else unknown.
Release release_of_newer_onnxscript(const Verdict *verdict);
// An error in a translation stays one only if that release gives it too.
void weigh_onnxscript(Verdict *verdict, const Verdict *newer);

// faults.c: which of rules/remedies/faults.yaml a finding shows.

// NULL if none does.
const KnownFault *find_fault(Project *project, const Finding *finding, Setup setup);

// advice.c: leaves each finding with help that can work for code that the user can change.

// For the findings from `first` on. `run` is NULL unless they are those of a recorded export.
void advise(Verdict *verdict, uint32_t first, const RunExport *run);
// After that: a known fault that breaks several rules on one line is one finding, with notes.
void merge_symptoms(RunExport *run);

// tried.c: what the recorder's retries show of a change.

typedef enum { CHANGE_UNTRIED, CHANGE_FUTILE, CHANGE_FLAWED, CHANGE_HELPS } ChangeOutcome;

typedef struct {
    ChangeOutcome outcome;
    const char *help; // With its code and its result. NULL if it is untried or futile.
} TriedChange;

TriedChange tried_change(const RunExport *run, const Finding *finding, const KnownChange *change);

// readings.c: one reading of a script against others.

// Like follow_source(), with what other options and other files' calls add.
void merge_readings(SourceCheck *check, Imports *imports);
void keep_source_findings(SourceCheck *check, bool (*keep)(ExportFinding, const void *context),
                          const void *context);

// source.c: one release against others.

void check_source(Verdict *verdict, const Source *script);
// An archive that torch.jit.save did not finish has no code, but it names its module's class.
// This checks the source of that class instead, if it is at hand.
void check_saved_class(Verdict *verdict, const char *qualified_class);

// lock.c: a locked run against today's source.

// The lock is the input.
void check_lock(Verdict *verdict, const Lock *lock);
// For a script of the project's lock: takes the release from it, unless one is named.
void consult_lock(Verdict *verdict, const Source *script);
// Drops what the source only suspects of a locked export, and what its run has refuted.
void weigh_lock(Verdict *verdict, SourceCheck *check);

// log.c

// After the graphs in it.
void weigh_log_file(Verdict *verdict, const Input *input);
// For a recorded exception or warning. A finding from `first` on that says the same is marked as
// proven, and not repeated.
void weigh_log(Verdict *verdict, const Log *log, Setup known, uint32_t first);
bool says_the_same(const LoggedFinding *logged, const Finding *predicted);

// code.c

// Moves the log's findings to their causes in the code that a report shows, or in the script whose
// traceback hides the cause.
void weigh_code(Verdict *verdict, const Input *input, LoggedFindings found);

// record.c: each export of a call record, and how the command ended. The rest serve it.

void check_record(Verdict *verdict, const Input *input);
// graph.c. `translation` tells what the exporter refused in the attempt's graph.
void weigh_graph(RunExport *run, const Attempt *attempt, const Attempt *translation);
// warnings.c
void weigh_warnings(RunExport *run, const Attempt *attempt);
// Whether the line turns tensors into Python values, and all of those are the same for any input.
bool converts_only_constants(const RunExport *run, const Attempt *attempt, Stack line);
// failure.c
void weigh_failure(RunExport *run);
// Adds what the text tells, placed on `fallback` if it names no line.
void explain_exception(Verdict *verdict, const Log *log, Setup setup, uint32_t first,
                       Stack fallback);
// verification.c
void weigh_verification(RunExport *run);
// For an export that captured a program, and then failed.
void weigh_assumptions(RunExport *run);
// For the ONNX Runtime that ran the model, unless the user has named one.
void check_saved_graph(RunExport *run, Graph *graph);
// For the report's last line.
void summarize_verification(Verdict *verdict, const RunExport *runs, uint32_t count);
// account.c. The export has been checked.
ExportAccount give_account(const RunExport *run);
// targets.c: the other runtimes.
void weigh_targets(RunExport *run);
// With the releases that were installed. `seen` may be NULL.
Runtimes runtimes_that_ran(Arena *arena, const Verification *seen);
bool is_meant_for_cpu_provider(const Verdict *verdict);
// mismatch.c
void report_mismatches(RunExport *run, Trials trials);
void report_untested_assumptions(RunExport *run, Trials trials);
// scripts.c: what the scripts' source adds, after all that the record itself shows. `runs` has one
// for each of its exports.
void weigh_scripts(Verdict *verdict, const Record *record, const RunExport *runs);
