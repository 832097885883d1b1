// What a result is known by from one report to the next: nothing that moving a line or exporting
// again would change. Users keep these in baselines, so a new recipe needs a new key.
#pragma once

#include "report/report.h"

// One hash for the result and its number among equals, so it is unique in its report.
#define FINGERPRINT_KEY "exportlint/v1"
// A hash for each problem of the result, and how many nodes have it: "9f3c...*2 01ab...*1".
#define PROBLEMS_KEY "exportlint/v2"

// Sets the statement's subject and exception.
void identify_statement(Arena *arena, Statement *statement, const Finding *finding);
// The results must be in their final order.
void fingerprint_results(Report *report);

// Both as if the result's file were at `path`.
const char *fingerprint_at(Arena *arena, const Result *result, const char *path);
const char *problem_hash(Arena *arena, const Result *result, const Statement *statement,
                         const char *path);

// The words of a text, without its numbers, addresses and folders, which change from run to run.
const char *stable_words(Arena *arena, const char *text);
