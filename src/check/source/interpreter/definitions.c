// Functions, classes, their decorators, and instances.
#include "check/source/interpreter/interpreter.h"

static bool find_yield(const PyNode *node, void *found) {
    *(bool *)found |= node->kind == PY_YIELD || node->kind == PY_YIELD_FROM;
    return node->kind != PY_FUNCTION && node->kind != PY_LAMBDA && node->kind != PY_CLASS;
}

Term *define_function(Machine *m, const PyNode *node) {
    Term *function = new_term(m, TERM_FUNCTION);
    Table *scope = m->frame->scope;
    function->made.node = node;
    function->content = m->frame->module;
    function->is_version = m->path.guard != GUARD_NONE;
    function->members = scope->is_attributes ? scope->outer : scope; // Methods skip the class's.
    function->inner = scope->is_attributes ? m->frame->self : NULL;
    bool yields = false;
    if (str_contains(node->text, STR("yield")))
        py_walk(node->function.body, find_yield, &yields);
    function->is_open = yields;
    vec_push(m->arena, &m->defined, function);
    return function;
}

// A base that several share comes after all of them, which is C3's order in all but odd cases.
static void add_ancestors(Machine *m, Term *class, Term *base) {
    Terms more = base->kind == TERM_CLASS ? base->items : (Terms){&base, 1};
    for (uint32_t i = 0; i < more.count; i++) {
        if (class->items.count == LIMIT_ANCESTORS) {
            class->gap = gap_of_bound(m, BOUND_SIZE);
            break;
        }
        Term *ancestor = more.items[i];
        uint32_t kept = 0;
        for (uint32_t j = 0; j < class->items.count; j++)
            if (are_equal(class->items.items[j], ancestor) != ANSWER_YES)
                class->items.items[kept++] = class->items.items[j];
        class->items.count = kept;
        m->steps += kept;
        vec_push(m->arena, &class->items, ancestor);
    }
    class->is_altered |= is_vague(base) || base->is_altered;
}

static void make_enum_members(Machine *m, Term *class) {
    for (uint32_t i = 0; i < class->members->slots.count; i++) {
        const Slot *slot = class->members->slots.items[i];
        if (!slot->value || slot->value->kind > TERM_DICT || *slot->name.data == '_')
            continue;
        Term *member = new_term(m, TERM_INSTANCE);
        member->inner = class;
        member->is_enum_member = true;
        member->members = new_table(m, NULL, true);
        table_set(m, member->members, STR("name"), new_string(m, str_copy(m->arena, slot->name)));
        bool is_named = library_base(class, "enum.StrEnum") &&
                        str_ends_with(slot->value->made.node->text, STR("auto()"));
        Term *name = table_get(member->members, STR("name"));
        table_set(m, member->members, STR("value"),
                  is_named ? call_method(m, name, "lower", &(Args){0}) : slot->value);
        table_set(m, class->members, slot->name, member);
    }
}

// A base may keep its subclasses in a registry.
static void initialize_subclass(Machine *m, Term *class, const PyNode *bases) {
    Term *hook = class_member(class, class, STR("__init_subclass__"));
    if (!term_is(hook, TERM_FUNCTION))
        return;
    Args *args = arena_new(m->arena, Args);
    add_arg(m, args, NULL, class);
    py_each(base, bases) {
        if (base->kind == PY_KEYWORD && !str_equals(base->attribute.name, STR("metaclass")))
            add_arg(m, args, str_copy(m->arena, base->attribute.name),
                    evaluate_node(m, base->attribute.value));
    }
    call_term(m, hook, args);
}

Term *define_class(Machine *m, const PyNode *node) {
    Term *class = new_term(m, TERM_CLASS);
    class->members = new_table(m, m->frame->scope, true);
    vec_push(m->arena, &class->items, class);
    py_each(base, node->class_.bases) {
        if (base->kind != PY_KEYWORD && !str_starts_with(base->text, STR("Generic[")))
            add_ancestors(m, class, evaluate_node(m, base));
    }
    Activation frame = {m->frame, m->frame->module, class->members, .self = class};
    Path path = m->path;
    m->frame = &frame;
    m->path.exits_taken = 0;
    run_block(m, node->class_.body);
    m->path = path;
    m->frame = frame.caller;
    if (library_base(class, "enum."))
        make_enum_members(m, class);
    initialize_subclass(m, class, node->class_.bases);
    run_metaclass(m, class);
    vec_push(m->arena, &m->defined, class);
    return class;
}

