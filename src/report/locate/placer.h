// Gives each finding of one input its place: on the user's line if possible, else in the input.
#pragma once

#include "check/finding.h"
#include "report/locate/lines.h"
#include "report/locate/locator.h"
#include "report/report.h"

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
