// What a check found, in terms of the input. src/report turns it into words and places.
#pragma once

#include "ir/graph.h"
#include "project/project.h"
#include "rules/support.h"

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

// Part of a mechanical fix. An empty `marked` inserts.
typedef struct {
    Site site;
    const char *text;
} Edit;
typedef Vec(Edit) Edits;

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
    uint32_t input_line;   // In a text input, from 1; 0 for the whole input.
    uint32_t input_column; // In bytes, from 0.
    Steps flow;
    Target upgrade;         // The least change of opset and release that helps, if any does.
    const Rewrite *rewrite; // May be NULL.
    Strings more_help;      // Shown after the message's own.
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
bool has_error(const Findings *findings);
