// Results: findings in their final words and places. They outlive the input that gave them.
#pragma once

#include "base/buf.h"
#include "base/map.h"
#include "check/verdict.h"
#include "report/fix.h"
#include "rules/catalog.h"

// A stretch of one line. Its text is valid UTF-8, but may hold control characters.
typedef struct {
    const char *path; // Relative to the working folder if it lies below; else absolute.
    uint32_t line;    // From 1. 0 for a whole file, and then the rest is unset.
    uint32_t first_column, end_column; // In UTF-16 units, from 1; the end is exclusive.
    const char *before, *marked, *after;
    bool is_cut; // The line is too long for all of it to be in those three.
} Place;

// Its strings are printable.
typedef struct {
    const char *text;
    Strings help;
    const char *op;     // NULL if it concerns no node.
    const char *module; // That the node ran in. May be NULL.
    // What tells it from other problems of its rule, in no words that a release might rewrite.
    const char *subject;
    const char *exception; // The words of the exception that it quotes, or NULL.
    size_t repeats;        // Further nodes with the same problem at the same place.
} Statement;

typedef struct {
    Place place;
    const char *what;
} FlowStep;

typedef struct {
    const Rule *rule; // Ours or a team's.
    Level level;
    bool is_suppressed; // By a comment or the configuration.
    Place place;
    const char *remark; // On how the place was chosen. May be NULL.
    bool is_in_source;
    Place in_input; // What led to a place in the source. It has no path if that is the input.
    Vec(Statement) statements;
    Vec(FlowStep) flow;
    Fix fix;
    const char *unless_followed;        // As in Finding.
    const char *identity;               // Results that share it are one problem, and are merged.
    const char *fingerprint, *problems; // See report/fingerprint.h.
    size_t occurrence;                  // From 1, among the results that look the same.
    size_t sequence;                    // In the order found.
} Result;

// What was examined, and what was not.
typedef struct {
    Vec(SeenExport *) exports; // Each once.
    Map exports_by_place;
    size_t models;           // The inputs that hold something to judge.
    bool has_gaps;           // A result tells of something that was not checked.
    Strings matched_classes; // Entries of `exported-classes`.
} Coverage;

typedef struct {
    Arena *arena;
    const char *working_folder;
    Vec(Result *) results;
    Strings settings;             // What was assumed, in words; one for each that differs.
    Strings failures;             // What the tool itself could not do.
    Strings remarks;              // What a folder walk passed over.
    Vec(const Rule *) team_rules; // One for each id that is not ours.
    size_t inputs;
    size_t ignored_models; // That a folder walk passed over.
    Coverage coverage;
    size_t suppressed, known, fixed; // Results that were left out; `known` ones by the baseline.
    int exit_status;
} Report;

size_t count_at_level(const Report *report, Level level);
size_t count_followed(const Coverage *coverage);
// These leave out what is there already.
void report_add_setting(Report *report, const char *text);
void report_add_export(Report *report, SeenExport export);
void report_add_rule(Report *report, const Rule *rule);
// The part's arena must live as long as the report's.
void report_append(Report *report, const Report *part);
// Hides credentials. This comes after fingerprints are made, or they would depend on the
// environment.
void redact_report(Report *report);
