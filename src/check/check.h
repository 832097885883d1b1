// Every check that applies to an input.
#pragma once

#include "check/verdict.h"

// Both change the graphs, as the exporter's passes do.
void check_graph(Verdict *verdict, Graph *graph);
Verdict check_input(Arena *arena, const Input *input, Request request, Project *project);
