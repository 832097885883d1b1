// A torch.export program, against the measured tables of the dynamo exporter.
#pragma once

#include "check/check.h"

// exporter.c: what the exporter that is built on torch.export would make of a program.

// `newest_release` is the newest that fits the input, if that is known.
Setting dynamo_setting(Setup asked, Release newest_release);
void check_dynamo_export(Findings *findings, Graph *graph, Setting setting);

// traits.c: describes a node in the words on which the tables' conditions are stated.
// tools/in_torch/dynamo/traits.py does the same for the calls that were measured.

typedef struct {
    Str name;
    bool is_flag;
    Argument argument; // With its default, if the node leaves it out.
} BoundArgument;

typedef struct {
    Arena *arena;
    const Node *node;
    Vec(BoundArgument) arguments;
} BoundCall;

// `signature` is an Overload's.
BoundCall bind_call(Arena *arena, const Program *program, const Node *node, const char *signature);
// "call.empty", "ord", "query.rank". NULL if the node lacks the trait, or does not show it.
const char *trait_word(const BoundCall *call, Str trait);
// NULL if the signature has none of this name.
const BoundArgument *bound_argument(const BoundCall *call, Str name);
// "empty" for "call.empty".
const char *call_trait_word(const BoundCall *call, Str aspect) __attribute__((returns_nonnull));

// NULL if there is none.
const Type *first_tensor(Values values);
bool takes_complex(const Node *node);

// What the tables say of one node under one measured release.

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

typedef struct {
    Arena *arena;
    const Program *program;
    const Node *node;
    const bool *live_values; // By id.
    bool is_batched;         // Under vmap, so its tensors have an axis that their types leave out.
} NodeCall;

Prediction predict_node(const NodeCall *subject, const DynamoRelease *release, int opset);

// liveness.c: which nodes of a program reach the translation. Decomposing it removes the others.

typedef struct {
    bool *nodes, *values;  // By id.
    const Value **storage; // By value id: the value that it is a view or a later state of.
} ProgramLiveness;

ProgramLiveness find_program_liveness(Arena *arena, const Graph *graph,
                                      const DynamoRelease *release);

// The tensors that a node writes to.
Values written_values(Arena *arena, const Graph *graph, const Node *node);

// What the checks of a program share.

typedef struct {
    Arena *arena;
    Findings *findings;
    const Graph *graph;
    Setting setting;
    const DynamoRelease *release;
    ProgramLiveness live;
} ProgramCheck;

// `node` is NULL for the program as a whole. Adds the release and the opset to the facts.
Finding *report_in_program(ProgramCheck *check, const Node *node, MessageId message, Facts facts);

void check_program_operators(ProgramCheck *check);
void check_program_opset(ProgramCheck *check);
void check_program_updates(ProgramCheck *check);
void check_program_interface(ProgramCheck *check);

// describe.c: says in plain words what about a call makes it fail.

// "ord="nuc" and `self` of rank 3". Empty if no condition is worth naming.
const char *describe_conditions(const BoundCall *call, const Condition *conditions);
// "`query` of rank 4". NULL unless a change of one argument is known to help.
const char *describe_alternatives(const BoundCall *call, const DynamoFailure *failure);
// "an empty tensor" for "empty".
const char *describe_corner(const char *corner);

// assumptions.c: what torch.export assumed of the dynamic sizes, which ONNX does not keep.

void check_program_assumptions(ProgramCheck *check);
// "`width` is a multiple of 4" for "Eq(Mod(s0, 4), 0)".
const char *spell_assumption(Arena *arena, const char *condition, DynamicAxes axes);
const char *advise_on_assumption(Arena *arena, const char *condition, DynamicAxes axes);
// "`width`", or "`x.shape[2]`" if the user gave it no name.
const char *spell_axis(Arena *arena, const DynamicAxis *axis);
