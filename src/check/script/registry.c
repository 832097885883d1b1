// Registrations act from wherever they run, so the project's syntax is searched for them: the
// modules that were read, and those that the script imports only for what importing does.
#include "check/script/review.h"

typedef struct {
    Machine *m;
    Str wanted;
    bool is_symbolic;
    Answer found;
    Unit *importer;
} Search;

static bool load_import(const PyNode *node, void *context) {
    Search *search = context;
    Project *project = search->m->project;
    if (node->kind != PY_IMPORT && node->kind != PY_IMPORT_FROM)
        return node->kind >= PY_EXPRESSION;
    const Unit *from =
        node->kind == PY_IMPORT_FROM
            ? find_module(project, search->importer, node->import.level, node->import.module)
            : NULL;
    py_each(alias, node->import.aliases) {
        if (from)
            find_submodule(project, from, alias->alias.name);
        else if (node->kind == PY_IMPORT)
            find_module(project, search->importer, 0, alias->alias.name);
    }
    return false;
}

static Units nearby_units(Machine *m) {
    Project *project = m->project;
    for (uint32_t i = 0, count = project->units.count; i < count; i++) {
        Unit *unit = project->units.items[i];
        if (unit->is_parsed && map_add(m->arena, &m->review->said, str_from(unit->path)))
            walk_unit(project, unit, load_import, &(Search){m, .importer = unit});
    }
    return project->units;
}

bool project_mentions(Machine *m, const char *text) {
    Units units = nearby_units(m);
    for (uint32_t i = 0; i < units.count; i++)
        if (str_contains(units.items[i]->script->code, str_from(text)))
            return true;
    return false;
}

static bool has_any(Str name, const char *words) {
    for (Str rest = str_from(words); rest.size;)
        if (str_contains(name, str_split(&rest, ' ')))
            return true;
    return false;
}

static bool may_register(const Search *search, Str callee) {
    if (has_any(callee, "torch_export_patches RewriterContext"))
        return true;
    if (search->is_symbolic)
        return has_any(
            callee,
            "symbolic register_op onnx_op register_custom_op register_extra _onnx_ contrib_ops");
    return has_any(
        callee, "pytree register_dataclass register_constant register_cache register_additional");
}

static void weigh(Search *search, Str callee, const PyNode *first) {
    if (!may_register(search, callee) || !has_any(callee, "regist patch Rewriter _symbolic"))
        return;
    Str name = search->is_symbolic ? py_string_value(search->m->arena, first)
               : first             ? first->text
                                   : STR("");
    name = name.data ? str_after_last(name, search->is_symbolic ? ':' : '.') : STR("");
    bool is_plain = name.size && (search->is_symbolic ? !str_equals(name, STR("PythonOp"))
                                                      : is_word(*name.data) && *name.data <= 'Z');
    if (name.size && str_equals(registry_name(name), registry_name(search->wanted)))
        search->found = ANSWER_YES;
    else if (!is_plain && search->found == ANSWER_NO)
        search->found = ANSWER_UNKNOWN;
}

static bool find_registration(const PyNode *node, void *context) {
    Search *search = context;
    if (node->kind == PY_CALL)
        weigh(search, node->call.callee->text, node->call.arguments);
    // torch.onnx.symbolic_opset9.triu = ...
    if (node->kind == PY_ASSIGN && search->is_symbolic && search->found == ANSWER_NO &&
        str_contains(node->assign.targets->text, STR("opset")) &&
        node->assign.targets->kind == PY_ATTRIBUTE &&
        str_equals(node->assign.targets->attribute.name, search->wanted))
        search->found = ANSWER_UNKNOWN;
    return search->found != ANSWER_YES;
}

static Answer search_project(Machine *m, Str wanted, bool is_symbolic) {
    Search search = {m, wanted, is_symbolic, ANSWER_NO};
    const char *key = format(m->arena, "%d %s", is_symbolic, str_copy(m->arena, wanted));
    Answer *known = map_get(&m->review->registered, str_from(key));
    if (known)
        return *known;
    Units units = nearby_units(m);
    for (uint32_t i = 0; i < units.count; i++)
        if (may_register(&search, units.items[i]->script->code))
            walk_unit(m->project, units.items[i], find_registration, &search);
    known = arena_new(m->arena, Answer);
    map_put(m->arena, &m->review->registered, str_from(key), known);
    return *known = search.found;
}

Answer registers_symbolic(Machine *m, const char *op) {
    return search_project(m, str_after_last(str_from(op), ':'), true);
}

Answer registers_class(Machine *m, Str name) { return search_project(m, name, false); }
