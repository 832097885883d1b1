// What PyTorch's Python names stand for, as measured by tools/measure_calls.py.
#pragma once

#include "rules/catalog.h"

// Tracing records the operator for every call, in the releases from `first` to `last`.
typedef struct {
    const char *op;
    Release first, last;
} Trace;

typedef enum { GIVES_OTHER, GIVES_TENSOR, GIVES_TENSORS, GIVES_TUPLE } Gives;

// One way to call a name.
typedef struct {
    Gives gives;
    uint32_t results; // Of a tuple.
    const char *op;   // With its overload. NULL for Python code that does not come down to one.
    // The operator's, space-separated: "name:kind" or "name:kind=default", and "*" before those
    // that are given by keyword only.
    const char *inputs;
    const char *takes; // The names that Python code around the operator takes instead. May be NULL.
} CallForm;

typedef struct {
    const char *name; // "torch.linalg.inv", "torch.Tensor.median", "torch.nn.MaxUnpool2d"
    const Trace *traces;
    size_t trace_count;
    const CallForm *forms;
    size_t form_count;
} Callable;

// A name that a package no longer exports from a module.
typedef struct {
    const char *name;                 // With its module.
    const char *last, *first_without; // Measured releases of the package.
    const char *new_module;           // NULL if it is gone.
} MovedName;

extern const Callable callables[CALLABLE_COUNT]; // By name.
extern const MovedName moved_names[MOVED_NAME_COUNT];

// Both return NULL if there is none.
const Callable *find_callable(const char *name);
const MovedName *find_moved_name(const char *name);
