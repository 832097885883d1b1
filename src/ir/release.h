// PyTorch releases, as numbers that compare in order.
#pragma once

#include "base/str.h"

typedef uint32_t Release;

#define RELEASE(major, minor) ((Release)((major) << 16 | (minor)))
enum { RELEASE_UNKNOWN = 0 };

// "2.4", and also a whole version such as "2.4.1+cpu". RELEASE_UNKNOWN if it is neither.
Release release_parse(Str text);
const char *release_name(Arena *arena, Release release);
