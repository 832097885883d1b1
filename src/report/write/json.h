// Writing a large JSON document piece by piece.
#pragma once

#include "base/buf.h"

#include <jansson.h>

// Writes the value as it would stand `depth` levels down, and releases it.
void put_json(Buf *out, json_t *value, size_t depth);