static bool changes_nothing(const char *name) {
    return is_one_of(
        str_after_last(str_from(name), '.'),
        "no_grad inference_mode enable_grad autocast custom_fwd custom_bwd wraps cache "
        "lru_cache export abstractmethod override final main parametrize "
        "once_differentiable allow_in_graph catch");
}

// The registries of timm, fvcore and mmengine keep a definition under its name, and leave it as it
// is.
static void register_definition(Machine *m, Term *definition) {
    const char *name = string_of(look_up_attribute(m, definition, STR("__name__")));
    if (name)
        map_put(m->arena, &m->registered, str_from(name), definition);
}

Term *find_registered(const Machine *m, const Term *name) {
    return string_of(name) ? map_get(&m->registered, str_from(name->text)) : NULL;
}

static Term *decorate_by_name(Machine *m, Term *definition, const char *name, const PyNode *node) {
    Str last = str_after_last(str_from(name), '.');
    bool is_jit = starts_with(name, "torch.jit.");
    if (decorate_command(m, definition, name, node))
        return definition;
    if (is_one_of(last, "register register_module register_model"))
        register_definition(m, definition);
    else if (is_one_of(last, "staticmethod classmethod"))
        definition->binding = *last.data == 's' ? BIND_NOTHING : BIND_CLASS;
    else if (is_one_of(last, "property cached_property"))
        definition->binding = BIND_PROPERTY;
    else if (equals(name, "contextlib.contextmanager"))
        definition->is_open = false; // It is run up to its `yield`.
    else if (equals(name, "dataclasses.dataclass"))
        definition->is_record = true;
    else if (is_jit && is_one_of(last, "script script_method") && definition->kind == TERM_FUNCTION)
        return new_wrapper(m, WRAP_SCRIPT, definition);
    else if (is_jit && is_one_of(last, "script_if_tracing _script_if_tracing"))
        return new_wrapper(m, WRAP_SCRIPT_IF_TRACING, definition);
    else if (is_jit && is_one_of(last, "ignore") &&
             (node->kind != PY_CALL || !node->call.arguments))
        return new_wrapper(m, WRAP_IGNORE, definition);
    else if (equals(name, "torch.library.custom_op") && node->kind == PY_CALL &&
             node->call.arguments)
        return custom_operator_named(m, evaluate_node(m, node->call.arguments));
    else if (is_jit || equals(name, "torch.fx.wrap") || !changes_nothing(name))
        definition->is_altered |= !is_one_of(last, "export wrap");
    definition->is_version |= str_contains(last, STR("skip")) || str_contains(last, STR("require"));
    definition->expects_failure |= is_one_of(last, "xfail expectedFailure");
    return definition;
}

static Term *apply_decorator(Machine *m, Term *definition, const PyNode *node) {
    const PyNode *named = node->kind == PY_CALL ? node->call.callee : node;
    if (str_ends_with(named->text, STR(".setter")))
        return evaluate_node(m, named->attribute.value);
    Term *decorator = evaluate_node(m, named);
    if (decorator->kind == TERM_EXTERNAL)
        return decorate_by_name(m, definition, decorator->text, node);
    if (decorator->kind == TERM_METHOD || decorator->kind == TERM_UNKNOWN)
        return decorate_by_name(m, definition, str_copy(m->arena, named->text), node);
    Args args = {0};
    add_arg(m, &args, NULL, definition);
    uint32_t limit = m->step_limit;
    const Gap *before = m->cut;
    if (m->steps + LIMIT_DECORATOR_STEPS < limit)
        m->step_limit = m->steps + LIMIT_DECORATOR_STEPS;
    Term *result = call_term(m, named == node ? decorator : evaluate_node(m, node), &args);
    m->step_limit = limit;
    const Gap *cut = m->cut != before ? m->cut : NULL;
    m->cut = before;
    if (result->kind == TERM_FUNCTION || result->kind == TERM_CLASS || result->kind == TERM_WRAPPER)
        return result;
    return decorate_by_name(m, with_gap(definition, cut), str_copy(m->arena, named->text), node);
}

