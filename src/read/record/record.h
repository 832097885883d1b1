// The call records that `exportlint run` writes.
#pragma once

#include "read/input.h"

// Reads `input->text`. Returns whether that is a call record, whole or damaged.
bool record_read(Arena *arena, Input *input);
