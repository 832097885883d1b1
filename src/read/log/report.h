// The SARIF file that torch.onnx.dynamo_export of PyTorch 2.1 to 2.4 writes when it fails.
#pragma once

#include "read/input.h"

// Returns whether the text is one. Its errors become failures, and its warnings notices.
bool report_read(Arena *arena, Input *input);
