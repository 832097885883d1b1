// What the tables say of one node under one measured release.
#pragma once

#include "check/dynamo/traits.h"
#include "rules/dynamo.h"

typedef enum {
    FATE_UNMEASURED,
    FATE_EXPORTS,
    FATE_MAY_FAIL, // Calls like it failed, but too few, or none in one of its corners.
    FATE_FAILS,
} Fate;

typedef struct {
    Fate fate;
    Standing standing;
    const DynamoFailure *failure; // Unless it exports or is unmeasured.
    const char *corner;           // That was not tried, if that is why it only may fail.
    BoundCall call;
} Judgement;

typedef struct {
    Arena *arena;
    const Program *program;
    const Node *node;
    const bool *live_values; // By id.
    bool is_batched;         // Under vmap, so its tensors have an axis that their types leave out.
} Subject;

Judgement judge_node(const Subject *subject, const DynamoRelease *release, int opset);
