// What the checks of one ONNX model share.
#pragma once

#include "check/verdict.h"
#include "rules/onnx.h"

typedef enum {
    STANDING_DEFINED,      // By the standard, the model or the runtime.
    STANDING_CUSTOM,       // By nothing that we know, which only a runtime objects to.
    STANDING_UNJUDGED,     // Its opset is unusable, or newer than our tables.
    STANDING_NOT_IMPORTED, // This one and those below are faults of each node that has it.
    STANDING_LEFTOVER,
    STANDING_RUNTIME_ONLY,
    STANDING_ABSENT,
} Standing;

// What an operator's name means under the imports of the model or function that uses it.
typedef struct {
    Standing standing;
    int64_t opset;
    const OpSchema *schema;       // May be NULL. With a fault, the nearest, for the sake of types.
    const OnnxFunction *function; // May be NULL.
    Kernels kernels, expansions;
} Meaning;

// What has been said of a node, so that one fault gives one finding.
typedef enum {
    MARK_BROKEN = 1,    // It does not fit its operator, so nothing more is asked of it.
    MARK_MISTYPED = 2,  // Its shapes are still followed.
    MARK_MISSHAPEN = 4, // Its types are still followed.
    MARK_UNRUNNABLE = 8,
} Mark;

typedef struct Echo Echo;

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const Graph *graph;
    const OnnxModel *model;
    const VersionLimits *runtime;
    const char *runtime_doubt; // NULL if what the runtime refuses is an error.
    bool opsets_load;          // In the runtime.
    Map imports, functions;    // By function and domain; by domain and name.
    Meaning *meanings;         // By operator.
    uint8_t *marks;            // By node.
    bool *is_recursive;        // By function.
    const Node *caller;        // The outermost call that is being followed. May be NULL.
    Map files;                 // Of external data.
    Map echoes_by_text;
    Vec(Echo *) echoes;
    uint32_t fault_count;
} Audit;

// Who a message is about.
typedef struct {
    const char *text;  // "Conv node 'conv_1'"
    const char *brief; // "'conv_1'"
    const Node *node;  // May be NULL.
} Subject;

// Findings that differ only in their subject become one, which lists the subjects.
void flag(Audit *audit, Subject subject, MessageId message, Facts facts);
void flag_node(Audit *audit, const Node *node, MessageId message, Facts facts);
void flag_model(Audit *audit, MessageId message, Facts facts);
// As a warning, unless `condition` is NULL.
void flag_if(Audit *audit, const char *condition, Subject subject, MessageId message, Facts facts);
// Checks stop once this is true, since a message costs far more than a node.
bool has_heard_enough(const Audit *audit);
void finish_audit(Audit *audit);

static inline const Meaning *meaning_of(const Audit *audit, const Node *node) {
    return &audit->meanings[node->onnx->op->id];
}
