// What torch.nn.Module does: holding layers, running them, and walking over them.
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

bool is_lightning_class(const Term *class) {
    const char *base = library_base(class, "lightning.");
    base = base ? base : library_base(class, "pytorch_lightning.");
    return base && ends_with(base, ".LightningModule");
}

#define MOVES "to cpu cuda float half double bfloat16 type requires_grad_"

bool is_module_attribute(Str name) {
    return str_starts_with(name, STR("register_")) || str_starts_with(name, STR("named_")) ||
           str_ends_with(name, STR("state_dict")) || str_starts_with(name, STR("get_")) ||
           is_one_of(name,
                     MOVES " forward training train eval apply add_module children modules "
                           "parameters buffers zero_grad compile extra_repr share_memory to_empty");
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

bool is_layer(const Term *layer, const char *names) {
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
        for (uint32_t i = 0; term_is(first, TERM_DICT) && i < first->keys.count; i++)
            if (string_of(first->keys.items[i]))
                table_set(m, layer->members, str_from(first->keys.items[i]->text),
                          first->items.items[i]);
        for (uint32_t i = 0; i < args->list.count && !term_is(first, TERM_DICT); i++)
            (is_layer(layer, "Sequential") ? append_item : extend_items)(m, list,
                                                                         args->list.items[i].value);
        for (uint32_t i = 0; i < args->unplaced.count; i++)
            extend_items(m, list, args->unplaced.items[i]);
        list->is_open |= args->has_star;
        m->path = path;
    }
}

static Term *run_in_sequence(Machine *m, const Term *layers, Term *value) {
    Path path = m->path;
    on_gap(m, layers->gap);
    for (uint32_t i = 0; i < layers->items.count && has_budget(m); i++) {
        Args *args = arena_new(m->arena, Args);
        add_arg(m, args, NULL, value);
        args->blamed = layers->items.items[i]->made;
        m->path.is_branched |= i >= sure_items(layers);
        value = call_term(m, layers->items.items[i], args);
        if (i >= sure_items(layers))
            value = merge(m, value, positional(args, 0), false);
    }
    m->path = path;
    if (!has_budget(m))
        cut_short(m, BOUND_STEPS);
    if (!has_budget(m))
        return unknown_from(m, value);
    // Further layers may change the sizes.
    return layers->is_open
               ? computed_from(m, unknown_from(m, value), &(Args){{&(Arg){NULL, value}, 1}})
               : value;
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
        result = computed_from(m, loosen(depend_on_args(m, new_unknown(m), args)), args);
    if (hides_code(layer))
        on_unseen_call(m, layer, args, result);
    on_layer_call(m, layer, args, result);
    return result;
}

static void set_mode(Machine *m, Term *module, void *mode) {
    if (is_module(module))
        table_set(m, module->members, STR("training"), mode);
}

static void list_if_it_switches(Machine *m, Term *module, void *found) {
    if (is_module(module) && module->inner && class_member(module->inner, NULL, STR("train")))
        vec_push(m->arena, (Terms *)found, module);
}

// Module.train() calls each child's train(), which a class may override to switch more than
// `training`.
static void inherited_train(Machine *m, Term *module, Term *given) {
    Term *mode = copy_term(m, given);
    Terms switching = {0};
    walk_modules(m, module, false, set_mode, mode);
    walk_modules(m, module, false, list_if_it_switches, &switching);
    for (uint32_t i = 0, start = m->clock; i < switching.count; i++) {
        Term *each = switching.items[i];
        const Term *current = table_get(each->members, STR("training"));
        bool is_switched_by_parent = current && current->born > start;
        if (!is_switched_by_parent && each != module)
            call_own_method(m, each, "train", mode, NULL);
    }
}

void switch_mode(Machine *m, Term *module, Term *mode) {
    set_mode(m, module, mode);
    if (!call_own_method(m, module, "train", mode, NULL))
        inherited_train(m, module, mode);
}

// No attribute has this name.
#define UNNAMED STR("*")

Term *unnamed_members(const Term *module) { return table_get(module->members, UNNAMED); }

// Where the list of a container module has the layer of this name; its length if nowhere.
static uint32_t position_of_member(const Term *module, const char *name) {
    const Term *list = module->content,
               *old = name ? table_get(module->members, str_from(name)) : NULL;
    for (uint32_t i = 0; old && i < list->items.count; i++)
        if (list->items.items[i] == old)
            return i;
    int64_t number = 0;
    bool is_index = name && str_to_int(str_from(name), &number) && number >= 0;
    return is_index && number < sure_items(list) ? (uint32_t)number : list->items.count;
}

