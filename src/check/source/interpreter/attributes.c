#include "check/source/interpreter/interpreter.h"

static Term *new_method(Machine *m, Term *receiver, Str name) {
    Term *method = new_term(m, TERM_METHOD);
    method->inner = receiver;
    method->text = str_copy(m->arena, name);
    return method;
}

// `self` is an instance, or the class itself.
static Term *bound(Machine *m, Term *member, Term *self) {
    if (term_is(member, TERM_WRAPPER) && member->inner->kind == TERM_FUNCTION)
        return new_wrapper(m, member->wrapping, bound(m, member->inner, self));
    if (!term_is(member, TERM_FUNCTION) || member->binding == BIND_NOTHING || member->items.count)
        return member;
    bool is_class = self->kind == TERM_CLASS;
    if (is_class && member->binding != BIND_CLASS)
        return member;
    Term *method = copy_term(m, member);
    vec_push(m->arena, &method->items,
             member->binding == BIND_CLASS && !is_class ? self->inner : self);
    return member->binding == BIND_PROPERTY ? call_term(m, method, &(Args){0}) : method;
}

// Unseen code may have replaced a layer, or set a flag such as `export` on it.
static Term *unless_replaced(Machine *m, const Term *instance, Str name, Term *value) {
    if (!instance->is_altered && !map_get(&m->clobbered, name))
        return value;
    Term *replacement = new_unknown(m);
    replacement->is_stand_in = true;
    return merge(m, value, replacement, false);
}

static Term *instance_attribute(Machine *m, Term *instance, Str name) {
    if (str_equals(name, STR("training")) && m->export && is_module(instance))
        return new_answer(m, is_training(m, instance));
    if (str_equals(name, STR("__class__")))
        return instance->inner;
    Term *found = table_get(instance->members, name);
    if (!found && instance->inner)
        found = bound(m, class_member(instance->inner, NULL, name), instance);
    if (!found && term_is(instance->content, TERM_DICT) &&
        !is_one_of(name, "items keys values update"))
        found = get_entry(m, instance->content, new_string(m, str_copy(m->arena, name)));
    return found ? unless_replaced(m, instance, name, found) : NULL;
}

static Term *field_of_tuple(Machine *m, Term *tuple, Str name) {
    for (uint32_t i = 0; i < tuple->keys.count && i < tuple->items.count; i++)
        if (str_equals(str_from(tuple->keys.items[i]->text), name))
            return tuple->items.items[i];
    // The fields of what torch.sort and the like return have no names in our table.
    return tuple->is_record && !is_one_of(name, "index count") ? any_item(m, tuple) : NULL;
}

static Term *attribute_of_choice(Machine *m, const Term *choice, Str name) {
    Term *result = NULL;
    for (uint32_t i = 0; i < choice->items.count; i++)
        if (choice->items.items[i]->kind != TERM_NONE)
            result = merge(m, result, get_attribute(m, choice->items.items[i], name), false);
    return result;
}

Term *look_up_attribute(Machine *m, Term *target, Str name) {
    switch (target->kind) {
    case TERM_MODULE:
        return module_attribute(m, target, name);
    case TERM_EXTERNAL:
        return external_attribute(m, target, name);
    case TERM_INSTANCE:
        return instance_attribute(m, target, name);
    case TERM_CLASS:
        return bound(m, class_member(target, NULL, name), target);
    case TERM_SUPER: {
        Term *self = target->items.items[0];
        const Term *class = self->kind == TERM_CLASS ? self : self->inner;
        return class ? bound(m, class_member(class, target->inner, name), self) : NULL;
    }
    case TERM_WRAPPER:
        return target->wrapping == WRAP_PARALLEL && str_equals(name, STR("module")) ? target->inner
                                                                                    : NULL;
    case TERM_TENSOR:
        return tensor_attribute(m, target, name);
    case TERM_TUPLE:
        return field_of_tuple(m, target, name);
    case TERM_CHOICE:
        return attribute_of_choice(m, target, name);
    default:
        return NULL;
    }
}

// Whether an attribute that we do not know is about to be called.
static bool is_called(const Machine *m, Str name) {
    const char *after = str_end(m->node->text), *end = str_end(here(m).source->file->code);
    while (after < end && is_space(*after))
        after++;
    return (after < end && *after == '(') || is_one_of(name, "forward apply");
}

Term *get_attribute(Machine *m, Term *target, Str name) {
    Term *found = look_up_attribute(m, target, name);
    if (found)
        return found;
    if (target->kind == TERM_SUPER)
        return new_method(m, target->items.items[0], name);
    if (is_called(m, name))
        return new_method(m, target, name);
    Term *result = unknown_from(m, target);
    result->is_stand_in = target->is_stand_in;
    if (is_module(target) && str_equals(name, STR("weight"))) {
        result->kind = TERM_TENSOR;
        result->origin = FROM_WEIGHT;
    } else if (result->origin > FROM_SIZE && is_one_of(name, "shape ndim dtype device")) {
        result->origin = FROM_SIZE;
    }
    return result;
}

void assign_attribute(Machine *m, Term *target, Str name, Term *value) {
    target = without_none(target);
    if (target->kind == TERM_EXTERNAL)
        map_put(m->arena, &m->patched,
                str_from(format(m->arena, "%s.%s", target->text, str_copy(m->arena, name))),
                new_unknown(m));
    else if (target->kind == TERM_INSTANCE || target->kind == TERM_CLASS ||
             target->kind == TERM_MODULE)
        table_set(m, target->members, name, value);
    else if (unknown_from(m, target)->is_of_model || term_is(target, TERM_CHOICE))
        map_add(m->arena, &m->clobbered, name);
    m->has_surgery |= is_one_of(name, "__class__ _modules");
}
