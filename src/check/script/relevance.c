#include "check/script/relevance.h"

// The word around a hit must be called, or imported under another name: `to_onnx(`, `export as`.
static bool is_called_somewhere(Str code, Str part) {
    for (size_t at; (at = str_find(code, part)) != STR_NOT_FOUND;) {
        bool is_attribute =
            str_ends_with(str_take(code, at), STR("onnx.e")); // partial(onnx.export)
        code = str_drop(code, at + part.size);
        while (code.size && is_word(*code.data))
            code = str_drop(code, 1);
        if (is_attribute || str_starts_with(str_trim(str_take(code, 2)), STR("(")) ||
            str_starts_with(code, STR(" as ")))
            return true;
    }
    return false;
}

bool mentions_export(const Script *script, Strings exported_classes) {
    for (uint32_t i = 0; i < exported_classes.count; i++)
        if (str_contains(script->code, str_after_last(str_from(exported_classes.items[i]), '.')))
            return true;
    return is_called_somewhere(script->code, STR("xport")) ||
           is_called_somewhere(script->code, STR("onnx"));
}

bool sounds_like_export(Str name) {
    return str_contains(name, STR("xport")) || str_contains(name, STR("onnx"));
}

bool spells_exporter(const Script *script) {
    static const char *const spellings[] = {
        "onnx.export",     "dynamo_export",     "export.export",       "torch.onnx as",
        "torch.export as", "torch.onnx import", "torch.export import", "torch.onnx.utils",
        "import onnx as",  "import export as"};
    for (size_t i = 0; i < countof(spellings); i++)
        if (str_contains(script->code, str_from(spellings[i])))
            return str_contains(script->code, STR("torch"));
    return false;
}

typedef struct {
    Project *project;
    Unit *importer;
    Str wanted; // In a package's __init__, the name whose origin is looked for. Empty for any.
    bool is_found;
} Search;

static bool find_exporting_import(const PyNode *node, void *context);

static bool provides_exporter(const Search *search, Unit *unit, Str name) {
    if (!unit || spells_exporter(unit->script))
        return unit;
    Search inner = {search->project, unit, name};
    if (unit->is_package && !search->wanted.size)
        walk_unit(search->project, unit, find_exporting_import, &inner);
    return inner.is_found;
}

static bool is_exporting_alias(const Search *search, const PyNode *import, Str name) {
    Project *project = search->project;
    if (import->kind == PY_IMPORT) {
        const Unit *module = find_module(project, search->importer, 0, name);
        return module && spells_exporter(module->script);
    }
    bool is_named = *name.data == '*' || (search->wanted.size ? str_equals(name, search->wanted)
                                                              : sounds_like_export(name));
    bool may_be_module = !search->wanted.size && *name.data >= 'a';
    if (!is_named && !may_be_module)
        return false;
    Unit *from =
        find_module(project, search->importer, import->import.level, import->import.module);
    const Unit *module = from ? find_submodule(project, from, name) : NULL;
    return module ? spells_exporter(module->script)
                  : is_named && provides_exporter(search, from, name);
}

static bool find_exporting_import(const PyNode *node, void *context) {
    Search *search = context;
    if (node->kind != PY_IMPORT && node->kind != PY_IMPORT_FROM)
        return node->kind >= PY_EXPRESSION && !search->is_found;
    py_each(alias, node->import.aliases) search->is_found |=
        is_exporting_alias(search, node, alias->alias.name);
    return false;
}

bool imports_exporter(Project *project, Unit *unit) {
    Search search = {project, unit};
    walk_unit(project, unit, find_exporting_import, &search);
    return search.is_found;
}