void set_member(Machine *m, Term *module, const char *name, Term *value) {
    Term *content = module->content;
    bool is_item = value && (is_module(value) || unknown_from(m, value)->is_of_model ||
                             !py_is(m->node, PY_ASSIGN));
    if (term_is(content, TERM_LIST) && is_item) {
        uint32_t at = position_of_member(module, name);
        if (at < content->items.count)
            replace_item(m, content, at, value);
        else
            append_item(m, content, value);
    } else if (term_is(content, TERM_DICT) && is_item) {
        put_entry(m, content, new_string(m, name), value);
    }
    if (name)
        table_set(m, module->members, str_from(name), value);
    else
        table_set(m, module->members, UNNAMED, merge(m, unnamed_members(module), value, false));
}

static void register_member(Machine *m, Term *module, const char *method, const Args *args) {
    const char *name = string_of(argument_of(args, 0, "name"));
    Term *value = argument_of(args, 1, ends_with(method, "buffer") ? "tensor" : "module");
    value = value ? value : new_unknown(m);
    if (ends_with(method, "_module"))
        set_member(m, module, name, value);
    else if (name)
        table_set(m, module->members, str_from(name),
                  ends_with(method, "buffer") ? new_buffer(m, value) : value);
    else
        set_member(m, module, NULL, new_unknown(m));
}

typedef struct {
    Term *list;
    bool is_named;
} ModuleListing;

static void add_listed(Machine *m, const ModuleListing *listing, const char *name, Term *module) {
    vec_push(m->arena, &listing->list->items,
             listing->is_named ? new_pair(m, new_string(m, name), module) : module);
}

static void list_module(Machine *m, Term *module, void *listing) {
    if (is_module(module))
        add_listed(m, listing, NULL, module);
}

// A walk that changes each alternative is right whichever of them is the child. A model that runs
// its children gets the choice, and doubts what a call that we do not see has made.
static void list_child(Machine *m, const ModuleListing *listing, const char *name, Term *child) {
    bool is_in_model = m->export || m->path.is_building;
    bool is_choice = child->kind == TERM_CHOICE;
    listing->list->is_open |=
        is_in_model && child->kind == TERM_UNKNOWN && py_is(child->made.node, PY_CALL);
    if (is_module(child) || (is_choice && is_in_model && unknown_from(m, child)->is_of_model))
        add_listed(m, listing, name, child);
    for (uint32_t i = 0; is_choice && !is_in_model && i < child->items.count; i++)
        if (is_module(child->items.items[i]))
            add_listed(m, listing, name, child->items.items[i]);
}

static const char *name_of_item(Machine *m, const Term *module, uint32_t at) {
    const Term *content = module->content;
    if (content->kind == TERM_DICT)
        return string_of(content->keys.items[at]);
    for (uint32_t i = 0; i < module->members->slots.count; i++, m->steps++)
        if (module->members->slots.items[i]->value == content->items.items[at])
            return str_copy(m->arena, module->members->slots.items[i]->name);
    return at < sure_items(content) ? format(m->arena, "%u", at) : NULL;
}

static void list_children(Machine *m, const ModuleListing *listing, const Term *module) {
    const Term *content = module->content;
    listing->list->is_open = (m->export || m->path.is_building) && content && content->is_open;
    for (uint32_t i = 0; content && i < content->items.count; i++)
        list_child(m, listing, name_of_item(m, module, i), content->items.items[i]);
    for (uint32_t i = 0; !content && i < module->members->slots.count; i++) {
        const Slot *slot = module->members->slots.items[i];
        if (slot->value)
            list_child(m, listing,
                       str_equals(slot->name, UNNAMED) ? NULL : str_copy(m->arena, slot->name),
                       slot->value);
    }
    if (listing->list->is_open && !content) {
        listing->list->sure_count = listing->list->items.count;
        add_listed(m, listing, NULL, new_unknown(m));
    }
}

// NULL for a library's model, and for the walks by which constructors initialize their weights.
static Term *list_modules(Machine *m, Term *module, const char *method) {
    bool is_of_children = ends_with(method, "children");
    if ((!module->inner && !starts_with(module->text, "torch.nn.")) ||
        (!is_of_children && m->path.is_building))
        return NULL;
    ModuleListing listing = {new_term(m, TERM_LIST), starts_with(method, "named_")};
    if (is_of_children)
        list_children(m, &listing, module);
    else
        walk_modules(m, module, false, list_module, &listing);
    return listing.list;
}

