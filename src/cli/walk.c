#include "cli/cli.h"
#include "read/detect/detect.h"

// Most files with these extensions are no input of ours, and a data set may have a million.
#define TEXT_EXTENSIONS "txt"
#define TENSOR_EXTENSIONS "pt pth"
// These are, whatever they hold.
#define SAVED_MODEL_EXTENSIONS MODEL_EXTENSIONS " " ARCHIVE_EXTENSIONS

enum {
    // Where this many texts or tensor files in a row held no model, the folder is a data set.
    DATA_SET_MISSES = 256,
    // The most that a subfolder adds to that count, so that a data set does not hide its siblings.
    SUBFOLDER_MISSES = 16,
    // A graph is looked for this far into a text. An archive shows at once what it is.
    TEXT_SAMPLE = 1 << 20,
    ARCHIVE_SAMPLE = 4 << 10,
    // An ignored folder is searched this far for models to count.
    IGNORED_ENTRIES = 2000,
    IGNORED_FOLDER_BYTES = 256 << 10,
};

typedef struct {
    Arena *arena;
    Configs *configs;
    bool only_sources;
    Walk walk;
    Map seen;        // The index of each file, by its FileId.
    Strings ignored; // Models.
    size_t unread;   // Files of data sets.
    const char *first_data_set;
} Walker;

typedef struct {
    const char *path; // As the user would write it.
    const char *real_path;
    size_t text_misses, tensor_misses;
    Arena *scratch; // Lives while the folder is walked.
    bool is_build;  // Its subfolders are passed over.
} Folder;

static const char *cannot_read(Walker *w, const char *path, const char *cause) {
    return format(w->arena, "cannot read %s: %s", path, cause);
}

static void fail(Walker *w, const char *path, const char *cause) {
    vec_push(w->arena, &w->walk.failures, cannot_read(w, path, cause));
}

static Str key_of(const FileStatus *status) {
    return (Str){(const char *)&status->id, sizeof status->id};
}

static void add_file(Walker *w, const char *path, const FileStatus *status, bool was_picked) {
    bool is_guess = !was_picked && !path_has_extension(path, MODEL_EXTENSIONS);
    uint32_t *index = map_get(&w->seen, key_of(status));
    if (index && *index < w->walk.files.count) {
        w->walk.files.items[*index].is_guess &= is_guess;
        return;
    }
    index = arena_new(w->arena, uint32_t);
    *index = w->walk.files.count;
    Str key = {str_copy(w->arena, key_of(status)), sizeof status->id};
    map_put(w->arena, &w->seen, key, index);
    vec_push(w->arena, &w->walk.files, ((Candidate){str_copy(w->arena, str_from(path)), is_guess}));
}

// A file that cannot be read is kept, so that its job says why.
static bool is_worth_reading(const char *path, const FileStatus *status) {
    if (!path_has_extension(path, TEXT_EXTENSIONS " " TENSOR_EXTENSIONS))
        return true;
    size_t most = path_has_extension(path, TEXT_EXTENSIONS) ? TEXT_SAMPLE : ARCHIVE_SAMPLE;
    Arena scratch = {0};
    Str start;
    int error = file_read_start(&scratch, path, status->size < most ? status->size : most, &start);
    bool is_worth = error || may_hold_model(&scratch, start);
    arena_free(&scratch);
    return is_worth;
}

static bool holds(Arena *arena, const char *folder, const char *name) {
    return is_regular_file(format(arena, "%s/%s", folder, name));
}

// Installed packages ship models of their own.
static bool holds_packages(Arena *arena, const char *folder, const char *name) {
    if (is_one_of(str_from(name), "node_modules site-packages dist-packages __pycache__ "
                                  "__pypackages__") ||
        ends_with(name, ".egg-info"))
        return true;
    return (holds(arena, folder, "pyvenv.cfg") || holds(arena, folder, "conda-meta/history") ||
            holds(arena, folder, "CACHEDIR.TAG")) &&
           !holds(arena, folder, "__init__.py");
}

static bool holds_source(Arena *arena, const char *folder) {
    FolderEntries entries = {0};
    list_folder(arena, folder, &entries);
    for (uint32_t i = 0; i < entries.count; i++)
        if (entries.items[i].name[0] != '.' &&
            path_has_extension(entries.items[i].name, SOURCE_EXTENSIONS))
            return true;
    return false;
}

static bool is_configured_for_build(Arena *arena, const char *folder) {
    return holds(arena, folder, "CMakeCache.txt") || holds(arena, folder, "build.ninja");
}

// It holds copies of the user's source.
static bool is_build_folder(Arena *arena, const char *folder, const char *name) {
    return (is_one_of(str_from(name), "build _build dist") ||
            is_configured_for_build(arena, folder)) &&
           !holds(arena, folder, "__init__.py");
}

