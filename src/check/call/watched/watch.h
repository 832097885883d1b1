// What the checks of a recorded export share. What happened outranks what tables predict.
#pragma once

#include "check/call/review.h"
#include "check/verdict.h"
#include "ir/record.h"

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const RecordedExport *export;
    uint32_t first; // Of this export's findings.
    Review review;
    bool is_model_changed; // After the export, so the record describes an earlier file.
} Watch;

static inline uint32_t count_findings(const Verdict *verdict) {
    return verdict->findings.list.count;
}
static inline Finding *finding_at(const Verdict *verdict, uint32_t index) {
    return verdict->findings.list.items[index];
}
static inline RuleId rule_of(const Finding *finding) { return messages[finding->message].rule; }
static inline bool succeeded(const Watch *w) { return w->export->outcome == OUTCOME_EXPORTED; }

// On the line of the call.
Finding *add_at_call(Watch *w, MessageId message, Facts facts);
// Of the findings from `first` on, keeps those for which `keep` is true. It may change them.
void keep_findings(Watch *w, uint32_t first,
                   bool (*keep)(Watch *w, Finding *finding, const void *context),
                   const void *context);
bool has_error_from(const Verdict *verdict, uint32_t first);
Stack stack_of_finding(const Finding *finding);
bool share_user_line(const Verdict *verdict, Stack a, Stack b);
// Among the findings of this export. NULL if there is none.
const Finding *earlier_on_line(const Watch *w, RuleId rule, Stack stack);
// Whether a warning of this rule still holds when the export has succeeded.
bool is_hazard(const Finding *finding);

// `translation` tells what the exporter refused in the attempt's graph.
void weigh_graph(Watch *w, const Attempt *attempt, const Attempt *translation);
// Adds what the text tells, placed on `fallback` if it names no line.
void explain_exception(Verdict *verdict, const Log *log, Setup setup, uint32_t first,
                       Stack fallback);
void weigh_warnings(Watch *w, const Attempt *attempt);
// Whether the line turns tensors into Python values, and all of those are the same for any input.
bool converts_only_constants(const Watch *w, const Attempt *attempt, Stack line);
void weigh_failure(Watch *w);
void weigh_written(Watch *w);
void weigh_verification(Watch *w);
void report_gaps(Watch *w);
