// ONNX files.
#pragma once

#include "read/input.h"

// Protobuf has no signature, but writers put the IR version, a small number, first.
bool onnx_has_usual_start(Str bytes);
// INPUT_OTHER_BINARY if the bytes neither start like a model nor decode as one.
Input onnx_read(Arena *arena, Str bytes);
