// A TorchScript graph, in the order in which its exporter works.
#pragma once

#include "check/check.h"
#include "check/torchscript/passes/passes.h"

// What the checks of a TorchScript graph share.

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
    bool *live_values;   // By value id. Private to numbers.c.
} GraphCheck;

// findings.c: making findings, so that one fault gives one.

// Adds a finding at the node, with the doubt that its place and its inputs call for.
Finding *report(GraphCheck *check, const Node *node, MessageId message, Facts facts);
// Adds a finding about the graph as a whole.
Finding *report_graph(GraphCheck *check, MessageId message, Facts facts);
void set_doubt(Finding *finding, Doubt doubt);

bool is_blamed(const GraphCheck *check, const Value *value);
// Returns false if it was blamed already.
bool blame(GraphCheck *check, const Value *value);

// A traced module's own graph does not tell whether that module or the original will be exported.
// An archive can only be the former.
bool may_be_traced_module(const GraphCheck *check);
// Whether the message's probe fails under the release and opset in force.
bool fails_here(const GraphCheck *check, MessageId message);
// Visits what the graph returns, with its tuples taken apart.
void walk_outputs(GraphCheck *check, void (*visit)(void *check, const Value *output));
// A variable's name for a message: "`x`", or `fallback`.
const char *variable_or(GraphCheck *check, const Value *value, const char *fallback);

// The checks of a TorchScript graph, one file for each family.

// Of the graph as a whole.
void check_opset(GraphCheck *check);
void check_uninlined_calls(GraphCheck *check);
// Returns whether there is a method to export.
bool check_forward(GraphCheck *check);
void check_inputs(GraphCheck *check);
void check_writes_through_views(GraphCheck *check);
void check_outputs(GraphCheck *check);

// Gathers what the live nodes do with each dict, before any check of dicts.
void survey_dicts(GraphCheck *check);
// Finds the values whose rank the exporter cannot infer, before any check of ranks.
void survey_ranks(GraphCheck *check);

// Of a node before anything is removed. The context is a GraphCheck.
void check_python_call(void *context, Node *node);
// Likewise, of a node that freezing leaves.
void check_frozen_node(void *context, Node *node);

// `check->live` must say which of the faulty nodes the real pass would meet.
void check_tuple_fault(GraphCheck *check, TupleFault fault);

// Of a node that reaches translation. Each returns true if it has accounted for the node, so that
// the checks after it would only report the same fault again.
bool check_tuple_item(GraphCheck *check, const Node *node);
bool check_dict(GraphCheck *check, const Node *node);
bool check_constant_operands(GraphCheck *check, const Node *node);
bool check_autograd_function(GraphCheck *check, const Node *node);
bool check_update(GraphCheck *check, const Node *node);
bool check_absent_values(GraphCheck *check, const Node *node);
bool check_state(GraphCheck *check, const Node *node);
bool check_lost_rank(GraphCheck *check, const Node *node);
bool check_operator(GraphCheck *check, const Node *node);
bool check_complex(GraphCheck *check, const Node *node);
bool check_translated_numbers(GraphCheck *check, const Node *node);

// Of a value that reaches translation.
void check_constant(GraphCheck *check, const Value *value, const Node *user);
void check_complex_output(GraphCheck *check, const Value *output);
void check_dict_input(GraphCheck *check, const Value *input);

// exporter.c: follows a graph through the TorchScript-based ONNX exporter
// (torch.onnx.utils._optimize_graph), and reports each place where that would stop.

void check_torchscript_export(Findings *findings, Graph *graph, Setting setting);
