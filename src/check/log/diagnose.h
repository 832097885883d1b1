// Finds the signature that explains a failure or a warning, and the facts for its message.
#pragma once

#include "ir/failure.h"
#include "rules/catalog.h"

typedef struct {
    const LogSignature *signature; // NULL if none matches.
    const Exception *exception;    // The one that matched, else the root cause.
    Facts facts;
} Diagnosis;

// Only warnings that stood after line `since` can bear on it. `known` has the release and opset.
Diagnosis diagnose_failure(Arena *arena, const Log *log, const Failure *failure, uint32_t since,
                           Facts known);
Diagnosis diagnose_notice(Arena *arena, const Notice *notice);
