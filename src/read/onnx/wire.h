// The pass over protobuf's wire format that makes a file safe for protobuf-c, which copies every
// payload, has no depth limit and cannot say where a file is damaged.
#pragma once

#include "base/buf.h"
#include "read/input.h"

typedef struct {
    Str model; // The fields of schemas/onnx.proto, re-encoded.
    Damage damage;
    bool is_truncated; // The damage is only that the file ends too soon.
} Outline;

// Reads headers only: the pages that hold tensor payloads are never touched.
Outline onnx_outline(Arena *arena, Str file);
