#include "check/source/locked/locked.h"

// NULL if it is gone, or cannot be read.
static const Source *source_at(const Replay *replay, const char *path) {
    Project *project = replay->project;
    const Source *source = open_source(project, path_join(project->arena, replay->folder, path));
    return source && !source->damage ? source : NULL;
}

static NamedDefinitions definitions_of(Replay *replay, const Source *source) {
    Arena *arena = replay->project->arena;
    NamedDefinitions *all = map_get(&replay->definitions, str_from(source->absolute));
    if (!all) {
        all = arena_new(arena, NamedDefinitions);
        *all = definitions_in(arena, source);
        map_put(arena, &replay->definitions, str_from(source->absolute), all);
    }
    return *all;
}

const NamedDefinition *find_locked_name(Replay *replay, LockedName name, const Source **source) {
    *source = source_at(replay, name.path);
    NamedDefinitions all = *source ? definitions_of(replay, *source) : (NamedDefinitions){0};
    for (uint32_t i = 0; i < all.count; i++)
        if (equals(all.items[i].name, name.name))
            return &all.items[i];
    return NULL;
}

static bool is_locked_name(const Replay *replay, const char *path, const char *name) {
    for (uint32_t i = 0; i < replay->locked->functions.count; i++) {
        LockedName locked = replay->locked->functions.items[i].name;
        if (equals(locked.name, name) && equals(locked.path, path))
            return true;
    }
    return false;
}

// The one function of the file that has the same text under a new name, or in a renamed class.
static const NamedDefinition *find_renamed(Replay *replay, const LockedFunction *locked,
                                           const Source *source) {
    Arena *arena = replay->project->arena;
    NamedDefinitions all = definitions_of(replay, source);
    const NamedDefinition *found = NULL;
    for (uint32_t i = 0; i < all.count; i++) {
        const NamedDefinition *each = &all.items[i];
        if (each->node->kind == PY_CLASS || is_locked_name(replay, locked->name.path, each->name))
            continue;
        Outline outline = outline_of(arena, each->node);
        if (!equals(fingerprint_of_run(arena, &outline, &locked->ran), locked->text))
            continue;
        if (found)
            return NULL;
        found = each;
    }
    return found;
}

// For a test that the function now has more or fewer times.
static Taken common_outcome(const TakenList *outcomes) {
    Taken common = TAKEN_UNKNOWN;
    for (uint32_t i = 0; i < outcomes->count; i++) {
        Taken taken = outcomes->items[i];
        if (taken && common && taken != common)
            return TAKEN_UNKNOWN;
        common = taken ? taken : common;
    }
    return common;
}

static void bind_decisions(Replay *replay, const BoundFunction *function) {
    Arena *arena = replay->project->arena;
    Landmarks all = function->outline.decisions;
    for (uint32_t i = 0; i < all.count; i++) {
        const Landmark *each = &all.items[i];
        const TakenList *outcomes = map_get(&function->locked->branches, str_from(each->id));
        uint32_t count = 0, position = 0;
        for (uint32_t j = 0; outcomes && j < all.count; j++) {
            position = j == i ? count : position;
            count += equals(all.items[j].id, each->id);
        }
        if (!outcomes)
            continue;
        Decision *decision = arena_new(arena, Decision);
        bool is_filter = each->owner->kind >= PY_GENERATOR && each->owner->kind <= PY_DICT_COMP &&
                         !starts_with(each->id, "for:");
        bool is_placed = count == outcomes->count;
        *decision = (Decision){is_placed ? outcomes->items[position] : common_outcome(outcomes),
                               !is_placed || is_filter, each->owner->kind == PY_WHILE};
        map_put(arena, &replay->decisions, node_key(each->node), decision);
    }
}

static void bind_landmarks(Arena *arena, Landmarks landmarks, const Map *by_id, Map *by_node) {
    for (uint32_t i = 0; i < landmarks.count; i++) {
        void *found = map_get(by_id, str_from(landmarks.items[i].id));
        if (found)
            map_put(arena, by_node, node_key(landmarks.items[i].node), found);
    }
}

static void bind_parameters(Replay *replay, const BoundFunction *function) {
    LockedValues takes = function->locked->takes;
    py_each(parameter, function->definition.node->function.parameters) {
        for (uint32_t i = 0; i < takes.count; i++)
            if (str_equals(parameter->parameter.name, str_from(takes.items[i].name)))
                map_put(replay->project->arena, &replay->values, node_key(parameter),
                        (void *)takes.items[i].summary);
    }
}

