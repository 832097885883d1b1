#include "project/project.h"

const char *find_lock(Arena *arena, FileKinds *kinds, const char *folder) {
    for (;; folder = path_parent(arena, folder)) {
        const char *path = path_join(arena, folder, LOCK_NAME);
        if (known_kind(kinds, path) == FILE_REGULAR)
            return path;
        if (equals(folder, "/") ||
            known_kind(kinds, path_join(arena, folder, ".git")) != FILE_MISSING)
            return NULL;
    }
}

// The lock is also an input of its own, and its damage is reported there.
ProjectLock lock_of(Project *project) {
    Arena *arena = project->arena;
    if (project->lock.folder)
        return project->lock;
    const char *path = find_lock(arena, project->kinds, project->input_folder);
    FileStatus status = {0};
    Str bytes = {0};
    project->lock.folder = path ? path_parent(arena, path) : project->input_folder;
    if (path && !file_status(path, &status) && status.size >> 20 < LIMIT_LOCK_MIB &&
        !file_read_start(arena, path, status.size, &bytes))
        project->lock.lock = lock_read(arena, bytes, &(Damage){0});
    return project->lock;
}
