#include "check/source/interpreter/interpreter.h"

static Term *new_method(Machine *m, Term *receiver, Str name) {
    Term *method = new_term(m, TERM_METHOD);
    method->inner = receiver;
    method->text = str_copy(m->arena, name);
    return method;
}

static bool has_function(Terms terms) {
    for (uint32_t i = 0; i < terms.count; i++)
        if (terms.items[i]->kind == TERM_FUNCTION)
            return true;
    return false;
}

// `self` is an instance, or the class itself.
static Term *bound(Machine *m, Term *member, Term *self) {
    if (term_is(member, TERM_CHOICE) && has_function(member->items)) {
        Term *either = NULL;
        for (uint32_t i = 0; i < member->items.count; i++)
            either = merge(m, either, bound(m, member->items.items[i], self), false);
        return either;
    }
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

Term *bind_function(Machine *m, Term *function, Term *self) {
    return term_is(function, TERM_FUNCTION) && term_is(self, TERM_INSTANCE)
               ? bound(m, function, self)
               : NULL;
}

// Any unseen code that had the model may have set such a flag.
static bool is_export_flag(Str name, const Term *value) {
    return value->kind == TERM_BOOL && sounds_like_rewriting(name);
}

// Unseen code may have replaced a layer, or set a flag such as `export` on it.
static Term *unless_replaced(Machine *m, const Term *instance, Str name, Term *value) {
    if (!instance->is_altered && !map_get(&m->clobbered, name) &&
        !(instance->is_exposed && is_export_flag(name, value)))
        return value;
    Term *replacement = new_unknown(m);
    replacement->is_stand_in = true;
    return merge(m, value, replacement, false);
}

// What is written to it reaches the object.
static Term *attribute_dict(Machine *m, Term *instance) {
    Term *dict = new_term(m, TERM_DICT);
    for (uint32_t i = 0; i < instance->members->slots.count; i++) {
        const Slot *slot = instance->members->slots.items[i];
        if (!slot->value)
            continue;
        vec_push(m->arena, &dict->keys, new_string(m, str_copy(m->arena, slot->name)));
        vec_push(m->arena, &dict->items, unless_replaced(m, instance, slot->name, slot->value));
    }
    dict->is_open = instance->is_altered || is_module(instance) || !instance->inner;
    dict->inner = instance;
    return dict;
}

static Term *instance_attribute(Machine *m, Term *instance, Str name) {
    if (str_equals(name, STR("training")) && m->export && is_module(instance))
        return new_answer(m, is_training(m, instance));
    if (str_equals(name, STR("__class__")))
        return instance->inner ? instance->inner : new_external(m, instance->text);
    if (str_equals(name, STR("__dict__")))
        return attribute_dict(m, instance);
    if (is_path(instance))
        return path_attribute(m, instance, name);
    Term *found = table_get(instance->members, name);
    if (!found && instance->inner)
        found = bound(m, class_member(instance->inner, NULL, name), instance);
    if (!found && term_is(instance->content, TERM_DICT) &&
        !is_one_of(name, "items keys values update get pop setdefault copy __init__"))
        found = get_entry(m, instance->content, new_string(m, str_copy(m->arena, name)));
    return found ? unless_replaced(m, instance, name, found) : NULL;
}

static Term *name_of_definition(Machine *m, const Term *definition) {
    const PyNode *node = definition->made.node;
    if (!py_is(node, PY_CLASS) && !py_is(node, PY_FUNCTION))
        return NULL;
    return new_string(
        m, str_copy(m->arena, node->kind == PY_CLASS ? node->class_.name : node->function.name));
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
    if ((target->kind == TERM_CLASS || target->kind == TERM_FUNCTION) &&
        str_equals(name, STR("__name__")))
        return name_of_definition(m, target);
    switch (target->kind) {
    case TERM_MODULE:
        return module_attribute(m, target, name);
    case TERM_EXTERNAL:
        return external_attribute(m, target, name);
    case TERM_INSTANCE:
        return instance_attribute(m, target, name);
    case TERM_CLASS: {
        Term *member = class_member(target, NULL, name);
        return member ? bound(m, member, target) : metaclass_member(m, target, name);
    }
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

// Whether an attribute that the source does not give the object is surely absent.
static bool lacks_attribute(const Machine *m, const Term *object, Str name) {
    if (object->kind != TERM_INSTANCE || !object->inner || object->is_altered)
        return false;
    const Term *class = object->inner;
    for (uint32_t i = 0; i < class->items.count; i++) {
        const Term *base = class->items.items[i];
        if (base->kind == TERM_EXTERNAL &&
            !is_one_of(str_from(base->text), "object abc.ABC torch.nn.Module"))
            return false;
    }
    bool may_be_inherited = *name.data == '_' || (object->text && is_module_attribute(name)) ||
                            (object->is_exposed && sounds_like_rewriting(name));
    return !may_be_inherited && !unnamed_members(object) && !m->has_surgery &&
           !map_get(&m->clobbered, name) && !class_member(class, NULL, STR("__getattr__"));
}

// Where an attribute is unset, reading it gives the class's, or raises.
static Term *where_set(Machine *m, Term *object, Str name, const Term *choice) {
    Term *result = NULL;
    for (uint32_t i = 0; i < choice->items.count; i++) {
        Term *item = choice->items.items[i];
        result =
            merge(m, result,
                  item->is_unset ? bound(m, class_member(object->inner, NULL, name), object) : item,
                  false);
    }
    return result;
}

static bool may_be_unset(const Term *term) {
    for (uint32_t i = 0; term_is(term, TERM_CHOICE) && i < term->items.count; i++)
        if (term->items.items[i]->is_unset)
            return true;
    return false;
}

Term *get_attribute(Machine *m, Term *target, Str name) {
    Term *found = look_up_attribute(m, target, name);
    if (may_be_unset(found) && lacks_attribute(m, target, name))
        found = where_set(m, target, name, found);
    if (found)
        return found;
    if (target->kind == TERM_SUPER)
        return new_method(m, target->items.items[0], name);
    if (is_called(m, name))
        return new_method(m, target, name);
    bool is_metadata = is_one_of(name, "shape ndim dtype device");
    Term *result = is_metadata ? unknown_from(m, target) : part_of(m, target);
    result->is_stand_in = target->is_stand_in;
    if (is_module(target) && str_equals(name, STR("weight"))) {
        result->kind = TERM_TENSOR;
        result->origin = FROM_WEIGHT;
    } else if (result->origin > FROM_SIZE && is_metadata) {
        result->origin = FROM_SIZE;
    }
    return result;
}

// An alternative that is not the object here may be in use elsewhere, and keeps its old value.
static void assign_to_alternatives(Machine *m, const Term *choice, Str name, Term *value) {
    for (uint32_t i = 0; i < choice->items.count; i++) {
        Term *target = choice->items.items[i];
        Term *old = target->kind == TERM_INSTANCE ? look_up_attribute(m, target, name) : NULL;
        if (!target->is_stand_in)
            assign_attribute(m, target, name, merge(m, old ? old : new_unknown(m), value, false));
    }
}

// A patch outlasts the branch that makes it, so only one that is surely made is followed.
static void patch_library(Machine *m, const Term *owner, Str name, Term *value) {
    bool is_sure = !is_unsure(m) && !m->is_import_unsure && !m->path.guard && !m->import_guard;
    map_put(m->arena, &m->patched,
            str_from(format(m->arena, "%s.%s", owner->text, str_copy(m->arena, name))),
            is_sure && term_is(value, TERM_FUNCTION) ? value : new_unknown(m));
}

void assign_attribute(Machine *m, Term *target, Str name, Term *value) {
    target = without_none(target);
    if (target->kind == TERM_EXTERNAL)
        patch_library(m, target, name, value);
    else if (target->kind == TERM_INSTANCE && str_equals(name, STR("__dict__")) && value)
        update_entries(m, attribute_dict(m, target), value);
    else if (is_module(target) && target->content)
        set_member(m, target, str_copy(m->arena, name), value);
    else if (target->kind == TERM_INSTANCE || target->kind == TERM_CLASS ||
             target->kind == TERM_MODULE)
        table_set(m, target->members, name, value);
    else if (target->kind == TERM_CHOICE)
        assign_to_alternatives(m, target, name, value);
    else if (unknown_from(m, target)->is_of_model)
        map_add(m->arena, &m->clobbered, name);
    m->has_surgery |= is_one_of(name, "__class__ _modules");
}

Term *call_own_method(Machine *m, Term *object, const char *name, Term *first, Term *second) {
    const Term *class = object->kind == TERM_INSTANCE ? object->inner : NULL;
    Term *method = class ? bound(m, class_member(class, NULL, str_from(name)), object) : NULL;
    if (!method)
        return NULL;
    Args *args = arena_new(m->arena, Args);
    if (first)
        add_arg(m, args, NULL, first);
    if (second)
        add_arg(m, args, NULL, second);
    return call_term(m, method, args);
}

static void set_unknown_attribute(Machine *m, Term *target, Term *value) {
    if (is_module(target) && m->path.is_building && value && unknown_from(m, value)->is_of_model)
        set_member(m, target, NULL, value);
    else if (target->kind == TERM_INSTANCE && (!is_module(target) || target == m->frame->self))
        target->is_altered = true;
    else
        m->has_surgery |= unknown_from(m, target)->is_of_model;
}

static Term *get_unknown_attribute(Machine *m, Term *target, Term *fallback) {
    Term *result = depend(m, unknown_from(m, target), fallback);
    result->may_be_own |= target->kind == TERM_MODULE || (is_vague(target) && !target->is_of_model);
    return is_module(target) ? merge(m, unnamed_members(target), result, false) : result;
}

// To ask a library whether it has something is to test its version.
Term *call_reflection(Machine *m, const char *name, Term *target, const Args *args) {
    const char *attribute = string_of(positional(args, 1));
    Term *third = positional(args, 2);
    if (equals(name, "setattr") || equals(name, "delattr")) {
        if (attribute && (third || *name == 'd'))
            assign_attribute(m, target, str_from(attribute), third);
        else
            set_unknown_attribute(m, target, third);
        return new_term(m, TERM_NONE);
    }
    bool is_probe = target->kind == TERM_EXTERNAL && (third || equals(name, "hasattr"));
    Term *found = attribute && !is_probe ? look_up_attribute(m, target, str_from(attribute)) : NULL;
    bool is_absent = !found && attribute && lacks_attribute(m, target, str_from(attribute));
    Term *result = NULL;
    if (equals(name, "hasattr"))
        result = new_answer(m, is_absent         ? ANSWER_NO
                               : is_vague(found) ? ANSWER_UNKNOWN
                                                 : ANSWER_YES);
    else if (found || (is_absent && third))
        return found ? found : third;
    else
        result = get_unknown_attribute(m, target, third);
    result->is_version = is_probe;
    return result;
}
