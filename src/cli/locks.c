// A lock is an input of its own, so its exports are followed once, however many files they have.
#include "cli/cli.h"

typedef struct {
    const char *path; // NULL for none.
    Strings files;
} FoundLock;

void add_locks(Arena *arena, const char *working_folder, Candidates *files) {
    Map by_folder = {0}, by_path = {0}, named = {0};
    FileKinds kinds = {arena};
    Vec(FoundLock *) locks = {0};
    for (uint32_t i = 0; i < files->count; i++) {
        const char *path = path_join(arena, working_folder, files->items[i].path);
        if (ends_with(path, "/" LOCK_NAME))
            map_add(arena, &named, str_from(path));
        if (!path_has_extension(path, "py"))
            continue;
        const char *folder = path_parent(arena, path);
        FoundLock *lock = map_get(&by_folder, str_from(folder));
        if (!lock) {
            const char *found = find_lock(arena, &kinds, folder);
            lock = map_get(&by_path, str_from(found ? found : ""));
            if (!lock) {
                lock = arena_new(arena, FoundLock);
                lock->path = found;
                map_put(arena, &by_path, str_from(found ? found : ""), lock);
                vec_push(arena, &locks, lock);
            }
            map_put(arena, &by_folder, str_from(folder), lock);
        }
        vec_push(arena, &lock->files, path);
    }
    for (uint32_t i = 0; i < locks.count; i++) {
        const FoundLock *lock = locks.items[i];
        if (lock->path && !map_get(&named, str_from(lock->path)))
            vec_push(arena, files,
                     ((Candidate){shown_path(arena, working_folder, lock->path),
                                  .found_from = &lock->files}));
    }
}
