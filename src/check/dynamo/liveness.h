// Which nodes of a program reach the translation. Decomposing it removes the others.
#pragma once

#include "ir/program.h"
#include "rules/dynamo.h"

typedef struct {
    bool *nodes, *values;  // By id.
    const Value **storage; // By value id: the value that it is a view or a later state of.
} ProgramLiveness;

ProgramLiveness find_program_liveness(Arena *arena, const Graph *graph,
                                      const DynamoRelease *release);

// The tensors that a node writes to.
Values written_values(Arena *arena, const Graph *graph, const Node *node);
