// Which of the user's lines a failure belongs on, and whether another check has said it already.
#pragma once

#include "check/log/diagnose.h"
#include "check/verdict.h"

// The findings and graphs of the export that failed.
typedef struct {
    uint32_t first_finding, end_finding;
    const Input *input;    // May be NULL.
    uint32_t since, until; // Its graphs start between these lines.
} Export;

// Marks the finding that says what `finding` says as proven, and returns it. NULL if none does.
const Finding *confirm(Verdict *verdict, Export export, const Finding *finding);
bool has_error_in(const Verdict *verdict, Export export);
// `hints` are places that the exporter named while it tried other ways.
// Returns whether the line is the model's, and not merely the exporter's call.
bool blame_line(Verdict *verdict, Export export, Finding *finding, const Failure *failure,
                Stack hints);
