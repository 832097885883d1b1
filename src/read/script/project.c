#include "read/script/project.h"

#include "base/bounds.h"
#include "base/file.h"
#include "base/path.h"

#include <sys/stat.h>

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

// Without a script, the damage says why.
static Input read_module(Arena *arena, const char *path) {
    File file;
    int error = file_open(path, &file);
    if (error)
        return (Input){.damage = {strerror(error)}};
    bool is_large = file.bytes.size >> 20 >= LIMIT_SOURCE_MIB;
    Input input =
        is_large
            ? (Input){.damage = {format(arena, "it is over the limit of %d MiB", LIMIT_SOURCE_MIB)}}
            : script_read(arena, path, (Str){str_copy(arena, file.bytes), file.bytes.size});
    file_close(&file);
    return input;
}

const Script *load_script(Arena *arena, const char *path) {
    return is_regular_file(path) ? read_module(arena, path).script : NULL;
}

static Unit *add_unit(Project *project, const Script *script, const char *path) {
    Arena *arena = project->finder->arena;
    Unit *unit = arena_new(arena, Unit);
    *unit = (Unit){script, path, path_parent(arena, path), ends_with(path, "/__init__.py")};
    vec_push(arena, &project->units, unit);
    return unit;
}

static Unit *add_empty_unit(Project *project, const char *path, const char *damage) {
    Script *empty = arena_new(project->finder->arena, Script);
    *empty = (Script){path, STR(""), STR("")};
    Unit *unit = add_unit(project, empty, path);
    unit->damage = damage;
    return unit;
}

static bool has_file(Arena *arena, const char *folder, const char *name) {
    return is_regular_file(path_join(arena, folder, name));
}

// Python looks beside the script. Projects also run from a folder above it, or install `src`.
static Strings import_roots(const SourceFinder *finder, const char *folder) {
    Arena *arena = finder->arena;
    Strings roots = {0};
    for (bool is_first = true;; is_first = false, folder = path_parent(arena, folder)) {
        bool is_package = has_file(arena, folder, "__init__.py");
        if (is_first || !is_package)
            vec_push(arena, &roots, folder);
        if (!is_package && is_folder(path_join(arena, folder, "src")))
            vec_push(arena, &roots, path_join(arena, folder, "src"));
        bool is_inside =
            !equals(folder, finder->working_folder) && path_below(finder->working_folder, folder);
        if (equals(folder, "/") || !(is_package || is_inside))
            return roots;
    }
}

Project project_around(SourceFinder *finder, const Script *script) {
    Arena *arena = finder->arena;
    Project project = {finder};
    Unit *unit = add_unit(&project, script, path_join(arena, finder->working_folder, script->path));
    project.roots = import_roots(finder, unit->folder);
    return project;
}

static Unit *load_unit(Project *project, const char *stem) {
    Arena *arena = project->finder->arena;
    const char *initializer = format(arena, "%s/__init__.py", stem);
    const char *path = is_regular_file(initializer) ? initializer : format(arena, "%s.py", stem);
    if (equals(path, project->units.items[0]->path))
        return project->units.items[0];
    if (!is_regular_file(path))
        return is_folder(stem) ? add_empty_unit(project, initializer, NULL) : NULL;
    if (project->units.count >= LIMIT_PROJECT_MODULES)
        return add_empty_unit(project, path,
                              format(arena, "the script imports over %s modules",
                                     format_grouped(arena, LIMIT_PROJECT_MODULES)));
    Input input = read_module(arena, path);
    return input.script ? add_unit(project, input.script, path)
                        : add_empty_unit(project, path, input.damage.cause);
}

// The stem is a module's path without ".py" or "/__init__.py".
static Unit *unit_at(Project *project, const char *stem) {
    Arena *arena = project->finder->arena;
    Unit **known = map_get(&project->by_stem, str_from(stem));
    if (!known) {
        known = arena_new(arena, Unit *);
        *known = load_unit(project, stem);
        map_put(arena, &project->by_stem, str_from(stem), (void *)known);
    }
    return *known;
}

static Unit *unit_below(Project *project, const char *folder, Str dotted) {
    Arena *arena = project->finder->arena;
    char *relative = str_copy(arena, dotted);
    for (char *dot = strchr(relative, '.'); dot; dot = strchr(dot, '.'))
        *dot = '/';
    return unit_at(project, path_join(arena, folder, relative));
}

// The checks know these by name, even where their source is at hand.
static bool is_known_library(Str name) {
    return is_one_of(
        str_split(&name, '.'),
        "torch torchvision numpy onnx transformers typing math collections dataclasses "
        "functools itertools copy io os sys pathlib logging warnings abc enum");
}

// An installed package is a project of its own, and its neighbours are not part of it.
static bool is_foreign(Arena *arena, const char *root, const Unit *importer, Str name) {
    const char *package = path_join(arena, root, str_copy(arena, str_split(&name, '.')));
    return ends_with(root, "-packages") && !path_below(package, importer->path);
}

Unit *find_module(Project *project, const Unit *importer, uint32_t level, Str name) {
    Arena *arena = project->finder->arena;
    if (level) {
        const char *folder = importer->folder;
        while (--level && !equals(folder, "/"))
            folder = path_parent(arena, folder);
        return unit_below(project, folder, name);
    }
    Unit *bare_folder = NULL;
    for (uint32_t i = 0; i < project->roots.count && !is_known_library(name); i++) {
        const char *root = project->roots.items[i];
        Unit *unit =
            is_foreign(arena, root, importer, name) ? NULL : unit_below(project, root, name);
        if (unit && (unit->script->cells.count || unit->damage) && unit != importer)
            return unit;
        if (unit && unit != importer && !bare_folder)
            bare_folder = unit;
    }
    return bare_folder;
}

Unit *find_submodule(Project *project, const Unit *package, Str name) {
    return package->is_package ? unit_below(project, package->folder, name) : NULL;
}

Unit *parsed(const Project *project, Unit *unit) {
    Arena *arena = project->finder->arena;
    for (uint32_t i = 0; !unit->is_parsed && i < unit->script->cells.count; i++)
        vec_push(arena, &unit->cells, py_parse(arena, unit->script->cells.items[i], 1));
    unit->is_parsed = true;
    return unit;
}

const Source *unit_source(const Project *project, Unit *unit) {
    const SourceFinder *finder = project->finder;
    if (!unit->source)
        unit->source = source_from_text(
            finder->arena, shown_path(finder->arena, finder->working_folder, unit->path),
            unit->script->text);
    return unit->source;
}

void walk_unit(const Project *project, Unit *unit, bool (*visit)(const PyNode *, void *),
               void *context) {
    for (uint32_t i = 0; i < parsed(project, unit)->cells.count; i++)
        py_walk(unit->cells.items[i].body, visit, context);
}
