// The operator that a failure is about, and what the measured tables offer for it.
#pragma once

#include "check/verdict.h"
#include "ir/failure.h"

// "aten::sort.stable" for "aten.sort.stable", "aten::tril" for "tril". Takes and may return NULL.
const char *qualified_operator(Arena *arena, const char *name);
// "add" of "aten::add_" and "aten::add.Tensor".
Str base_name(const char *op);
// As the wrappers or the frames show it. NULL if they do not.
const char *operator_being_translated(Arena *arena, const Failure *failure);
// Adds the upgrade and the rewrite that a TorchScript graph would get, and may refine the message.
void offer_remedies(Verdict *verdict, Finding *finding, Setup setup, Release newest_release);