// Packaging tools put their copies in subfolders, so build/export.py was written there.
static bool holds_own_scripts(Arena *arena, const char *build_folder) {
    return !is_configured_for_build(arena, build_folder) && holds_source(arena, build_folder);
}

// Exports often go to an ignored or build folder. Only names are looked at, nearest first, and no
// long list.
static void note_models_in(Walker *w, Arena *scratch, const char *top) {
    Strings folders = {0};
    vec_push(scratch, &folders, top);
    for (size_t next = 0, listed = 0; next < folders.count && listed < IGNORED_ENTRIES; next++) {
        FileStatus status;
        FolderEntries entries = {0};
        if (file_status(folders.items[next], &status) == 0 && status.size <= IGNORED_FOLDER_BYTES)
            list_folder(scratch, folders.items[next], &entries);
        listed += entries.count;
        for (uint32_t i = 0; i < entries.count; i++) {
            FolderEntry entry = entries.items[i];
            const char *path = format(scratch, "%s/%s", folders.items[next], entry.name);
            if (entry.name[0] == '.')
                continue;
            if (entry.kind == FILE_FOLDER && !holds_packages(scratch, path, entry.name))
                vec_push(scratch, &folders, path);
            else if (path_has_extension(path, SAVED_MODEL_EXTENSIONS))
                vec_push(w->arena, &w->ignored, str_copy(w->arena, str_from(path)));
        }
    }
}

static Folder entry_of(const Folder *folder, const char *name) {
    const char *parent = equals(folder->real_path, "/") ? "" : folder->real_path;
    return (Folder){format(folder->scratch, "%s/%s", folder->path, name),
                    format(folder->scratch, "%s/%s", parent, name)};
}

// A link to the latest checkpoint often outlives it, and need not fail the check.
static void report_broken_link(Walker *w, const char *path, int error) {
    const char *cause = format(w->arena, "it is a broken link (%s)", strerror(error));
    if (path_has_extension(path, TENSOR_EXTENSIONS))
        vec_push(w->arena, &w->walk.remarks, cannot_read(w, path, cause));
    else if (!path_has_extension(path, TEXT_EXTENSIONS))
        fail(w, path, cause);
}

// Links to files are followed, as a model cache needs; links to folders are not, so no walk loops.
// Returns whether the file may be an input.
static bool visit_file(Walker *w, const Folder *folder, FolderEntry entry) {
    Folder file = entry_of(folder, entry.name);
    if (is_excluded(w->configs, file.path, false))
        return false;
    bool ignored = is_ignored(&w->configs->ignores, file.real_path, false);
    if (ignored && !path_has_extension(file.path, SAVED_MODEL_EXTENSIONS " " TENSOR_EXTENSIONS))
        return false;
    FileStatus status;
    int error = file_status(file.path, &status);
    if (error && !ignored && entry.kind == FILE_LINK)
        report_broken_link(w, file.path, error);
    else if (error && !ignored)
        fail(w, file.path, strerror(error));
    if (status.kind != FILE_REGULAR || !is_worth_reading(file.path, &status))
        return false;
    if (ignored)
        vec_push(w->arena, &w->ignored, str_copy(w->arena, str_from(file.path)));
    else
        add_file(w, file.path, &status, false);
    return true;
}

static bool is_named_like_model(const char *name) {
    static const char *const words[] = {"graph",  "model", "program", "export",
                                        "script", "trace", "jit"};
    for (size_t i = 0; i < countof(words); i++)
        if (strcasestr(name, words[i]))
            return true;
    return false;
}

// `misses` counts the files of this sort that have just been opened in vain.
static void visit_possible_data(Walker *w, Folder *folder, FolderEntry entry, size_t *misses) {
    if (*misses < DATA_SET_MISSES) {
        *misses = visit_file(w, folder, entry) ? 0 : *misses + 1;
    } else if (is_named_like_model(entry.name)) {
        visit_file(w, folder, entry);
    } else if (!w->unread++) {
        w->first_data_set = path_normalize(w->arena, folder->path);
    }
}

static void walk_folder(Walker *w, Folder *folder);

static size_t inherited_misses(size_t misses) { return misses < DATA_SET_MISSES ? 0 : misses; }
static size_t passed_up(size_t misses) {
    return misses < SUBFOLDER_MISSES ? misses : SUBFOLDER_MISSES;
}

static void walk_subfolder(Walker *w, Folder *parent, Folder *folder) {
    uint32_t found = w->walk.files.count;
    folder->text_misses = inherited_misses(parent->text_misses);
    folder->tensor_misses = inherited_misses(parent->tensor_misses);
    walk_folder(w, folder);
    bool had_input = w->walk.files.count > found;
    parent->text_misses = had_input ? 0 : parent->text_misses + passed_up(folder->text_misses);
    parent->tensor_misses =
        had_input ? 0 : parent->tensor_misses + passed_up(folder->tensor_misses);
}

