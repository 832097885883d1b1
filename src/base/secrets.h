// Keeping credentials out of reports and records, which get uploaded and pasted.
#pragma once

#include "base/str.h"
#include "base/vec.h"

// The values of environment variables with names such as HF_TOKEN.
typedef Vec(Str) Secrets;

Secrets secrets_in_environment(Arena *arena);
// The text with an asterisk for each byte of a secret, and of a URL's credentials, so that every
// position in it stays. It is copied only if it holds one.
Str without_secrets(Arena *arena, const Secrets *secrets, Str text);
