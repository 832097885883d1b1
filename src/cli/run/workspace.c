#include "cli/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// The package has another name here, so that it hides no installed one.
static int unpack(Arena *arena, const char *folder) {
    static const char *const folders[] = {"parts", "_exportlint", "_exportlint/recorder"};
    for (size_t i = 0; i < countof(folders); i++)
        if (mkdir(path_join(arena, folder, folders[i]), S_IRWXU) != 0)
            return errno;
    int error = file_replace(arena, path_join(arena, folder, "_exportlint/__init__.py"), STR(""));
    for (size_t i = 0; i < recorder_file_count && !error; i++) {
        EmbeddedFile file = recorder_files[i];
        const char *path = equals(file.path, "recorder/startup.py")
                               ? "sitecustomize.py"
                               : format(arena, "_exportlint/%s", file.path);
        error = file_replace(arena, path_join(arena, folder, path),
                             (Str){(const char *)file.bytes, file.size});
    }
    return error;
}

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

static int start_janitor(Workspace *workspace) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    workspace->lifeline = ends[1];
    workspace->janitor = fork();
    if (workspace->janitor == 0) {
        close(ends[1]);
        remove_after(ends[0], workspace->folder);
    }
    int error = workspace->janitor < 0 ? errno : 0;
    if (!error) // A signal to the whole group must not end it too.
        setpgid(workspace->janitor, workspace->janitor);
    close(ends[0]);
    return error;
}

int workspace_create(Arena *arena, Workspace *workspace) {
    // PYTHONPATH cannot hold a colon, and the script may change its working folder.
    const char *parent = getenv("TMPDIR");
    if (!parent || *parent != '/' || strchr(parent, ':'))
        parent = "/tmp";
    char *pattern = str_copy(arena, str_from(path_join(arena, parent, "exportlint-XXXXXX")));
    *workspace = (Workspace){mkdtemp(pattern), .lifeline = -1};
    if (!workspace->folder)
        return errno;
    int error = start_janitor(workspace);
    if (!error)
        error = unpack(arena, workspace->folder);
    if (error)
        workspace_remove(workspace);
    return error;
}

void workspace_remove(const Workspace *workspace) {
    remove_folder(workspace->folder);
    if (workspace->lifeline >= 0)
        close(workspace->lifeline);
    if (workspace->janitor > 0)
        waitpid(workspace->janitor, NULL, 0);
}
