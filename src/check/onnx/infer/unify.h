// Making types, and combining what two sources say of one value.
#pragma once

#include "check/onnx/infer/shape.h"

typedef enum { CLASH_NONE, CLASH_SHAPE, CLASH_TYPE } Clash;

const Type *tensor_of(Arena *arena, DType dtype, const Shape *shape);
// A sequence or an optional.
const Type *holder_of(Arena *arena, TypeKind kind, const Type *element);
// What a sequence or an optional holds; unknown for any other type.
const Type *element_of(const Type *type);
const Type *without_shapes(Arena *arena, const Type *type);

Clash clash_between(const Type *a, const Type *b);
// All that either says, for two that do not clash.
const Type *merged_type(Arena *arena, const Type *a, const Type *b);
// What holds of a value that has one or the other, for two that do not clash in type.
const Type *either_type(Arena *arena, const Type *a, const Type *b);
