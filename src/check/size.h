// proto-too-large
#pragma once

#include "check/finding.h"

void check_file_size(Findings *findings, const Graph *onnx);
// For a model that is yet to be written, with these weights. NULL if they are small enough;
// else they are left sorted, largest first.
Finding *check_weight_size(Findings *findings, Weights weights);
// Likewise for the default exporter, which can write large weights beside the model by itself.
Finding *check_program_weight_size(Findings *findings, Weights weights);
