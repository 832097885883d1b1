// What every check shares: findings, and the release that they are for.
#pragma once

#include "project/project.h"
#include "rules/rules.h"

// finding.c: what a check found, in terms of the input. src/report turns it into words and places.

// Why a failure is not certain. Any doubt turns an error into a warning that names it.
typedef enum {
    DOUBT_NONE,
    DOUBT_UNSEEN,          // An attribute or callee that the graph does not show may remove it.
    DOUBT_STATIC_BRANCH,   // It is in a branch on sizes that we do not know.
    DOUBT_UNTAKEN_BRANCH,  // It is in a branch on sizes that the sample input does not take.
    DOUBT_TRACED_MODULE,   // Exporting the module before it was traced would work.
    DOUBT_ORIGINAL_MODULE, // Exporting the traced module might work, since that is frozen.
    DOUBT_REGISTERED,      // A file beside the model registers a translation that may cover it.
    DOUBT_UNREACHED,       // Source code that may not run during the export.
} Doubt;

// One place on a value's way to where it fails.
typedef struct {
    const Node *node;
    const char *what;
} Step;
typedef Vec(Step) Steps;

// A stretch of a file that is at hand.
typedef struct {
    const Source *source;
    uint32_t line; // From 1.
    Str marked;    // A slice of the source's text that starts on that line.
} Site;

Site site_of(const Source *source, Str code);

// Part of a mechanical fix. An empty `marked` inserts.
typedef struct {
    Site site;
    const char *text;
} Edit;
typedef Vec(Edit) Edits;

// What reconcile/ makes of a finding's help.
typedef struct {
    const char *cause;  // In place of the message's text, which becomes a note. May be NULL.
    Strings remedies;   // They come first.
    bool replaces_help; // The message's own, and the rewrite.
    Strings ruled_out;  // A clause of other help that has one of these cannot work.
    const char *last;   // May be NULL.
} Advice;

// It is placed by the first that is set of `site`, `stack`, `node` and `input_line`.
typedef struct {
    MessageId message;
    Facts facts;
    Doubt doubt;
    const char *condition; // A doubt in the check's own words: "the model fails only if ...".
    const Graph *graph;    // May be NULL, if there is no node.
    const Node *node;      // NULL if it concerns the graph or the input as a whole.
    Site site;
    Stack stack;
    uint32_t input_line;    // In a text input, from 1; 0 for the whole input.
    uint32_t input_column;  // In bytes, from 0.
    Strings other_subjects; // With the same fault, which the message lists.
    Steps flow;
    Target upgrade;         // The least change of opset and release that helps, if any does.
    const Rewrite *rewrite; // May be NULL.
    Strings more_help;      // Shown after the message's own.
    Strings notes;          // What else its evidence says.
    const char *exception;  // The whole text of the one that it comes from. May be NULL.
    Exporter exporter;      // That raised it.
    // The first retry with switches that no longer has it, and the last that still does.
    const Attempt *cured_by, *survived;
    Advice advice;
    const RuntimeTable *runtime; // The one that it holds for. May be NULL.
    Edits edits;
    const char *unless_followed; // The place of an export, which another input may follow instead.
    bool is_proven; // The input shows the failure itself, so it is an error whatever the message.
} Finding;

typedef struct {
    Arena *arena;
    Vec(Finding *) list;
} Findings;

Finding *add_finding(Findings *findings, MessageId message, Facts facts);
Level finding_level(const Finding *finding);
// Its message with its facts, before any doubt or advice.
const char *finding_text(Arena *arena, const Finding *finding);
// Its own, or else its node's.
Stack stack_of_finding(const Finding *finding);
// `node` is NULL for the graph as a whole. Takes and may return NULL.
Finding *place_in_graph(Finding *finding, const Graph *graph, const Node *node);
bool has_error(const Findings *findings);
// Whether the message's probe was measured to fail there.
static inline bool probe_fails(MessageId message, Target target) {
    return extent_covers(messages[message].probe, target);
}
static inline RuleId rule_of(const Finding *finding) { return messages[finding->message].rule; }
// Whether it is about any of these Topics.
static inline bool is_about(const Finding *finding, unsigned topics) {
    return messages[finding->message].topics & topics;
}

// setting.c: the release and opset that a graph is judged for, and where each came from.

// What the user asked for.
typedef struct {
    Setup given, configured;
    Runtimes runtimes;
    Runtimes installed_runtimes; // Their releases hold unless others are named.
    Strings exported_classes;    // To judge though no export is seen: "Net" or "models.net.Net".
    FoundVersion onnxscript;     // Beside the release in force.
    bool heeds_lock;             // The input is source, and its project has a lock.
} Request;

// The command line comes first, then the input's own evidence, then the configuration, which
// the project's environment completes.
static inline Setup setup_in_force(Request request, Setup evidence) {
    return setup_or(request.given, setup_or(evidence, request.configured));
}

typedef struct {
    Setup asked; // What is open here was assumed.
    Exporter exporter;
    Target target;          // What the tables are asked about.
    bool from_spelling;     // The release is the newest that writes a graph this way.
    const char *onnxscript; // The release that the dynamo exporter was measured with.
    int written_opset;      // Of the model that a run wrote, which may have been converted.
} Setting;

// `newest_release` is the newest that fits the input, if that is known.
Setting setting_for(Exporter exporter, Setup asked, Release newest_release);
// For a look-up of the nearest measured release.
static inline Release or_newest(Release release) { return release ? release : UINT32_MAX; }

// names.c: removed-api

// Fills in all but the subject of MSG_REMOVED_API_MISSING_NAME. False unless some releases have
// the name, and others do not.
bool describe_missing_name(Arena *arena, const char *name, Facts *facts);

// size.c: proto-too-large

void check_file_size(Findings *findings, const Graph *onnx);
// For a model that is yet to be written, with these weights. NULL if they are small enough;
// else they are left sorted, largest first.
Finding *check_weight_size(Findings *findings, Weights weights);
// Likewise for the default exporter, which can write large weights beside the model by itself.
Finding *check_program_weight_size(Findings *findings, Weights weights);

// unreadable.c: unreadable-input

void check_readable(Findings *findings, const Input *input);
// Says what the reader of a program could not make sense of.
void check_understood(Findings *findings, const Graph *graph);

// What the checks of one input work with, and add to.

// A model that a recorded export wrote.
typedef struct {
    const Graph *graph;
    Stack export;
} ExportedGraph;

// One set of inputs on which a model was compared with PyTorch.
typedef struct {
    const char *occasion, *shapes, *outcome; // "at `batch` = 3", "`x` [3, 8]", "agrees"
} TrialAccount;

// What became of a recorded export, in words.
typedef struct {
    const char *subject, *outcome, *verification;
    Vec(TrialAccount) trials;
} ExportAccount;

// An export call that an input shows.
typedef struct {
    const char *place; // Unique to the call, since several inputs may lead to it: "export.py:8:5".
    bool is_followed;  // Into its model.
} SeenExport;

typedef struct {
    Request request;
    Project *project;
    Findings findings;
    Release release;       // That advice must fit. Unknown stands for the newest.
    Vec(Setting) settings; // One for each export that was judged.
    Strings assumptions;   // Anything else that the report should say was assumed.
    Vec(SeenExport) exports;
    Vec(ExportAccount) accounts;
    Strings matched_classes; // The entries of `exported-classes` that name a model of this input.
    Vec(ExportedGraph) exported_graphs;
} Verdict;