static void bind_function_of(Replay *replay, const LockedFunction *locked) {
    Arena *arena = replay->project->arena;
    const Source *source = NULL;
    const NamedDefinition *found = find_locked_name(replay, locked->name, &source);
    bool is_renamed = !found;
    found = found || !source ? found : find_renamed(replay, locked, source);
    if (!found || found->node->kind == PY_CLASS) {
        if (!locked->is_constructor)
            vec_push(arena, &replay->gone, format(arena, "`%s`", locked->name.whole));
        return;
    }
    BoundFunction *function = arena_new(arena, BoundFunction);
    *function = (BoundFunction){locked, source, *found, outline_of(arena, found->node)};
    function->is_edited =
        is_renamed ||
        !equals(fingerprint_of_run(arena, &function->outline, &locked->ran), locked->text);
    vec_push(arena, &replay->functions, function);
    map_put(arena, &replay->by_name, str_from(locked->name.whole), function);
    bind_decisions(replay, function);
    bind_landmarks(arena, function->outline.calls, &locked->calls, &replay->calls);
    bind_landmarks(arena, function->outline.variables, &locked->sets, &replay->values);
    bind_parameters(replay, function);
}

typedef struct {
    Arena *arena;
    const LockedScript *script;
    const PyNode *unchanged;
    PyNodes alike; // They have the same callee.
} LockedCallSearch;

static bool find_locked_call(const PyNode *node, void *context) {
    LockedCallSearch *search = context;
    if (node->kind != PY_CALL ||
        !equals(id_of(search->arena, node->call.callee), search->script->callee))
        return true;
    vec_push(search->arena, &search->alike, node);
    if (!search->unchanged && equals(fingerprint_of(search->arena, node), search->script->call))
        search->unchanged = node;
    return true;
}

// NULL if the call does not spell it.
static const PyNode *keyword_of(const PyNode *call, const char *name) {
    py_each(argument, call->call.arguments) {
        if (argument->kind == PY_KEYWORD && str_equals(argument->attribute.name, str_from(name)))
            return argument->attribute.value;
    }
    return NULL;
}

// What the edited call spells out holds. What it leaves to a variable may have changed.
static void reread_options(Replay *replay, const PyNode *call) {
    int64_t opset = 0;
    const PyNode *dynamo = keyword_of(call, "dynamo");
    if (py_is(dynamo, PY_TRUE) || py_is(dynamo, PY_FALSE))
        replay->setup.exporter = dynamo->kind == PY_TRUE ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT;
    else
        replay->may_have_other_exporter = dynamo;
    if (replay->setup.exporter != replay->locked->setup.exporter)
        replay->setup.opset = 0;
    if (py_int_value(keyword_of(call, "opset_version"), &opset) && opset > 0 && opset < OPSET_OPEN)
        replay->setup.opset = (int)opset;
    else
        replay->may_have_other_opset = true;
}

static void bind_script(Replay *replay) {
    Arena *arena = replay->project->arena;
    const LockedScript *locked = &replay->locked->script;
    const Source *script = source_at(replay, locked->script);
    const Source *caller = locked->path ? source_at(replay, locked->path) : NULL;
    LockedCallSearch search = {arena, locked};
    if (script && caller)
        walk_source(caller, find_locked_call, &search);
    replay->script = script;
    replay->is_call_gone = !script || (locked->path && !search.alike.count);
    if (!script || !caller || !search.alike.count)
        return;
    replay->call = (Syntax){caller, search.unchanged ? search.unchanged : search.alike.items[0]};
    replay->is_script_edited = !equals(fingerprint_of_script(arena, script, caller), locked->text);
    if (equals(fingerprint_of_options(arena, script, caller), locked->options))
        return;
    if (search.unchanged || search.alike.count == 1)
        reread_options(replay, replay->call.node);
    else
        replay->may_have_other_opset = replay->may_have_other_exporter = true;
}

Replay *bind_export(Project *project, const char *folder, const LockedExport *locked, Setup given) {
    Replay *replay = arena_new(project->arena, Replay);
    *replay = (Replay){project, folder, locked, .setup = locked->setup};
    bind_script(replay);
    if (given.exporter && given.exporter != replay->setup.exporter)
        replay->setup.opset = 0;
    replay->setup = setup_or(given, replay->setup);
    replay->may_have_other_opset &= !given.opset;
    replay->may_have_other_exporter &= !given.exporter;
    for (uint32_t i = 0; i < locked->functions.count && !replay->is_call_gone; i++)
        bind_function_of(replay, &locked->functions.items[i]);
    return replay;
}

bool has_locked_setup(const Replay *replay) {
    Setup now = replay->setup, then = replay->locked->setup;
    return now.release == then.release && now.exporter == then.exporter && now.opset == then.opset;
}

Novelty novelty_at(const Replay *replay, const char *code) {
    const BoundFunction *around = NULL;
    for (uint32_t i = 0; i < replay->functions.count; i++) {
        const BoundFunction *each = replay->functions.items[i];
        Str text = each->definition.node->text;
        if (str_holds(text, code) && (!around || text.data > around->definition.node->text.data))
            around = each;
    }
    const Landmark *statement = around ? statement_at(&around->outline, code) : NULL;
    bool is_inner_function =
        around && statement->node != around->definition.node &&
        (statement->node->kind == PY_FUNCTION || statement->node->kind == PY_CLASS);
    if (!around || is_inner_function)
        return CODE_UNLOCKED;
    if (!map_get(&around->locked->ran, str_from(statement->id)))
        return CODE_NEW;
    return around->is_edited ? CODE_NEAR_EDIT : CODE_UNCHANGED;
}
