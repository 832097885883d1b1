#include "project/project.h"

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

static const Source *load_source(Project *project, const char *path) {
    const Source *source = open_source(project, path);
    return source && !source->damage ? source : NULL;
}

// By the longest prefix that matches. NULL if none does.
static const char *mapped_path(const Project *project, const char *path) {
    const char *mapped = NULL;
    size_t longest = 0;
    for (uint32_t i = 0; i < project->maps.count; i++) {
        const char *prefix = path_portable(project->arena, project->maps.items[i].old_prefix);
        const char *rest = equals(path, prefix) ? "" : path_below(prefix, path);
        if (rest && strlen(prefix) > longest) {
            longest = strlen(prefix);
            mapped = path_join(project->arena, project->maps.items[i].new_prefix, rest);
        }
    }
    return mapped;
}

static const Source *find_by_suffix(Project *project, const char *path) {
    const Source *source = path[0] == '/' ? load_source(project, path) : NULL;
    for (Str suffix = str_from(path); !source && suffix.size; str_split(&suffix, '/')) {
        if (suffix.data[0] == '/')
            continue;
        source =
            load_source(project, path_join(project->arena, project->working_folder, suffix.data));
        if (!source)
            source =
                load_source(project, path_join(project->arena, project->input_folder, suffix.data));
    }
    return source;
}

static Recorded resolve(Project *project, const char *recorded_path) {
    enum { LONGEST_PATH = 4096 };
    if (strlen(recorded_path) > LONGEST_PATH)
        return (Recorded){0};
    const char *path = path_portable(project->arena, recorded_path);
    const char *mapped = mapped_path(project, path);
    // Mapping a whole project must not claim the virtual environment inside it.
    if (library_part_of(project->arena, mapped ? mapped : path))
        return (Recorded){.is_library = true};
    return (Recorded){.source =
                          mapped ? load_source(project, mapped) : find_by_suffix(project, path)};
}

const Recorded *look_up_recorded(Project *project, const char *recorded_path) {
    Recorded *recorded = map_get(&project->recorded_paths, str_from(recorded_path));
    if (!recorded) {
        recorded = arena_new(project->arena, Recorded);
        *recorded = resolve(project, recorded_path);
        map_put(project->arena, &project->recorded_paths, str_from(recorded_path), recorded);
    }
    return recorded;
}

const Frame *user_frame(Project *project, Stack stack) {
    for (uint32_t i = 0; i < stack.count; i++)
        if (!look_up_recorded(project, stack.items[i].file)->is_library)
            return &stack.items[i];
    return NULL;
}

typedef enum { CODE_MACHINERY, CODE_FUNCTIONAL, CODE_LAYER, CODE_MODEL } LibraryCode;

static LibraryCode kind_of_code(Arena *arena, const Frame *frame) {
    Str path = str_from(library_relative(arena, frame->file));
    if (is_one_of(path, "torch/nn/modules/module.py torch/nn/modules/container.py"))
        return CODE_MACHINERY;
    if (str_equals(path, STR("torch/nn/functional.py")))
        return CODE_FUNCTIONAL;
    if (str_equals(path, STR("torch/utils/checkpoint.py")))
        return CODE_LAYER;
    Str package = str_split(&path, '/');
    if (str_equals(package, STR("torch")))
        return is_one_of(str_split(&path, '/'), "nn ao") ? CODE_LAYER : CODE_MACHINERY;
    bool is_python = !path.size || str_starts_with(package, STR("python3"));
    return is_python ||
                   is_one_of(package, "Lib exportlint mpmath numpy onnx onnx_ir onnxscript sympy")
               ? CODE_MACHINERY
               : CODE_MODEL;
}

// A library's own line says more than that of a layer which it calls.
const Frame *library_frame(Project *project, Stack stack) {
    const Frame *user = user_frame(project, stack);
    const Frame *in_torch = NULL;
    bool has_layer = false;
    for (uint32_t i = 0; i < stack.count && &stack.items[i] != user; i++) {
        LibraryCode kind = kind_of_code(project->arena, &stack.items[i]);
        if (kind == CODE_MODEL)
            return &stack.items[i];
        if (kind != CODE_MACHINERY && !in_torch)
            in_torch = &stack.items[i];
        has_layer |= kind == CODE_LAYER;
    }
    return has_layer ? in_torch : NULL;
}

// "nets/unet.py" for "__torch__.nets.unet.___torch_mangle_1.Up". Empty for a class of __main__.
static const char *module_path(Arena *arena, Str qualified) {
    Buf path = {.arena = arena};
    for (Str part = str_split(&qualified, '.'); qualified.size; part = str_split(&qualified, '.')) {
        if (!is_one_of(part, "__torch__ __main__") &&
            !str_starts_with(part, STR("___torch_mangle"))) {
            buf_separate(&path, "/");
            buf_add(&path, part);
        }
    }
    return path.size ? format(arena, "%s.py", buf_text(&path)) : "";
}

// NULL unless exactly one file beside the input defines it.
static const Source *find_script(Project *project, Str name) {
    Sources nearby = sources_in(project, project->input_folder);
    const Source *script = NULL;
    for (uint32_t i = 0; i < nearby.count; i++) {
        if (!defines(nearby.items[i], PY_CLASS, name))
            continue;
        if (script)
            return NULL;
        script = nearby.items[i];
    }
    return script;
}

const Source *find_class_source(Project *project, Str qualified) {
    Str name = str_after_last(qualified, '.');
    const char *path = module_path(project->arena, qualified);
    const Source *source =
        *path ? look_up_recorded(project, path)->source : find_script(project, name);
    return source && defines(source, PY_CLASS, name) ? source : NULL;
}
