// A call in a locked function enters what it entered in the run, unless an edit has replaced that.
#include "check/source/locked/locked.h"

static bool is_running(const Machine *m, const Term *function) {
    for (const Activation *frame = m->frame; frame; frame = frame->caller)
        if (frame->function && frame->function->made.node == function->made.node)
            return true;
    return false;
}

static Term *all_of(Machine *m, const Args *args) {
    return depend_on_args(m, new_unknown(m), args);
}

// The run has gone through its decorators. All that a recursion would reach, its first call does.
static Term *enter(Machine *m, const Term *function, const Args *args) {
    if (!function || is_running(m, function))
        return all_of(m, args);
    Term *plain = copy_term(m, function);
    plain->is_altered = plain->is_version = plain->expects_failure = false;
    plain->gap = NULL;
    return call_term(m, plain, args);
}

static bool has_parameter(const Term *function, const char *name) {
    py_each(parameter, function->made.node->function.parameters) {
        if (str_equals(parameter->parameter.name, str_from(name)))
            return true;
    }
    return false;
}

// The variables that a function takes from the one around it are among what the lock has for it.
static Term *with_closure(Machine *m, Term *function, const BoundFunction *bound,
                          const Term *source) {
    LockedValues takes = bound->locked->takes;
    function->members = new_table(m, function->members, false);
    for (uint32_t i = 0; i < takes.count; i++)
        if (!has_parameter(function, takes.items[i].name))
            table_set(m, function->members, str_from(takes.items[i].name),
                      summarized(m, takes.items[i].summary, source));
    return function;
}

static const BoundFunction *bound_of(const Machine *m, LockedCallee callee) {
    return map_get(&m->replay->by_name, str_from(callee.function.whole));
}

Term *enter_locked(Machine *m, LockedCallee callee, const Term *source) {
    Term *function = locked_callee(m, callee);
    if (!function)
        return depend(m, new_unknown(m), source);
    Args *args = arena_new(m->arena, Args);
    const PyNode *parameters = function->made.node->function.parameters;
    py_each(parameter, function->items.count && parameters ? parameters->next : parameters) {
        Term *value = depend(m, new_unknown(m), source);
        bool is_locked = map_get(&m->replay->values, node_key(parameter));
        if (parameter->op >= PY_VAR_POSITIONAL) {
            args->has_star |= parameter->op == PY_VAR_POSITIONAL;
            vec_push(m->arena, &args->unplaced, value);
            continue;
        }
        // What is not a tensor is a setting, or an object that holds tensors.
        add_arg(m, args, str_copy(m->arena, parameter->parameter.name),
                is_locked || !parameter->parameter.value ? value : new_unknown(m));
    }
    return enter(m, with_closure(m, function, bound_of(m, callee), source), args);
}

// The source may know more of the same function: its closure, or the very object.
static Term *call_locked(Machine *m, LockedCallee locked, Term *callee, const Args *args) {
    const BoundFunction *bound = bound_of(m, locked);
    if (bound && callee->kind == TERM_FUNCTION && callee->made.node == bound->definition.node)
        return enter(m, callee, args);
    Term *function = locked_callee(m, locked);
    if (bound && function)
        with_closure(m, function, bound, all_of(m, args));
    return enter(m, function, args);
}

// A name of a library is made where it is written, which says nothing of the callee.
static bool is_replaced(const Machine *m, const PyNode *call, const Term *callee) {
    bool is_made_here = callee->made.node && str_holds(call->text, callee->made.node->text.data);
    bool is_code = callee->kind == TERM_INSTANCE || callee->kind == TERM_PARTIAL ||
                   callee->kind == TERM_EXTERNAL || py_is(callee->made.node, PY_LAMBDA);
    return is_code && !is_made_here && is_from_edit(m, callee);
}

// NULL unless an edit has made the callee one of several things.
static Term *new_alternatives(Machine *m, const PyNode *call, const Term *choice) {
    Term *fresh = NULL;
    for (uint32_t i = 0; choice->kind == TERM_CHOICE && i < choice->items.count; i++)
        if (is_replaced(m, call, choice->items.items[i]))
            fresh = merge(m, fresh, choice->items.items[i], false);
    return fresh;
}

// The interpreter's own account of these is better than a summary.
static bool is_understood(const Term *callee) {
    if (callee->kind == TERM_EXTERNAL)
        return is_one_of(str_from(callee->text),
                         "list tuple dict set sum min max sorted len next any all bool int float "
                         "getattr hasattr isinstance print zip enumerate");
    if (callee->kind == TERM_METHOD)
        return callee->inner->kind >= TERM_STRING && callee->inner->kind <= TERM_DICT;
    return callee->kind == TERM_CLASS || callee->kind == TERM_WRAPPER;
}

static bool is_library_code(const Term *callee) {
    return callee->kind == TERM_EXTERNAL ||
           (callee->kind == TERM_INSTANCE && !callee->inner && !callee->content);
}

// What is called may hold data of its own, as a method's object does.
static Term *inputs_of(Machine *m, const Term *callee, const Args *args) {
    return depend(m, all_of(m, args), callee->kind == TERM_METHOD ? callee->inner : callee);
}

static Term *replay_call(Machine *m, const LockedCall *call, Term *callee, const Args *args) {
    Term *result = NULL;
    for (uint32_t i = 0; i < call->calls.count && has_budget(m); i++)
        result = merge(m, result, call_locked(m, call->calls.items[i], callee, args), true);
    if (result && !call->reaches.count)
        return result;
    if (!call->reaches.count && is_library_code(callee))
        return call_term(m, callee, args);
    Term *inputs = inputs_of(m, callee, args);
    result = depend(m, depend(m, new_unknown(m), inputs), result);
    for (uint32_t i = 0; i < call->reaches.count && has_budget(m); i++)
        depend(m, result, enter_locked(m, call->reaches.items[i], inputs));
    return result;
}

Term *on_call(Machine *m, const PyNode *node, Term *callee, const Args *args) {
    const LockedCall *call = is_replaying(m) ? map_get(&m->replay->calls, node_key(node)) : NULL;
    if (!call || is_understood(callee))
        return call_term(m, callee, args);
    if (is_replaced(m, node, callee)) {
        Term *result = call_term(m, callee, args);
        return is_vague(result) ? conform(m, result, call->gives) : result;
    }
    uint32_t unseen = m->export->unseen.count;
    Term *fresh = new_alternatives(m, node, callee);
    bool was_unsure = m->path.is_unsure;
    m->path.is_unsure |= fresh != NULL; // Any of them may have replaced what the run called.
    Term *result = replay_call(m, call, callee, args);
    if (!call->calls.count && !call->reaches.count)
        m->export->unseen.count = unseen;
    if (!has_budget(m))
        cut_short(m, BOUND_STEPS);
    result = merge(m, result, fresh ? call_term(m, fresh, args) : NULL, true);
    m->path.is_unsure = was_unsure;
    return conform(m, result, call->gives);
}
