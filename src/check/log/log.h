// The failures and warnings in a log, by the signatures in rules/.
#pragma once

#include "check/check.h"

// log.c

// The graphs of the export that failed.
typedef struct {
    const Input *input;    // May be NULL.
    uint32_t since, until; // They start between these lines.
} LoggedExport;

typedef struct {
    Finding finding;
    // As the log itself words it, before the tables and the sources were asked about its operator.
    MessageId message;
    Facts facts;
    LoggedExport export;
} LoggedFinding;
typedef Vec(LoggedFinding) LoggedFindings;

// `input` holds the log and its graphs; it is NULL for an exception that a run recorded. Only
// settings are added to the verdict, since other checks may have said these things already.
LoggedFindings check_log(Verdict *verdict, const Log *log, Setup known, const Input *input);
void check_log_is_whole(Findings *findings, const Log *log);

// diagnose.c: the signature that explains a failure or a warning.

// An ONNX node, as far as a runtime's message names it. Each part may be NULL.
typedef struct {
    const char *name, *output, *kind;
} NamedNode;

// What is known of a failure. The files below add to it, and log.c makes one finding of it.
typedef struct {
    const LogSignature *signature; // NULL if none matches.
    const Exception *exception;    // The one that matched, else the root cause.
    Facts facts;
    NamedNode named;
    MessageId message;
    Target upgrade;
    const Rewrite *rewrite;
    Strings help;
    const Graph *graph;
    const Node *node;
    Site site;
    Stack stack;
} Diagnosis;

// Only warnings that stood after line `since` can bear on it. `known` has the release and opset.
Diagnosis diagnose_failure(Arena *arena, const Log *log, const Failure *failure, uint32_t since,
                           Facts known);
Diagnosis diagnose_notice(Arena *arena, const Notice *notice);
// Whether it knows only an outer message, which hides the cause.
bool is_wrapper(const LogSignature *signature);

// details.c: the lines of an exception that tell more than its headline: the code that caused it,
// each constraint that was violated, and the Dims or the checks that would do.

Strings details_of(Arena *arena, const char *exception);

// handling.c: whether a failure ended the program, or the export at least.

typedef enum {
    UNCAUGHT,
    CAUGHT_BY_USER,     // The user's program caught it, and went on.
    CAUGHT_BY_EXPORTER, // The exporter caught it, and went on.
} Handling;

Handling handling_of(const Log *log, const Failure *failure, bool is_recognized);
// A launcher's word that a process or a task which it started has failed.
bool is_echo(const Failure *failure);

// place.c and calls.c: which of the user's lines a failure belongs on.

bool is_of_export(LoggedExport export, const Graph *graph);
// `hints` are places that the exporter named while it tried other ways.
// Returns whether the line is the model's, and not merely the exporter's call.
bool place_failure(Project *project, LoggedExport export, Diagnosis *diagnosis,
                   const Failure *failure, Stack hints);
// Many messages name an operator and no line. Sets the site if the script's folder has just one
// call of that operator, or of one of the `origins` that are decomposed into it. Returns the
// origin, if it is one of those.
const char *find_sole_call(Verdict *verdict, Diagnosis *diagnosis, Strings origins);

// Whether it is a call `.name(...)` that spells the operator.
bool calls_operator(const PyNode *node, const char *op);

// nodes.c: the ONNX node that a runtime's failure is about, which knows its Python line.

NamedNode node_named_in(Arena *arena, const char *text);
// "the Conv node 'stem'", or "the model" if nothing is known.
const char *describe_named_node(Arena *arena, NamedNode node);
// Returns whether one of the log's models has the node, with a line of the user's. `log` may be
// NULL.
bool place_in_model(Project *project, const Input *log, Diagnosis *diagnosis);

// code.c: a failure's cause in code that may be only a fragment. A site without a source is none.

// The tuple in dynamo_export(model, (a, b)).
Site find_packed_inputs(const Source *source);
// The one place that can give the logged failure.
Site find_in_code(Project *project, const Source *source, const Finding *logged);

// operators.c: the operator that a failure is about, and what the measured tables offer for it.

// "aten::sort.stable" for "aten.sort.stable", "aten::tril" for "tril". Takes and may return NULL.
const char *qualified_operator(Arena *arena, const char *name);
// As the wrappers or the frames show it. NULL if they do not.
const char *operator_being_translated(Arena *arena, const Failure *failure);
// The upgrade and the rewrite that a TorchScript graph would get, which may call for another
// message.
void offer_remedies(Verdict *verdict, Diagnosis *diagnosis, Setup setup, Release newest_release);

// decomposed.c: the dynamo exporter names a missing operator as it is after the decompositions. The
// measured tables tell what the model may have called, and what helps.

// The operators, without overloads, that end in the one that is named. Empty unless the diagnosis
// is that the dynamo exporter lacks a translation.
Strings origins_of(Arena *arena, const Diagnosis *diagnosis);
// `origin` is the one of them that the model calls, or NULL.
void offer_dynamo_remedies(Arena *arena, Diagnosis *diagnosis, const char *origin, Release release);
