#include "check/source/locked/locked.h"

// What loading a module or building an object does to the rest of the model, the run has seen.
typedef struct {
    Machine outer;
    Budget budget;
} Aside;

static Aside step_aside(Machine *m) {
    Aside aside = {*m, begin_model_budget(m)};
    m->export = NULL;
    m->path = (Path){0};
    m->clobbered = (Map){0};
    return aside;
}

static void step_back(Machine *m, Aside aside) {
    end_model_budget(m, aside.budget);
    m->trail.count = aside.outer.trail.count;
    m->export = aside.outer.export;
    m->path = aside.outer.path;
    m->cut = aside.outer.cut;
    m->clobbered = aside.outer.clobbered;
    m->has_surgery = aside.outer.has_surgery;
}

// As it is before any decorator. One that the module's own statements do not reach, such as a
// function inside another, is defined among the module's variables.
static Term *term_of(Machine *m, const Source *source, const PyNode *node) {
    Aside aside = step_aside(m);
    Term *module = run_module(m, source, "locked"), *found = NULL;
    for (uint32_t i = m->defined.count; i-- && !found;)
        found = m->defined.items[i]->made.node == node ? m->defined.items[i] : NULL;
    if (!found) {
        Activation frame = {m->frame, module, module->members};
        m->frame = &frame;
        m->node = node;
        found = (node->kind == PY_CLASS ? define_class : define_function)(m, node);
        m->frame = frame.caller;
        m->node = aside.outer.node;
    }
    step_back(m, aside);
    return found;
}

// The constructor shows the layers, and the run shows the flags and tensors, as far as no edit of
// the constructor has replaced them.
static Term *make_prototype(Machine *m, Term *class, const LockedValues *attributes) {
    Aside aside = step_aside(m);
    Term *object = instantiate(m, class, &unknown_args);
    if (object->kind != TERM_INSTANCE) {
        object = new_term(m, TERM_INSTANCE);
        object->inner = class;
        object->members = new_table(m, NULL, true);
    }
    object->is_altered = object->is_exposed = false;
    object->gap = NULL;
    for (uint32_t i = 0; attributes && i < attributes->count; i++) {
        LockedValue attribute = attributes->items[i];
        const Term *own = table_get(object->members, str_from(attribute.name));
        if (own && is_from_edit(m, own) && !is_vague(own))
            continue;
        Term *value = summarized(m, attribute.summary, NULL);
        value->made = class->made;
        value->is_buffer = own && own->is_buffer;
        if (value->kind != TERM_CHOICE || !is_module(own))
            table_set(m, object->members, str_from(attribute.name), value);
    }
    step_back(m, aside);
    return object;
}

// One object stands for all of its class. NULL if the class is gone.
static Term *prototype_of(Machine *m, LockedName name) {
    Replay *replay = m->replay;
    Term *object = map_get(&replay->prototypes, str_from(name.whole));
    const Source *source = NULL;
    const NamedDefinition *class = object ? NULL : find_locked_name(replay, name, &source);
    if (!class || class->node->kind != PY_CLASS)
        return object;
    object = make_prototype(m, term_of(m, source, class->node),
                            map_get(&replay->locked->classes, str_from(name.whole)));
    map_put(m->arena, &replay->prototypes, str_from(name.whole), object);
    return object;
}

// NULL if the function is no method.
static Term *receiver_of(Machine *m, LockedCallee callee, const BoundFunction *function) {
    const PyNode *first = function->definition.node->function.parameters;
    const char *owner = function->definition.owner, *path = callee.function.path;
    Str name = first ? first->parameter.name : STR("");
    Term *object = callee.receiver.whole ? prototype_of(m, callee.receiver) : NULL;
    if (object || !owner || !is_one_of(name, "self cls"))
        return object;
    object = prototype_of(m, (LockedName){path, owner, format(m->arena, "%s:%s", path, owner)});
    return object && is_one_of(name, "cls") ? object->inner : object;
}

Term *locked_callee(Machine *m, LockedCallee callee) {
    const BoundFunction *bound = map_get(&m->replay->by_name, str_from(callee.function.whole));
    if (!bound)
        return NULL;
    Term *function = copy_term(m, term_of(m, bound->source, bound->definition.node));
    Term *receiver = receiver_of(m, callee, bound);
    function->items = (Terms){0};
    if (receiver)
        vec_push(m->arena, &function->items, receiver);
    return function;
}