Term *decorate(Machine *m, Term *definition, const PyNode *decorators) {
    Vec(const PyNode *) all = {0};
    py_each(decorator, decorators) vec_push(m->arena, &all, decorator);
    while (all.count)
        definition = apply_decorator(m, definition, all.items[--all.count]);
    return definition;
}

Term *class_member(const Term *class, const Term *after, Str name) {
    for (uint32_t i = 0; i < class->items.count; i++) {
        const Term *ancestor = class->items.items[i];
        Term *member =
            !after && ancestor->kind == TERM_CLASS ? table_get(ancestor->members, name) : NULL;
        if (member)
            return member;
        after = ancestor == after ? NULL : after;
    }
    return NULL;
}

const char *library_base(const Term *class, const char *prefix) {
    for (uint32_t i = 0; class && i < class->items.count; i++) {
        const Term *base = class->items.items[i];
        if (is_external(base, prefix) && !is_one_of(str_from(base->text), "object abc.ABC"))
            return base->text;
    }
    return NULL;
}

// The annotated names of a dataclass or a named tuple take the arguments in order.
static void fill_fields(Machine *m, const Term *class, const Args *args, Term *record) {
    uint32_t position = 0;
    for (uint32_t i = class->items.count; i--;) {
        const Term *owner = class->items.items[i];
        py_each(field, owner->kind == TERM_CLASS ? owner->made.node->class_.body : NULL) {
            if (field->kind != PY_ANNOTATED || field->assign.targets->kind != PY_NAME)
                continue;
            Str name = field->assign.targets->text;
            Term *value = argument_of(args, position++, str_copy(m->arena, name));
            if (!value && !args->has_star && !args->has_double_star)
                value = class_member(class, NULL, name);
            value = value ? value : loosen(depend_on_args(m, new_unknown(m), args));
            if (record->kind == TERM_INSTANCE) {
                table_set(m, record->members, name, value);
            } else {
                vec_push(m->arena, &record->keys, new_string(m, str_copy(m->arena, name)));
                vec_push(m->arena, &record->items, value);
            }
        }
    }
}

// What is cut off while a model is built is missing from its exports.
static void run_initializer(Machine *m, Term *instance, const Args *args) {
    bool is_whole_model = is_module(instance) && !m->path.is_building && !m->export;
    Budget outer = is_whole_model ? begin_model_budget(m) : (Budget){0};
    const Gap *before = m->cut;
    m->path.is_building |= is_whole_model;
    call_term(m, look_up_attribute(m, instance, STR("__init__")), args);
    with_gap(instance, m->cut != before ? m->cut : NULL);
    if (is_whole_model) {
        m->path.is_building = false;
        end_model_budget(m, outer);
    }
}

// Kind("large"). NULL unless the source shows which member that is.
static Term *find_enum_member(const Term *class, const Term *value) {
    for (uint32_t i = 0; value && i < class->members->slots.count; i++) {
        Term *member = class->members->slots.items[i]->value;
        if (member && member->is_enum_member &&
            (member == value ||
             are_equal(table_get(member->members, STR("value")), value) == ANSWER_YES))
            return member;
    }
    return NULL;
}

