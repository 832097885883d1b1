// A program's signature and trees, from either form.
#pragma once

#include "read/program/builder.h"

#include <jansson.h>

void read_serialized_signature(Builder *b, const json_t *program);
// `text` follows the last class. Without a signature there, the inputs' names give their roles.
void read_printed_signature(Builder *b, Str text);
