#include "check/source/source.h"

// The names of what exports, or calls something that does.
typedef struct {
    Arena *arena;
    Map names;
    Map calls;         // Of PyTorch's own exporters, by node.
    bool are_imported; // So any name that sounds like one may be one.
    bool is_found;
} Exporters;

static bool find_alias(const PyNode *node, void *context) {
    Exporters *exporters = context;
    if (node->kind == PY_ALIAS && node->alias.as.size &&
        (sounds_like_export(node->alias.name) || map_get(&exporters->names, node->alias.name)))
        map_add(exporters->arena, &exporters->names, node->alias.as);
    return node->kind >= PY_EXPRESSION;
}

static bool find_exporter(const PyNode *node, void *context) {
    Exporters *exporters = context;
    const PyNode *callee = node->kind == PY_CALL ? node->call.callee : NULL;
    exporters->is_found |= callee && map_get(&exporters->calls, node_key(node));
    exporters->is_found |=
        node->kind == PY_ATTRIBUTE && str_ends_with(node->text, STR("onnx.export"));
    Str name = py_called_name(node);
    exporters->is_found |= name.size && ((exporters->are_imported && sounds_like_export(name)) ||
                                         is_one_of(name, "export dynamo_export to_onnx") ||
                                         map_get(&exporters->names, name));
    return !exporters->is_found;
}

// Those that export come first, then their callers, and so on.
static Terms functions_that_export(Machine *m, Exporters *exporters, uint32_t first) {
    Terms found = {0};
    Map taken = {0};
    for (uint32_t before = UINT32_MAX; before != found.count && m->steps < LIMIT_TOTAL_STEPS;) {
        before = found.count;
        for (uint32_t i = first; i < m->defined.count; i++, m->steps++) {
            Term *function = m->defined.items[i];
            const PyNode *node = function->made.node;
            if (node->kind != PY_FUNCTION ||
                function->made.source != m->imports->modules.items[0] ||
                map_get(&taken, node_key(node)) || map_get(&m->entered, node_key(node)))
                continue;
            exporters->is_found = false;
            py_walk(node->function.body, find_exporter, exporters);
            if (exporters->is_found && map_add(m->arena, &taken, node_key(node)))
                vec_push(m->arena, &found, function);
        }
        for (uint32_t i = before; i < found.count; i++)
            map_add(m->arena, &exporters->names, found.items[i]->made.node->function.name);
    }
    return found;
}

// It may be of a subclass, and anything may have been done to it.
static Term *some_instance(Machine *m, Term *class) {
    Term *instance = instantiate(m, class, &unknown_args);
    instance->is_altered = true;
    return instance;
}

// Nothing in the file is seen to call it, so its arguments are unknown but for their classes.
static void enter_function(Machine *m, Term *function) {
    Args *args = arena_new(m->arena, Args);
    *args = function->is_command ? (Args){0} : unknown_args;
    m->node = function->made.node;
    renew_budget(m);
    Term *entry = copy_term(m, function);
    entry->is_open = false;
    if (function->inner && function->binding != BIND_NOTHING) {
        raise_guard(m, function->inner->is_version ? GUARD_VERSION : GUARD_NONE);
        add_arg(m, args, NULL,
                function->binding == BIND_CLASS ? function->inner
                                                : some_instance(m, function->inner));
    }
    py_each(parameter, function->made.node->function.parameters) {
        const PyNode *annotation = parameter->parameter.annotation;
        Term *class = py_is(annotation, PY_NAME) ? read_name(m, annotation->text) : NULL;
        if (term_is(class, TERM_CLASS) && class_member(class, NULL, STR("forward")))
            add_arg(m, args, str_copy(m->arena, parameter->parameter.name),
                    some_instance(m, class));
    }
    call_term(m, entry, args);
    m->path = (Path){0};
}

