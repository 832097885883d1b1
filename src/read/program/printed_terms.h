// The parts of a printed program's line that mean the same in any scope.
#pragma once

#include "ir/literal.h"
#include "ir/type.h"
#include "read/python/ast.h"

// NULL if there is no annotation, or it is not understood.
const Type *annotated_type(Arena *arena, const PyNode *annotation);
// Opaque for anything but a constant.
const Literal *printed_constant(Arena *arena, const PyNode *node);

// Targets are as an archive names them: "math.floor", "_operator.mul".
const char *call_target(Arena *arena, const PyNode *call);
// PY_NO_OP stands for a subscript. NULL if FX never prints the operator.
const char *operator_target(Arena *arena, PyOp op);
