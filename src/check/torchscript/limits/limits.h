// What the TorchScript exporter's translations ask of their arguments.
#pragma once

#include "rules/rules.h"

// arguments.c: asking about a node's inputs by their place in the schema. An input that is missing,
// or whose value is unknown, answers no to every question, so that a limit applies only for
// certain.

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

// limits.c: operators that have a translation, but only for some arguments, types or sizes.
//
// A limit has two halves. Its predicate here recognises the node. Its message in rules/ has a
// probe, and the generated table says under which releases and opsets that probe fails.

typedef struct {
    const char *operators; // Space-separated names, which cover their in-place forms. NULL: all.
    bool (*applies)(const Node *node);
    MessageId message;
} Limit;

typedef struct {
    const Limit *items;
    size_t count;
} Limits;

extern const Limits indexing_limits, layer_limits, list_limits, pooling_limits, tensor_limits,
    write_limits;

// The first limit of this level that the node meets at the target, or NULL.
const Limit *find_limit(const Node *node, Target target, Level level);

// uses.c: where a value is read, for the cases in which the exporter's passes depend on that. Each
// question scans a block, so ask it last.

// Whether the value is mentioned after `node`, in its block or in one around it.
bool is_used_after(const Value *value, const Node *node);
// Whether the value is made in the block of `user`, and `is_harmless` holds for every node between
// the two.
bool reaches_undisturbed(const Value *value, const Node *user,
                         bool (*is_harmless)(const Node *node, const Value *value));
// Whether the node, or anything inside its blocks, takes the value.
bool mentions(const Node *node, const Value *value);
