#include "read/sources.h"

#include "base/bounds.h"
#include "base/file.h"
#include "base/path.h"
#include "project/root.h"
#include "read/script/script.h"

#include <dirent.h>
#include <stdlib.h>

Source *source_from_text(Arena *arena, const char *path, Str text) {
    Source *source = arena_new(arena, Source);
    *source = (Source){path, text};
    while (text.size) {
        Str line = str_split(&text, '\n');
        line.size -= str_ends_with(line, STR("\r"));
        vec_push(arena, &source->lines, line);
    }
    return source;
}

Str source_line(const Source *source, uint32_t line) {
    return line >= 1 && line <= source->lines.count ? source->lines.items[line - 1] : STR("");
}

const char *shown_path(Arena *arena, const char *working_folder, const char *path) {
    const char *absolute = path_join(arena, working_folder, path);
    const char *below = path_below(working_folder, absolute);
    return below ? below : absolute;
}

// Where the library's own part of a portable path starts, or NULL if the path is the user's.
static const char *library_part(const char *path) {
    static const char *const install_folders[] = {"/site-packages/", "/dist-packages/"};
    // PyTorch also runs from a checkout. A folder that is merely called "torch" may be the user's.
    static const char *const pytorch[] = {
        "/torch/nn/",     "/torch/jit/",          "/torch/autograd/", "/torch/onnx/",
        "/torch/ao/",     "/torch/functional.py", "/torch/_",         "/torch/tensor.py",
        "/torch/export/", "/torch/fx/",           "/torch/utils/_"};
    for (size_t i = 0; i < countof(install_folders); i++)
        if (strstr(path, install_folders[i]))
            return strstr(path, install_folders[i]) + strlen(install_folders[i]);
    for (size_t i = 0; i < countof(pytorch); i++)
        if (strstr(path, pytorch[i]))
            return strstr(path, pytorch[i]) + 1;
    const char *windows = strstr(path, "/Lib/");
    if (windows && path[2] == ':' &&
        (strcasestr(path, "python") || strcasestr(path, "conda") || strstr(path, "/envs/")))
        return windows + 1;
    if (strstr(path, "/lib/python3"))
        return strstr(path, "/lib/python3") + strlen("/lib/");
    // TorchScript's built-in functions, the code that FX generates, and Python's own.
    bool is_generated = equals(path, "/<string>") || starts_with(path, "/<eval_with_key") ||
                        starts_with(path, "/<frozen ");
    return is_generated ? path + 1 : NULL;
}

static const char *library_part_of(Arena *arena, const char *recorded_path) {
    return library_part(format(arena, "/%s", path_portable(arena, recorded_path)));
}

const char *library_relative(Arena *arena, const char *recorded_path) {
    const char *part = library_part_of(arena, recorded_path);
    return part ? part : recorded_path;
}

// Found at the first need, since most inputs name no other file.
static Strings quotable_folders(SourceFinder *finder) {
    Arena *arena = finder->arena;
    Strings *folders = &finder->quotable_folders;
    if (folders->count)
        return *folders;
    vec_push(arena, folders, project_root(arena, finder->working_folder));
    if (!finder->input_is_stream)
        vec_push(arena, folders, project_root(arena, finder->input_folder));
    for (uint32_t i = 0; i < finder->maps.count; i++) {
        const char *mapped = real_path(arena, finder->maps.items[i].new_prefix);
        if (mapped)
            vec_push(arena, folders, mapped);
    }
    return *folders;
}

bool may_quote(SourceFinder *finder, const char *path) {
    if (finder->trusts_paths)
        return true;
    Strings folders = quotable_folders(finder);
    for (uint32_t i = 0; i < folders.count; i++)
        if (is_inside(finder->arena, folders.items[i], path))
            return true;
    return false;
}

// An input chooses the path, so it must not reach a file that is no Python, by a link either.
static bool is_quotable_source(SourceFinder *finder, const char *path) {
    if (!path_has_extension(path, "py") || !is_regular_file(path))
        return false;
    const char *target = real_path(finder->arena, path);
    return target && path_has_extension(target, "py") && may_quote(finder, path);
}

