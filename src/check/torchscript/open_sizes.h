// Which tensors surely have a size that the exporter's shape inference cannot tell, even when
// every input has a fixed shape.
#pragma once

#include "ir/graph.h"

typedef enum {
    SIZES_NOT_KNOWN_OPEN,
    SIZES_LAST_IS_ONE, // So it leaves the last axis as it is when it is broadcast.
    SIZES_SOME_OPEN,
    SIZES_LAST_OPEN,
} Openness;

// By value id. The graph has been simplified.
const Openness *find_open_sizes(const Graph *graph);
