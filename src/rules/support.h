// Questions to the measured tables.
#pragma once

#include "rules/catalog.h"

enum { LOWEST_OPSET = 7 };

// A measured release, and an opset that it takes.
typedef struct {
    Release release;
    int opset;
} Target;

// Between two measured releases, the newer: it refuses less, and a false error is the worse fault.
const MeasuredRelease *nearest_measured(Release release);

bool extent_covers(Extent extent, Target target);
static inline bool has_behaviour(Behaviour behaviour, Target target) {
    return extent_covers(behaviours[behaviour], target);
}

// Without a final underscore: the exporter translates an in-place operator as the plain one.
Str registry_name(Str name);
// NULL if no measured release knows the operator.
const Operator *find_operator(Str name);
// NULL if the exporter has none for a node with this operator.
const Translation *find_translation(const char *op, Target target);
const Rewrite *find_rewrite(const char *op);

// The least change that makes `works` true: a higher opset, else a newer release too.
// `release` is RELEASE_UNKNOWN if there is no such target.
Target lowest_upgrade(Target from, bool (*works)(const void *context, Target target),
                      const void *context);
