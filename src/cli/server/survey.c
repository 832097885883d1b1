#include "cli/server/server.h"

static uint64_t version_of_all(Strings paths) {
    uint64_t version = 0;
    for (uint32_t i = 0; i < paths.count; i++) {
        uint64_t own = file_version(paths.items[i]);
        version += own ? own * (str_hash(str_from(paths.items[i])) | 1) : 0;
    }
    return version;
}

// The configuration, lists of what to ignore, and files that pin a release.
static bool is_setting(const char *name) {
    return starts_with(name, ".exportlint.") || starts_with(name, "requirements") ||
           ends_with(name, ".lock") ||
           is_one_of(str_from(name), ".gitignore .ignore pyproject.toml");
}

static void watch_config(Listing *listing, Map *seen, const Config *config) {
    if (!config->path || !map_add(&listing->arena, seen, str_from(config->path)))
        return;
    vec_push(&listing->arena, &listing->settings, config->path);
    for (uint32_t i = 0; i < config->team_rule_files.count; i++)
        vec_push(&listing->arena, &listing->settings, config->team_rule_files.items[i]);
}

// A folder above the workspace, such as /tmp, changes too often to be watched itself.
static void watch_folders(Listing *listing, Map *seen, const Workspace *workspace,
                          const char *folder) {
    Arena *arena = &listing->arena;
    for (; map_add(arena, seen, str_from(folder)); folder = path_parent(arena, folder)) {
        bool is_ours = equals(folder, workspace->folder) || path_below(workspace->folder, folder);
        FolderEntries entries = {0};
        if (is_ours) {
            vec_push(arena, &listing->folders, folder);
            (void)list_folder(arena, folder, &entries);
        } else {
            vec_push(arena, &listing->settings, path_join(arena, folder, ".exportlint.yaml"));
            vec_push(arena, &listing->settings, path_join(arena, folder, LOCK_NAME));
        }
        for (uint32_t i = 0; i < entries.count; i++)
            if (is_setting(entries.items[i].name))
                vec_push(arena, &listing->settings,
                         path_join(arena, folder, entries.items[i].name));
        if (equals(folder, "/"))
            return;
    }
}

static void add_input(Listing *listing, Map *seen, const char *path, bool was_walked) {
    if (map_add(&listing->arena, seen, str_from(path)))
        vec_push(&listing->arena, &listing->inputs,
                 ((WatchedInput){path, was_walked, .staleness = STALE}));
}

// An open file is checked even if Git ignores it, but not if it is an installed library's.
static void find_inputs(Listing *listing, const Workspace *workspace, Configs *configs) {
    Arena *arena = &listing->arena;
    Map seen = {0};
    Candidates files = {0};
    if (workspace->is_walked)
        files = walk_paths(configs, (Strings){0}).files;
    add_locks(arena, workspace->folder, &files);
    for (uint32_t i = 0; i < files.count; i++) {
        const char *path = path_join(arena, workspace->folder, files.items[i].path);
        const char *target = is_link(path) ? real_path(arena, path) : path;
        if (target == path || (target && path_below(workspace->folder, target)))
            add_input(listing, &seen, target, true);
    }
    for (const Document *open = workspace->documents; open; open = open->next)
        if (library_relative(arena, open->path) == open->path &&
            !is_excluded(configs, open->path, true))
            add_input(listing, &seen, str_copy(arena, str_from(open->path)), false);
    for (uint32_t i = 0; i < listing->inputs.count; i++)
        map_put(arena, &listing->inputs_by_path, str_from(listing->inputs.items[i].path),
                &listing->inputs.items[i]);
}

// The walk has a configuration of its own. The jobs' is read only once its version is known, so
// that no change to it can slip in between.
static Listing *new_listing(const Workspace *workspace) {
    Arena own = {0};
    Listing *listing = arena_new(&own, Listing);
    listing->arena = own;
    Arena *arena = &listing->arena;
    Configs configs = open_configs(arena, &workspace->options, workspace->folder);
    find_inputs(listing, workspace, &configs);
    Map folders = {0}, config_paths = {0};
    watch_folders(listing, &folders, workspace, workspace->folder);
    watch_config(listing, &config_paths, configs.of_working_folder);
    for (uint32_t i = 0; i < listing->inputs.count; i++) {
        const char *path = listing->inputs.items[i].path;
        watch_folders(listing, &folders, workspace, path_parent(arena, path));
        watch_config(listing, &config_paths, config_for(&configs, path));
    }
    listing->settings_version = version_of_all(listing->settings);
    session_start(&listing->session, arena, &workspace->options);
    for (uint32_t i = 0; i < listing->inputs.count && listing->session.options; i++) {
        WatchedInput *input = &listing->inputs.items[i];
        bool is_source = path_has_extension(input->path, SOURCE_EXTENSIONS);
        input->job =
            session_plan(&listing->session, (Candidate){input->path, .is_guess = is_source});
    }
    return listing;
}

