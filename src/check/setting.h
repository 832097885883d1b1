// The release and opset that a graph is judged for, and where each came from.
#pragma once

#include "ir/graph.h"
#include "rules/support.h"

typedef enum { EXPORTER_UNSPECIFIED, EXPORTER_TORCHSCRIPT, EXPORTER_DYNAMO } Exporter;

// What the user asked for. Zero is "not given".
typedef struct {
    Release release;
    int opset;
    Exporter exporter;
} Request;

typedef struct {
    Request request;
    Target target;      // What the tables are asked about.
    bool from_spelling; // The release is the newest that prints a graph this way.
} Setting;

Setting choose_setting(Request request, const Graph *graph);
