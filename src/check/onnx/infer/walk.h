// Following types and shapes through a model, twice.
//
// The walk for loading knows what onnx.shape_inference knows: declared shapes, and constants that
// are written out. Its conflicts make the checker or the runtime refuse the model, wherever they
// are. The walk for running also computes small integer tensors, and adds the conditions that only
// a kernel tests. It does not trust declared shapes, since a run does not.
#pragma once

#include "check/onnx/audit.h"
#include "check/onnx/infer/unify.h"

// The elements of a small tensor.
typedef struct {
    uint32_t count;
    const int64_t *integers; // One of these two is set.
    const double *reals;
    const int64_t *sizes; // NULL if all are numbers. Else SIZE_UNKNOWN or a symbol for each that
                          // is not, and 0 for each that is.
} Contents;

typedef struct {
    const Type *type;         // NULL if nothing is known.
    const Contents *contents; // May be NULL.
} Known;

// The type of a function's input that the call leaves out.
extern const Type omitted_type;

typedef struct Activation Activation;
struct Activation {
    const Node *call;
    const OnnxFunction *function;
    const Activation *outer;
};

typedef struct Behaviours Behaviours;

typedef struct {
    Audit *audit;
    Arena *arena; // For types and contents, which no finding keeps.
    bool is_run;
    Known *known;           // By value.
    Behaviours *behaviours; // By operator.
    const Activation *activation;
    bool may_not_run;
    Strings symbol_names;
    uint64_t symbol_count;
    int depth;
    uint64_t steps_left;
    bool is_cut_short;
} Walk;

static inline const Type *known_type(const Walk *walk, const Value *value) {
    const Type *type = walk->known[value->id].type;
    return type ? type : &unknown_type;
}

// `arguments` has one for each of the block's inputs, or is NULL if they are not known.
void walk_block(Walk *walk, const Block *block, const Known *arguments);
// Returns whether the walk may go on.
bool spend_steps(Walk *walk, uint64_t steps);
// The type of a result of a block that has been walked.
const Type *result_type(const Walk *walk, const Block *block, uint32_t index);
// NULL if it is too large, or of a type whose values shapes never depend on.
const Contents *contents_of_tensor(Arena *arena, const OnnxTensor *tensor);
