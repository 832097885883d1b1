// The export calls that a file spells, found in its syntax tree whether or not anything runs them.
#include "check/source/source.h"

typedef struct {
    Arena *arena;
    const Source *source;
    PyNodes calls;
    bool is_mentioned;
} ExportCallSearch;

// getattr(torch.onnx, "export") is torch.onnx.export.
static Str name_of(Arena *arena, const Source *source, const PyNode *expression) {
    bool is_getattr = expression->kind == PY_CALL && py_is_name(expression->call.callee, "getattr");
    const PyNode *owner = is_getattr ? expression->call.arguments : NULL;
    if (!owner || !py_is(owner->next, PY_STRING))
        return qualified_name(source, expression);
    return str_from(format(arena, "%s.%s", str_copy(arena, qualified_name(source, owner)),
                           str_copy(arena, py_string_value(arena, owner->next))));
}

bool is_exporter(Arena *arena, const Source *source, const PyNode *expression) {
    Str name = name_of(arena, source, expression);
    if (!str_ends_with(name, STR("export")))
        return false;
    if (str_equals(name, STR("export")))
        return imports_all_of(source, "torch.onnx") || imports_all_of(source, "torch.export");
    return is_one_of(name, "torch.onnx.export torch.onnx.utils.export torch.onnx.dynamo_export "
                           "torch.export.export torch.onnx._export torch.onnx.utils._export");
}

// As in pool.submit(torch.onnx.export, model, inputs).
static bool hands_over_exporter(const ExportCallSearch *search, const PyNode *call) {
    const PyNode *first = call->call.arguments;
    if (!first || !first->next || first->next->kind == PY_STRING)
        return false;
    return !str_equals(py_called_name(call), STR("partial")) &&
           is_exporter(search->arena, search->source, first);
}

static bool find_calls(const PyNode *node, void *context) {
    ExportCallSearch *search = context;
    bool is_call =
        node->kind == PY_CALL && (is_exporter(search->arena, search->source, node->call.callee) ||
                                  hands_over_exporter(search, node));
    bool is_broken = node->kind == PY_ERROR && str_contains(node->text, STR("onnx")) &&
                     str_contains(node->text, STR(".export"));
    search->is_mentioned |= node->kind == PY_ATTRIBUTE &&
                            str_ends_with(node->attribute.name, STR("export")) &&
                            is_exporter(search->arena, search->source, node);
    search->is_mentioned |= node->kind == PY_CALL &&
                            str_equals(py_called_name(node), STR("to_onnx")) &&
                            node->call.callee->kind == PY_ATTRIBUTE;
    if (is_call || is_broken)
        vec_push(search->arena, &search->calls, node);
    return true;
}

static ExportCallSearch search_source(Arena *arena, const Source *source) {
    ExportCallSearch search = {arena, source};
    Str code = source->file->code;
    if (str_contains(code, STR("to_onnx")) ||
        (str_contains(code, STR("export")) && str_contains(code, STR("torch"))))
        walk_source(source, find_calls, &search);
    return search;
}

PyNodes find_export_calls(Arena *arena, const Source *source) {
    return search_source(arena, source).calls;
}

bool spells_exporter(Arena *arena, const Source *source) {
    ExportCallSearch search = search_source(arena, source);
    return search.calls.count || search.is_mentioned;
}
