// Calling objects, and the methods that the project does not define.
#include "check/source/interpreter/interpreter.h"

static Term *instance_callee(Machine *m, Term *instance) {
    Term *callee = look_up_attribute(m, instance, STR("__call__"));
    if (callee && (!instance->is_altered || !is_module(instance)))
        return callee;
    return is_module(instance) ? get_attribute(m, instance, STR("forward")) : new_unknown(m);
}

Term *call_instance(Machine *m, Term *instance, const Args *args) {
    bool was_unsure = m->path.is_unsure;
    m->path.is_unsure |= instance->is_altered;
    if (instance->inner && has_budget(m) && m->branched_steps < LIMIT_BRANCHED_STEPS)
        on_own_layer(m, instance);
    else if (instance->is_exposed)
        on_altered_code(m);
    Term *result = call_term(m, instance_callee(m, instance), args);
    m->path.is_unsure = was_unsure;
    return result;
}

static Term *call_class_method(Machine *m, Term *class, const char *name, const Args *args) {
    if (equals(name, "apply") && library_base(class, "torch.autograd.Function"))
        return on_function_apply(m, class, args);
    Term *result = call_type_method(m, class, name, args);
    if (result)
        return result;
    if (is_one_of(str_from(name),
                  "from_pretrained load_from_checkpoint from_config _from_config")) {
        Term *model = instantiate(m, class, &unknown_args);
        return is_module(model) ? model : new_unknown(m);
    }
    return call_unseen(m, NULL, args);
}

// registry.get("Net") and registry.build({"type": "Net"}), for what a library's registry was given.
static Term *call_registry(Machine *m, const char *name, const Args *args) {
    Term *key = positional(args, 0);
    if (equals(name, "get"))
        return find_registered(m, key);
    if (!equals(name, "build") || !term_is(key, TERM_DICT))
        return NULL;
    Args *settings = arena_new(m->arena, Args);
    Term *class = NULL;
    settings->has_double_star = key->is_open || args->list.count > 1;
    for (uint32_t i = 0; i < key->keys.count; i++) {
        const char *setting = string_of(key->keys.items[i]);
        if (setting && equals(setting, "type"))
            class = find_registered(m, key->items.items[i]);
        else if (setting)
            add_arg(m, settings, setting, key->items.items[i]);
    }
    return class ? call_term(m, class, settings) : NULL;
}

// What comes from the model's input and has such a method is taken for a tensor: surely, if a layer
// gave it.
static Term *call_on_unknown(Machine *m, Term *receiver, const char *name, const Args *args) {
    if (receiver->origin >= FROM_MAYBE_INPUT &&
        !is_one_of(str_from(name), "values indices index count split sort add copy get put type")) {
        Term *tensor = depend(m, new_tensor(m), receiver);
        Path path = m->path;
        tensor->origin = receiver->is_computed ? receiver->origin : FROM_MAYBE_INPUT;
        m->path.is_unsure |= !receiver->is_computed;
        Term *result = call_tensor_method(m, tensor, name, args);
        m->path = path;
        if (result)
            return result;
    }
    if (equals(name, "to_onnx") && str_contains(here(m).source->file->code, STR("ightning")))
        return export_lightning_module(m, receiver, args);
    Term *built = m->export ? NULL : call_registry(m, name, args);
    if (built)
        return built;
    if (receiver->is_of_model && is_one_of(str_from(name), "eval train"))
        map_add(m->arena, &m->clobbered, STR("training"));
    // Methods such as fuse() and switch_to_deploy() change a layer that we have lost track of.
    m->has_surgery |= receiver->is_of_model && !receiver->is_stand_in && !m->export &&
                      (is_one_of(str_from(name), "add_module register_module __setattr__") ||
                       sounds_like_rewriting(str_from(name)));
    // What comes from the inputs, or has a tensor's methods, is data rather than a layer.
    bool is_data = !receiver->is_of_model && receiver->origin >= FROM_MAYBE_INPUT;
    if (m->export && (is_data || find_callable(format(m->arena, "torch.Tensor.%s", name))))
        return call_unknown(m, receiver, args);
    Term *result = call_unseen(m, receiver, args);
    result->may_be_own |= m->registered.count && is_one_of(str_from(name), "get build");
    return result;
}

static Term *call_object_method(Machine *m, Term *object, const char *name, const Args *args) {
    if (object->content)
        return call_container_method(m, object->content, equals(name, "__init__") ? "update" : name,
                                     args);
    if (equals(name, "__init__") && object->inner && !library_base(object->inner, ""))
        return new_term(m, TERM_NONE);
    return (is_path(object) ? call_path_method : call_parser_method)(m, object, name, args);
}

Term *call_method(Machine *m, Term *receiver, const char *name, const Args *args) {
    Term *result = NULL;
    receiver = without_none(receiver);
    if (receiver->kind == TERM_TENSOR) {
        result = call_tensor_method(m, receiver, name, args);
    } else if (is_container(receiver)) {
        result = call_container_method(m, receiver, name, args);
    } else if (is_module(receiver)) {
        result = call_module_method(m, receiver, name, args);
    } else if (receiver->kind == TERM_INSTANCE) {
        result = call_object_method(m, receiver, name, args);
    } else if (receiver->kind == TERM_STRING) {
        result = call_string_method(m, receiver, name, args);
    } else if (receiver->kind == TERM_FUNCTION && equals(name, "__get__")) {
        result = bind_function(m, receiver, positional(args, 0));
    } else if (receiver->kind == TERM_WRAPPER && is_module(receiver->inner)) {
        result = call_module_method(m, receiver->inner,
                                    is_one_of(str_from(name), "forward") ? "" : name, args);
        result = result == receiver->inner ? receiver : result;
    } else if (receiver->kind == TERM_CLASS) {
        result = call_class_method(m, receiver, name, args);
    } else if (receiver->kind == TERM_ARRAY &&
               is_one_of(str_from(name), "astype reshape transpose copy")) {
        result = depend(m, new_term(m, TERM_ARRAY), receiver);
    } else if (receiver->kind == TERM_UNKNOWN) {
        result = call_on_unknown(m, receiver, name, args);
    }
    if (result)
        return result;
    bool is_data = receiver->kind >= TERM_NONE && receiver->kind <= TERM_DICT;
    return (is_data ? call_unknown : call_unseen)(m, receiver, args);
}
