// The versions that a project works with: those in its Python environment, else those that it pins.
#include "project/project.h"

#include <fnmatch.h>

// A lock file of a thousand packages takes about 4 MiB.
enum { LIMIT_LOCK_FILE_BYTES = 32 << 20, LIMIT_INCLUDED_FILES = 64 };

// What a folder says, or else the nearest above it in its project.
typedef struct {
    Environment installed, pinned;
} FolderVersions;

static bool is_empty(Environment environment) {
    for (Package package = 0; package < PACKAGE_COUNT; package++)
        if (environment.packages[package].version)
            return false;
    return true;
}

static Environment environment_or(Environment environment, Environment fallback) {
    for (Package package = 0; package < PACKAGE_COUNT; package++)
        if (!environment.packages[package].version)
            environment.packages[package] = fallback.packages[package];
    return environment;
}

// The answer is copied to `arena`, and outlives the claims.
static Environment settle(Arena *arena, const Claims *claims) {
    Environment environment = {0};
    for (Package package = 0; package < PACKAGE_COUNT; package++) {
        const Claim *claim = agreed_version(claims, package);
        if (claim)
            environment.packages[package] = (FoundVersion){
                str_copy(arena, claim->version), printable(arena, str_from(claim->source))};
    }
    return environment;
}

static FolderEntries entries_of(Arena *arena, const char *folder) {
    FolderEntries entries = {0};
    return list_folder(arena, folder, &entries) ? (FolderEntries){0} : entries;
}

static Environment installed_under(Project *project, const char *prefix, const char *source) {
    Arena *arena = project->arena;
    Claims claims = {arena, source};
    FolderEntries pythons = entries_of(arena, path_join(arena, prefix, "lib"));
    for (uint32_t i = 0; i < pythons.count; i++) {
        FolderEntry python = pythons.items[i];
        if (!starts_with(python.name, "python3") || python.kind != FILE_FOLDER)
            continue;
        const char *site = format(arena, "%s/lib/%s/site-packages", prefix, python.name);
        FolderEntries entries = entries_of(arena, site);
        for (uint32_t j = 0; j < entries.count; j++)
            read_distribution_name(&claims, str_from(entries.items[j].name));
    }
    return settle(project->environments->arena, &claims);
}

// One with none of the packages, such as pre-commit's own, is not the project's.
static Environment active_environment(Project *project) {
    static const char *const variables[] = {"VIRTUAL_ENV", "CONDA_PREFIX"};
    EnvironmentCache *cache = project->environments;
    for (size_t i = 0; i < countof(variables) && !cache->knows_active; i++) {
        const char *prefix = environment_variable(variables[i]);
        if (prefix && *prefix && is_empty(cache->active))
            cache->active = installed_under(project, prefix, "the active environment");
    }
    cache->knows_active = true;
    return cache->active;
}

// Empty unless it is a regular file, since a pipe would block.
static Str text_of(Arena *arena, const char *path) {
    FileStatus status;
    Str bytes = {0};
    if (file_status(path, &status) || status.kind != FILE_REGULAR ||
        status.size > LIMIT_LOCK_FILE_BYTES)
        return STR("");
    return file_read_start(arena, path, status.size, &bytes) ? STR("") : decode_text(arena, bytes);
}

typedef void PinReader(Claims *claims, Str text);

// Reads what the file includes too, as far as that is in the folder. `name` is relative to that.
static void read_pins(Claims *claims, const char *folder, const char *name, PinReader *read,
                      Map *done) {
    Arena *arena = claims->arena;
    const char *path = path_join(arena, folder, name);
    claims->source = name;
    claims->included = (Strings){0};
    read(claims, text_of(arena, path));
    Strings included = claims->included;
    for (uint32_t i = 0; i < included.count && done->count < LIMIT_INCLUDED_FILES; i++) {
        const char *real =
            real_path(arena, path_join(arena, path_parent(arena, path), included.items[i]));
        const char *below = real ? path_below(folder, real) : NULL;
        if (below && map_add(arena, done, str_from(real)))
            read_pins(claims, folder, below, read, done);
    }
}

static Environment pinned_in(Project *project, const char *folder) {
    static const struct {
        const char *pattern;
        PinReader *read;
    } kinds[] = {
        {"uv.lock", read_lock_file},
        {"poetry.lock", read_lock_file},
        {"pdm.lock", read_lock_file},
        {"pylock*.toml", read_lock_file},
        {"*requirements*.txt", read_requirements},
        {"pyproject.toml", read_pyproject},
    };
    Arena *arena = project->arena;
    FolderEntries entries = entries_of(arena, folder);
    Environment pinned = {0};
    for (size_t kind = 0; kind < countof(kinds); kind++) {
        Claims claims = {arena};
        Map done = {0};
        for (uint32_t i = 0; i < entries.count; i++)
            if (fnmatch(kinds[kind].pattern, entries.items[i].name, FNM_PERIOD) == 0)
                read_pins(&claims, folder, entries.items[i].name, kinds[kind].read, &done);
        pinned = environment_or(pinned, settle(project->environments->arena, &claims));
    }
    return pinned;
}

// `root` is NULL until it is needed.
static FolderVersions versions_in(Project *project, const char *folder, const char *root) {
    EnvironmentCache *cache = project->environments;
    FolderVersions *found = map_get(&cache->by_folder, str_from(folder));
    if (found)
        return *found;
    found = arena_new(cache->arena, FolderVersions);
    static const char *const names[] = {".venv", "venv"};
    for (size_t i = 0; i < countof(names) && is_empty(found->installed); i++)
        found->installed =
            installed_under(project, path_join(project->arena, folder, names[i]), names[i]);
    found->pinned = pinned_in(project, folder);
    root = root ? root : known_root(project->arena, project->kinds, folder);
    if (!equals(root, folder) && path_below(root, folder)) {
        FolderVersions above = versions_in(project, path_parent(project->arena, folder), root);
        found->installed = is_empty(found->installed) ? above.installed : found->installed;
        found->pinned = environment_or(found->pinned, above.pinned);
    }
    map_put(cache->arena, &cache->by_folder, str_from(str_copy(cache->arena, str_from(folder))),
            found);
    return *found;
}

static Environment environment_from(Project *project, const char *folder) {
    const char *real = real_folder(project->kinds, folder);
    FolderVersions found = real ? versions_in(project, real, NULL) : (FolderVersions){0};
    Environment active = active_environment(project);
    return environment_or(is_empty(active) ? found.installed : active, found.pinned);
}

Environment environment_of(Project *project) {
    Environment own = {0};
    if (!project->environments)
        return own;
    if (!project->input_is_stream)
        own = environment_from(project, project->input_folder);
    return is_empty(own) ? environment_from(project, project->working_folder) : own;
}
