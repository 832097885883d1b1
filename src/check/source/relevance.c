#include "check/source/source.h"

static Str skip_word(Str code) {
    while (code.size && is_word(*code.data))
        code = str_drop(code, 1);
    return code;
}

// Skips all that Python allows between a callee and its arguments.
static Str skip_filler(Str code) {
    while (code.size && (is_space(*code.data) || is_any_of(*code.data, "\\)#"))) {
        if (*code.data == '#')
            str_split(&code, '\n');
        else
            code = str_drop(code, 1);
    }
    return code;
}

// The word around a hit must be called, or imported under another name: `to_onnx(`, `export as`.
static bool is_called_somewhere(Str code, Str part) {
    for (size_t at; (at = str_find(code, part)) != STR_NOT_FOUND;) {
        code = skip_filler(skip_word(str_drop(code, at)));
        if (str_starts_with(code, STR("(")) || str_starts_with(code, STR("as ")))
            return true;
    }
    return false;
}

// In code, a name is followed on its line by nothing but a sign or a keyword.
static bool may_follow_name(Str rest) {
    while (rest.size && is_any_of(*rest.data, " \t"))
        rest = str_drop(rest, 1);
    Str word = str_between(rest.data, skip_word(rest).data);
    return word.size ? is_one_of(word, "as import if else and or for")
                     : !str_starts_with(rest, STR("`"));
}

// How often `export`, `dynamo_export` or `._export` stands where it could be a name.
static uint32_t count_exporter_names(Str code) {
    uint32_t count = 0;
    Str rest = code;
    for (size_t at; (at = str_find(rest, STR("export"))) != STR_NOT_FOUND;) {
        Str before = str_between(code.data, rest.data + at);
        bool starts_name = !before.size || !is_word(str_end(before)[-1]) ||
                           str_ends_with(before, STR("dynamo_")) ||
                           str_ends_with(before, STR("._"));
        rest = str_drop(rest, at + strlen("export"));
        count += starts_name && may_follow_name(rest);
    }
    return count;
}

bool mentions_export(const PythonFile *file, Strings exported_classes) {
    for (uint32_t i = 0; i < exported_classes.count; i++)
        if (str_contains(file->code, str_after_last(str_from(exported_classes.items[i]), '.')))
            return true;
    size_t first = str_find(file->code, STR("xport"));
    if (first != STR_NOT_FOUND &&
        (is_called_somewhere(str_drop(file->code, first), STR("xport")) || spells_exporter(file)))
        return true;
    return is_called_somewhere(file->code, STR("onnx"));
}

bool sounds_like_export(Str name) {
    return str_contains(name, STR("xport")) || str_contains(name, STR("onnx"));
}

// However it is laid out or renamed, a call needs each part of torch.onnx.export or of
// torch.export.export somewhere in the file.
bool spells_exporter(const PythonFile *file) {
    uint32_t count = count_exporter_names(file->code);
    return count && str_contains(file->code, STR("torch")) &&
           (count > 1 || str_contains(file->code, STR("onnx")));
}

typedef struct {
    Imports *imports;
    const Source *importer;
    Str wanted; // In a package's __init__, the name whose origin is looked for. Empty for any.
    bool is_found;
} ImportSearch;

static bool find_exporting_import(const PyNode *node, void *context);

static bool provides_exporter(const ImportSearch *search, const Source *source, Str name) {
    if (!source || spells_exporter(source->file))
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
        return module && spells_exporter(module->file);
    }
    bool is_named = *name.data == '*' || (search->wanted.size ? str_equals(name, search->wanted)
                                                              : sounds_like_export(name));
    bool may_be_module = !search->wanted.size && *name.data >= 'a';
    if (!is_named && !may_be_module)
        return false;
    const Source *from =
        find_module(imports, search->importer, import->import.level, import->import.module);
    const Source *module = from ? find_submodule(imports, from, name) : NULL;
    return module ? spells_exporter(module->file)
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
