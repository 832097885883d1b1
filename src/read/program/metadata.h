// The texts in which torch.export says where a node came from.
#pragma once

#include "base/str.h"
#include "ir/frame.h"

// Traceback text, outermost frame first.
Stack read_stack_trace(Arena *arena, Str text);
// "# File: model.py:12 in forward, code: return x". Empty for any other comment.
Stack read_file_comment(Arena *arena, Str comment);
// A Node.scope from "key,path,class" entries joined by ";". NULL if there is none.
const char *read_module_stack(Arena *arena, Str text);
