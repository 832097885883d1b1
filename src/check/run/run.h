// What a call record shows of one export by itself. reconcile/ weighs it against the other checks.
#pragma once

#include "check/call/call.h"

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const RecordedExport *export;
    SavedModel saved;
    uint32_t first; // Of this export's findings.
    CallCheck call;
    uint32_t agreeing_inputs; // 0 unless the model was compared in full, and never failed.
    Trials trials;            // Those that count for the model as it finally stands.
} RunExport;

static inline bool succeeded(const RunExport *run) {
    return run->export->outcome == OUTCOME_EXPORTED;
}

// gaps.c

// Whether the export, or one of its retries, got as far as a graph.
bool has_graph(const RecordedExport *export);
// On the line of the call.
Finding *add_at_call(RunExport *run, MessageId message, Facts facts);
// What the recorder could not see.
void check_gaps(RunExport *run);
bool has_unfinished_repeat(const RecordedExport *export, RepeatPurpose purpose);

// model.c: the model that was written, against what the call asked for.

void check_exported_model(RunExport *run);
// NULL if the file is gone, or holds no ONNX model.
Graph *saved_graph(const RunExport *run);
// Of the model as it finally stands. NULL if that was not compared.
const Comparison *final_comparison(const RunExport *run);

// precision.c: float16-range

void check_precision(RunExport *run);

// trials.c: what one trial shows, and the words for it.

// Of a trial's outputs, the one that is latest here decides.
typedef enum {
    TRIAL_AGREES,
    TRIAL_REFUSED,   // The module does not take these inputs.
    TRIAL_NOT_RUN,   // By the runtime, or not so that its outputs line up with PyTorch's.
    TRIAL_UNSTABLE,  // It differs by no more than ties and rounding explain.
    TRIAL_QUANTIZED, // It differs, as a quantized model does.
    TRIAL_RANDOM,
    TRIAL_FAILS,
} TrialOutcome;

TrialOutcome trial_outcome(const Trial *trial);
// NULL if none fails.
const Trial *first_failure(Trials trials);
uint32_t count_trials(Trials trials, TrialOutcome outcome);
// Whether the error arises at this operator, and did not just grow on the way there.
bool is_jump(const Culprit *culprit);
// These two take an error of ONNX Runtime.
bool is_lack_of_memory(const char *error);
bool is_refused_size(const char *error);

// "[2, 3]"
const char *spell_sizes(Arena *arena, Sizes sizes);
// "on the sample", "at `width` = 17"
const char *spell_trial(Arena *arena, const Trial *trial);
// Of a trial that fails.
const char *spell_failure(Arena *arena, const Trial *trial);
const char *spell_difference(Arena *arena, const ComparedValue *value);
const char *spell_output_counts(Arena *arena, const Trial *trial);
const char *brief_error(Arena *arena, const char *error);

// captured.c

void check_dropout_nodes(RunExport *run, const Graph *graph);
// Whether a tensor that tracing turned into a Python value may differ for another input.
bool conversion_may_vary(const RunExport *run, const Attempt *attempt,
                         const Conversion *conversion);
