// The exporter's own passes, as far as they decide what fails.
#pragma once

#include "rules/rules.h"

// defaults.c: an archive's operators get the defaults of the release that loads it, as in
// torch.jit.load.

// The reader passes every default that the newest release has. This drops those that the target
// lacks.
void drop_newer_defaults(const Graph *graph, Target target);

// effects.c: what TorchScript operators do besides computing their outputs.

// Writes to its first input.
bool is_mutation(const Node *node);
// Its output may share the storage of its first input.
bool is_view(const Node *node);
// A write that the exporter does not rewrite, so that it is lost unless its own output is used.
bool is_dropped_update(const Node *node);
// Node::hasSideEffects
bool has_side_effects(const Node *node);
// Node::isNondeterministic
bool is_random(const Node *node);
bool is_call(const Node *node);

// Sets Value.mutated on everything that a node may write to.
void mark_mutated_values(const Graph *graph, bool includes_tensors);

// evaluate.c: working out the scalars that branch conditions and operator arguments are made of.

// The value of the node's first output, or NULL if its inputs' literals and types do not tell.
const Literal *evaluate(Arena *arena, const Node *node);
// The position that an index literal means in a sequence of `count` items, or -1.
int64_t position_in(const Literal *index, uint32_t count);

// NULL if the input's literal is unknown, or may no longer hold.
const Literal *known_operand(const Node *node, uint32_t index);
// NULL if it is not known.
const Literal *item_of(const Literal *container, const Literal *key);
// The part of evaluate() for a node whose first input is a list, tuple, dict or string.
const Literal *evaluate_container(Arena *arena, const Node *node);

// freeze.c: what freezing a module makes of its attributes (freeze_module.cpp, with
// preserveParameters).

typedef struct {
    Arena *arena;
    bool reads_only_weights; // As a trace does.
    Map changed;             // The attributes that are assigned or written to, by class and name.
} Freezer;

// The graph's mutated values must have been marked.
Freezer survey_attributes(const Graph *graph, bool is_traced);
// Gives the output of a prim::GetAttr its stage and, if it folds, its value.
void freeze_attribute(const Freezer *freezer, const Node *node);

// inline_forks.c: InlineForkWait: the exporter runs a forked call where it is forked.

void inline_forks(Graph *graph);

// liveness.c: EliminateDeadCode, as an analysis: which nodes the graph's results depend on.

typedef enum {
    DEAD,
    MAYBE_LIVE, // That depends on an attribute or a callee that the graph does not show.
    LIVE,
} Life;

typedef struct {
    Life *nodes, *values; // By id.
} Liveness;

// The exporter's early passes keep prints, assertions and Python calls. Its last one does not.
typedef enum { KEEP_SIDE_EFFECTS, DROP_SIDE_EFFECTS } EffectPolicy;

// A folded node is dead, and its output may still be live.
Liveness find_liveness(const Graph *graph, EffectPolicy policy);

// lower_tuples.c: LowerAllTuples (lower_tuples.cpp): ONNX has no tuples, so the exporter takes each
// one apart. Where the real pass would stop, this one notes the fault and goes on.

typedef enum {
    TUPLE_INTO_OP,   // An operator that does not forward tuples takes one,
    TUPLE_OUT_OF_OP, // or makes one.

    TUPLE_RUN_TIME_INDEX,
    TUPLE_CARRIED,       // By a Loop, which only old releases get wrong.
    TUPLE_NESTED,        // Inside a tuple that an If or Loop hands on.
    TUPLE_UNMATCHED,     // Taken apart, though no construction is in sight.
    TUPLE_INTO_OPTIONAL, // An If or Loop hands it on as an Optional. These come last.
} TupleFaultKind;

typedef struct {
    TupleFaultKind kind;
    const Node *node;
    Value *tuple; // As the input names it; its `replacement`s lead to where it was made.
} TupleFault;
typedef Vec(TupleFault) TupleFaults;

TupleFaults lower_tuples(Graph *graph, bool python_op_forwards);

// peephole.c: the peephole passes that can remove a blocker: reads of a list, dict or tuple that
// was just built (peephole_list_idioms.cpp, peephole_dict_idioms.cpp), and tests that types decide.

typedef struct {
    Arena *arena;
    bool spares_containers; // Only constants are propagated: no list or dict is seen through.
    Map dict_items;         // By the dict's value id and the key.
} Peephole;

// Replaces the node's outputs, or makes them constants, and returns true if it can.
bool peephole(Peephole *state, Node *node);

// rewrite.c: how passes change a graph. A replaced value keeps a pointer to its replacement, and
// each pass redirects the uses as its forward walk reaches them, so the IR needs no use lists.

Value *resolved(Value *value);
void resolve_all(Values values);
void replace_value(Value *old, Value *replacement);

// A node that stands in no block, and is located where `origin` is.
Node *add_detached_node(Graph *graph, OpKind kind, const Node *origin);
// Empties the block and returns what it held, for a pass to put back what it keeps.
Nodes take_nodes(Block *block);
void append_node(Graph *graph, Block *block, Node *node);

// simplify.c: constant propagation and the peephole passes in one forward walk, which gives every
// value its stage. Freezing a module is the same walk, with its attributes as constants.

// Makes the outputs of prim::Constant nodes constants, and nothing else.
void mark_constants(Graph *graph);
// Removes constant branches, and the nodes whose outputs are replaced. Folded nodes stay, with
// outputs at STAGE_CONSTANT.
// Old releases make tensor operators out-of-place first, so that a write does not stop folding.
void simplify(Graph *graph, bool keeps_mutated_tensors);
// Also unrolls short loops.
void freeze(Graph *graph, bool keeps_mutated_tensors);

// Whether the graph is a module's own, which the exporter has yet to freeze.
bool is_unfrozen_module(const Graph *graph);
// Whether it came from tracing, which leaves no Python control flow and no plain attribute.
bool is_traced(const Graph *graph);
// Whether the node is an If or Loop that the exporter may yet turn into straight-line code.
bool may_be_dissolved(const Graph *graph, const Node *node);
// Whether a condition is a constant to the exporter, or may be, though we do not know its value.
static inline bool is_unseen_condition(const Value *condition) {
    return condition->stage <= STAGE_ATTRIBUTE && !literal_is_number(condition->literal);
}

// tensor_types.c: scripted graphs type most values as a bare Tensor. The exporter learns more
// through ONNX shape inference; this recovers the little of it that is certain without a model of
// each operator.

// Not elementwise, but its result has the sizes of its first input, and by default its dtype.
bool keeps_first_type(const Node *node);

void infer_tensor_type(Arena *arena, const Node *node);

// unroll.c: what freezing does to a loop with few trips (loop_unrolling.cpp), and then to the lists
// that it filled (RemoveListMutation).

enum { MOST_UNROLLED_TRIPS = 63 };

typedef struct {
    Graph *graph;
    Values copies;   // By value id: what stands for it in the trip that is being copied.
    uint64_t copied; // Nodes so far.
} Unroller;

// The trips of a `for` loop, one after another in a block of no node, and with the loop's outputs
// replaced. NULL if the loop stays.
// The real pass counts by adding 1, so the counters after the first are not yet marked as
// constants.
Block *unroll(Unroller *unroller, Node *loop);
// Makes each append to a list that nothing has used yet a part of the list's construction.
void fold_appends(Graph *graph);
