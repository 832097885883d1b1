#include "project/project.h"

static bool has_entry(Arena *arena, FileKinds *kinds, const char *folder, const char *name) {
    return known_kind(kinds, path_join(arena, folder, name)) != FILE_MISSING;
}

// A home folder may be a repository of dotfiles, which does not make it a project.
static const char *nearest_with(Arena *arena, FileKinds *kinds, const char *folder,
                                const char *name) {
    const char *home = environment_variable("HOME");
    for (; !equals(folder, "/"); folder = path_parent(arena, folder))
        if (has_entry(arena, kinds, folder, name))
            return home && is_same_file(folder, home) ? NULL : folder;
    return NULL;
}

static const char *marked_root(Arena *arena, FileKinds *kinds, const char *folder) {
    static const char *const markers[] = {
        ".git", LOCK_NAME, ".exportlint.yaml", ".exportlint.yml", "pyproject.toml", "setup.py"};
    const char *root = NULL;
    for (size_t i = 0; !root && i < countof(markers); i++)
        root = nearest_with(arena, kinds, folder, markers[i]);
    return root;
}

const char *known_root(Arena *arena, FileKinds *kinds, const char *folder) {
    const char *real = real_folder(kinds, folder);
    if (!real)
        return folder;
    const char *root = marked_root(arena, kinds, real);
    if (root)
        return root;
    while (!equals(real, "/") && has_entry(arena, kinds, real, "__init__.py"))
        real = path_parent(arena, real);
    return real;
}

const char *project_root(Arena *arena, const char *folder) {
    return known_root(arena, &(FileKinds){arena}, folder);
}

static bool holds_real_path(const char *root, const char *real) {
    return real && (equals(root, real) || path_below(root, real));
}

bool is_inside(Arena *arena, const char *root, const char *path) {
    return holds_real_path(root, real_path(arena, path));
}

// An input that was saved in /tmp, or just above the project, makes no project of that folder.
static bool is_common_ground(Arena *arena, FileKinds *kinds, const char *folder,
                             const char *working_root) {
    const char *const shared[] = {"/", "/tmp", environment_variable("TMPDIR"),
                                  environment_variable("HOME")};
    for (size_t i = 0; i < countof(shared); i++)
        if (shared[i] && is_same_file(folder, shared[i]))
            return true;
    return path_below(folder, working_root) && !marked_root(arena, kinds, folder) &&
           marked_root(arena, kinds, working_root);
}

// Found at the first need, since most inputs name no other file.
static Strings quotable_folders(Project *project) {
    Arena *arena = project->arena;
    Strings *folders = &project->quotable_folders;
    if (folders->count)
        return *folders;
    vec_push(arena, folders, known_root(arena, project->kinds, project->working_folder));
    const char *of_input =
        project->input_is_stream ? NULL : known_root(arena, project->kinds, project->input_folder);
    if (of_input && !is_common_ground(arena, project->kinds, of_input, folders->items[0]))
        vec_push(arena, folders, of_input);
    for (uint32_t i = 0; i < project->maps.count; i++) {
        const char *mapped = real_path(arena, project->maps.items[i].new_prefix);
        if (mapped)
            vec_push(arena, folders, mapped);
    }
    return *folders;
}

bool may_quote(Project *project, const char *path) {
    if (project->trusts_paths)
        return true;
    Arena *arena = project->arena;
    Strings folders = quotable_folders(project);
    const char *name = strrchr(path, '/');
    const char *real =
        name && !is_link(path)
            ? real_folder(project->kinds, str_copy(arena, str_between(path, name + 1)))
            : real_path(arena, path);
    for (uint32_t i = 0; i < folders.count; i++)
        if (holds_real_path(folders.items[i], real))
            return true;
    return false;
}
