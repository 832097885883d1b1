// Registrations act from wherever they run, so the project's index is asked about the modules that
// were followed, and about those that they import only for what importing does.
#include "check/source/source.h"

static Sources nearby_sources(Machine *m) {
    Imports *imports = m->imports;
    for (uint32_t i = 0, count = imports->modules.count; i < count; i++)
        if (map_get(&m->modules, str_from(imports->modules.items[i]->absolute)))
            load_imports(imports, imports->modules.items[i]);
    return imports->modules;
}

static Answer *remembered(Machine *m, const char *question, bool *is_new) {
    Answer *known = map_get(&m->check->registered, str_from(question));
    *is_new = !known;
    if (!known) {
        known = arena_new(m->arena, Answer);
        map_put(m->arena, &m->check->registered, str_from(question), known);
    }
    return known;
}

bool project_mentions(Machine *m, const char *prefix) {
    bool is_new = false;
    Sources sources = nearby_sources(m);
    Answer *known = remembered(m, format(m->arena, "%u %s", sources.count, prefix), &is_new);
    if (is_new)
        *known = answer(code_mentions(sources, prefix));
    return *known == ANSWER_YES;
}

static Answer registers(Machine *m, RegistrationKind kind, Str name, int opset) {
    bool is_new = false;
    Answer *known =
        remembered(m, format(m->arena, "%d:%d:%s", kind, opset, str_copy(m->arena, name)), &is_new);
    if (is_new)
        *known = find_registration(m->arena, nearby_sources(m), kind, name, opset).answer;
    return *known;
}

Answer registers_symbolic(Machine *m, const char *op) {
    return registers(m, REGISTERS_SYMBOLIC, str_from(without_overload(m->arena, op)), 0);
}

static bool has_named_keys(const Term *table) {
    for (uint32_t i = 0; i < table->keys.count; i++)
        if (!py_is(table->keys.items[i]->made.node, PY_ATTRIBUTE))
            return false;
    return table->kind == TERM_DICT && !table->is_open;
}

Answer registers_translation(Machine *m, const char *op) {
    const SourceExport *export = m->export;
    Str name = str_from(without_overload(m->arena, op));
    if (export->setting.exporter == EXPORTER_TORCHSCRIPT)
        return registers(m, REGISTERS_SYMBOLIC, name,
                         export->knows_opset ? export->setting.target.opset : 0);
    Answer found = export->translations ? registers(m, REGISTERS_TRANSLATION, name, 0) : ANSWER_NO;
    if (found != ANSWER_UNKNOWN || !has_named_keys(export->translations))
        return found;
    // Every key is spelled out somewhere, so an operator that no file names is not among them.
    Str space = str_split(&name, ':');
    const char *key = format(m->arena, "torch.ops.%s.%s", str_copy(m->arena, space),
                             str_copy(m->arena, registry_name(str_drop(name, 1))));
    return project_mentions(m, key) ? ANSWER_UNKNOWN : ANSWER_NO;
}

Answer registers_class(Machine *m, Str name) { return registers(m, REGISTERS_PYTREE, name, 0); }
