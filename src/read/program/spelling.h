// How programs spell dtypes, enumerations and symbolic sizes.
#pragma once

#include "ir/type.h"

// Numbers are those of torch._export.serde.schema. A name is NULL for an unknown number.
DType dtype_from_serialized(int64_t number);
const char *dtype_source(int64_t number);
const char *layout_source(int64_t number);
const char *memory_format_source(int64_t number);
// "f32", in an annotation.
DType dtype_from_abbreviation(Str name);
// "2*s77" for sympy's "Mul(Integer(2), Symbol('s77', positive=True))", and for itself.
const char *plain_expression(Arena *arena, Str serialized);
