// The release and opset that a graph is judged for, and where each came from.
#pragma once

#include "base/vec.h"
#include "ir/setup.h"
#include "rules/support.h"

typedef struct {
    bool is_named;
    Release release; // Of ONNX Runtime. Unknown stands for the newest.
} Runtime;

// What the user asked for.
typedef struct {
    Setup given, configured;
    Runtime runtime;
    Strings exported_classes; // To judge though no export is seen: "Net" or "models.net.Net".
} Request;

// The command line comes first, then the input's own evidence, then the configuration.
static inline Setup setup_in_force(Request request, Setup evidence) {
    return setup_or(request.given, setup_or(evidence, request.configured));
}

typedef struct {
    Setup asked; // What is open here was assumed.
    Exporter exporter;
    Target target;          // What the tables are asked about.
    bool from_spelling;     // The release is the newest that writes a graph this way.
    const char *onnxscript; // The release that the dynamo exporter was measured with.
} Setting;

// `newest_release` is the newest that fits the input, if that is known.
Setting torchscript_setting(Setup asked, Release newest_release);
