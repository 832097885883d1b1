// InlineForkWait: the exporter runs a forked call where it is forked.
#pragma once

#include "ir/graph.h"

void inline_forks(Graph *graph);
