// Chooses the reader for an input, by its content.
#pragma once

#include "read/read.h"

// foreign.c: naming the files that people pass by mistake, so that each can be told what to pass
// instead.

// INPUT_OTHER_BINARY unless the bytes carry a known signature.
InputKind name_foreign_binary(Str bytes);
// For text that holds no graph.
InputKind name_foreign_text(Str text);
// From the first bytes of a ZIP archive, which may be all that is left of it.
bool may_be_checkpoint(Str start);

// The result borrows from `bytes`. Only Python source and uneventful logs are known by `path`.
Input read_input(Arena *arena, const char *path, Str bytes);
// From a file's first bytes: whether it is worth reading for a graph or a saved model.
bool may_hold_model(Arena *arena, Str start);

// companions.c: the other files that an input speaks of, so that no check opens one.

// `folder` is the input's own, or NULL for a stream.
void load_companions(Arena *arena, Input *input, const char *folder);
void close_companions(Input *input);
