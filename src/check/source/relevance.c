#include "check/source/source.h"

// Inside a string, a line that starts with "#" has code only after a quote or a brace.
static bool has_no_code(Str line) {
    if (!str_starts_with(str_trim(line), STR("#")))
        return false;
    return !str_contains(line, STR("\"")) && !str_contains(line, STR("'")) &&
           !str_contains(line, STR("{"));
}

static bool may_have_in_code(Str code, Str word) {
    for (size_t at; (at = str_find(code, word)) != STR_NOT_FOUND;) {
        code = str_between(str_after_last(str_take(code, at), '\n').data, str_end(code));
        if (!has_no_code(str_split(&code, '\n')))
            return true;
    }
    return false;
}

// Most files are spared the parse by this.
bool mentions_export(const PythonFile *file, Strings exported_classes) {
    for (uint32_t i = 0; i < exported_classes.count; i++)
        if (str_contains(file->code, str_after_last(str_from(exported_classes.items[i]), '.')))
            return true;
    return may_have_in_code(file->code, STR("xport")) || may_have_in_code(file->code, STR("onnx"));
}

bool sounds_like_export(Str name) {
    return str_contains(name, STR("xport")) || str_contains(name, STR("onnx"));
}

typedef struct {
    Imports *imports;
    const Source *importer;
    Str wanted; // In a package's __init__, the name whose origin is looked for. Empty for any.
    bool is_found;
} ImportSearch;

static bool find_exporting_import(const PyNode *node, void *context);

static bool provides_exporter(const ImportSearch *search, const Source *source, Str name) {
    if (!source || spells_exporter(search->imports->project->arena, source))
        return source;
    ImportSearch inner = {search->imports, source, name};
    if (is_package(source) && !search->wanted.size)
        walk_source(source, find_exporting_import, &inner);
    return inner.is_found;
}

static bool is_exporting_alias(const ImportSearch *search, const PyNode *import, Str name) {
    Imports *imports = search->imports;
    if (import->kind == PY_IMPORT) {
        const Source *module = find_module(imports, search->importer, 0, name);
        return module && spells_exporter(imports->project->arena, module);
    }
    bool is_named = *name.data == '*' || (search->wanted.size ? str_equals(name, search->wanted)
                                                              : sounds_like_export(name));
    bool may_be_module = !search->wanted.size && *name.data >= 'a';
    if (!is_named && !may_be_module)
        return false;
    const Source *from =
        find_module(imports, search->importer, import->import.level, import->import.module);
    const Source *module = from ? find_submodule(imports, from, name) : NULL;
    return module ? spells_exporter(imports->project->arena, module)
                  : is_named && provides_exporter(search, from, name);
}

static bool find_exporting_import(const PyNode *node, void *context) {
    ImportSearch *search = context;
    if (node->kind != PY_IMPORT && node->kind != PY_IMPORT_FROM)
        return node->kind >= PY_EXPRESSION && !search->is_found;
    py_each(alias, node->import.aliases) search->is_found |=
        is_exporting_alias(search, node, alias->alias.name);
    return false;
}

bool imports_exporter(Imports *imports, const Source *source) {
    ImportSearch search = {imports, source};
    walk_source(source, find_exporting_import, &search);
    return search.is_found;
}
