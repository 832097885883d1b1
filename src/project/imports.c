#include "project/project.h"

static bool has_file(const Project *project, const char *path) {
    return known_kind(project->kinds, path) == FILE_REGULAR;
}

static bool has_folder(const Project *project, const char *path) {
    return known_kind(project->kinds, path) == FILE_FOLDER;
}

// Python looks beside the script. Projects also run from a folder above it, or install `src`.
static Strings import_roots(const Project *project, const char *folder) {
    Arena *arena = project->arena;
    Strings roots = {0};
    for (bool is_first = true;; is_first = false, folder = path_parent(arena, folder)) {
        bool has_initializer = has_file(project, path_join(arena, folder, "__init__.py"));
        if (is_first || !has_initializer)
            vec_push(arena, &roots, folder);
        if (!has_initializer && has_folder(project, path_join(arena, folder, "src")))
            vec_push(arena, &roots, path_join(arena, folder, "src"));
        bool is_below =
            !equals(folder, project->working_folder) && path_below(project->working_folder, folder);
        if (equals(folder, "/") || !(has_initializer || is_below))
            return roots;
    }
}

Imports imports_of(Project *project, const Source *script) {
    Imports imports = {project, import_roots(project, folder_of(project, script))};
    vec_push(project->arena, &imports.modules, script);
    return imports;
}

static void add_root(Imports *imports, const char *folder, bool comes_first) {
    Strings *roots = &imports->roots;
    for (uint32_t i = 0; i < roots->count; i++)
        if (equals(roots->items[i], folder))
            return;
    if (!has_folder(imports->project, folder) || !may_quote(imports->project, folder))
        return;
    vec_push(imports->project->arena, roots, folder);
    for (uint32_t i = roots->count - 1; comes_first && i; i--) {
        roots->items[i] = roots->items[i - 1];
        roots->items[i - 1] = folder;
    }
}

// A relative one starts where the script is run: in its own folder, or in the working folder.
void add_import_root(Imports *imports, const char *folder, bool comes_first) {
    Project *project = imports->project;
    const char *starts[] = {folder_of(project, imports->modules.items[0]), project->working_folder};
    for (size_t i = 0; i < countof(starts); i++)
        add_root(imports, path_join(project->arena, starts[i], folder),
                 comes_first && *folder == '/');
}

bool is_package(const Source *source) { return ends_with(source->absolute, "/__init__.py"); }

static const Source *load_module(Imports *imports, const char *stem) {
    Project *project = imports->project;
    Arena *arena = project->arena;
    const char *initializer = format(arena, "%s/__init__.py", stem);
    const char *path = has_file(project, initializer) ? initializer : format(arena, "%s.py", stem);
    if (imports->modules.count >= LIMIT_PROJECT_MODULES && has_file(project, path))
        return empty_source(project, path,
                            format(arena, "the script imports over %s modules",
                                   format_grouped(arena, LIMIT_PROJECT_MODULES)));
    const Source *source = open_source(project, path);
    return !source && has_folder(project, stem) ? empty_source(project, initializer, NULL) : source;
}

// The stem is a module's path without ".py" or "/__init__.py".
static const Source *module_at(Imports *imports, const char *stem) {
    Arena *arena = imports->project->arena;
    const Source **known = map_get(&imports->by_stem, str_from(stem));
    if (!known) {
        known = arena_new(arena, const Source *);
        *known = load_module(imports, stem);
        map_put(arena, &imports->by_stem, str_from(stem), (void *)known);
        if (*known && *known != imports->modules.items[0])
            vec_push(arena, &imports->modules, *known);
    }
    return *known;
}

static const Source *module_below(Imports *imports, const char *folder, Str dotted) {
    Arena *arena = imports->project->arena;
    char *relative = str_copy(arena, dotted);
    for (char *dot = strchr(relative, '.'); dot; dot = strchr(dot, '.'))
        *dot = '/';
    return module_at(imports, path_join(arena, folder, relative));
}

bool is_known_library(Str name) {
    return is_one_of(
        str_split(&name, '.'),
        "torch torchvision numpy onnx transformers typing math collections dataclasses "
        "functools itertools copy io os sys pathlib logging warnings abc enum");
}

// An installed package is a project of its own, and its neighbours are not part of it.
static bool is_foreign(Arena *arena, const char *root, const Source *importer, Str name) {
    return ends_with(root, "-packages") &&
           !path_below(path_join(arena, root, str_copy(arena, str_split(&name, '.'))),
                       importer->absolute);
}

