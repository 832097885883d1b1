#include "check/source/locked/locked.h"

static void add_root(Imports *imports, const char *root) {
    for (uint32_t i = 0; i < imports->roots.count; i++)
        if (equals(imports->roots.items[i], root))
            return;
    vec_push(imports->project->arena, &imports->roots, root);
}

// The same wherever `check` is run. The script may have put any package's folder on sys.path.
Imports imports_of_locked(Replay *replay) {
    Project *project = replay->project;
    Arena *arena = project->arena;
    const char *working_folder = project->working_folder;
    project->working_folder = replay->folder;
    Imports imports = imports_of(project, replay->script);
    project->working_folder = working_folder;
    for (uint32_t i = 0; i < replay->functions.count; i++) {
        const char *folder = folder_of(project, replay->functions.items[i]->source);
        while (path_below(replay->folder, folder) && !equals(folder, replay->folder) &&
               open_source(project, path_join(arena, folder, "__init__.py")))
            folder = path_parent(arena, folder);
        add_root(&imports, folder);
    }
    load_imports(&imports, replay->script);
    return imports;
}

// The run has shown that the library calls and the lists in the model pass their data on.
static void tighten(Machine *m, Flow *output) {
    Vec(Flow *) pending = {0};
    Map seen = {0};
    vec_push(m->arena, &pending, output);
    while (pending.count) {
        Flow *flow = pending.items[--pending.count];
        flow->is_loose &= flow->stays_loose;
        for (uint32_t i = 0; i < flow->sources.count; i++)
            if (map_add(m->arena, &seen, (Str){(const char *)&flow->sources.items[i], sizeof flow}))
                vec_push(m->arena, &pending, flow->sources.items[i]);
    }
}

static bool was_entered(const Machine *m, const BoundFunction *function) {
    return map_get(&m->entered, node_key(function->definition.node));
}

static void add_callees(Arena *arena, Map *names, LockedCallees callees) {
    for (uint32_t i = 0; i < callees.count; i++)
        map_add(arena, names, str_from(callees.items[i].function.whole));
}

// Those that an edit may have put out of use: a constructor or their caller was edited, or that
// caller is not reached.
static Map functions_in_doubt(Machine *m) {
    const Replay *replay = m->replay;
    Map names = {0};
    bool is_rebuilt = false;
    for (uint32_t i = 0; i < replay->functions.count; i++)
        is_rebuilt |= replay->functions.items[i]->locked->is_constructor &&
                      replay->functions.items[i]->is_edited;
    for (uint32_t i = 0; i < replay->locked->functions.count; i++) {
        const LockedFunction *locked = &replay->locked->functions.items[i];
        const BoundFunction *bound = map_get(&replay->by_name, str_from(locked->name.whole));
        if (is_rebuilt || !bound || bound->is_edited || !was_entered(m, bound))
            add_callees(m->arena, &names, locked->callees);
    }
    return names;
}

// Python calls some functions where no call is written, and the interpreter does not follow them
// all. What becomes of their results is not known.
static void enter_remaining(Machine *m, const Term *inputs) {
    const Replay *replay = m->replay;
    Map in_doubt = functions_in_doubt(m);
    m->path.is_unsure = true;
    for (uint32_t i = 0; i < replay->functions.count; i++) {
        const BoundFunction *each = replay->functions.items[i];
        if (!each->locked->is_constructor && each->is_edited && !was_entered(m, each) &&
            !map_get(&in_doubt, str_from(each->locked->name.whole)))
            mark_used(m, enter_locked(m, (LockedCallee){each->locked->name}, inputs), USE_POSSIBLE);
    }
    m->path.is_unsure = false;
}

static bool is_in_new_code(const Machine *m, Str callee) {
    return novelty_at(m->replay, callee.data) <= CODE_NEW;
}

static SourceExport describe_export(Machine *m, Syntax model) {
    const Replay *replay = m->replay;
    bool is_dynamo = replay->setup.exporter == EXPORTER_DYNAMO;
    return (SourceExport){
        .call = replay->call.node ? replay->call : model,
        .callee = CALL_ONNX_EXPORT,
        .setting = setting_for(is_dynamo ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT, replay->setup,
                               RELEASE_UNKNOWN),
        .model = new_unknown(m),
        .knows_opset = true,
        .skips_operators = replay->locked->skips_operators,
        .training = answer(replay->locked->is_training),
    };
}

static void follow_locked_model(Machine *m) {
    LockedCallees model = m->replay->locked->model;
    const Term inputs = {.origin = FROM_INPUT};
    Term *output = depend(m, new_unknown(m), NULL);
    m->export->steering = new_unknown(m);
    m->export->effects = new_table(m, NULL, true);
    for (uint32_t i = 0; i < model.count; i++)
        depend(m, output, enter_locked(m, model.items[i], &inputs));
    enter_remaining(m, &inputs);
    tighten(m, output->flow);
    mark_used(m, m->export->steering, USE_POSSIBLE);
    mark_used(m, output, USE_SURE);
    check_operations(m);
    // What was tightened no longer shows that it hangs on a branch.
    for (uint32_t i = 0; i < m->export->suspects.count; i++) {
        Occasion *when = &m->export->suspects.items[i].when;
        when->is_unsure |= when->is_branched;
    }
    confirm_suspects(m, output);
}

Strings follow_locked(SourceCheck *check, Imports *imports, Replay *replay) {
    Machine machine = {imports->project->arena, imports, check, .replay = replay}, *m = &machine;
    const BoundFunction *first = replay->functions.items[0];
    Term *module = run_module(m, empty_source(imports->project, first->source->absolute, NULL), "");
    m->modules = (Map){0};
    module->made.source = first->source;
    m->frame = &(Activation){.module = module, .scope = new_table(m, module->members, false)};
    m->node = first->definition.node;
    m->depth = 1;
    SourceExport export = describe_export(m, here(m));
    ExportVisit visit = {export.call.node, export.callee, export.setting};
    vec_push(m->arena, &check->visits, visit);
    m->export = &export;
    begin_model_budget(m);
    follow_locked_model(m);
    if (m->cut)
        add_source_finding(m, (Occasion){export.call}, note_of_gap(m, m->cut));
    return unseen_names(m, is_in_new_code);
}
