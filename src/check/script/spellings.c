// The export calls that a file spells, found in its syntax tree whether or not anything runs them.
#include "check/script/review.h"

#define EXPORTERS                                                                                  \
    "torch.onnx.export torch.onnx.utils.export torch.onnx.dynamo_export torch.export.export "      \
    "torch.onnx._export torch.onnx.utils._export"
#define THEIR_MODULES "torch torch.onnx torch.onnx.utils torch.export"

typedef struct {
    Arena *arena;
    Aliasing aliasing;
    Map aliases; // From a name to the dotted name in PyTorch that it stands for.
    PyNodes calls;
} Search;

// Empty unless the expression is a name or a chain of attributes.
static const char *resolve(const Search *search, const PyNode *expression) {
    Str rest = py_dotted_name(search->arena, expression), first = str_split(&rest, '.');
    const char *alias = first.size ? map_get(&search->aliases, first) : NULL;
    if (!alias && !str_equals(first, STR("torch")))
        return "";
    alias = alias ? alias : "torch";
    return rest.size ? format(search->arena, "%s.%s", alias, str_copy(search->arena, rest)) : alias;
}

static bool is_exporter(const Search *search, const PyNode *expression) {
    const PyNode *owner =
        expression->kind == PY_CALL && py_is_name(expression->call.callee, "getattr")
            ? expression->call.arguments
            : NULL;
    if (!owner || !py_is(owner->next, PY_STRING))
        return is_one_of(str_from(resolve(search, expression)), EXPORTERS);
    const char *name = str_copy(search->arena, py_string_value(search->arena, owner->next));
    return is_one_of(str_from(format(search->arena, "%s.%s", resolve(search, owner), name)),
                     EXPORTERS);
}

static void add_alias(Search *search, Str name, const char *dotted) {
    if (is_one_of(str_from(dotted), EXPORTERS " " THEIR_MODULES))
        map_put(search->arena, &search->aliases, name, (void *)dotted);
}

static void add_imports(Search *search, const PyNode *statement) {
    Arena *arena = search->arena;
    py_each(alias, statement->import.aliases) {
        Str name = str_equals(alias->alias.name, STR("*")) ? STR("export") : alias->alias.name;
        const char *dotted = str_copy(arena, name);
        if (statement->kind == PY_IMPORT_FROM)
            add_alias(search, alias->alias.as.size ? alias->alias.as : name,
                      format(arena, "%s.%s", str_copy(arena, statement->import.module), dotted));
        else if (alias->alias.as.size)
            add_alias(search, alias->alias.as, dotted);
    }
}

// partial(torch.onnx.export, ...) is the exporter under another name, too.
static void add_assignment(Search *search, const PyNode *statement) {
    const PyNode *target = statement->assign.targets, *value = statement->assign.value;
    if (py_is(value, PY_CALL) && str_ends_with(value->call.callee->text, STR("partial")))
        value = value->call.arguments;
    if (target->kind == PY_NAME && value)
        add_alias(search, target->text, resolve(search, value));
}

static bool find_aliases(const PyNode *node, void *context) {
    Search *search = context;
    if (node->kind == PY_IMPORT || (node->kind == PY_IMPORT_FROM && !node->import.level))
        add_imports(search, node);
    else if (node->kind == PY_ASSIGN && search->aliasing == BY_IMPORT_OR_ASSIGNMENT)
        add_assignment(search, node);
    return node->kind >= PY_EXPRESSION;
}

// As in pool.submit(torch.onnx.export, model, inputs).
static bool hands_over_exporter(const Search *search, const PyNode *call) {
    const PyNode *first = call->call.arguments;
    return search->aliasing == BY_IMPORT_OR_ASSIGNMENT && first && first->next &&
           first->next->kind != PY_STRING &&
           !str_ends_with(call->call.callee->text, STR("partial")) && is_exporter(search, first);
}

static bool find_calls(const PyNode *node, void *context) {
    Search *search = context;
    bool is_call = node->kind == PY_CALL &&
                   (is_exporter(search, node->call.callee) || hands_over_exporter(search, node));
    bool is_broken = node->kind == PY_ERROR && str_contains(node->text, STR("onnx")) &&
                     str_contains(node->text, STR(".export"));
    if (is_call || is_broken)
        vec_push(search->arena, &search->calls, node);
    return true;
}

PyNodes find_export_calls(Project *project, Unit *unit, Aliasing aliasing) {
    Search search = {project->finder->arena, aliasing};
    walk_unit(project, unit, find_aliases, &search);
    walk_unit(project, unit, find_calls, &search);
    return search.calls;
}
