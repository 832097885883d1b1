// Methods that the project does not define: those of torch.nn.Module, and of other libraries'
// objects.
#include "check/source/interpreter/interpreter.h"

bool is_module(const Term *term) {
    if (!term_is(term, TERM_INSTANCE))
        return false;
    if (term->inner)
        return term->text || (class_member(term->inner, NULL, STR("forward")) &&
                              (term->inner->is_altered || library_base(term->inner, "")));
    return starts_with(term->text, "torch.nn.") || starts_with(term->text, "torchvision.") ||
           (starts_with(term->text, "transformers.") && !ends_with(term->text, "Cache"));
}

typedef struct {
    uint32_t visit;
    bool enters_containers;
    void (*visitor)(Machine *m, Term *module, void *context);
    void *context;
} ModuleWalk;

static void walk_term(Machine *m, const ModuleWalk *walk, Term *term, bool is_registry) {
    if (!term || term->visit == walk->visit || is_too_deep(m))
        return;
    term->visit = walk->visit;
    m->depth++;
    m->steps++;
    if (term->kind == TERM_INSTANCE) {
        walk->visitor(m, term, walk->context);
        for (uint32_t i = 0; i < term->members->slots.count; i++)
            walk_term(m, walk, term->members->slots.items[i]->value, false);
        walk_term(m, walk, term->content, true);
    } else if (term->kind == TERM_WRAPPER) {
        walk_term(m, walk, term->inner, false);
    } else if (term->kind == TERM_CHOICE ||
               (is_container(term) && (is_registry || walk->enters_containers))) {
        for (uint32_t i = 0; i < term->items.count; i++)
            walk_term(m, walk, term->items.items[i], false);
    }
    m->depth--;
}

void walk_modules(Machine *m, Term *module, bool enters_containers,
                  void (*visit)(Machine *m, Term *module, void *context), void *context) {
    walk_term(m, &(ModuleWalk){++m->clock, enters_containers, visit, context}, module, false);
}

static bool is_layer(const Term *layer, const char *names) {
    return layer->text && starts_with(layer->text, "torch.nn.") &&
           is_one_of(str_from(layer->text + strlen("torch.nn.")), names);
}

void initialize_layer(Machine *m, Term *layer, const Args *args) {
    Term *first = positional(args, 0);
    layer->args = args;
    if (is_layer(layer, "ModuleDict ParameterDict")) {
        layer->content = call_builtin(m, "dict", args);
    } else if (is_layer(layer, "Sequential ModuleList ParameterList")) {
        Term *list = layer->content = new_term(m, TERM_LIST);
        Path path = m->path;
        m->path.exits_taken = 0;
        if (term_is(first, TERM_DICT))
            extend_items(m, list, call_container_method(m, first, "values", &(Args){0}));
        for (uint32_t i = 0; i < args->list.count && !term_is(first, TERM_DICT); i++)
            (is_layer(layer, "Sequential") ? append_item : extend_items)(m, list,
                                                                         args->list.items[i].value);
        for (uint32_t i = 0; i < args->unplaced.count; i++)
            extend_items(m, list, args->unplaced.items[i]);
        list->is_open |= args->has_star;
        m->path = path;
    }
}

static Term *instance_callee(Machine *m, Term *instance) {
    Term *callee = look_up_attribute(m, instance, STR("__call__"));
    if (callee && (!instance->is_altered || !is_module(instance)))
        return callee;
    return is_module(instance) ? get_attribute(m, instance, STR("forward")) : new_unknown(m);
}

Term *call_instance(Machine *m, Term *instance, const Args *args) {
    bool was_unsure = m->path.is_unsure;
    m->path.is_unsure |= instance->is_altered;
    Term *result = call_term(m, instance_callee(m, instance), args);
    m->path.is_unsure = was_unsure;
    return result;
}

static Term *run_in_sequence(Machine *m, const Term *layers, Term *value) {
    Path path = m->path;
    m->path.is_unsure |= layers->is_open;
    on_gap(m, layers->gap);
    for (uint32_t i = 0; i < layers->items.count && has_budget(m); i++) {
        Args *args = arena_new(m->arena, Args);
        add_arg(m, args, NULL, value);
        args->blamed = layers->items.items[i]->made;
        value = call_term(m, layers->items.items[i], args);
        if (layers->is_open)
            value = merge(m, value, positional(args, 0), false);
    }
    m->path = path;
    if (!has_budget(m))
        cut_short(m, BOUND_STEPS);
    return layers->is_open || !has_budget(m) ? unknown_from(m, value) : value;
}

// A stock layer is known, unless it was given the project's code to call, as an encoder may be.
static bool hides_code(const Term *layer) {
    if (!layer->text || is_layer(layer, "Module"))
        return true;
    bool is_stock = starts_with(layer->text, "torch.nn.") || find_callable(layer->text);
    return !is_stock || (layer->args && holds_own_code(layer->args));
}

