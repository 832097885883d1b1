// The failures and warnings in a log, by the signatures in rules/.
#pragma once

#include "check/check.h"

// diagnose.c: finds the signature that explains a failure or a warning, and the facts for its
// message.

typedef struct {
    const LogSignature *signature; // NULL if none matches.
    const Exception *exception;    // The one that matched, else the root cause.
    Facts facts;
} Diagnosis;

// Only warnings that stood after line `since` can bear on it. `known` has the release and opset.
Diagnosis diagnose_failure(Arena *arena, const Log *log, const Failure *failure, uint32_t since,
                           Facts known);
Diagnosis diagnose_notice(Arena *arena, const Notice *notice);

// blame.c: which of the user's lines a failure belongs on, and whether another check has said it
// already.

// The findings and graphs of the export that failed.
typedef struct {
    uint32_t first_finding, end_finding;
    const Input *input;    // May be NULL.
    uint32_t since, until; // Its graphs start between these lines.
} LoggedExport;

// Marks the finding that says what `finding` says as proven, and returns it. NULL if none does.
const Finding *confirm(Verdict *verdict, LoggedExport export, const Finding *finding);
bool has_error_in(const Verdict *verdict, LoggedExport export);
// `hints` are places that the exporter named while it tried other ways.
// Returns whether the line is the model's, and not merely the exporter's call.
bool blame_line(Verdict *verdict, LoggedExport export, Finding *finding, const Failure *failure,
                Stack hints);

// calls.c: many messages name an operator and no line. The script's folder may call it only once.

// Sets the finding's site if there is just one call of its operator, or of one of the `origins`
// that are decomposed into that. Returns the origin, if it is one of those.
const char *blame_sole_call(Verdict *verdict, Finding *finding, Strings origins);

// decomposed.c: the dynamo exporter names a missing operator as it is after the decompositions. The
// measured tables tell what the model may have called, and what helps.

// The operators, without overloads, that end in the one that a finding names. Empty unless the
// finding is that the dynamo exporter lacks a translation.
Strings origins_of(Arena *arena, const Finding *finding);
// `origin` is the one of them that the model calls, or NULL.
void offer_dynamo_remedies(Arena *arena, Finding *finding, const char *origin, Release release);

// Whether a failure ended the program, or the export at least.

typedef enum {
    UNCAUGHT,
    CAUGHT_BY_USER,     // The user's program caught it, and went on.
    CAUGHT_BY_EXPORTER, // The exporter caught it, and went on.
} Handling;

Handling handling_of(const Log *log, const Failure *failure, bool is_recognized);
// A launcher's word that a process or a task which it started has failed.
bool is_echo(const Failure *failure);

// log.c: the failures and warnings that a log tells of. Its graphs have been checked already.

void check_log(Verdict *verdict, const Input *input);
// For one export that was watched. Findings from `first_finding` on are that export's: one that
// says what the log says is marked as proven, not repeated.
void explain_log(Verdict *verdict, const Log *log, Setup known, uint32_t first_finding);

// operators.c: the operator that a failure is about, and what the measured tables offer for it.

// "aten::sort.stable" for "aten.sort.stable", "aten::tril" for "tril". Takes and may return NULL.
const char *qualified_operator(Arena *arena, const char *name);
// "add" of "aten::add_" and "aten::add.Tensor".
Str base_name(const char *op);
// As the wrappers or the frames show it. NULL if they do not.
const char *operator_being_translated(Arena *arena, const Failure *failure);
// Adds the upgrade and the rewrite that a TorchScript graph would get, and may refine the message.
void offer_remedies(Verdict *verdict, Finding *finding, Setup setup, Release newest_release);
