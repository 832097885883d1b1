// Results: findings in their final words and places, merged, sorted and filtered.
#pragma once

#include "check/check.h"

// fix.c: mechanical fixes, in terms that outlive the source that they were found in.

typedef struct {
    uint32_t line, column; // From 1, the column in UTF-16 units.
} Position;

typedef struct {
    size_t start, end; // In bytes, after any byte-order mark.
    Position from, to;
    Str text;             // With the file's own line ends.
    const char *line_end; // The file's own. NULL in a notebook, whose lines are not the code's.
    bool starts_at_comma, ends_at_comma;
} Replacement;

// Changes to one file that are made together or not at all. A zeroed Fix is none.
typedef struct {
    const char *path;
    uint64_t text_hash;            // Of the text that the offsets are in.
    Vec(Replacement) replacements; // In order, and apart.
} Fix;
typedef Vec(Fix) Fixes;

// None if the edits overlap, or are not all in one file. `text_hash` is of that file's text.
Fix make_fix(Arena *arena, Edits edits, uint64_t text_hash);
// Adds `other` to `fix`, unless they disagree. Returns whether `fix` now does all that it does.
bool fix_join(Arena *arena, Fix *fix, const Fix *other);
// `text` with the replacements from `first` up to `end` made, from offset `from` to offset `to`.
void put_fixed(Buf *out, Str text, const Fix *fix, uint32_t first, uint32_t end, size_t from,
               size_t to);

// report.c: the results of all inputs. Each outlives the input that gave it.

// A stretch of one line. Its text is valid UTF-8, but may hold control characters.
typedef struct {
    const char *path; // Relative to the working folder if it lies below; else absolute.
    uint32_t line;    // From 1. 0 for a whole file, and then the rest is unset.
    uint32_t first_column, end_column; // In UTF-16 units, from 1; the end is exclusive.
    const char *before, *marked, *after;
    bool is_cut;    // The line is too long for all of it to be in those three.
    bool is_binary; // The file has no lines at all.
} Place;

// Its strings are printable.
typedef struct {
    const char *text;
    Strings notes, help;
    const char *inside; // The library's module and line. May be NULL.
    const char *op;     // NULL if it concerns no node.
    const char *module; // That the node ran in. May be NULL.
    // What tells it from other problems of its rule, in no words that a release might rewrite.
    const char *subject;
    const char *exception; // The words of the exception that it quotes, or NULL.
    size_t repeats;        // Further nodes with the same problem at the same place.
    size_t nodes;          // All that have it, also those that its text lists.
} Statement;

typedef struct {
    Place place;
    const char *what;
} FlowStep;

typedef struct {
    const Rule *rule; // Ours or a team's.
    Level level;
    bool is_gap;           // It tells of something that was not checked.
    bool is_beyond_repair; // No change to the export gets past it.
    bool is_suppressed;    // By a comment or the configuration.
    Place place;
    const char *remark; // On how the place was chosen. May be NULL.
    bool is_in_source;
    Place in_input; // What led to a place in the source. It has no path if that is the input.
    Vec(Statement) statements;
    Vec(FlowStep) flow;
    Fix fix;
    const char *unless_followed;        // As in Finding.
    const char *identity;               // Results that share it are one problem, and are merged.
    const char *fingerprint, *problems; // See fingerprint.c.
    const char *cell_line;              // Its line of code, if it is in a notebook.
    size_t occurrence;                  // From 1, among the results that look the same.
    size_t sequence;                    // In the order found.
} Result;

// What was examined, and what was not.
typedef struct {
    Vec(SeenExport *) exports; // Each once.
    Map exports_by_place;
    size_t models;           // The inputs that hold something to check.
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
    Vec(ExportAccount) accounts;     // Their strings are printable.
    size_t suppressed, known, fixed; // Results that were left out; `known` ones by the baseline.
    Strings search_lines; // What a search for a repair tried and found, in printable lines.
    Fixes patch;          // A repair of all the errors that is not applied.
    const char *patch_title;
    bool suggests_search;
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

// baseline.c: the findings of an earlier SARIF report, by their fingerprints.

// A zeroed Baseline is empty.
typedef struct {
    bool is_read;
    Map problems[LEVEL_ERROR + 1]; // By hash, how many it holds that no result has claimed yet.
    Map results[LEVEL_ERROR + 1];  // The message of each result that has only FINGERPRINT_KEY.
    Strings paths;                 // Some of its files, relative to `folder`.
    const char *below_root;        // Where in its project it was written. NULL at the top.
    const char *folder;            // Where that is today. NULL stands for the working folder.
} Baseline;

// Returns why the bytes are no baseline, or NULL.
const char *read_baseline(Arena *arena, Str bytes, Baseline *baseline);
// Finds the folder that the baseline's paths start from. `path` is the baseline's own.
void anchor_baseline(Arena *arena, Baseline *baseline, const char *path,
                     const char *working_folder);
// Whether the baseline holds every problem of the result, at that level or above. Each problem that
// it holds is claimed once.
bool claim_from_baseline(Baseline *baseline, const Report *report, const Result *result);

// fingerprint.c: what a result is known by from one report to the next: nothing that moving a line
// or exporting again would change. Users keep these in baselines, so a new recipe needs a new key.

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

// select.c: decides which results the writers get, and in what order.

// Merges results that share rule and line, sorts by place, sets the fingerprints, and drops those
// that are suppressed or in the baseline.
void select_results(Report *report, Baseline *baseline);

// suppress.c: `# exportlint: ignore[rule, rule]`, or `# exportlint: ignore` for every rule.

typedef struct {
    bool covers_all;
    Strings rules;
} Suppression;

// From the line's own comment, and from a line above that holds only a comment.
Suppression suppression_at(Arena *arena, Site site);
// From one line of code.
Suppression suppression_in(Arena *arena, Str line);
bool suppresses(Suppression suppression, const char *rule);

// wording.c: findings and settings in words.

Statement state_finding(Arena *arena, const Finding *finding, Release release);
// "`model.encoder.0` of class T5Block, at transformers/modeling_t5.py:368: `code`". NULL if the
// finding is on a line of the user's own.
const char *state_inside(Arena *arena, Project *project, const Finding *finding);
// "PyTorch 2.4, TorchScript exporter, opset 13", with what was assumed.
const char *state_setting(Arena *arena, Setting setting, FoundVersion onnxscript);

// advice.c

// The advice without its clauses that name something which the release lacks, or that have words
// which are ruled out. May be empty.
const char *fit_advice(Arena *arena, Release release, Strings ruled_out, const char *advice);
