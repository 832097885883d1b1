// Scripted graphs type most values as a bare Tensor. The exporter learns more through ONNX shape
// inference; this recovers the little of it that is certain without a model of each operator.
#pragma once

#include "ir/graph.h"

// Not elementwise, but its result has the sizes of its first input, and by default its dtype.
bool keeps_first_type(const Node *node);

void infer_tensor_type(Arena *arena, const Node *node);
