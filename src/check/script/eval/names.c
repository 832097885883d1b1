// Variables, modules and imports. An import is followed only when its name is read.
#include "check/script/eval/machine.h"

#include <ctype.h>

// A module runs as if at the start of the program, whatever branch first needs it.
Term *run_module(Machine *m, Unit *unit, const char *name) {
    Term *module = map_get(&m->modules, str_from(unit->path));
    if (module)
        return module;
    module = new_term(m, TERM_MODULE);
    module->made = (Syntax){unit};
    module->members = new_table(m, NULL, false);
    map_put(m->arena, &m->modules, str_from(unit->path), module);
    Machine outer = *m;
    Activation frame = {m->frame, module, module->members};
    m->frame = &frame;
    m->path = (Path){0};
    m->export = NULL;
    table_set(m, module->members, STR("__name__"), new_string(m, name));
    for (uint32_t i = 0; i < parsed(m->project, unit)->cells.count; i++)
        run_block(m, unit->cells.items[i].body);
    m->trail.count = outer.trail.count;
    m->frame = outer.frame;
    m->node = outer.node;
    m->path = outer.path;
    m->export = outer.export;
    return module;
}

static bool contains_folded(Str text, const char *word) {
    size_t size = strlen(word);
    for (; text.size >= size; text = str_drop(text, 1))
        if (tolower((unsigned char)*text.data) == *word && strncasecmp(text.data, word, size) == 0)
            return true;
    return false;
}

// __version__, TORCH_1_13, is_torch_greater_or_equal, _HAS_DYNAMO, is_onnx_available
static bool names_a_version(Str name) {
    static const char *const words[] = {"is_torch", "torch_1", "torch_2",  "torch1", "torch2",
                                        "torch_g",  "torch_l", "pytorch_", "_has_",  "available"};
    for (size_t i = 0; i < countof(words); i++)
        if (contains_folded(name, words[i]))
            return !contains_folded(name, "tracing");
    return contains_folded(name, "version") && !contains_folded(name, "opset");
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
    Term *patch = map_get(&m->patched, str_from(name));
    if (patch)
        return patch;
    Term *term =
        new_external(m, equals(name, "torch.onnx.utils.export") ? "torch.onnx.export" : name);
    term->is_version = names_a_version(last) && !starts_with(name, "torch.cuda.");
    return term;
}

Term *external_attribute(Machine *m, const Term *external, Str name) {
    if (strlen(external->text) + name.size > LIMIT_STRING_BYTES)
        return new_unknown(m);
    const char *dotted = format(m->arena, "%s.%s", external->text, str_copy(m->arena, name));
    Term *term = external_named(m, dotted);
    term->is_version |= external->is_version;
    return term;
}

static Term *follow_import(Machine *m, Term *import) {
    Str module_name = str_from(import->text);
    Str name = import->keys.count ? str_from(import->keys.items[0]->text) : STR("");
    Unit *unit = find_module(m->project, import->made.unit, (uint32_t)import->integer, module_name);
    if (!unit && !import->integer) {
        Term *library = external_named(m, import->text);
        return name.size ? external_attribute(m, library, name) : library;
    }
    Term *module = unit ? run_module(m, unit, import->text) : NULL;
    Term *found = module && name.size ? module_attribute(m, module, name) : module;
    return found ? found : new_unknown(m);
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
    if (!term->inner && m->depth < LIMIT_EVALUATION_DEPTH) {
        term->is_open = true;
        m->depth++;
        term->inner = follow_import(m, term);
        m->depth--;
        term->is_open = false;
    }
    return term->inner;
}

static Term *from_star_imports(Machine *m, Term *module, Str name) {
    Term *found = NULL;
    if (module->is_open || m->depth >= LIMIT_EVALUATION_DEPTH)
        return NULL;
    module->is_open = true; // Modules may import each other.
    m->depth++;
    for (uint32_t i = module->items.count; i-- && !found && has_budget(m); m->steps++) {
        Term *source = followed(m, module->items.items[i]);
        if (term_is(source, TERM_MODULE))
            found = module_attribute(m, source, name);
    }
    m->depth--;
    module->is_open = false;
    return found;
}

Term *module_attribute(Machine *m, Term *module, Str name) {
    Term *found = followed(m, table_get(module->members, name));
    Unit *unit = found ? NULL : find_submodule(m->project, module->made.unit, name);
    if (unit)
        return run_module(m, unit, str_copy(m->arena, name));
    return found ? found : from_star_imports(m, module, name);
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
        if (str_equals(name, STR("*"))) {
            vec_push(m->arena, &m->frame->module->items, import);
            continue;
        }
        if (is_from)
            vec_push(m->arena, &import->keys, new_string(m, str_copy(m->arena, name)));
        write_name(m, bound, import);
    }
}