const Source *find_module(Imports *imports, const Source *importer, uint32_t level, Str name) {
    Arena *arena = imports->project->arena;
    if (level) {
        const char *folder = folder_of(imports->project, importer);
        while (--level && !equals(folder, "/"))
            folder = path_parent(arena, folder);
        return module_below(imports, folder, name);
    }
    const Source *bare_folder = NULL;
    for (uint32_t i = 0; i < imports->roots.count && !is_known_library(name); i++) {
        const char *root = imports->roots.items[i];
        const Source *module =
            is_foreign(arena, root, importer, name) ? NULL : module_below(imports, root, name);
        if (!module || module == importer)
            continue;
        if (module->file->cells.count || module->damage)
            return module;
        bare_folder = bare_folder ? bare_folder : module;
    }
    return bare_folder;
}

const Source *find_module_file(Imports *imports, const char *path) {
    Project *project = imports->project;
    const char *starts[] = {project->working_folder, folder_of(project, imports->modules.items[0])};
    for (size_t i = 0; i < countof(starts) && ends_with(path, ".py"); i++) {
        Str file = str_from(path_join(project->arena, starts[i], path));
        if (has_file(project, file.data) && may_quote(project, file.data))
            return module_at(imports,
                             str_copy(project->arena, str_take(file, file.size - strlen(".py"))));
    }
    return NULL;
}

const Source *find_submodule(Imports *imports, const Source *package, Str name) {
    return is_package(package) ? module_below(imports, folder_of(imports->project, package), name)
                               : NULL;
}

void load_submodules(Imports *imports, const Source *package) {
    if (!package || !is_package(package))
        return;
    Sources sources = sources_in(imports->project, folder_of(imports->project, package));
    for (uint32_t i = 0; i < sources.count; i++) {
        Str file = str_after_last(str_from(sources.items[i]->absolute), '/');
        find_submodule(imports, package, str_split(&file, '.'));
    }
}

typedef struct {
    Imports *imports;
    const Source *importer;
} ImportLoader;

static bool load_import(const PyNode *node, void *context) {
    const ImportLoader *loader = context;
    if (node->kind == PY_IMPORT) {
        py_each(item, node->import.aliases) {
            find_module(loader->imports, loader->importer, 0, item->alias.name);
        }
    } else if (node->kind == PY_IMPORT_FROM) {
        const Source *from =
            find_module(loader->imports, loader->importer, node->import.level, node->import.module);
        py_each(item, from ? node->import.aliases : NULL) {
            find_submodule(loader->imports, from, item->alias.name);
        }
    } else if (is_one_of(py_called_name(node), "import_module __import__") &&
               py_is(node->call.arguments, PY_STRING)) {
        Str name = py_string_value(loader->imports->project->arena, node->call.arguments);
        find_module(loader->imports, loader->importer, 0, name);
    }
    return node->kind >= PY_EXPRESSION;
}

void load_imports(Imports *imports, const Source *importer) {
    if (map_add(imports->project->arena, &imports->loaded, str_from(importer->absolute)))
        walk_source(importer, load_import, &(ImportLoader){imports, importer});
}

static bool may_call(const Source *caller, Str module, Str package, Strings names) {
    Str code = caller->file->code, file = str_after_last(str_from(caller->absolute), '/');
    if (str_starts_with(file, STR("test_")) || str_ends_with(file, STR("_test.py")))
        return false;
    for (uint32_t i = 0; i < names.count; i++)
        if (str_contains(code, str_from(names.items[i])))
            return str_contains(code, module) || str_contains(code, package);
    return false;
}

// Its own folder, and each one above it in the project with the folders directly in that.
static Strings folders_near(Project *project, const char *folder) {
    Arena *arena = project->arena;
    const char *root = known_root(arena, project->kinds, project->working_folder);
    Strings folders = {0};
    vec_push(arena, &folders, folder);
    for (const char *below = folder; path_below(root, below) && !equals(root, below);
         below = folder) {
        folder = path_parent(arena, below);
        vec_push(arena, &folders, folder);
        FolderEntries entries = {0};
        list_folder(arena, folder, &entries);
        for (uint32_t i = 0; i < entries.count; i++) {
            const char *path = path_join(arena, folder, entries.items[i].name);
            if (entries.items[i].kind == FILE_FOLDER && *entries.items[i].name != '.' &&
                !equals(path, below))
                vec_push(arena, &folders, path);
        }
    }
    return folders;
}

Sources possible_callers(Project *project, const Source *source, Strings names) {
    const char *folder = folder_of(project, source);
    Str file = str_after_last(str_from(source->absolute), '/');
    Str module = str_split(&file, '.'), package = str_after_last(str_from(folder), '/');
    Strings folders = folders_near(project, folder);
    Sources callers = {0};
    for (uint32_t i = 0, searched = 0; i < folders.count && searched < LIMIT_NEARBY_SOURCES; i++) {
        Sources sources = sources_in(project, folders.items[i]);
        searched += sources.count;
        for (uint32_t j = 0; j < sources.count; j++)
            if (sources.items[j] != source && may_call(sources.items[j], module, package, names))
                vec_push(project->arena, &callers, sources.items[j]);
    }
    return callers;
}