static const Source *load_source(SourceFinder *finder, const char *path) {
    Arena *arena = finder->arena;
    File file;
    if (!is_quotable_source(finder, path) || file_open(path, &file) != 0)
        return NULL;
    const Script *script = NULL;
    if (file.bytes.size >> 20 < LIMIT_SOURCE_MIB)
        script =
            script_read(arena, path, (Str){str_copy(arena, file.bytes), file.bytes.size}).script;
    file_close(&file);
    return script ? source_from_text(arena, shown_path(arena, finder->working_folder, path),
                                     script->text)
                  : NULL;
}

static int is_python(const struct dirent *entry) { return ends_with(entry->d_name, ".py"); }

static Sources load_folder(SourceFinder *finder, const char *folder) {
    Sources sources = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_python, alphasort);
    for (int i = 0; i < count; i++) {
        const char *path = path_join(finder->arena, folder, entries[i]->d_name);
        const Source *source = i < LIMIT_NEARBY_SOURCES ? load_source(finder, path) : NULL;
        if (source)
            vec_push(finder->arena, &sources, source);
        free(entries[i]);
    }
    free((void *)entries);
    return sources;
}

Sources python_files_in(SourceFinder *finder, const char *folder) {
    Sources *sources = map_get(&finder->by_folder, str_from(folder));
    if (!sources) {
        sources = arena_new(finder->arena, Sources);
        *sources = load_folder(finder, folder);
        map_put(finder->arena, &finder->by_folder, str_from(folder), sources);
    }
    return *sources;
}

// By the longest prefix that matches. NULL if none does.
static const char *mapped_path(const SourceFinder *finder, const char *path) {
    const char *mapped = NULL;
    size_t longest = 0;
    for (uint32_t i = 0; i < finder->maps.count; i++) {
        const char *prefix = path_portable(finder->arena, finder->maps.items[i].old_prefix);
        const char *rest = equals(path, prefix) ? "" : path_below(prefix, path);
        if (rest && strlen(prefix) > longest) {
            longest = strlen(prefix);
            mapped = path_join(finder->arena, finder->maps.items[i].new_prefix, rest);
        }
    }
    return mapped;
}

static const Source *find_by_suffix(SourceFinder *finder, const char *path) {
    const Source *source = path[0] == '/' ? load_source(finder, path) : NULL;
    for (Str suffix = str_from(path); !source && suffix.size; str_split(&suffix, '/')) {
        if (suffix.data[0] == '/')
            continue;
        source = load_source(finder, path_join(finder->arena, finder->working_folder, suffix.data));
        if (!source)
            source =
                load_source(finder, path_join(finder->arena, finder->input_folder, suffix.data));
    }
    return source;
}

static Recorded resolve(SourceFinder *finder, const char *recorded_path) {
    enum { LONGEST_PATH = 4096 };
    if (strlen(recorded_path) > LONGEST_PATH)
        return (Recorded){0};
    const char *path = path_portable(finder->arena, recorded_path);
    const char *mapped = mapped_path(finder, path);
    // Mapping a whole project must not claim the virtual environment inside it.
    if (library_part_of(finder->arena, mapped ? mapped : path))
        return (Recorded){.is_library = true};
    return (Recorded){.source =
                          mapped ? load_source(finder, mapped) : find_by_suffix(finder, path)};
}

const Recorded *look_up_recorded(SourceFinder *finder, const char *recorded_path) {
    Recorded *recorded = map_get(&finder->by_recorded_path, str_from(recorded_path));
    if (!recorded) {
        recorded = arena_new(finder->arena, Recorded);
        *recorded = resolve(finder, recorded_path);
        map_put(finder->arena, &finder->by_recorded_path, str_from(recorded_path), recorded);
    }
    return recorded;
}

SourceFinder source_finder(Arena *arena, const char *working_folder, const char *input_path,
                           PathMaps maps) {
    const char *input_folder = path_parent(arena, path_join(arena, working_folder, input_path));
    return (SourceFinder){arena, working_folder, input_folder, .maps = maps,
                          .input_is_stream =
                              equals(input_path, "-") || !is_regular_file(input_path)};
}
