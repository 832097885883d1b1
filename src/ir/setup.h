// How a model is exported, as far as one source of knowledge says. Zero is "not said".
#pragma once

#include "ir/release.h"

typedef enum { EXPORTER_UNSPECIFIED, EXPORTER_TORCHSCRIPT, EXPORTER_DYNAMO } Exporter;

typedef struct {
    Release release;
    Exporter exporter;
    int opset;
} Setup;

// `setup`, with what it leaves open taken from `fallback`.
static inline Setup setup_or(Setup setup, Setup fallback) {
    return (Setup){setup.release ? setup.release : fallback.release,
                   setup.exporter ? setup.exporter : fallback.exporter,
                   setup.opset ? setup.opset : fallback.opset};
}