static void apply_to_modules(Machine *m, Term *module, Term *function) {
    Term *all = list_modules(m, module, "modules");
    for (uint32_t i = all ? all->items.count : 1; i--;) {
        Args *one = arena_new(m->arena, Args);
        add_arg(m, one, NULL, all ? all->items.items[i] : unknown_from(m, module));
        call_term(m, function, one);
    }
}

// to_onnx(file_path, input_sample=None, **kwargs) passes its keywords on to torch.onnx.export.
Term *export_lightning_module(Machine *m, Term *module, const Args *args) {
    Args *all = arena_new(m->arena, Args);
    Term *sample = argument_of(args, 1, "input_sample"), *path = argument_of(args, 0, "file_path");
    all->has_double_star = args->has_double_star;
    add_arg(m, all, NULL, module);
    add_arg(m, all, NULL,
            sample && sample->kind != TERM_NONE
                ? sample
                : get_attribute(m, module, STR("example_input_array")));
    add_arg(m, all, NULL, path ? path : new_unknown(m));
    for (uint32_t i = 0; i < args->list.count; i++) {
        Arg arg = args->list.items[i];
        if (arg.keyword && !is_one_of(str_from(arg.keyword), "file_path input_sample"))
            vec_push(m->arena, &all->list, arg);
    }
    return on_export(m, CALL_ONNX_EXPORT, all);
}

// self.hparams gets the arguments of the constructor at hand.
static void save_hyperparameters(Machine *m, Term *module) {
    Term *saved = new_instance(m, "argparse.Namespace", &unknown_args);
    const Term *constructor = m->frame->function;
    py_each(parameter, constructor ? open_parameters(constructor) : NULL) {
        Str name = parameter->parameter.name;
        table_set(m, saved->members, name, table_get(m->frame->scope, name));
    }
    table_set(m, module->members, STR("hparams"), saved);
}

// A method of an unseen base may do anything, but those of Module itself leave it as it is.
static Term *call_inherited(Machine *m, Term *module, const char *name, const Args *args) {
    module->is_altered |= !m->export && (strstr(name, "_hook") || strstr(name, "fuse"));
    bool gives_tensors = strstr(name, "state_dict") || strstr(name, "parameters");
    Term *result = depend_on_args(m, unknown_from(m, gives_tensors ? NULL : module), args);
    return computed_from(m, on_unseen_call(m, NULL, args, result), args);
}

Term *call_module_method(Machine *m, Term *module, const char *name, const Args *args) {
    Str word = str_from(name);
    Term *first = positional(args, 0), *result = module;
    bool is_lightning = is_lightning_class(module->inner);
    if (is_one_of(word, "forward __call__")) {
        result = run_layer(m, module, args);
    } else if (is_one_of(word, "eval freeze")) {
        switch_mode(m, module, new_answer(m, ANSWER_NO));
    } else if (equals(name, "train")) {
        inherited_train(m, module,
                        args->list.count ? args->list.items[0].value : new_answer(m, ANSWER_YES));
    } else if (is_one_of(word, "register_buffer register_parameter add_module register_module")) {
        register_member(m, module, name, args);
    } else if (is_one_of(word, "modules named_modules children named_children")) {
        result = list_modules(m, module, name);
    } else if (is_one_of(word, "__setattr__ __delattr__") && string_of(first)) {
        assign_attribute(m, module, str_from(first->text), positional(args, 1));
    } else if (is_one_of(word, "__setattr__ __setitem__ __delitem__ set_submodule")) {
        module->is_altered |= !m->export;
    } else if (equals(name, "__init__")) {
        initialize_layer(m, module, args);
    } else if (equals(name, "apply") && first) {
        apply_to_modules(m, module, first);
    } else if (is_lightning && equals(name, "to_onnx")) {
        result = export_lightning_module(m, module, args);
    } else if (is_lightning && equals(name, "save_hyperparameters") && !first) {
        save_hyperparameters(m, module);
    } else if (module->content &&
               is_one_of(word, "append extend insert update items keys values pop")) {
        result = call_container_method(m, module->content, name, args);
    } else if (!is_one_of(word, MOVES)) {
        result = NULL;
    }
    return result ? result : call_inherited(m, module, name, args);
}
