#include "cli/walk.h"

#include "base/file.h"
#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MODEL_EXTENSIONS "onnx pt2"
#define SOURCE_EXTENSIONS "py ipynb"
#define ALL_EXTENSIONS MODEL_EXTENSIONS " " SOURCE_EXTENSIONS " ir graph txt pt pth jit torchscript"

typedef struct {
    Arena *arena;
    Configs *configs;
    const char *extensions; // That a folder gives.
    Walk walk;
    Map seen; // The index of each file, by device and inode.
} Walker;

static void fail(Walker *w, const char *path, const char *cause) {
    vec_push(w->arena, &w->walk.failures, format(w->arena, "cannot read %s: %s", path, cause));
}

static void add_file(Walker *w, const char *path, const struct stat *status, bool was_picked) {
    bool is_guess = !was_picked && !path_has_extension(path, MODEL_EXTENSIONS);
    Str key =
        str_from(format(w->arena, "%ju %ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino));
    uint32_t *index = map_get(&w->seen, key);
    if (index && *index < w->walk.files.count) {
        w->walk.files.items[*index].is_guess &= is_guess;
        return;
    }
    index = arena_new(w->arena, uint32_t);
    *index = w->walk.files.count;
    map_put(w->arena, &w->seen, key, index);
    vec_push(w->arena, &w->walk.files, ((Candidate){path, is_guess}));
}

static bool holds(Arena *arena, const char *folder, const char *name) {
    return is_regular_file(format(arena, "%s/%s", folder, name));
}

// Installed packages ship models of their own, and a build folder holds copies of the user's.
static bool is_derived(Arena *arena, const char *folder, const char *name) {
    static const char *const signs[] = {"pyvenv.cfg", "conda-meta/history", "CACHEDIR.TAG",
                                        "CMakeCache.txt", "build.ninja"};
    if (is_one_of(str_from(name), "node_modules site-packages dist-packages __pycache__ "
                                  "__pypackages__") ||
        ends_with(name, ".egg-info"))
        return true;
    if (holds(arena, folder, "__init__.py"))
        return false;
    for (size_t i = 0; i < countof(signs); i++)
        if (holds(arena, folder, signs[i]))
            return true;
    return is_one_of(str_from(name), "build _build dist");
}

static void walk_folder(Walker *w, const char *folder);

static bool is_real_folder(const char *path, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_UNKNOWN)
        return entry->d_type == DT_DIR;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// Links to files are followed, as a model cache needs; links to folders are not, so no walk loops.
static void visit_entry(Walker *w, const char *path, const struct dirent *entry) {
    struct stat status;
    if (is_real_folder(path, entry)) {
        if (!is_derived(w->arena, path, entry->d_name) && !is_excluded(w->configs, path, false))
            walk_folder(w, path);
    } else if (path_has_extension(path, w->extensions) && !is_excluded(w->configs, path, false) &&
               stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        add_file(w, path, &status, false);
    }
}

static int is_visible(const struct dirent *entry) { return entry->d_name[0] != '.'; }

static void walk_folder(Walker *w, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        fail(w, folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        visit_entry(w, format(w->arena, "%s/%s", folder, entries[i]->d_name), entries[i]);
        free(entries[i]);
    }
    free((void *)entries);
}

static void visit_named(Walker *w, const char *path) {
    bool was_picked = equals(path, "-") || !w->configs->options->force_exclude;
    struct stat status = {0};
    if (!was_picked && is_excluded(w->configs, path, true))
        return;
    if (!equals(path, "-") && stat(path, &status) != 0)
        fail(w, path, strerror(errno));
    else if (S_ISDIR(status.st_mode))
        walk_folder(w, path);
    else if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode))
        fail(w, path, "it is a device");
    else
        add_file(w, path, &status, was_picked);
}

Walk walk_paths(Configs *configs, Strings paths) {
    Walker walker = {configs->arena, configs, ALL_EXTENSIONS};
    for (uint32_t i = 0; i < paths.count; i++)
        visit_named(&walker, paths.items[i]);
    if (configs->options->with_sources) {
        walker.extensions = SOURCE_EXTENSIONS;
        walk_folder(&walker, ".");
    }
    return walker.walk;
}

// A log or a call record tells of a past run, and would fail every check after the code was mended.
// A damaged archive may be a checkpoint that is being written.
bool is_meant_for_us(Candidate candidate, const Input *input) {
    if (!candidate.is_guess)
        return true;
    if (!path_has_extension(candidate.path, "ir graph") && (input->log || input->record))
        return false;
    switch (input->kind) {
    case INPUT_UNDERSTOOD:
    case INPUT_DAMAGED_TEXT:
    case INPUT_DAMAGED_PROGRAM:
    case INPUT_UNFINISHED_ARCHIVE:
    case INPUT_DAMAGED_SCRIPT:
        return true;
    case INPUT_EMPTY: // What a script leaves that fails before it writes its graph.
        return path_has_extension(candidate.path, "ir");
    default:
        return false;
    }
}
