// What Slice and Shape take of an axis, for their shapes and for their contents.
#pragma once

#include "check/onnx/infer/visit.h"

typedef struct {
    int64_t first, count, step;
} Stretch;

// As Python clamps a slice. The size is a number, and the step is not 0.
Stretch stretch_of(int64_t size, int64_t start, int64_t end, int64_t step);

typedef struct {
    Numbers starts, ends, axes, steps;
} SliceArguments;

SliceArguments slice_arguments(const Visit *v);
// The sizes that a Shape node gives.
Shape sizes_taken(const Visit *v);
