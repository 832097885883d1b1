// Runs the checks that an input calls for, and weighs one piece of evidence against another.
#pragma once

#include "check/call/call.h"

// empty_report.c: dynamo_export's SARIF file, which is mostly empty: the cause is looked for in the
// files beside it.

// Call it after the report's own results have become findings.
void explain_report(Verdict *verdict, const Log *report);

// input.c: every check that applies to an input.

// Both change the graphs, as the exporter's passes do.
void check_graph(Verdict *verdict, Graph *graph);
Verdict check_input(Arena *arena, const Input *input, Request request, Project *project);

// record.c: a call record: each export that it tells of, graph included, and how the command ended.

void check_record(Verdict *verdict, const Input *input);

// registrations.c: a symbolic that the user registers replaces whatever the tables say of an
// operator.

// Revises the findings about translations. The sources are read only if there are any.
void weigh_registrations(Findings *findings, const Input *input, Project *project);

// watch.c: what the checks of a recorded export share. What happened outranks what tables predict.

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const RecordedExport *export;
    uint32_t first; // Of this export's findings.
    CallCheck call;
    bool is_model_changed; // After the export, so the record describes an earlier file.
} RunExport;

static inline uint32_t count_findings(const Verdict *verdict) {
    return verdict->findings.list.count;
}
static inline Finding *finding_at(const Verdict *verdict, uint32_t index) {
    return verdict->findings.list.items[index];
}
static inline bool succeeded(const RunExport *w) { return w->export->outcome == OUTCOME_EXPORTED; }

// On the line of the call.
Finding *add_at_call(RunExport *w, MessageId message, Facts facts);
// Of the findings from `first` on, keeps those for which `keep` is true. It may change them.
void keep_findings(RunExport *w, uint32_t first,
                   bool (*keep)(RunExport *w, Finding *finding, const void *context),
                   const void *context);
bool has_error_from(const Verdict *verdict, uint32_t first);
Stack stack_of_finding(const Finding *finding);
bool share_user_line(const Verdict *verdict, Stack a, Stack b);
// Among the findings of this export. NULL if there is none.
const Finding *earlier_on_line(const RunExport *w, RuleId rule, Stack stack);
// Whether a warning of this rule still holds when the export has succeeded.
bool is_hazard(const Finding *finding);

// `translation` tells what the exporter refused in the attempt's graph.
void weigh_graph(RunExport *w, const Attempt *attempt, const Attempt *translation);
// Adds what the text tells, placed on `fallback` if it names no line.
void explain_exception(Verdict *verdict, const Log *log, Setup setup, uint32_t first,
                       Stack fallback);
void weigh_warnings(RunExport *w, const Attempt *attempt);
// Whether the line turns tensors into Python values, and all of those are the same for any input.
bool converts_only_constants(const RunExport *w, const Attempt *attempt, Stack line);
void weigh_failure(RunExport *w);
void weigh_exported_model(RunExport *w);
void weigh_verification(RunExport *w);
void report_gaps(RunExport *w);

// source.c: what the source of the scripts adds to a record.

// After all that the record itself shows. `watches` has one for each of its exports.
void weigh_source(Verdict *verdict, const Record *record, const RunExport *watches);

// unfinished_archive.c: an archive that torch.jit.save did not finish has no code, but it names its
// module's class.

// Judges the source of that class instead, if it is at hand.
void check_unfinished_archive(Verdict *verdict, const char *qualified_class);
