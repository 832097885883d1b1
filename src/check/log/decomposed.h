// The dynamo exporter names a missing operator as it is after the decompositions. The measured
// tables tell what the model may have called, and what helps.
#pragma once

#include "check/finding.h"
#include "ir/setup.h"

// The operators, without overloads, that end in the one that a finding names. Empty unless the
// finding is that the dynamo exporter lacks a translation.
Strings origins_of(Arena *arena, const Finding *finding);
// `origin` is the one of them that the model calls, or NULL.
void offer_dynamo_remedies(Arena *arena, Finding *finding, const char *origin, Release release);
