// What torch.jit.save and torch.save write.
#pragma once

#include "read/input.h"
#include "read/zip.h"

// Leaves `input` as it is if the archive is neither.
void archive_read(Arena *arena, Zip *zip, Input *input);
