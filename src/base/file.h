// Reading and writing whole files. Functions that can fail return an errno value, or 0.
#pragma once

#include "base/str.h"

typedef struct {
    Str bytes;
    void *mapping; // Pages that nobody reads cost no memory, whatever the file's size.
    char *heap;
} File;

// "-" is standard input.
int file_open(const char *path, File *file);
void file_close(File *file);

// By rename, so that a failure leaves the old file whole. Devices and pipes are written in place.
int file_replace(Arena *arena, const char *path, Str bytes);
int file_write_all(int descriptor, Str bytes);

// Absolute, with every link followed. NULL if there is no such file.
const char *real_path(Arena *arena, const char *path);
bool path_exists(const char *path);
bool is_regular_file(const char *path);
bool is_same_file(const char *left, const char *right);
