// The versions that a project works with: those in its Python environment, else those that it pins.
#include "project/project.h"

#include <fnmatch.h>

// A lock file of a thousand packages takes about 4 MiB.
enum { LIMIT_LOCK_FILE_BYTES = 32 << 20, LIMIT_INCLUDED_FILES = 64 };

// What each kind of file in each folder claims, the nearest and the most exact first.
typedef Vec(Claims) RankedClaims;

// What a folder and those above it in its project say.
typedef struct {
    Environment installed; // In the nearest environment.
    RankedClaims claims;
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

// A copy in `arena`, which outlives the texts that were read.
static Claims keep_claims(Arena *arena, const Claims *claims) {
    Claims kept = {0};
    for (uint32_t i = 0; i < claims->list.count; i++) {
        Claim claim = claims->list.items[i];
        claim.version = str_from(str_copy(arena, claim.version));
        claim.source = printable(arena, str_from(claim.source));
        vec_push(arena, &kept.list, claim);
    }
    return kept;
}

// Of kept claims. A pin that a higher rank rules out is stale, or is for something else.
static FoundVersion first_pin(const Claims *ranked, uint32_t count, Package package) {
    for (uint32_t rank = 0; rank < count; rank++) {
        const Claim *pin = agreed_version(&ranked[rank], package);
        for (uint32_t higher = 0; higher < rank && pin; higher++)
            pin = rules_out(&ranked[higher], pin) ? NULL : pin;
        if (pin)
            return (FoundVersion){pin->version.data, pin->source};
    }
    return (FoundVersion){0};
}

static Environment settle(const Claims *ranked, uint32_t count) {
    Environment environment = {0};
    for (Package package = 0; package < PACKAGE_COUNT; package++)
        environment.packages[package] = first_pin(ranked, count, package);
    return environment;
}

static FolderEntries entries_of(Arena *arena, const char *folder) {
    FolderEntries entries = {0};
    return list_folder(arena, folder, &entries) ? (FolderEntries){0} : entries;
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

// The value in a line "key = value" of pyvenv.cfg.
static Str setting_of(Str settings, const char *keys) {
    while (settings.size) {
        Str line = str_split(&settings, '\n');
        if (is_one_of(str_trim(str_split(&line, '=')), keys))
            return str_trim(line);
    }
    return STR("");
}

// "python3.11", which is also how its folder starts. An upgrade leaves the old one's folder behind.
static const char *python_of(Arena *arena, Str settings) {
    Str version = setting_of(settings, "version version_info");
    const char *major = str_copy(arena, str_split(&version, '.'));
    const char *minor = str_copy(arena, str_split(&version, '.'));
    return *minor ? format(arena, "python%s.%s", major, minor) : "python3";
}

static void read_site_packages(Claims *claims, const char *prefix, const char *python) {
    Arena *arena = claims->arena;
    static const char *const sites[] = {"site-packages",
                                        "dist-packages"}; // Debian's is the second.
    FolderEntries folders = entries_of(arena, path_join(arena, prefix, "lib"));
    for (uint32_t i = 0; i < folders.count; i++) {
        FolderEntry folder = folders.items[i];
        bool is_shared = equals(folder.name, "python3");
        if (folder.kind != FILE_FOLDER || !(is_shared || starts_with(folder.name, python)))
            continue;
        for (size_t site = 0; site < countof(sites); site++) {
            FolderEntries entries =
                entries_of(arena, format(arena, "%s/lib/%s/%s", prefix, folder.name, sites[site]));
            for (uint32_t j = 0; j < entries.count; j++)
                read_distribution_name(claims, str_from(entries.items[j].name));
        }
    }
}

// A virtual environment may also see the packages of the Python that it was made from.
static Environment installed_under(Project *project, const char *prefix, const char *source) {
    Arena *arena = project->arena;
    Str settings = text_of(arena, path_join(arena, prefix, "pyvenv.cfg"));
    const char *home = str_copy(arena, setting_of(settings, "home"));
    bool sees_base = is_one_of(setting_of(settings, "include-system-site-packages"), "true True");
    const char *base = path_parent(arena, home);
    const char *prefixes[] = {prefix, path_join(arena, base, "local"), base};
    Environment found = {0};
    for (size_t i = 0; i < (sees_base && *home ? countof(prefixes) : 1); i++) {
        Claims claims = {arena, source, ANSWER_YES};
        read_site_packages(&claims, prefixes[i], python_of(arena, settings));
        Claims kept = keep_claims(project->environments->arena, &claims);
        found = environment_or(found, settle(&kept, 1));
    }
    return found;
}

// The first, unless only the second has PyTorch, or the first has nothing.
static Environment either_environment(Environment first, Environment second) {
    bool has_more =
        second.packages[PACKAGE_TORCH].version && !first.packages[PACKAGE_TORCH].version;
    return has_more || is_empty(first) ? second : first;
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

typedef void PinReader(Claims *claims, Str text);

// Reads what the file includes too, as far as that is in the project.
static void read_pins(Claims *claims, const char *root, const char *path, PinReader *read,
                      Map *done) {
    Arena *arena = claims->arena;
    claims->source = path_below(root, path);
    claims->applies = ANSWER_YES;
    claims->included = (Strings){0};
    read(claims, text_of(arena, path));
    Strings included = claims->included;
    for (uint32_t i = 0; i < included.count && done->count < LIMIT_INCLUDED_FILES; i++) {
        const char *real =
            real_path(arena, path_join(arena, path_parent(arena, path), included.items[i]));
        if (real && path_below(root, real) && map_add(arena, done, str_from(real)))
            read_pins(claims, root, real, read, done);
    }
}

static RankedClaims claims_in(Project *project, const char *folder, const char *root) {
    static const struct {
        const char *pattern;
        PinReader *read;
        const char *subfolder;
    } kinds[] = {
        {"uv.lock", read_lock_file},
        {"poetry.lock", read_lock_file},
        {"pdm.lock", read_lock_file},
        {"pylock*.toml", read_lock_file},
        {"requirements.txt", read_requirements},
        {"*requirements*.txt", read_requirements},
        {"pyproject.toml", read_pyproject},
        {"*.txt", read_requirements, "requirements"},
    };
    Arena *arena = project->arena, *lasting = project->environments->arena;
    FolderEntries own = entries_of(arena, folder);
    RankedClaims ranked = {0};
    for (size_t kind = 0; kind < countof(kinds); kind++) {
        const char *subfolder = kinds[kind].subfolder;
        const char *parent = subfolder ? path_join(arena, folder, subfolder) : folder;
        FolderEntries entries = subfolder ? entries_of(arena, parent) : own;
        Claims claims = {arena};
        Map done = {0};
        for (uint32_t i = 0; i < entries.count; i++)
            if (fnmatch(kinds[kind].pattern, entries.items[i].name, FNM_PERIOD) == 0)
                read_pins(&claims, root, path_join(arena, parent, entries.items[i].name),
                          kinds[kind].read, &done);
        if (claims.list.count)
            vec_push(lasting, &ranked, keep_claims(lasting, &claims));
    }
    return ranked;
}

// `root` is NULL until it is needed.
static FolderVersions versions_in(Project *project, const char *folder, const char *root) {
    EnvironmentCache *cache = project->environments;
    FolderVersions *found = map_get(&cache->by_folder, str_from(folder));
    if (found)
        return *found;
    found = arena_new(cache->arena, FolderVersions);
    root = root ? root : known_root(project->arena, project->kinds, folder);
    bool is_top = equals(root, folder) || !path_below(root, folder);
    root = is_top ? folder : root;
    static const char *const names[] = {".venv", "venv"};
    for (size_t i = 0; i < countof(names) && is_empty(found->installed); i++) {
        const char *prefix = path_join(project->arena, folder, names[i]);
        found->installed = installed_under(project, prefix, path_below(root, prefix));
    }
    found->claims = claims_in(project, folder, root);
    if (!is_top) {
        FolderVersions above = versions_in(project, path_parent(project->arena, folder), root);
        found->installed = is_empty(found->installed) ? above.installed : found->installed;
        for (uint32_t i = 0; i < above.claims.count; i++)
            vec_push(cache->arena, &found->claims, above.claims.items[i]);
    }
    map_put(cache->arena, &cache->by_folder, str_from(str_copy(cache->arena, str_from(folder))),
            found);
    return *found;
}

static FolderVersions versions_from(Project *project, const char *folder) {
    const char *real = real_folder(project->kinds, folder);
    return real ? versions_in(project, real, NULL) : (FolderVersions){0};
}

Environment environment_of(Project *project) {
    if (!project->environments)
        return (Environment){0};
    FolderVersions found = {0};
    if (!project->input_is_stream)
        found = versions_from(project, project->input_folder);
    if (is_empty(found.installed) && !found.claims.count)
        found = versions_from(project, project->working_folder);
    return environment_or(either_environment(active_environment(project), found.installed),
                          settle(found.claims.items, found.claims.count));
}
