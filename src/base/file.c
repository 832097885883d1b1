#include "base/base.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

enum {
    STREAM_BUFFER = 16 << 20,
    SMALL_FILE = 256 << 10, // Up to here, copying costs less than mapping and unmapping.
};

static bool map_file(int descriptor, size_t size, File *file) {
    void *mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping == MAP_FAILED)
        return false;
    free(file->heap);
    *file = (File){.bytes = {mapping, size}, .mapping = mapping};
    return true;
}

// Reads until the buffer is full or the stream ends.
static int fill(int descriptor, File *file, size_t capacity) {
    file->heap = file->heap ? file->heap : malloc(capacity);
    if (!file->heap)
        return ENOMEM;
    size_t size = 0;
    for (ssize_t got = 1; got != 0 && size < capacity;) {
        got = read(descriptor, file->heap + size, capacity - size);
        if (got < 0 && errno != EINTR)
            return errno;
        size += got > 0 ? (size_t)got : 0;
    }
    file->bytes = (Str){file->heap, size};
    return 0;
}

static int copy_stream(int descriptor, int spool, File *file) {
    size_t size = 0;
    while (file->bytes.size) {
        size += file->bytes.size;
        int error = size >> 20 >= LIMIT_STREAM_MIB ? EFBIG : file_write_all(spool, file->bytes);
        error = error ? error : fill(descriptor, file, STREAM_BUFFER);
        if (error)
            return error;
    }
    return map_file(spool, size, file) ? 0 : errno;
}

// A long stream goes through a nameless file, so that it costs no more memory than a file does.
static int read_stream(int descriptor, File *file) {
    int error = fill(descriptor, file, STREAM_BUFFER);
    if (error || file->bytes.size < STREAM_BUFFER)
        return error;
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/exportlint-XXXXXX", folder && *folder ? folder : "/tmp");
    int spool = mkstemp(path);
    if (spool < 0)
        return errno;
    unlink(path);
    error = copy_stream(descriptor, spool, file);
    close(spool);
    return error;
}

static int read_descriptor(int descriptor, File *file) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return errno;
    size_t size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    if (size && size <= SMALL_FILE)
        return fill(descriptor, file, size);
    bool can_map = size && lseek(descriptor, 0, SEEK_CUR) == 0;
    return can_map && map_file(descriptor, size, file) ? 0 : read_stream(descriptor, file);
}

int file_open(const char *path, File *file) {
    *file = (File){.bytes = STR("")};
    int descriptor = equals(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = read_descriptor(descriptor, file);
    close(descriptor);
    if (error)
        file_close(file);
    return error;
}

void file_close(File *file) {
    if (file->mapping)
        munmap(file->mapping, file->bytes.size);
    free(file->heap);
    *file = (File){.bytes = STR("")};
}

int file_read_start(Arena *arena, const char *path, size_t most, Str *bytes) {
    File file = {.bytes = STR(""), .heap = arena_array(arena, char, most + 1)};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    int error = descriptor < 0 ? errno : fill(descriptor, &file, most);
    if (descriptor >= 0)
        close(descriptor);
    *bytes = file.bytes;
    return error;
}

int file_write_all(int descriptor, Str bytes) {
    while (bytes.size) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno == EAGAIN) // Whoever made the pipe may have made it non-blocking.
            poll(&(struct pollfd){descriptor, POLLOUT}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return errno;
        bytes = str_drop(bytes, written > 0 ? (size_t)written : 0);
    }
    return 0;
}

bool file_read_waiting(Arena *arena, int descriptor, int milliseconds, Str *bytes) {
    enum { PIPE_BYTES = 64 << 10 };
    *bytes = STR("");
    int ready = poll(&(struct pollfd){descriptor, POLLIN}, 1, milliseconds);
    if (ready <= 0)
        return ready == 0 || errno == EINTR;
    char *buffer = arena_array(arena, char, PIPE_BYTES);
    ssize_t got = read(descriptor, buffer, PIPE_BYTES);
    if (got <= 0)
        return got < 0 && (errno == EINTR || errno == EAGAIN);
    *bytes = (Str){buffer, (size_t)got};
    return true;
}

