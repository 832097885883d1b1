#include "base/base.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static FileKind kind_of(mode_t mode) {
    if (S_ISREG(mode))
        return FILE_REGULAR;
    if (S_ISDIR(mode))
        return FILE_FOLDER;
    if (S_ISLNK(mode))
        return FILE_LINK;
    return S_ISCHR(mode) || S_ISBLK(mode) ? FILE_DEVICE : FILE_PIPE;
}

int file_status(const char *path, FileStatus *status) {
    struct stat found;
    *status = (FileStatus){FILE_MISSING};
    if (stat(path, &found) != 0)
        return errno;
    *status = (FileStatus){kind_of(found.st_mode),
                           (uint64_t)found.st_size,
                           {found.st_dev, found.st_ino},
                           ((int64_t)found.st_mtim.tv_sec * 1000000000) + found.st_mtim.tv_nsec};
    return 0;
}

uint64_t file_version(const char *path) {
    FileStatus status;
    if (file_status(path, &status) != 0)
        return 0;
    const uint64_t parts[] = {status.size, status.id.inode, (uint64_t)status.modified};
    return str_hash((Str){(const char *)parts, sizeof parts});
}

FileKind file_kind(const char *path) {
    FileStatus status;
    file_status(path, &status);
    return status.kind;
}

bool path_exists(const char *path) { return file_kind(path) != FILE_MISSING; }
bool is_regular_file(const char *path) { return file_kind(path) == FILE_REGULAR; }
bool folder_exists(const char *path) { return file_kind(path) == FILE_FOLDER; }

bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool is_same_file(const char *left, const char *right) {
    FileStatus first;
    FileStatus second;
    if (file_status(left, &first) != 0 || file_status(right, &second) != 0)
        return false;
    return first.id.device == second.id.device && first.id.inode == second.id.inode;
}

int check_writable(const char *path) { return access(path, W_OK) == 0 ? 0 : errno; }

const char *real_path(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_copy(arena, str_from(resolved)) : NULL;
}

int find_working_folder(Arena *arena, const char **folder) {
    char found[PATH_MAX];
    if (!getcwd(found, sizeof found))
        return errno;
    *folder = str_copy(arena, str_from(found));
    return 0;
}

int change_working_folder(const char *folder) { return chdir(folder) == 0 ? 0 : errno; }

// Some file systems leave the kind out of a listing.
static FileKind kind_of_entry(Arena *arena, const char *folder, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_UNKNOWN)
        return kind_of(DTTOIF(entry->d_type));
    const char *path = format(arena, "%s/%s", folder, entry->d_name);
    return lstat(path, &status) == 0 ? kind_of(status.st_mode) : FILE_MISSING;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

int list_folder(Arena *arena, const char *folder, FolderEntries *entries) {
    *entries = (FolderEntries){0};
    DIR *stream = opendir(folder);
    if (!stream)
        return errno;
    for (const struct dirent *entry; errno = 0, (entry = readdir(stream));) {
        if (equals(entry->d_name, ".") || equals(entry->d_name, ".."))
            continue;
        const char *name = str_copy(arena, str_from(entry->d_name));
        vec_push(arena, entries, ((FolderEntry){name, kind_of_entry(arena, folder, entry)}));
    }
    int error = errno;
    closedir(stream);
    if (entries->count)
        qsort(entries->items, entries->count, sizeof *entries->items, by_name);
    return error;
}

int make_parent_folders(Arena *arena, const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = str_copy(arena, str_between(path, slash + 1));
        if (!folder_exists(folder) && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

int make_private(const char *folder) { return chmod(folder, S_IRWXU) == 0 ? 0 : errno; }
