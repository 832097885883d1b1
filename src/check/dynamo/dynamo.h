// A torch.export program, against the measured tables of the dynamo exporter.
#pragma once

#include "check/overload/overload.h"

// exporter.c: what the exporter that is built on torch.export would make of a program.

void check_dynamo_export(Findings *findings, Graph *graph, Setting setting);

// liveness.c: which nodes of a program reach the translation. Decomposing it removes the others.

typedef struct {
    bool *nodes, *values;  // By id.
    const Value **storage; // By value id: the value that it is a view or a later state of.
} ProgramLiveness;

ProgramLiveness find_program_liveness(Arena *arena, const Graph *graph,
                                      const DynamoRelease *release);

// The value itself, unless it shares the storage of another.
const Value *storage_of(const ProgramLiveness *live, const Value *value);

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

// assumptions.c: what torch.export assumed of the dynamic sizes, which ONNX does not keep.

void check_program_assumptions(ProgramCheck *check);
// "`width` is a multiple of 4" for "Eq(Mod(s0, 4), 0)".
const char *spell_assumption(Arena *arena, const char *condition, DynamicAxes axes);
const char *advise_on_assumption(Arena *arena, const char *condition, DynamicAxes axes);
// "`width`", or "`x.shape[2]`" if the user gave it no name.
const char *spell_axis(Arena *arena, const DynamicAxis *axis);
