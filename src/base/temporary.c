#include "base/base.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    (void)remove(path);
    return 0;
}

static void remove_folder(const char *folder) {
    enum { OPEN_FOLDERS = 8 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static _Noreturn void remove_after(int lifeline, const char *folder) {
    char byte = 0;
    while (read(lifeline, &byte, 1) < 0 && errno == EINTR)
        continue;
    remove_folder(folder);
    _exit(0);
}

static int start_janitor(TemporaryFolder *folder) {
    int ends[2];
    int error = open_pipe(ends);
    if (error)
        return error;
    folder->lifeline = ends[1];
    folder->janitor = fork();
    if (folder->janitor == 0) {
        close(ends[1]);
        remove_after(ends[0], folder->path);
    }
    error = folder->janitor < 0 ? errno : 0;
    if (!error) // A signal to the whole group must not end it too.
        setpgid(folder->janitor, folder->janitor);
    close(ends[0]);
    return error;
}

int make_temporary_folder(Arena *arena, TemporaryFolder *folder) {
    // A search path cannot hold a colon, and a child may change its working folder.
    const char *parent = getenv("TMPDIR");
    if (!parent || *parent != '/' || strchr(parent, ':'))
        parent = "/tmp";
    char *pattern = str_copy(arena, str_from(path_join(arena, parent, "exportlint-XXXXXX")));
    *folder = (TemporaryFolder){mkdtemp(pattern), .lifeline = -1};
    if (!folder->path)
        return errno;
    int error = start_janitor(folder);
    if (error)
        remove_temporary_folder(folder);
    return error;
}

void remove_temporary_folder(const TemporaryFolder *folder) {
    remove_folder(folder->path);
    if (folder->lifeline >= 0)
        close(folder->lifeline);
    if (folder->janitor > 0)
        waitpid(folder->janitor, NULL, 0);
}
