#include "project/root.h"

#include "base/file.h"
#include "base/path.h"

#include <stdlib.h>

// A home folder may be a repository of dotfiles, which does not make it a project.
static const char *nearest_with(Arena *arena, const char *folder, const char *name) {
    const char *home = getenv("HOME");
    for (; !equals(folder, "/"); folder = path_parent(arena, folder))
        if (path_exists(path_join(arena, folder, name)))
            return home && is_same_file(folder, home) ? NULL : folder;
    return NULL;
}

const char *project_root(Arena *arena, const char *folder) {
    static const char *const markers[] = {".git", ".exportlint.yaml", ".exportlint.yml",
                                          "pyproject.toml", "setup.py"};
    const char *real = real_path(arena, folder);
    for (size_t i = 0; real && i < countof(markers); i++) {
        const char *root = nearest_with(arena, real, markers[i]);
        if (root)
            return root;
    }
    while (real && !equals(real, "/") && path_exists(path_join(arena, real, "__init__.py")))
        real = path_parent(arena, real);
    return real ? real : folder;
}

bool is_inside(Arena *arena, const char *root, const char *path) {
    const char *real = real_path(arena, path);
    return real && (equals(root, real) || path_below(root, real));
}
