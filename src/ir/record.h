// What the recorder saw of a command's exports. schemas/record.schema.json has the details.
#pragma once

#include "ir/call.h"
#include "ir/failure.h"

// A node that the exporter could not translate.
typedef struct {
    const char *op;
    Stack stack;
    const Log *exception;
    bool follows_refusal; // It takes the stand-in for such a node, which may be all that is wrong.
} Refusal;

typedef struct {
    const Log *log;
    Stack stack;
} RecordedWarning;

// Where capture tied an input's axis to the sample's size.
typedef struct {
    const char *input; // "L['batch']['ids']"
    int64_t axis;
    Stack stack;
} FixedSize;

typedef Vec(int64_t) Sizes;

// The size of a tensor that comes from these inputs, through these operators.
typedef struct {
    bool has_axis;
    int64_t axis;
    Sizes inputs;
    Strings operators;
} SizeOrigin;

// Traced code turned a tensor into a Python value. Inputs go by their place in the graph.
typedef struct {
    const char *method; // "__bool__"
    Stack stack;
    bool has_origin;
    Sizes inputs; // Whose values it depends on.
    Vec(SizeOrigin) sizes;
} Conversion;

// One run of the exporter: the script's own, or a retry that goes past an obstacle.
typedef struct {
    Strings changes; // To the call, for a retry.
    Graph *graph;    // This and the next may be NULL.
    const Log *exception;
    Vec(RecordedWarning) warnings;
    Vec(Conversion) conversions;
    int64_t sample_count; // The inputs of the graph that are no weights.
    Strings custom_translations;
    Vec(FixedSize) fixed_sizes;
    Vec(Stack) data_dependent; // Where a draft capture used the sample's values.
    Vec(Refusal) refusals;
    bool is_translated; // Every node was tried, so there are no other refusals.
} Attempt;

// An input or output of the written model.
typedef struct {
    const char *name;
    Sizes sizes; // SIZE_UNKNOWN where it is dynamic.
    int64_t definitions;
} WrittenValue;
typedef Vec(WrittenValue) WrittenValues;

typedef struct {
    int64_t bytes, modified;
} FileStamp;

static inline bool is_same_stamp(FileStamp a, FileStamp b) {
    return a.bytes == b.bytes && a.modified == b.modified;
}

typedef struct {
    const char *path; // NULL for a buffer.
    const char *copy; // Without its large weights; lasts as long as `exportlint run`. May be NULL.
    FileStamp stamp, final; // After the export, and when the command had ended.
    bool is_overwritten;    // With the model of a later export.
    int opset;
    WrittenValues inputs, outputs;
} WrittenModel;

typedef struct {
    const char *name;
    DType dtype;
    Sizes expected_sizes, sizes;
    double difference, scale; // The largest, and the largest magnitude that PyTorch gave.
} ComparedOutput;

typedef enum { TRIAL_SAMPLE, TRIAL_VALUES, TRIAL_SIZES } TrialKind;

// ONNX Runtime against PyTorch, on one set of inputs.
typedef struct {
    TrialKind kind;
    WrittenValues inputs;
    const char *pytorch_error, *runtime_error; // Either may be NULL.
    Stack parting; // The last line that ran for both these inputs and the sample, if they differ.
    Vec(ComparedOutput) outputs;
} Trial;

typedef struct {
    const char *runtime, *skipped, *load_error; // Each may be NULL.
    Vec(Trial) trials;
    bool is_finished;
} Verification;

typedef enum { REPEAT_RETRIES, REPEAT_CONVERSIONS, REPEAT_VERIFICATION } RepeatPurpose;

typedef struct {
    RepeatPurpose purpose;
    const char *cause; // NULL if it was stopped after `seconds`.
    int64_t seconds;
} UnfinishedRepeat;

typedef enum { OUTCOME_STARTED, OUTCOME_RAISED, OUTCOME_EXPORTED } Outcome;

typedef struct {
    Call call;
    Setup setup;
    const char *script; // The process's main file. May be NULL.
    // Of the call; and the same below the start of `forward`, and below its `return`.
    Stack stack, forward_stack, return_stack;
    const char *model_id; // The same for each export of one object. May be NULL.
    bool is_training;     // The model as a whole.
    Outcome outcome;
    Vec(Attempt) attempts;
    // The model's name for each flattened input of a TorchScript export; NULL if it was dropped.
    Strings flat_inputs;
    WrittenModel *written; // Each of these three may be NULL.
    const Verification *verification;
    const char *crash;
    Stack crash_stack;
    Strings recorder_faults, missing_hooks;
    Vec(UnfinishedRepeat) unfinished_repeats;
} RecordedExport;

// An exception that ended a process outside any export.
typedef struct {
    const char *script;
    Release release;
    const Log *exception;
} ScriptFailure;

typedef struct Record Record;
struct Record {
    int exit_status;
    const char *signal; // That ended the command. May be NULL.
    const char *script; // That the command names. May be NULL.
    Vec(RecordedExport) exports;
    Vec(ScriptFailure) failures;
};
