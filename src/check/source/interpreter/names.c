// Variables, modules and imports. An import is followed only when its name is read.
#include "check/source/interpreter/interpreter.h"

#include <ctype.h>

// A module runs as if at the start of the program, whatever branch first needs it.
Term *run_module(Machine *m, const Source *source, const char *name) {
    Term *module = map_get(&m->modules, str_from(source->absolute));
    if (module)
        return module;
    module = new_term(m, TERM_MODULE);
    module->made = (Syntax){source};
    module->members = new_table(m, NULL, false);
    map_put(m->arena, &m->modules, str_from(source->absolute), module);
    Machine outer = *m;
    Activation frame = {m->frame, module, module->members, .depth = m->depth};
    m->frame = &frame;
    m->is_import_unsure |= is_unsure(m);
    m->import_guard = strongest_guard(m);
    m->path = (Path){0};
    m->export = NULL;
    table_set(m, module->members, STR("__name__"), new_string(m, name));
    table_set(m, module->members, STR("__file__"), new_string(m, source->absolute));
    PyModules cells = syntax_of(source);
    for (uint32_t i = 0; i < cells.count; i++)
        run_block(m, cells.items[i].body);
    m->trail.count = outer.trail.count;
    m->frame = outer.frame;
    m->node = outer.node;
    m->path = outer.path;
    m->is_import_unsure = outer.is_import_unsure;
    m->import_guard = outer.import_guard;
    m->export = outer.export;
    m->cut = outer.frame ? outer.cut : m->cut; // What an import lacks, its values carry.
    m->step_limit = outer.step_limit + (m->steps - outer.steps); // The importer does not pay.
    return module;
}

// __version__, TORCH_1_13, is_torch_greater_or_equal, _HAS_DYNAMO, is_onnx_available
static bool names_a_version(Str name) {
    static const char *const words[] = {"is_torch", "torch_1", "torch_2",  "torch1", "torch2",
                                        "torch_g",  "torch_l", "pytorch_", "_has_",  "available"};
    enum { SHORTEST = 6, LONGEST = 60 };
    char lower[LONGEST + 1] = "";
    if (name.size < SHORTEST || name.size > LONGEST)
        return false;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = (char)tolower((unsigned char)name.data[i]);
    if (!strpbrk(lower, "hv")) // Each of the words has one, and most names have neither.
        return false;
    for (size_t i = 0; i < countof(words); i++)
        if (strstr(lower, words[i]))
            return !strstr(lower, "tracing");
    return strstr(lower, "version") && !strstr(lower, "opset");
}

static Term *external_named(Machine *m, const char *name) {
    static const struct {
        const char *inner, *public;
    } homes[] = {{"torch.nn.modules.", "torch.nn."},
                 {"torch.nn.parallel.", "torch.nn."},
                 {"torch.nn.parameter.", "torch.nn."},
                 {"torch.functional.", "torch."},
                 {"torch.autograd.function.", "torch.autograd."}};
    Str last = str_after_last(str_from(name), '.');
    for (size_t i = 0; i < countof(homes); i++)
        if (starts_with(name, homes[i].inner) &&
            (isupper((unsigned char)*last.data) || equals(homes[i].public, "torch.")))
            name = format(m->arena, "%s%s", homes[i].public, last.data);
    if (equals(name, "typing.TYPE_CHECKING"))
        return new_answer(m, ANSWER_NO);
    Term *patch = map_get(&m->patched, str_from(name));
    if (patch)
        return patch;
    Term *term =
        new_external(m, equals(name, "torch.onnx.utils.export") ? "torch.onnx.export" : name);
    term->is_version = names_a_version(last) && !starts_with(name, "torch.cuda.");
    return term;
}

