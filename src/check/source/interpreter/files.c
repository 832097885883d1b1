// os.path, pathlib and sys.path, as far as scripts use them to find their project's modules.
#include "check/source/interpreter/interpreter.h"

bool is_path(const Term *term) {
    return term_is(term, TERM_INSTANCE) && !term->inner && equals(term->text, "pathlib.Path");
}

const char *path_of(const Term *term) {
    return string_of(is_path(term) ? positional(term->args, 0) : term);
}

// `text` is NULL if it is unknown.
static Term *new_path(Machine *m, const char *text) {
    Args *args = arena_new(m->arena, Args);
    add_arg(m, args, NULL, new_string(m, text));
    return new_instance(m, "pathlib.Path", args);
}

static const char *joined(Machine *m, const char *start, const Args *args) {
    for (uint32_t i = 0; start && i < args->list.count; i++) {
        const char *part = path_of(args->list.items[i].value);
        start = part ? path_join(m->arena, start, part) : NULL;
    }
    return args->has_star ? NULL : start;
}

static const char *absolute(Machine *m, const char *path) {
    return path ? path_join(m->arena, m->imports->project->working_folder, path) : NULL;
}

static const char *parent(Machine *m, const char *path) {
    return path ? path_parent(m->arena, path) : NULL;
}

Term *call_path_function(Machine *m, const char *name, const Args *args) {
    const char *first = path_of(positional(args, 0));
    Str word = str_from(name);
    if (equals(name, "pathlib.Path"))
        return new_path(m, joined(m, ".", args));
    if (is_one_of(word, "sys.path.append sys.path.insert") && args->list.count) {
        const char *folder = path_of(vec_last(args->list).value);
        if (folder)
            add_import_root(m->imports, folder, ends_with(name, "insert"));
        return new_term(m, TERM_NONE);
    }
    if (equals(name, "os.path.join"))
        return new_string(m, joined(m, ".", args));
    if (equals(name, "os.path.dirname"))
        return new_string(m, parent(m, first));
    if (is_one_of(word, "os.path.abspath os.path.realpath os.path.normpath"))
        return new_string(m, ends_with(name, "normpath") ? first : absolute(m, first));
    return NULL;
}

Term *call_path_method(Machine *m, Term *path, const char *name, const Args *args) {
    if (is_one_of(str_from(name), "resolve absolute"))
        return new_path(m, absolute(m, path_of(path)));
    if (equals(name, "as_posix"))
        return new_string(m, path_of(path));
    return equals(name, "joinpath") ? new_path(m, joined(m, path_of(path), args)) : NULL;
}

Term *path_attribute(Machine *m, const Term *path, Str name) {
    const char *text = path_of(path);
    if (is_one_of(name, "parent"))
        return new_path(m, parent(m, text));
    if (!is_one_of(name, "parents") || !text || *text != '/')
        return NULL;
    Term *parents = new_term(m, TERM_TUPLE);
    while (!equals(text, "/"))
        vec_push(m->arena, &parents->items, new_path(m, text = parent(m, text)));
    return parents;
}
