#include "read/classes.h"

static bool defines_class(const Source *source, Str name) {
    for (uint32_t i = 0; i < source->lines.count; i++) {
        Str line = str_trim(source->lines.items[i]);
        Str rest = str_drop(line, strlen("class "));
        if (str_starts_with(line, STR("class ")) && str_starts_with(rest, name) &&
            rest.size > name.size && !is_word(rest.data[name.size]))
            return true;
    }
    return false;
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
static const Source *find_script(SourceFinder *finder, Str name) {
    Sources nearby = python_files_in(finder, finder->input_folder);
    const Source *script = NULL;
    for (uint32_t i = 0; i < nearby.count; i++) {
        if (!defines_class(nearby.items[i], name))
            continue;
        if (script)
            return NULL;
        script = nearby.items[i];
    }
    return script;
}

const Source *find_class_source(SourceFinder *finder, Str qualified) {
    Str name = str_after_last(qualified, '.');
    const char *path = module_path(finder->arena, qualified);
    const Source *source =
        *path ? look_up_recorded(finder, path)->source : find_script(finder, name);
    return source && defines_class(source, name) ? source : NULL;
}