Term *external_attribute(Machine *m, const Term *external, Str name) {
    if (strlen(external->text) + name.size > LONGEST_STRING)
        return new_unknown(m);
    Buf dotted = {.arena = m->arena};
    buf_puts(&dotted, external->text);
    buf_putc(&dotted, '.');
    buf_add(&dotted, name);
    Term *term = external_named(m, buf_text(&dotted));
    term->is_version |= external->is_version;
    return term;
}

static const Source *imported_source(Machine *m, const Term *import) {
    return find_module(m->imports, import->made.source, (uint32_t)import->integer,
                       str_from(import->text));
}

static Term *unread_module(Machine *m, const Source *source, Str name) {
    Gap *gap = new_gap(m, MSG_INCOMPLETE_ANALYSIS_UNREAD_MODULE);
    gap->name = str_copy(m->arena, name);
    gap->cause = source->damage;
    return with_gap(new_unknown(m), gap);
}

static Term *follow_import(Machine *m, Term *import) {
    Str name = import->keys.count ? str_from(import->keys.items[0]->text) : STR("");
    const Source *source = imported_source(m, import);
    if (source && source->damage)
        return unread_module(m, source, str_from(import->text));
    if (!source && !import->integer) {
        Term *library = external_named(m, import->text);
        return name.size ? external_attribute(m, library, name) : library;
    }
    Term *module = source ? run_module(m, source, import->text) : NULL;
    Term *found = module && name.size ? module_attribute(m, module, name) : module;
    return found ? found : new_unknown(m);
}

Term *import_by_name(Machine *m, const char *name) {
    const char *own = string_of(table_get(m->frame->module->members, STR("__name__")));
    if (own && equals(name, own))
        return m->frame->module;
    Term *import = new_term(m, TERM_IMPORT);
    import->text = name;
    return *name && !is_too_deep(m) ? follow_import(m, import) : new_unknown(m);
}

Term *import_file(Machine *m, const char *path) {
    const Source *source = find_module_file(m->imports, path);
    return source && !source->damage && !is_too_deep(m) ? run_module(m, source, path) : NULL;
}

// NULL for an import that leads back to itself, as `from . import sub` in a package does.
static Term *followed(Machine *m, Term *term) {
    if (!term || term->is_open || (term->kind != TERM_IMPORT && term->kind != TERM_CHOICE))
        return term_is(term, TERM_IMPORT) ? NULL : term;
    if (term->kind == TERM_CHOICE) {
        for (uint32_t i = 0; i < term->items.count; i++) {
            Term *item = term->items.items[i];
            if (item->kind == TERM_IMPORT)
                term->items.items[i] = (item = followed(m, item)) ? item : new_unknown(m);
        }
        return term;
    }
    if (!term->inner && is_too_deep(m))
        return with_gap(new_unknown(m), m->cut);
    if (!term->inner) {
        term->is_open = true;
        m->depth++;
        const Gap *gap = m->path.gap; // An import is the same whichever trip first needs it.
        m->path.gap = NULL;
        term->inner = follow_import(m, term);
        m->path.gap = gap;
        m->depth--;
        term->is_open = false;
    }
    return term->inner;
}

static bool may_provide(Machine *m, const Term *import, Str name) {
    const Source *source = imported_source(m, import);
    return source && (import->inner || str_contains(source->file->code, name) ||
                      str_contains(source->file->code, STR("import *")));
}

static Term *from_star_imports(Machine *m, Term *module, Str name) {
    Term *found = NULL;
    if (module->is_open || is_too_deep(m))
        return NULL;
    module->is_open = true; // Modules may import each other.
    m->depth++;
    for (uint32_t i = module->items.count; i-- && !found && has_budget(m); m->steps++) {
        Term *import = module->items.items[i];
        Term *source = may_provide(m, import, name) ? followed(m, import) : NULL;
        if (term_is(source, TERM_MODULE))
            found = module_attribute(m, source, name);
        else if (is_one_of(str_from(import->text), "torch.onnx torch.export") &&
                 is_one_of(name, "export dynamo_export"))
            found = external_attribute(m, external_named(m, import->text), name);
    }
    m->depth--;
    module->is_open = false;
    if (!found && module->items.count && !has_budget(m))
        cut_short(m, BOUND_STEPS);
    return found;
}

