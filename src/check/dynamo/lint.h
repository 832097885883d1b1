// What the checks of a program share.
#pragma once

#include "base/buf.h"
#include "base/map.h"
#include "check/dynamo/liveness.h"
#include "check/finding.h"
#include "check/setting.h"

typedef struct {
    Arena *arena;
    Findings *findings;
    const Graph *graph;
    Setting setting;
    const DynamoRelease *release;
    ProgramLiveness live;
} ProgramLint;

// `node` is NULL for the program as a whole. Adds the release and the opset to the facts.
Finding *report_in_program(ProgramLint *lint, const Node *node, MessageId message, Facts facts);

void check_program_operators(ProgramLint *lint);
void check_program_opset(ProgramLint *lint);
void check_program_updates(ProgramLint *lint);
void check_program_interface(ProgramLint *lint);
