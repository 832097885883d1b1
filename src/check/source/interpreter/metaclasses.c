// A metaclass may keep a registry, change the members of its classes, or make their instances.
#include "check/source/interpreter/interpreter.h"

// A class has the metaclass of its bases, so it is kept as a member that no Python name can mean.
#define METACLASS STR("<metaclass>")

static Term *hook_of(const Term *class, const char *name) {
    const Term *metaclass = class_member(class, NULL, METACLASS);
    Term *hook =
        term_is(metaclass, TERM_CLASS) ? class_member(metaclass, NULL, str_from(name)) : NULL;
    return term_is(hook, TERM_FUNCTION) ? hook : NULL;
}

static bool is_member(const Slot *slot) {
    return slot->value && !str_equals(slot->name, METACLASS);
}

static Term *namespace_of(Machine *m, const Term *class) {
    Term *names = new_term(m, TERM_DICT);
    for (uint32_t i = 0; i < class->members->slots.count; i++) {
        const Slot *slot = class->members->slots.items[i];
        if (is_member(slot))
            put_entry(m, names, new_string(m, str_copy(m->arena, slot->name)), slot->value);
    }
    return names;
}

// The unknown that stands for the bases carries the class, which make_class thus finds.
static Term *call_hook(Machine *m, Term *hook, Term *first, Term *class) {
    Args *args = arena_new(m->arena, Args);
    Term *bases = new_unknown(m);
    bases->content = class;
    add_arg(m, args, NULL, first);
    add_arg(m, args, NULL, new_string(m, str_copy(m->arena, class->made.node->class_.name)));
    add_arg(m, args, NULL, bases);
    add_arg(m, args, NULL, namespace_of(m, class));
    return call_term(m, hook, args);
}

void run_metaclass(Machine *m, Term *class) {
    py_each(base, class->made.node->class_.bases) {
        if (base->kind == PY_KEYWORD && str_equals(base->attribute.name, STR("metaclass")))
            table_set(m, class->members, METACLASS, evaluate_node(m, base->attribute.value));
    }
    Term *maker = hook_of(class, "__new__"), *initializer = hook_of(class, "__init__");
    if (maker && call_hook(m, maker, class_member(class, NULL, METACLASS), class) != class)
        class->is_altered = true;
    if (initializer)
        call_hook(m, initializer, class, class);
}

static bool has_known_names(const Term *names) {
    if (!term_is(names, TERM_DICT) || names->is_open)
        return false;
    for (uint32_t i = 0; i < names->keys.count; i++)
        if (!string_of(names->keys.items[i]))
            return false;
    return true;
}

// type.__new__(metaclass, name, bases, namespace), for the class that is being defined. NULL if the
// source does not show what that makes.
static Term *make_class(Machine *m, const Args *args) {
    const Term *bases = positional(args, 2), *names = positional(args, 3);
    Term *class = term_is(bases, TERM_UNKNOWN) ? bases->content : NULL;
    if (!class || !has_known_names(names))
        return NULL;
    Table *members = class->members;
    for (uint32_t i = 0; i < members->slots.count; i++) {
        const Slot *slot = members->slots.items[i];
        Term *name = new_string(m, str_copy(m->arena, slot->name));
        if (is_member(slot) && contains(names, name) == ANSWER_NO)
            table_set(m, members, slot->name, NULL);
    }
    for (uint32_t i = 0; i < names->keys.count; i++)
        table_set(m, members, str_from(names->keys.items[i]->text), names->items.items[i]);
    return class;
}

Term *call_type_method(Machine *m, Term *class, const char *name, const Args *args) {
    if (equals(name, "__new__"))
        return make_class(m, args);
    if (equals(name, "__init__") && term_is(positional(args, 0), TERM_STRING))
        return new_term(m, TERM_NONE);
    const Term *hook = equals(name, "__call__") ? hook_of(class, name) : NULL;
    bool is_in_hook =
        hook && m->frame->function && m->frame->function->made.node == hook->made.node;
    return is_in_hook ? instantiate(m, class, args) : NULL;
}

Term *call_type_function(Machine *m, const char *name, const Args *args) {
    if (is_one_of(str_from(name), "type.__new__ abc.ABCMeta.__new__"))
        return make_class(m, args);
    Term *class = positional(args, 0);
    if (!is_one_of(str_from(name), "type.__call__ abc.ABCMeta.__call__") ||
        !term_is(class, TERM_CLASS))
        return NULL;
    Args *rest = arena_new(m->arena, Args);
    *rest = *args;
    rest->list.items++;
    rest->list.capacity = --rest->list.count;
    return instantiate(m, class, rest);
}

static Term *bound_to_class(Machine *m, const Term *function, Term *class) {
    Term *method = copy_term(m, function);
    vec_push(m->arena, &method->items, class);
    return method;
}

Term *metaclass_member(Machine *m, Term *class, Str name) {
    const Term *metaclass = class_member(class, NULL, METACLASS);
    Term *member = term_is(metaclass, TERM_CLASS) ? class_member(metaclass, NULL, name) : NULL;
    if (!term_is(member, TERM_FUNCTION))
        return member;
    if (member->binding != BIND_INSTANCE || str_starts_with(name, STR("__")))
        return NULL;
    return bound_to_class(m, member, class);
}

Term *call_class(Machine *m, Term *class, const Args *args) {
    Term *hook = hook_of(class, "__call__");
    return hook ? call_term(m, bound_to_class(m, hook, class), args) : instantiate(m, class, args);
}