Term *module_attribute(Machine *m, Term *module, Str name) {
    Term *found = followed(m, table_get(module->members, name));
    const Source *source = found ? NULL : find_submodule(m->imports, module->made.source, name);
    if (source)
        return source->damage ? unread_module(m, source, name)
                              : run_module(m, source, str_copy(m->arena, name));
    return found ? found : from_star_imports(m, module, name);
}

Term *module_of_variables(Machine *m, const PyNode *node) {
    if (node->kind == PY_CALL && py_is_name(node->call.callee, "globals"))
        return m->frame->module;
    if (node->kind != PY_ATTRIBUTE || !str_equals(node->attribute.name, STR("__dict__")) ||
        !py_dotted_name(m->arena, node).size)
        return NULL;
    Term *owner = evaluate_node(m, node->attribute.value);
    return owner->kind == TERM_MODULE ? owner : NULL;
}

Term *read_name(Machine *m, Str name) {
    Term *found = NULL;
    for (const Table *scope = m->frame->scope; scope && !found; scope = scope->outer)
        found = followed(m, table_get(scope, name));
    if (!found)
        found = from_star_imports(m, m->frame->module, name);
    if (!found)
        found = new_external(m, str_copy(m->arena, name));
    bool is_flag = is_vague(found) || found->kind == TERM_BOOL || found->kind == TERM_EXTERNAL;
    if (is_flag && !found->is_version && names_a_version(name)) {
        found = copy_term(m, found);
        found->is_version = true;
    }
    return found;
}

void write_name(Machine *m, Str name, Term *value) {
    Table *shared = map_get(&m->frame->shared, name);
    table_set(m, shared ? shared : m->frame->scope, name, value);
}

void share_name(Machine *m, Str name, bool is_global) {
    Table *scope = m->frame->scope->outer;
    while (scope && scope->outer && (is_global || !table_get(scope, name)))
        scope = scope->outer;
    if (scope)
        map_put(m->arena, &m->frame->shared, name, scope);
}

static bool is_setting(const Slot *slot) {
    const Term *value = slot->value;
    return value && value->kind >= TERM_NONE && value->kind <= TERM_STRING &&
           !str_starts_with(slot->name, STR("__"));
}

void forget_settings(Machine *m, Table *variables) {
    for (uint32_t i = 0; i < variables->slots.count; i++)
        if (is_setting(variables->slots.items[i]))
            table_set(m, variables, variables->slots.items[i]->name, new_unknown(m));
}

typedef struct {
    Machine *m;
    Table *globals;
} GlobalSearch;

static bool forget_declared(const PyNode *node, void *context) {
    const GlobalSearch *search = context;
    py_each(name, node->kind == PY_GLOBAL ? node->sequence.items : NULL) {
        table_set(search->m, search->globals, name->text, new_unknown(search->m));
    }
    return node->kind >= PY_IF;
}

void forget_globals_of(Machine *m, const Term *function) {
    const PyNode *node = function->made.node;
    if (py_is(node, PY_FUNCTION) && str_contains(node->text, STR("global ")))
        py_walk(node->function.body, forget_declared,
                &(GlobalSearch){m, function->content->members});
}

// `from local_settings import *` overrides what stands above it. A library's names are others.
static void import_all(Machine *m, Term *import) {
    Term *module = m->frame->module;
    const Source *source = imported_source(m, import);
    vec_push(m->arena, &module->items, import);
    if (!source && !is_known_library(str_from(import->text)))
        forget_settings(m, module->members);
    for (uint32_t i = 0; source && i < module->members->slots.count; i++) {
        const Slot *slot = module->members->slots.items[i];
        if (is_setting(slot) && defines(source, PY_ASSIGN, slot->name))
            table_set(m, module->members, slot->name, new_unknown(m));
    }
}

