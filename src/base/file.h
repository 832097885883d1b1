// Files and folders. Functions that can fail return an errno value, or 0.
#pragma once

#include "base/str.h"
#include "base/vec.h"

typedef struct {
    Str bytes;
    void *mapping; // Pages that nobody reads cost no memory, whatever the file's size.
    char *heap;
} File;

// "-" is standard input.
int file_open(const char *path, File *file);
void file_close(File *file);
// Copies up to `most` bytes from the start of a regular file.
int file_read_start(Arena *arena, const char *path, size_t most, Str *bytes);

// By rename, so that a failure leaves the old file whole. Its owner, group, mode and extended
// attributes stay: a file whose owner cannot be copied is written in place, as a device or pipe is.
int file_replace(Arena *arena, const char *path, Str bytes);
int file_write_all(int descriptor, Str bytes);

typedef enum {
    FILE_MISSING,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_LINK, // Only in a folder's listing. Everything else follows links.
    FILE_DEVICE,
    FILE_PIPE, // Or a socket.
} FileKind;

typedef struct {
    uint64_t device, inode;
} FileId;

typedef struct {
    FileKind kind;
    uint64_t size;
    FileId id;
} FileStatus;

int file_status(const char *path, FileStatus *status);
FileKind file_kind(const char *path);
bool path_exists(const char *path);
bool is_regular_file(const char *path);
bool folder_exists(const char *path);
bool is_link(const char *path);
bool is_same_file(const char *left, const char *right);
int check_writable(const char *path);
// Absolute, with every link followed. NULL if there is no such file.
const char *real_path(Arena *arena, const char *path);

typedef struct {
    const char *name;
    FileKind kind;
} FolderEntry;
typedef Vec(FolderEntry) FolderEntries;

// Sorted by name. Hidden entries are listed, but for "." and "..".
int list_folder(Arena *arena, const char *folder, FolderEntries *entries);
int make_parent_folders(Arena *arena, const char *path);
int find_working_folder(Arena *arena, const char **folder);
