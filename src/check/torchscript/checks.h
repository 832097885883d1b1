// The checks of a TorchScript graph, one file for each family.
#pragma once

#include "check/passes/lower_tuples.h"
#include "check/torchscript/lint.h"

// Of the graph as a whole.
void check_opset(Lint *lint);
void check_uninlined_calls(Lint *lint);
// Returns whether there is a method to export.
bool check_forward(Lint *lint);
void check_inputs(Lint *lint);
void check_outputs(Lint *lint);
// After all the checks.
void word_archive_doubts(Lint *lint);

// Gathers what the live nodes do with each dict, before any check of dicts.
void survey_dicts(Lint *lint);
// Finds the values whose rank the exporter cannot infer, before any check of ranks.
void survey_ranks(Lint *lint);

// Of a node before anything is removed. The context is a Lint.
void check_python_call(void *context, Node *node);
// Likewise, of a node that freezing leaves.
void check_frozen_node(void *context, Node *node);

// `lint->live` must say which of the faulty nodes the real pass would meet.
void check_tuple_fault(Lint *lint, TupleFault fault);

// Of a node that reaches translation. Each returns true if it has accounted for the node, so that
// the checks after it would only report the same fault again.
bool check_tuple_item(Lint *lint, const Node *node);
bool check_dict(Lint *lint, const Node *node);
bool check_constant_operands(Lint *lint, const Node *node);
bool check_autograd_function(Lint *lint, const Node *node);
bool check_update(Lint *lint, const Node *node);
bool check_absent_values(Lint *lint, const Node *node);
bool check_state(Lint *lint, const Node *node);
bool check_lost_rank(Lint *lint, const Node *node);
bool check_operator(Lint *lint, const Node *node);
bool check_complex(Lint *lint, const Node *node);

// Of a value that reaches translation.
void check_constant(Lint *lint, const Value *value, const Node *user);
void check_complex_output(Lint *lint, const Value *output);
void check_dict_input(Lint *lint, const Value *input);