static bool has_own_decorator(Str code) {
    for (size_t at; (at = str_find(code, STR("\n@"))) != STR_NOT_FOUND;) {
        code = str_drop(code, at + strlen("\n@"));
        size_t size = 0;
        while (size < code.size && is_word(code.data[size]))
            size++;
        if (!is_one_of(str_take(code, size), "torch dataclass dataclasses functools lru_cache "
                                             "cache contextmanager contextlib overload"))
            return true;
    }
    return false;
}

// A statement at the top level such as `MODELS["a"] = A`, `nets.A.forward = f` or `register(A)`.
static bool changes_other_objects(Str code) {
    while (code.size) {
        Str line = str_split(&code, '\n');
        size_t size = 0;
        while (size < line.size && is_word(line.data[size]))
            size++;
        if (size && size < line.size && is_any_of(line.data[size], ".[(") &&
            !is_one_of(str_take(line, size), "sys os warnings logging logger print torch np cv2"))
            return true;
    }
    return false;
}

static bool may_register(const Source *source, const void *no_subject) {
    (void)no_subject;
    Str code = source->file->code;
    return is_package(source) || has_own_decorator(code) || changes_other_objects(code);
}

static void run_if_registering(Machine *m, const Source *source, Str name, bool is_sure) {
    if (source && !map_get(&m->modules, str_from(source->absolute)) && !is_too_deep(m) &&
        (is_sure || test_once(source, may_register, NULL)))
        run_module(m, source, str_copy(m->arena, name));
}

// A module that is imported and never mentioned again is there for what importing it does.
static bool is_unused(const Source *importer, const void *subject) {
    const PyNode *alias = subject;
    Str rest = str_between(str_end(alias->text), str_end(importer->file->code));
    Str name = alias->alias.as.size ? alias->alias.as : alias->alias.name;
    return is_word(*name.data) && !is_package(importer) && !str_contains(rest, name);
}

// Scripts and packages import modules for what they register or patch, so those cannot wait to be
// read.
static void fill_registries(Machine *m, const PyNode *statement, const PyNode *alias) {
    const Source *importer = here(m).source;
    bool is_for_effects = test_once(importer, is_unused, alias);
    if (!is_for_effects && !is_package(importer) && importer != m->imports->modules.items[0])
        return;
    bool is_from = statement->kind == PY_IMPORT_FROM;
    Str name = is_from ? statement->import.module : alias->alias.name, rest = name;
    uint32_t level = is_from ? statement->import.level : 0;
    const Source *source = NULL;
    do {
        Str path = str_between(name.data, str_end(str_split(&rest, '.')));
        source = find_module(m->imports, importer, level, path);
        run_if_registering(m, source, path, is_for_effects && !is_from);
    } while (source && rest.size);
    if (source && is_from && *alias->alias.name.data >= 'a')
        run_if_registering(m, find_submodule(m->imports, source, alias->alias.name),
                           alias->alias.name, is_for_effects);
}

void run_import(Machine *m, const PyNode *statement) {
    bool is_from = statement->kind == PY_IMPORT_FROM;
    py_each(alias, statement->import.aliases) {
        Str name = alias->alias.name, rest = name;
        Str bound = alias->alias.as.size ? alias->alias.as : str_split(&rest, '.');
        Term *import = new_term(m, TERM_IMPORT);
        import->integer = is_from ? statement->import.level : 0;
        import->text = str_copy(m->arena, is_from                ? statement->import.module
                                          : alias->alias.as.size ? name
                                                                 : bound);
        fill_registries(m, statement, alias);
        if (str_equals(name, STR("*"))) {
            import_all(m, import);
            continue;
        }
        if (is_from)
            vec_push(m->arena, &import->keys, new_string(m, str_copy(m->arena, name)));
        write_name(m, bound, import);
    }
}
