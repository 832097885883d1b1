// What the checks of a TorchScript graph share.
#pragma once

#include "base/buf.h"
#include "base/map.h"
#include "check/finding.h"
#include "check/passes/liveness.h"
#include "check/setting.h"

typedef struct {
    Arena *arena;
    Findings *findings;
    Graph *graph;
    Setting setting;
    Target target;
    bool is_traced;
    Liveness live;       // As of the pass that has just run.
    Doubt ambient;       // Of the branch that is being walked.
    Vec(bool) blamed;    // By value id: one fault gives one finding, however often it is used.
    Map seen_attributes; // Private to modules.c.
    Map dict_usages;     // Private to dicts.c.
    bool *has_lost_rank; // By value id. Private to ranks.c.
} Lint;

// Adds a finding at the node, with the doubt that its place and its inputs call for.
Finding *report(Lint *lint, const Node *node, MessageId message, Facts facts);
// Adds a finding about the graph as a whole.
Finding *report_graph(Lint *lint, MessageId message, Facts facts);

bool is_blamed(const Lint *lint, const Value *value);
// Returns false if it was blamed already.
bool blame(Lint *lint, const Value *value);

// A traced module's own graph does not tell whether that module or the original will be exported.
// An archive can only be the former.
bool may_be_traced_module(const Lint *lint);
// Whether the message's probe fails under the release and opset in force.
bool fails_here(const Lint *lint, MessageId message);
// Visits what the graph returns, with its tuples taken apart.
void walk_outputs(Lint *lint, void (*visit)(void *lint, const Value *output));
// A variable's name for a message: "`x`", or `fallback`.
const char *variable_or(Lint *lint, const Value *value, const char *fallback);