static int write_and_close(int descriptor, Str bytes) {
    if (descriptor < 0)
        return errno;
    int error = file_write_all(descriptor, bytes);
    return close(descriptor) != 0 && !error ? errno : error;
}

int file_append(const char *path, Str bytes) {
    return write_and_close(open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666), bytes);
}

// Access control lists are among them, and a draft may have inherited one from its folder.
static bool copy_attributes(Arena *arena, const char *path, int draft) {
#ifdef __linux__
    fremovexattr(draft, "system.posix_acl_access");
    if (listxattr(path, NULL, 0) <= 0)
        return true;
    char *names = arena_array(arena, char, XATTR_LIST_MAX);
    char *value = arena_array(arena, char, XATTR_SIZE_MAX);
    ssize_t end = listxattr(path, names, XATTR_LIST_MAX);
    for (const char *name = names; name - names < end; name += strlen(name) + 1) {
        ssize_t size = getxattr(path, name, value, XATTR_SIZE_MAX);
        if (size < 0 || fsetxattr(draft, name, value, (size_t)size, 0) != 0)
            return false;
    }
#else
    (void)arena, (void)path, (void)draft;
#endif
    return true;
}

// The mode comes last, since a change of owner clears its set-id bits.
static bool copy_metadata(Arena *arena, const char *path, const struct stat *old, int draft) {
    return fchown(draft, old->st_uid, old->st_gid) == 0 && copy_attributes(arena, path, draft) &&
           fchmod(draft, old->st_mode & 07777) == 0;
}

static int write_in_place(const char *path, Str bytes) {
    return write_and_close(open(path, O_WRONLY | O_TRUNC | O_CLOEXEC), bytes);
}

int file_replace(Arena *arena, const char *path, Str bytes) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes);

    const char *resolved = real_path(arena, path); // A symlink stays one.
    const char *target = resolved ? resolved : path;
    const char *draft = format(arena, "%s.%ld.tmp", target, (long)getpid());
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return errno;
    bool can_rename = !exists || copy_metadata(arena, target, &old, descriptor);
    // Even a draft that cannot be used shows that there is room, before the old text is given up.
    int error = write_and_close(descriptor, bytes);
    if (!error && can_rename) {
        if (rename(draft, target) == 0)
            return 0;
        error = errno;
    }
    unlink(draft);
    return error ? error : write_in_place(target, bytes);
}

int file_remove(const char *path) { return unlink(path) == 0 ? 0 : errno; }

static int copy_link(const char *path, const char *copy) {
    char target[PATH_MAX] = "";
    return readlink(copy, target, sizeof target - 1) < 0 || symlink(target, path) != 0 ? errno : 0;
}

static int copy_contents(Arena *arena, const char *path, const char *copy) {
    if (folder_exists(copy))
        return mkdir(path, 0700) == 0 || errno == EEXIST ? 0 : errno;
    File file;
    int error = file_open(copy, &file);
    error = error ? error : file_replace(arena, path, file.bytes);
    file_close(&file);
    return error;
}

// Only its owner may set these, and to anyone else the contents are what counts.
static void copy_mode_and_time(const char *path, const char *copy, mode_t mode) {
    enum { SECOND = 1000000000 };
    FileStatus status = {0};
    file_status(copy, &status);
    struct timespec modified = {status.modified / SECOND, status.modified % SECOND};
    chmod(path, mode & 07777);
    utimensat(AT_FDCWD, path, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, modified}, 0);
}

int file_restore(Arena *arena, const char *path, const char *copy) {
    struct stat old, now;
    bool exists = lstat(path, &now) == 0;
    if (lstat(copy, &old) != 0)
        return !exists || remove(path) == 0 || S_ISDIR(now.st_mode) ? 0 : errno;
    if (exists && (S_ISLNK(old.st_mode) || (old.st_mode ^ now.st_mode) & S_IFMT) &&
        remove(path) != 0)
        return errno;
    int error = make_parent_folders(arena, path);
    if (error || S_ISLNK(old.st_mode))
        return error ? error : copy_link(path, copy);
    error = copy_contents(arena, path, copy);
    if (!error)
        copy_mode_and_time(path, copy, old.st_mode);
    return error;
}
