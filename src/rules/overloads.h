// The signatures of TorchScript's operators, as measured by tools/measure_signatures.py.
#pragma once

#include "rules/catalog.h"

typedef struct {
    const char *text; // "(_: Tensor, _: int=-1, *, alpha: number=1) -> (Tensor, Tensor)"
    // The first measured release with each of the last parameters, where the overload is older.
    const Release *added;
    uint32_t added_count;
} OperatorSignature;

typedef struct {
    const char *name;
    const OperatorSignature *overloads; // In the order in which the compiler tries them.
    uint32_t count;
} OperatorSignatures;

extern const OperatorSignatures operator_signatures[OPERATOR_SIGNATURES_COUNT]; // By name.

// NULL if the operator has no defaults and gives one tensor, or is not PyTorch's own.
const OperatorSignatures *find_operator_signatures(const char *name);