// "Net" names every such class, and "models.net.Net" the one in models/net.py.
static bool names_class(Arena *arena, const char *entry, const Term *class) {
    Str name = str_from(entry), last = str_after_last(name, '.');
    if (!str_equals(last, class->made.node->class_.name))
        return false;
    if (last.size == name.size)
        return true;
    char *module = str_copy(arena, str_take(name, name.size - last.size - 1));
    for (char *dot = strchr(module, '.'); dot; dot = strchr(dot, '.'))
        *dot = '/';
    const char *path = class->made.source->absolute;
    return ends_with(path, format(arena, "/%s.py", module)) ||
           strstr(path, format(arena, "/%s/", module));
}

// False if the class is not a model.
static bool export_class(Machine *m, Term *class) {
    Args *args = arena_new(m->arena, Args);
    renew_budget(m);
    m->node = class->made.node;
    Term *model = instantiate(m, class, &unknown_args);
    if (!is_module(model))
        return false;
    call_method(m, model, "eval", &(Args){0});
    add_arg(m, args, NULL, m->check->scripts_classes ? new_wrapper(m, WRAP_SCRIPT, model) : model);
    // A parameter without a default is taken for a tensor.
    Term *sample = new_term(m, TERM_TUPLE);
    const Term *forward = forward_of(m, model);
    py_each(parameter, forward ? open_parameters(forward) : NULL) {
        const PyNode *type = parameter->parameter.annotation;
        if (!parameter->parameter.value && parameter->op <= PY_POSITIONAL_ONLY)
            append_item(m, sample,
                        !type || str_ends_with(type->text, STR("Tensor")) ? new_tensor(m)
                                                                          : new_unknown(m));
    }
    add_arg(m, args, NULL, forward ? sample : new_unknown(m));
    on_export(m, CALL_ONNX_EXPORT, args);
    return true;
}

static void export_if_configured(Machine *m, Term *class) {
    Strings entries = m->check->request.exported_classes;
    bool is_exported = false;
    for (uint32_t i = 0; i < entries.count; i++) {
        if (!names_class(m->arena, entries.items[i], class))
            continue;
        is_exported = is_exported || export_class(m, class);
        if (is_exported)
            vec_push(m->arena, &m->check->matched_classes, entries.items[i]);
    }
}

static void report_syntax_errors(Machine *m) {
    for (uint32_t i = 0; i < m->imports->modules.count; i++) {
        const Source *source = m->imports->modules.items[i];
        if (!map_get(&m->modules, str_from(source->absolute)))
            continue;
        PyModules cells = syntax_of(source);
        for (uint32_t j = 0; j < cells.count; j++) {
            if (!cells.items[j].errors.count)
                continue;
            PySyntaxError error = cells.items[j].errors.items[0];
            PyNode *spot = arena_new(m->arena, PyNode);
            spot->text = str_take(str_between(error.at, str_end(source->file->code)), 1);
            add_source_finding(
                m, (Occasion){{source, spot}},
                (Finding){MSG_INCOMPLETE_ANALYSIS_SYNTAX_ERROR, {.cause = error.cause}});
        }
    }
}

// Finding the imports takes looks at the disk, so they are asked about last.
static bool may_export(const SourceCheck *check, Imports *imports, Exporters *exporters,
                       PyNodes calls) {
    Arena *arena = exporters->arena;
    const Source *source = imports->modules.items[0];
    for (uint32_t i = 0; i < calls.count; i++)
        map_add(arena, &exporters->calls, node_key(calls.items[i]));
    for (uint32_t i = 0; i < check->exporting_names.count; i++)
        map_add(arena, &exporters->names, str_from(check->exporting_names.items[i]));
    exporters->are_imported = true;
    walk_source(source, find_alias, exporters);
    walk_source(source, find_exporter, exporters);
    if (!exporters->is_found && !calls.count)
        return false;
    exporters->are_imported = imports_exporter(imports, source);
    return exporters->are_imported || calls.count || check->exporting_names.count ||
           spells_exporter(arena, source);
}

