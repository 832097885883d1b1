// Asking about a node's inputs by their place in the schema. An input that is missing, or whose
// value is unknown, answers no to every question, so that a limit applies only for certain.
#pragma once

#include "ir/graph.h"

// Never NULL.
const Literal *argument(const Node *node, uint32_t index);
const Type *argument_type(const Node *node, uint32_t index);

bool argument_is(const Node *node, uint32_t index, double number);
// A known number other than this one.
bool argument_is_not(const Node *node, uint32_t index, double number);
bool argument_is_string(const Node *node, uint32_t index, const char *string);
// Present, and surely not None.
bool argument_is_given(const Node *node, uint32_t index);
// A list with a known item other than this number.
bool argument_has_other_than(const Node *node, uint32_t index, double number);
bool argument_has_rank(const Node *node, uint32_t index, uint32_t rank);
bool argument_exceeds(const Node *node, uint32_t index, double number);
bool argument_is_none(const Node *node, uint32_t index);
bool argument_is_empty_list(const Node *node, uint32_t index);
bool argument_is_list_of(const Node *node, uint32_t index, TypeKind element);
// It becomes known at exactly this stage.
bool argument_is_from(const Node *node, uint32_t index, Stage stage);
// It is the output of one of these space-separated operators.
bool argument_is_made_by(const Node *node, uint32_t index, const char *operators);