static void visit_subfolder(Walker *w, Folder *parent, const char *name) {
    Folder folder = entry_of(parent, name);
    if (holds_packages(parent->scratch, folder.path, name) ||
        is_excluded(w->configs, folder.path, false))
        return;
    folder.is_build = is_build_folder(parent->scratch, folder.path, name);
    if (!parent->is_build &&
        (!folder.is_build || holds_own_scripts(parent->scratch, folder.path)) &&
        !is_ignored(&w->configs->ignores, folder.real_path, true)) {
        walk_subfolder(w, parent, &folder);
    } else if (!w->only_sources) {
        Arena scratch = {0};
        note_models_in(w, &scratch, folder.path);
        arena_free(&scratch);
    }
}

static void visit_entry(Walker *w, Folder *folder, FolderEntry entry) {
    const char *wanted = w->only_sources ? SOURCE_EXTENSIONS : INPUT_EXTENSIONS " " TEXT_EXTENSIONS;
    if (entry.kind == FILE_FOLDER)
        visit_subfolder(w, folder, entry.name);
    else if (!path_has_extension(entry.name, wanted))
        return;
    else if (path_has_extension(entry.name, TEXT_EXTENSIONS))
        visit_possible_data(w, folder, entry, &folder->text_misses);
    else if (path_has_extension(entry.name, TENSOR_EXTENSIONS))
        visit_possible_data(w, folder, entry, &folder->tensor_misses);
    else
        visit_file(w, folder, entry);
}

static void walk_folder(Walker *w, Folder *folder) {
    Arena scratch = {0};
    FolderEntries entries;
    folder->scratch = &scratch;
    int error = list_folder(&scratch, folder->path, &entries);
    if (error)
        fail(w, folder->path, strerror(error));
    for (uint32_t i = 0; i < entries.count; i++)
        if (entries.items[i].name[0] != '.')
            visit_entry(w, folder, entries.items[i]);
    arena_free(&scratch);
    folder->scratch = NULL;
}

static void walk_named_folder(Walker *w, const char *path) {
    const char *real = real_path(w->arena, path);
    if (!real)
        real = path_join(w->arena, w->configs->working_folder, path);
    walk_folder(w, &(Folder){path, real});
}

static void visit_named(Walker *w, const char *path) {
    bool was_picked = equals(path, "-") || !w->configs->options->force_exclude;
    if (!was_picked && is_excluded(w->configs, path, true))
        return;
    FileStatus status = {0};
    int error = equals(path, "-") ? 0 : file_status(path, &status);
    if (error)
        fail(w, path, strerror(error));
    else if (status.kind == FILE_FOLDER)
        walk_named_folder(w, path);
    else if (status.kind == FILE_DEVICE)
        fail(w, path, "it is a device");
    else if (was_picked || status.kind != FILE_REGULAR || is_worth_reading(path, &status))
        add_file(w, path, &status, was_picked);
}

// One that was also named, or was reached through a link, is checked after all.
static size_t count_ignored_models(Walker *w) {
    size_t count = 0;
    for (uint32_t i = 0; i < w->ignored.count; i++) {
        FileStatus *status = arena_new(w->arena, FileStatus);
        if (file_status(w->ignored.items[i], status) == 0 && status->kind == FILE_REGULAR)
            count += map_add(w->arena, &w->seen, key_of(status));
    }
    return count;
}

Walk walk_paths(Configs *configs, Strings paths) {
    Arena *arena = configs->arena;
    Walker walker = {arena, configs};
    for (uint32_t i = 0; i < paths.count; i++)
        visit_named(&walker, paths.items[i]);
    if (configs->options->with_sources) {
        walker.only_sources = true;
        walk_named_folder(&walker, ".");
    }
    walker.walk.ignored_models = count_ignored_models(&walker);
    if (walker.unread)
        vec_push(arena, &walker.walk.remarks,
                 format(arena, "did not open %s of what looks like a data set, starting in %s",
                        format_count(arena, walker.unread, "file"), walker.first_data_set));
    return walker.walk;
}

// A log or a call record tells of a past run, and would fail every check after the code was mended.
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
    case INPUT_DAMAGED_LOCK:
    case INPUT_DAMAGED_SOURCE:
        return true;
    case INPUT_DAMAGED_ARCHIVE: // One that starts as a checkpoint does never became a candidate.
        return path_has_extension(candidate.path, ARCHIVE_EXTENSIONS " " TENSOR_EXTENSIONS);
    case INPUT_EMPTY: // What a script leaves that fails before it writes.
        return path_has_extension(candidate.path, ARCHIVE_EXTENSIONS " ir");
    default:
        return false;
    }
}