static void free_listing(Listing *listing) {
    if (!listing)
        return;
    for (uint32_t i = 0; i < listing->inputs.count; i++)
        arena_free(&listing->inputs.items[i].arena);
    Arena arena = listing->arena;
    arena_free(&arena);
}

// A file that comes or goes may change what any import means.
static void take_over_results(Listing *listing, Listing *old) {
    bool is_same = listing->settings_version == old->settings_version &&
                   listing->inputs.count == old->inputs.count;
    for (uint32_t i = 0; i < listing->inputs.count; i++) {
        WatchedInput *input = &listing->inputs.items[i];
        WatchedInput *earlier = map_get(&old->inputs_by_path, str_from(input->path));
        is_same &= earlier != NULL;
        if (!earlier)
            continue;
        earlier->path = input->path;
        earlier->was_walked = input->was_walked;
        earlier->job = input->job;
        *input = *earlier;
        earlier->arena = (Arena){0};
    }
    for (uint32_t i = 0; i < listing->inputs.count && !is_same; i++)
        mark_stale(&listing->inputs.items[i], STALE);
}

// The folders' version is from before the walk, so a file that is made during it causes another.
void walk_workspace(Workspace *workspace) {
    Listing *old = workspace->listing;
    (void)change_working_folder(workspace->folder); // It may have been deleted and cloned again.
    uint64_t folders_version = old ? version_of_all(old->folders) : 0;
    workspace->listing = new_listing(workspace);
    workspace->cache.environments = (EnvironmentCache){&workspace->listing->arena};
    workspace->listing->folders_version = folders_version;
    if (old)
        take_over_results(workspace->listing, old);
    free_listing(old);
    workspace->has_news = true;
}

// Many inputs depend on the same files.
static uint64_t version_now(Arena *arena, Map *versions, const char *path) {
    uint64_t *version = map_get(versions, str_from(path));
    if (!version) {
        version = arena_new(arena, uint64_t);
        *version = file_version(path);
        map_put(arena, versions, str_from(path), version);
    }
    return *version;
}

static void find_changed_inputs(Arena *arena, Listing *listing) {
    Map versions = {0};
    for (uint32_t i = 0; i < listing->inputs.count; i++) {
        WatchedInput *input = &listing->inputs.items[i];
        bool has_changed = version_now(arena, &versions, input->path) != input->version;
        for (uint32_t j = 0; j < input->editor.dependencies.count && !has_changed; j++) {
            Dependency dependency = input->editor.dependencies.items[j];
            has_changed = version_now(arena, &versions, dependency.path) != dependency.version;
        }
        if (has_changed)
            mark_stale(input, STALE);
    }
}

// A run's file is replaced by a rename, which changes its folder.
static void find_new_runs(Arena *arena, Workspace *workspace) {
    const char *runs = last_runs_folder(arena);
    uint64_t version = runs ? file_version(runs) : 0;
    if (version == workspace->runs_version)
        return;
    workspace->runs_version = version;
    arena_free(&workspace->runs_arena);
    workspace->last_runs = read_last_runs(&workspace->runs_arena, workspace->folder);
    workspace->has_news = true;
}

void survey_workspace(Workspace *workspace) {
    const Listing *listing = workspace->listing;
    if (version_of_all(listing->folders) != listing->folders_version ||
        version_of_all(listing->settings) != listing->settings_version)
        walk_workspace(workspace);
    Arena scratch = {0};
    find_changed_inputs(&scratch, workspace->listing);
    find_new_runs(&scratch, workspace);
    arena_free(&scratch);
}

void close_workspace(Workspace *workspace) {
    while (workspace->documents)
        close_document(&workspace->documents, workspace->documents);
    free_listing(workspace->listing);
    free_job_cache(&workspace->cache);
    arena_free(&workspace->runs_arena);
}
