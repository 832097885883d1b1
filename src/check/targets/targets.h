// An ONNX model, against the runtimes that it is meant for.
#pragma once

#include "check/onnx/infer/infer.h"

// targets.c

// With all the checks of check/onnx.
void check_model_for_targets(Verdict *verdict, Graph *graph);

// One runtime that the model is checked for.
typedef struct {
    OnnxCheck *check;
    Runtime runtime;
    const char *name;  // "OpenVINO 2026.5"
    const char *doubt; // NULL if what it refuses is an error.
    TabledNeighbours tabled;
    const VersionLimits *versions; // NULL unless it is a build of ONNX Runtime.
    bool opsets_load;
    bool is_all_on_cpu;
    NodeLimits *limits;            // By operator, as are the next two.
    Kernels *kernels, *expansions; // NULL unless it is the CPU provider.
    bool *has_flagged;             // By node.
} TargetCheck;

// What a value depends on. A node's outputs depend on the most that any of its inputs does.
typedef enum {
    DEPENDS_ON_NOTHING, // A runtime folds it while it loads the model.
    DEPENDS_ON_SIZES,
    DEPENDS_ON_UNKNOWN, // Such as a function's parameter.
    DEPENDS_ON_DATA,
} Dependence;

// By value.
typedef struct {
    uint8_t *dependences;  // For those that nodes make.
    const bool *is_needed; // NULL until it is asked for, which for most models is never.
} DataFlow;

typedef struct {
    const Inference *v;
    DataFlow *flow;
} SeenNode;

// Whether a result of its graph depends on the value.
bool is_needed(SeenNode seen, const Value *value);

// Flags the node for this runtime. NULL if the finding is merged into an earlier one.
Finding *flag_for(TargetCheck *target, const Node *node, const char *condition, MessageId message,
                  Facts facts);
// ", or upgrade to OpenVINO 2026.5", or nothing for an unknown release.
const char *upgrade_text(const TargetCheck *target, Release release);

// onnxruntime.c: its limits on versions, its own operators, and its CPU kernels.

void check_runtime_versions(TargetCheck *target);
void flag_unregistered(TargetCheck *target, const Node *node);
bool is_optimized_away(SeenNode seen);
void check_cpu_kernel(TargetCheck *target, const Inference *v);

// traits.c: a node in the words of the tables. tools/target_tables/traits.py says the same.

Dependence dependence_of_outputs(SeenNode node);
// The word for "mode" or "X.rank". NULL if it is not known, or the node has no such trait.
const char *node_trait(SeenNode node, Str trait);

// limits.c: the tables of what each runtime refuses, gets wrong or leaves to the CPU.

void check_limits(TargetCheck *target, SeenNode node);

// Of "mode=linear cubic;X.rank=5", one trait and its space-separated words.
typedef struct {
    Str trait, words;
} TraitCondition;

// Removes it from the text.
TraitCondition take_condition(Str *conditions);
bool has_word(Str words, const char *word);
bool is_about_resizing(Str trait);
bool meets_conditions(SeenNode node, const char *conditions);

// wording.c

// "GridSample with `X` of rank 5"
const char *describe_limit(SeenNode node, const NodeLimit *limit);
// What the node could have instead.
const char *advise_on_limit(SeenNode node, const NodeLimit *limit);
// NULL if there is none that was tested on this runtime.
const char *rewrite_for(SeenNode node, const RuntimeTable *table);
