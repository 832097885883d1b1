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
} RunExport;

static inline bool succeeded(const RunExport *run) {
    return run->export->outcome == OUTCOME_EXPORTED;
}

// gaps.c

// On the line of the call.
Finding *add_at_call(RunExport *run, MessageId message, Facts facts);
// What the recorder could not see.
void check_gaps(RunExport *run);

// model.c: the model that was written, against what the call asked for.

void check_exported_model(RunExport *run);
// NULL if the file is gone, or holds no ONNX model.
Graph *saved_graph(const RunExport *run);

// captured.c

void check_dropout_nodes(RunExport *run, const Graph *graph);
// Whether a tensor that tracing turned into a Python value may differ for another input.
bool conversion_may_vary(const RunExport *run, const Attempt *attempt,
                         const Conversion *conversion);
