// The types of IR text, as c10::Type prints them.
#pragma once

#include "read/torchscript/scanner.h"

// Never NULL. An old spelling lowers `graph->newest_release`.
const Type *parse_type(Scanner *s, Graph *graph);
// Records that no release after this one prints what was just read.
void seen_up_to(Graph *graph, Release release);