Term *instantiate(Machine *m, Term *class, const Args *args) {
    Term *member =
        library_base(class, "enum.") ? find_enum_member(class, positional(args, 0)) : NULL;
    if (member)
        return member;
    bool is_tuple = library_base(class, "typing.NamedTuple");
    if (class_member(class, NULL, STR("__new__")) || library_base(class, "enum."))
        return call_unknown(m, NULL, args);
    Term *instance = new_term(m, is_tuple ? TERM_TUPLE : TERM_INSTANCE);
    if (is_tuple) {
        fill_fields(m, class, args, instance);
        return instance;
    }
    with_gap(instance, class->gap)->inner = class;
    instance->members = new_table(m, NULL, true);
    instance->text = library_base(class, "torch.nn.");
    if (!instance->text && is_lightning_class(class))
        instance->text = "torch.nn.Module";
    if (library_base(class, "dict") || library_base(class, "collections.OrderedDict"))
        instance->content = new_term(m, TERM_DICT);
    instance->is_altered = class->is_altered;
    Term *initializer = look_up_attribute(m, instance, STR("__init__"));
    if (initializer) {
        instance->is_altered = false; // Until it is made, nothing else has had it.
        run_initializer(m, instance, args);
        instance->is_altered |= class->is_altered;
    } else if (class->is_record) {
        fill_fields(m, class, args, instance);
        initializer = look_up_attribute(m, instance, STR("__post_init__"));
        if (initializer)
            call_term(m, initializer, &(Args){0});
    } else if (instance->content) {
        call_container_method(m, instance->content, "update", args);
    } else {
        initialize_layer(m, instance, args);
    }
    return instance;
}

static Answer is_builtin_instance(const Term *term, const char *type) {
    static const char *const types[] = {
        [TERM_BOOL] = "bool int",       [TERM_INT] = "int",
        [TERM_FLOAT] = "float",         [TERM_STRING] = "str",
        [TERM_TENSOR] = "torch.Tensor", [TERM_ARRAY] = "numpy.ndarray",
        [TERM_TUPLE] = "tuple",         [TERM_LIST] = "list",
        [TERM_DICT] = "dict",           [TERM_NONE] = ""};
    // Under tracing a size is a tensor, and a list of ours may be a range or a set.
    if (term->kind > TERM_DICT || (is_number(term) && term->origin >= FROM_SIZE) ||
        !is_one_of(str_from(type), "bool int float str torch.Tensor numpy.ndarray tuple list dict"))
        return ANSWER_UNKNOWN;
    return answer(is_one_of(str_from(type), types[term->kind]));
}

// The layers of torch.nn that users name do not derive from each other, but for a few.
static bool is_other_layer(const Term *layer, const Term *class) {
    if (!is_external(class, "torch.nn.") || !layer->text || !starts_with(layer->text, "torch.nn."))
        return false;
    Str name = str_from(class->text + strlen("torch.nn."));
    bool is_base =
        *name.data < 'A' || *name.data > 'Z' || is_one_of(name, "Hardtanh RNNBase RNNCellBase");
    bool has_other_base = layer->inner && library_base(layer->inner, "") != layer->text;
    return !is_base && !has_other_base && !strstr(layer->text, "Lazy");
}

Answer is_instance(const Term *term, const Term *class) {
    Answer found = ANSWER_NO;
    if (is_vague(term))
        return ANSWER_UNKNOWN;
    if (is_closed_sequence(class)) {
        for (uint32_t i = 0; i < class->items.count && found != ANSWER_YES; i++) {
            const Term *one = class->items.items[i];
            Answer is = is_sequence(one) ? ANSWER_UNKNOWN : is_instance(term, one);
            found = is == ANSWER_NO ? found : is;
        }
        return found;
    }
    bool is_plain = term->kind <= TERM_DICT && term->kind != TERM_TUPLE;
    if (is_plain && (class->kind == TERM_CLASS || class->kind == TERM_PARTIAL))
        return term->kind == TERM_TENSOR && library_base(class, "torch.Tensor") ? ANSWER_UNKNOWN
                                                                                : ANSWER_NO;
    if (term->kind != TERM_INSTANCE)
        return class->kind == TERM_EXTERNAL ? is_builtin_instance(term, class->text)
                                            : ANSWER_UNKNOWN;
    for (uint32_t i = 0; term->inner && i < term->inner->items.count; i++)
        if (are_equal(term->inner->items.items[i], class) == ANSWER_YES)
            return ANSWER_YES;
    if (class->kind == TERM_EXTERNAL && term->text && equals(term->text, class->text))
        return ANSWER_YES;
    if (is_module(term) &&
        are_equal(class, &(Term){TERM_EXTERNAL, .text = "torch.nn.Module"}) == ANSWER_YES)
        return ANSWER_YES;
    bool is_other = class->kind == TERM_CLASS || is_other_layer(term, class);
    return is_other && !term->is_altered ? ANSWER_NO : ANSWER_UNKNOWN;
}
