// The recorder's Python files, which are compiled in, so that nothing need be installed.
#pragma once

#include "base/str.h"

typedef struct {
    const char *path; // Below python/exportlint.
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile recorder_files[];
extern const size_t recorder_file_count;
