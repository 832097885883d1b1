// Turns findings into results, on the user's lines.
#pragma once

#include "check/team/team.h"
#include "reconcile/reconcile.h"
#include "report/report.h"

// classes.c: the user's files that define a graph's modules. A model made only of torch.nn layers
// has no line of the user's in its graph, but its scopes and types still name the classes.

Sources find_class_sources(Project *project, const Graph *graph);

// collect.c: adds one input's findings to the report, located and worded.

typedef struct {
    const char *path; // "-" for standard input.
    const Input *input;
    const Config *config;
    Verdict verdict;
    Breaches breaches;
} Checked;

// Nothing in the report points into the input or the verdict.
void collect_results(Report *report, const Checked *checked);

// frames.c: puts recorded frames on the user's lines.

typedef struct {
    const Source *source; // NULL if no line of the user's can be shown.
    Str marked;
    uint32_t line;
    bool is_approximate;     // Only a neighbour's line.
    const Frame *user_frame; // The innermost, even if its file is not here. May be NULL.
} Spot;

// The line of `source` that the frame stands for, or 0 if the file no longer fits it.
uint32_t fitting_line(Arena *arena, const Source *source, const Frame *frame);
// `callee` names what the line calls, to narrow the mark; it may be NULL.
Spot locate_frame(Project *project, const Frame *frame, const char *callee);

// lines.c: the lines of an input, which may be far too many to list.

typedef struct {
    Arena *arena;
    Str text;
    Vec(const char *) marks; // Where every so many lines start, as far as anyone has asked.
} Lines;

// From 1, without its line end. Its `data` is NULL if there is no such line.
Str nth_line(Lines *lines, uint32_t number);

// locator.c: puts a graph's nodes on the user's lines.

// A recorded line that the file at hand cannot be the source of.
typedef struct {
    const Source *source;
    const Node *node;
    uint32_t line;
} Misfit;
typedef Vec(Misfit) Misfits;

typedef struct {
    Project *project;
    Misfits misfits; // The first for each file.
    Map stale_paths;
    const Node **previous, **next; // By node id: the nearest nodes that have a line of the user's.
    Sources class_sources;
    Map sole_matches;
} Locator;

Locator locator_for(Project *project, const Graph *graph);
Spot locate_node(Locator *locator, const Node *node);

// place.c: from a stretch of a line to a Place, which outlives the line.

// `marked` starts within `text`, which is line `line` of the file, and is cut at that line's end.
Place make_place(Arena *arena, const char *path, uint32_t line, Str text, Str marked);

// placer.c: gives each finding of one input its place: on the user's line if possible, else in the
// input.

typedef struct {
    Arena *arena; // The report's.
    Project *project;
    const char *input_path; // As results show it.
    Lines input;
    const Graph *graph; // That `locator` is for.
    Locator locator;
} Placer;

// Returns the files that do not fit the graph, unless it was the last one entered.
Misfits enter_graph(Placer *placer, const Graph *graph);
Place place_in_input(Placer *placer, uint32_t line, uint32_t column);
// Sets the result's places, remark and flow, after enter_graph if the finding has a node.
// Returns the file that the place is in, or NULL if it is in the input.
const Source *place_finding(Placer *placer, const Finding *finding, Result *result);

// spans.c: finding things on one line of a Python file. Each result is a part of it, empty if not
// found.

// The largest expression or statement that starts at this byte.
Str expression_at(const Source *source, uint32_t line, size_t column);
// The dict display whose first key starts at this byte.
Str dict_with_key_at(const Source *source, uint32_t line, size_t column);
// The dict display that has this string as a key.
Str dict_with_key(const Source *source, uint32_t line, const char *key);

// A call of the Python function behind an operator, such as "F.grid_sample(x, grid)".
Str call_of_operator(const Source *source, uint32_t line, const char *op);
// "self.NAME(...)", or "self.NAME[i](...)".
Str call_of_submodule(const Source *source, uint32_t line, const char *name);
// What the line assigns to the variable.
Str assigned_to(const Source *source, uint32_t line, const char *variable);
