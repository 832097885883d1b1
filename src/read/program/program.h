// torch.export programs. Each function adds graphs to `input`, or says what is damaged.
#pragma once

#include "read/input.h"
#include "read/zip.h"

#include <jansson.h>

// Returns whether the archive is one of torch.export.save, whole or damaged.
bool program_read_archive(Arena *arena, Zip *zip, Input *input);
// A serialized ExportedProgram, as such an archive holds it. Nothing is borrowed from it.
void program_read_json(Arena *arena, const json_t *program, Input *input);
// Returns whether `input->text` is that JSON, taken out of its archive.
bool program_read_text(Arena *arena, Input *input);
// Every program that is printed in `input->text`.
void printed_read(Arena *arena, Input *input);
