// TorchScript IR text, as PyTorch 1.6 and later print a graph.
#pragma once

#include "read/input.h"

// Reads every graph in `input->text`, whatever surrounds them, up to the first damaged one.
void torchscript_read(Arena *arena, Input *input);
