// What PyTorch's operators are like, as measured by tools/measure_traits.py.
#pragma once

#include "rules/catalog.h"

typedef enum {
    OPERATOR_VIEW = 1 << 0,             // Its results may share the storage of its first input.
    OPERATOR_WRITES_TENSOR = 1 << 1,    // It writes to its first input, if that is a tensor.
    OPERATOR_WRITES_CONTAINER = 1 << 2, // Likewise, if that is a list or a dict.
    OPERATOR_RANDOM = 1 << 3,           // Some calls draw random numbers, as lstm does for dropout.
    OPERATOR_HAS_WEIGHTS = 1 << 4,
    OPERATOR_SIZED_BY_DATA = 1 << 5, // The result's shape may depend on the values of an input.
    OPERATOR_READS_DATA = 1 << 6,    // It makes a Python value of a tensor's values.
    OPERATOR_ELEMENTWISE = 1 << 7,   // The result has the shape that the inputs broadcast to.

    // The dtype that an elementwise operator gives, when its tensors all have the same one.
    OPERATOR_PREDICATE = 1 << 8,    // Always bool.
    OPERATOR_KEEPS_FLOAT = 1 << 9,  // Theirs, if that is a floating-point type.
    OPERATOR_KEEPS_DTYPE = 1 << 10, // Also an integer type or bool, unless a number promotes it.
} OperatorTrait;

typedef struct {
    const char *name;
    unsigned traits;
} OperatorTraits;

extern const OperatorTraits operator_traits[OPERATOR_TRAITS_COUNT]; // By name.

// Whether `op`, such as "aten::add" or "aten::add.Tensor", has any of the OperatorTraits in the
// mask. Another package's operator has none.
bool operator_is(const char *op, unsigned traits);
