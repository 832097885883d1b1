// The call records that `exportlint run` writes.
#pragma once

#include "read/input.h"

#define RECORD_KEY "exportlint_record"
enum { RECORD_VERSION = 1 };

// Reads `input->text`. Returns whether that is a call record, whole or damaged.
bool record_read(Arena *arena, Input *input);
