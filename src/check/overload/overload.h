// What the measured tables say of one call of an operator, in a program or a TorchScript graph.
#pragma once

#include "check/check.h"

// A node, and what its graph knows of it.
typedef struct {
    Arena *arena;
    const Program *program; // NULL for a TorchScript node.
    const Node *node;
    const bool *live_values; // By id.
    bool is_batched;         // Under vmap, so its tensors have an axis that their types leave out.
    bool is_from_source;     // So a size that its types leave open is unknown, and not symbolic.
} NodeCall;

// bind.c: gives a node's arguments the names of its overload's parameters.

typedef struct {
    Str name;
    bool is_flag;
    Argument argument; // With its default, if the node leaves it out.
} BoundArgument;

typedef struct {
    Arena *arena;
    const Node *node;
    Vec(BoundArgument) arguments;
    Values tensors; // Those of all the arguments, in order. Other values may be among them.
    bool has_symbolic_sizes;
} BoundCall;

// `signature` is an Overload's.
BoundCall bind_call(const NodeCall *subject, const char *signature);
// NULL if the signature has none of this name.
const BoundArgument *bound_argument(const BoundCall *call, Str name);
// The rewrite, or NULL if the node has an argument that it was not tested with. It takes NULL.
const Rewrite *rewrite_if_it_fits(const NodeCall *subject, const Rewrite *rewrite);
// Whether a TorchScript node fits the `kinds` of a FaultyOverload.
bool has_input_kinds(const Node *node, const char *kinds);

// traits.c, call_traits.c: describe a node in the words on which the tables' conditions are stated.
// tools/in_torch/dynamo/traits.py does the same for the calls that were measured.

// "call.empty", "ord", "query.rank". NULL if the node lacks the trait, or does not show it.
const char *trait_word(const BoundCall *call, Str trait);
// "empty" for "call.empty".
const char *call_trait_word(const BoundCall *call, Str aspect) __attribute__((returns_nonnull));
bool meets_condition(const BoundCall *call, const Condition *condition);

// NULL if there is none.
const Type *first_tensor(Values values);
// Empty if the node has none.
Values first_result(const Node *node);
bool has_other_sizes(const Type *tensor, const Type *lead);
bool takes_complex(const Node *node);

// known.c: whether the node's types say enough for the trait's word to be true.

bool shows_trait(const BoundCall *call, Str trait);

// predict.c: whether the dynamo exporter of one measured release takes a node.

typedef enum {
    NODE_UNMEASURED,
    NODE_EXPORTS,
    NODE_MAY_FAIL, // Calls like it failed, but too few, or none in one of its corners.
    NODE_FAILS,
} NodeOutcome;

typedef struct {
    NodeOutcome outcome;
    Standing standing;
    const DynamoFailure *failure; // Unless it exports or is unmeasured.
    const char *corner;           // That was not tried, if that is why it only may fail.
    BoundCall call;
} Prediction;

Prediction predict_node(const NodeCall *subject, const DynamoRelease *release, int opset);
// `outputs` has a bit for each result that matters; 0 stands for any.
bool is_any_output_live(const NodeCall *subject, uint32_t outputs);

// faults.c: calls that export, into a model that is wrong.

// NULL if no fault is known. The caller says where the finding is.
Finding *check_numbers(Findings *findings, const NodeCall *subject, Setting setting);
// Whether such calls export under the target, and gave PyTorch's numbers. Advice needs that.
bool was_right_under(const NodeCall *subject, Exporter exporter, Target target);

// describe.c: says in plain words what about a call makes it go wrong.

// "ord="nuc" and `self` of rank 3". Empty if no condition is worth naming.
const char *describe_conditions(const BoundCall *call, const Condition *conditions);
// "`query` of rank 4", from other `words` for the first condition. NULL if none can be spelled.
const char *describe_alternatives(const BoundCall *call, const Condition *conditions,
                                  const char *words);
// "an empty tensor" for "empty".
const char *describe_corner(const char *corner);
