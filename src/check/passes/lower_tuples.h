// LowerAllTuples (lower_tuples.cpp): ONNX has no tuples, so the exporter takes each one apart.
// Where the real pass would stop, this one notes the fault and goes on.
#pragma once

#include "ir/graph.h"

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
