// The user's files that define a graph's modules. A model made only of torch.nn layers has no line
// of the user's in its graph, but its scopes and types still name the classes.
#pragma once

#include "ir/graph.h"
#include "project/project.h"

Sources find_class_sources(Project *project, const Graph *graph);
