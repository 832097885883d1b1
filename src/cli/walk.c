#include "cli/walk.h"

#include "base/file.h"
#include "base/map.h"

#include <dirent.h>
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    Arena *arena;
    Walk walk;
    Map seen; // By device and inode.
} Walker;

static void fail(Walker *w, const char *path, const char *cause) {
    vec_push(w->arena, &w->walk.failures, format(w->arena, "cannot read %s: %s", path, cause));
}

static void add_file(Walker *w, const char *path, const struct stat *status, bool is_guess) {
    Str key =
        str_from(format(w->arena, "%ju %ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino));
    if (map_add(w->arena, &w->seen, key))
        vec_push(w->arena, &w->walk.files, ((Candidate){path, is_guess}));
}

// Installed packages ship models and graphs of their own.
static bool is_someone_elses(Arena *arena, const char *folder, const char *name) {
    return is_one_of(str_from(name), "node_modules site-packages dist-packages __pycache__") ||
           is_regular_file(format(arena, "%s/pyvenv.cfg", folder)) ||
           is_regular_file(format(arena, "%s/conda-meta/history", folder));
}

static void walk_folder(Walker *w, const char *folder);

// Links to files are followed, as a model cache needs; links to folders are not, so no walk loops.
static void visit_entry(Walker *w, const char *path, const char *name) {
    Str extension = strchr(name, '.') ? str_after_last(str_from(name), '.') : STR("");
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        if (!is_someone_elses(w->arena, path, name))
            walk_folder(w, path);
    } else if (is_one_of(extension, "onnx ir graph txt pt2 pt py ipynb") &&
               stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        add_file(w, path, &status, !is_one_of(extension, "onnx pt2"));
    }
}

static int is_visible(const struct dirent *entry) { return entry->d_name[0] != '.'; }

static void walk_folder(Walker *w, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        fail(w, folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        visit_entry(w, format(w->arena, "%s/%s", folder, entries[i]->d_name), entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
}

Walk walk_paths(Arena *arena, Strings paths) {
    Walker walker = {.arena = arena};
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        struct stat status = {0};
        if (!equals(path, "-") && stat(path, &status) != 0)
            fail(&walker, path, strerror(errno));
        else if (S_ISDIR(status.st_mode))
            walk_folder(&walker, path);
        else if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode))
            fail(&walker, path, "it is a device");
        else
            add_file(&walker, path, &status, false);
    }
    return walker.walk;
}