static Term *run_layer(Machine *m, Term *layer, const Args *args) {
    Term *first = positional(args, 0), *result = NULL;
    if (first && is_layer(layer, "Sequential") && layer->content)
        return run_in_sequence(m, layer->content, first);
    if (first && is_layer(layer, "Identity"))
        return first;
    if (layer->text && layer->args)
        result = call_operation(m, layer->text, args, layer->args);
    if (!result)
        result = loosen(depend_on_args(m, new_unknown(m), args));
    if (hides_code(layer))
        on_unseen_call(m, layer, args, result);
    on_layer_call(m, layer, first, result);
    return result;
}

static void set_mode(Machine *m, Term *module, void *mode) {
    if (is_module(module))
        table_set(m, module->members, STR("training"), mode);
}

static void register_member(Machine *m, Term *module, const char *method, const Args *args) {
    const char *name = string_of(argument_of(args, 0, "name"));
    Term *value = positional(args, 1);
    if (value && equals(method, "register_buffer"))
        value = new_buffer(m, value);
    if (name && value)
        table_set(m, module->members, str_from(name), value);
    if (term_is(module->content, TERM_LIST) && ends_with(method, "_module"))
        append_item(m, module->content, value ? value : new_unknown(m));
    else if (term_is(module->content, TERM_DICT) && value)
        put_entry(m, module->content, positional(args, 0), value);
}

static Term *call_module_method(Machine *m, Term *module, const char *name, const Args *args) {
    Str word = str_from(name);
    Term *first = positional(args, 0);
    if (is_one_of(word, "forward __call__"))
        return run_layer(m, module, args);
    if (is_one_of(word, "eval train")) {
        Term *mode =
            args->list.count ? args->list.items[0].value : new_answer(m, answer(*name == 't'));
        walk_modules(m, module, false, set_mode, mode);
    } else if (is_one_of(word, "register_buffer register_parameter add_module register_module")) {
        register_member(m, module, name, args);
    } else if (equals(name, "__init__")) {
        initialize_layer(m, module, args);
    } else if (equals(name, "apply") && first) {
        Args *any = arena_new(m->arena, Args);
        add_arg(m, any, NULL, unknown_from(m, module));
        call_term(m, first, any);
    } else if (module->content &&
               is_one_of(word, "append extend insert update items keys values pop")) {
        return call_container_method(m, module->content, name, args);
    } else if (!is_one_of(word, "to cpu cuda float half double bfloat16 type requires_grad_")) {
        // A method of an unseen base may do anything, but those of Module itself leave it as it is.
        module->is_altered |= !m->export && (strstr(name, "_hook") || strstr(name, "fuse") ||
                                             is_one_of(word, "freeze __setattr__"));
        bool gives_tensors = strstr(name, "state_dict") || strstr(name, "parameters");
        Term *result = depend_on_args(m, unknown_from(m, gives_tensors ? NULL : module), args);
        return on_unseen_call(m, NULL, args, result);
    }
    return module;
}

static Term *call_class_method(Machine *m, Term *class, const char *name, const Args *args) {
    if (equals(name, "apply") && library_base(class, "torch.autograd.Function"))
        return on_function_apply(m, class, args);
    if (is_one_of(str_from(name),
                  "from_pretrained load_from_checkpoint from_config _from_config")) {
        Term *model = instantiate(m, class, &unknown_args);
        return is_module(model) ? model : new_unknown(m);
    }
    return call_unseen(m, NULL, args);
}

// What comes from the model's input and has such a method is taken for a tensor, but not surely.
static Term *call_on_unknown(Machine *m, Term *receiver, const char *name, const Args *args) {
    if (receiver->origin >= FROM_MAYBE_INPUT &&
        !is_one_of(str_from(name), "values indices index count split sort add copy get put type")) {
        Term *tensor = depend(m, new_tensor(m), receiver);
        Path path = m->path;
        tensor->origin = FROM_MAYBE_INPUT;
        m->path.is_unsure = true;
        Term *result = call_tensor_method(m, tensor, name, args);
        m->path = path;
        if (result)
            return result;
    }
    if (receiver->is_of_model && is_one_of(str_from(name), "eval train"))
        map_add(m->arena, &m->clobbered, STR("training"));
    // Methods such as fuse() and switch_to_deploy() change a layer that we have lost track of.
    m->has_surgery |= receiver->is_of_model && !m->export &&
                      (is_one_of(str_from(name), "add_module register_module __setattr__") ||
                       strstr(name, "fuse") || strstr(name, "deploy") || strstr(name, "export") ||
                       strstr(name, "repar") || strstr(name, "onnx"));
    // What comes from the inputs, or has a tensor's methods, is data rather than a layer.
    bool is_data = !receiver->is_of_model && receiver->origin >= FROM_MAYBE_INPUT;
    if (m->export && (is_data || find_callable(format(m->arena, "torch.Tensor.%s", name))))
        return call_unknown(m, receiver, args);
    return call_unseen(m, receiver, args);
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