// Callers come before what they call, which they may give a model.
static void enter_uncalled_functions(Machine *m, Exporters *exporters) {
    m->check->has_unknown_caller = true;
    for (uint32_t first = 0, count; first < m->defined.count && m->steps < LIMIT_TOTAL_STEPS;
         first = count) {
        count = m->defined.count;
        Terms entries = functions_that_export(m, exporters, first);
        while (entries.count) {
            Term *function = entries.items[--entries.count];
            if (map_get(&m->entered, node_key(function->made.node)))
                continue;
            enter_function(m, function);
            const char *name = str_copy(m->arena, function->made.node->function.name);
            if (!function->is_command && !starts_with(name, "test") && !starts_with(name, "__"))
                vec_push(m->arena, &m->check->uncalled_names, name);
        }
    }
    m->check->has_unknown_caller = false;
}

// The function without the object that it is bound to, or the values of the functions around it.
static Term *without_context(Machine *m, const Term *function) {
    Term *bare = copy_term(m, function);
    bare->items = (Terms){0};
    bare->is_command = false;
    bare->members = new_table(m, function->content->members, false);
    forget_settings(m, function->content->members); // A caller may set them: export.USE_DP = False
    for (const Table *scope = function->members; scope->outer; scope = scope->outer)
        for (uint32_t i = 0; i < scope->slots.count; i++) {
            const Slot *slot = scope->slots.items[i];
            table_set(m, bare->members, slot->name,
                      term_is(slot->value, TERM_IMPORT) ? slot->value : new_unknown(m));
        }
    return bare;
}

// Code that we do not see may call a function with other arguments. So one that has a fix is
// entered again with unknown ones, to see whether that visit asks for the fix too.
static void visit_blindly(Machine *m) {
    SourceCheck *check = m->check,
                again = {check->request, check->release, .ignores_defaults = true};
    Map entered = {0};
    m->check = &again;
    for (uint32_t i = 0; i < check->visits.count; i++) {
        ExportVisit visit = check->visits.items[i];
        if (!visit.fixes.count || !visit.function)
            continue;
        if (map_add(m->arena, &entered, node_key(visit.function->made.node)))
            enter_function(m, without_context(m, visit.function));
        if (!map_get(&again.coverage_by_call, node_key(visit.call)))
            vec_push(m->arena, &again.visits, ((ExportVisit){visit.call}));
    }
    m->check = check;
    check->blind_visits = again.visits;
}

static void export_configured_classes(Machine *m, const Source *source) {
    for (uint32_t i = 0, count = m->defined.count; i < count; i++) {
        Term *class = m->defined.items[i];
        if (class->kind == TERM_CLASS && class->made.source == source)
            export_if_configured(m, class);
    }
}

void follow_source(SourceCheck *check, Imports *imports) {
    Machine machine = {imports->project->arena, imports, check}, *m = &machine;
    const Source *source = imports->modules.items[0];
    Exporters exporters = {m->arena};
    PyNodes calls = {0};
    if (!check->scripts_classes)
        calls = find_export_calls(m->arena, source);
    if (!may_export(check, imports, &exporters, calls) && !check->request.exported_classes.count)
        return;
    Term *module = run_module(m, source, "__main__");
    Activation frame = {.module = module, .scope = module->members};
    m->frame = &frame;
    m->depth = 1;
    enter_uncalled_functions(m, &exporters);
    if (check->scripts_classes)
        check->visits.count = check->findings.count = check->coverage.count = 0;
    export_configured_classes(m, source);
    if (!check->visits.count)
        check->findings.count = 0;
    for (uint32_t i = 0; i < calls.count; i++)
        report_if_unreached(m, (Syntax){source, calls.items[i]});
    if (check->coverage.count)
        report_syntax_errors(m);
    visit_blindly(m);
    check->steps = m->steps;
}
