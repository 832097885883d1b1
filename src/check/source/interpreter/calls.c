// Calling functions: arguments, parameters and decorators.
#include "check/source/interpreter/interpreter.h"

static void spread_positional(Machine *m, Args *args, Term *value) {
    bool is_exact = is_closed_sequence(value) && !args->has_star;
    for (uint32_t i = 0; is_exact && i < value->items.count; i++)
        add_arg(m, args, NULL, value->items.items[i]);
    if (!is_exact)
        vec_push(m->arena, &args->unplaced, value);
    args->has_star |= !is_exact;
}

static void spread_keywords(Machine *m, Args *args, Term *value) {
    for (uint32_t i = 0; value->kind == TERM_DICT && i < value->keys.count; i++)
        if (string_of(value->keys.items[i]))
            add_arg(m, args, value->keys.items[i]->text, value->items.items[i]);
    if (value->kind != TERM_DICT || value->is_open) {
        vec_push(m->arena, &args->unplaced, value);
        args->has_double_star = true;
    }
}

Args *evaluate_arguments(Machine *m, const PyNode *arguments) {
    Args *args = arena_new(m->arena, Args);
    py_each(node, arguments) {
        if (node->kind == PY_STARRED) {
            spread_positional(m, args, evaluate_node(m, node->operand));
        } else if (node->kind == PY_DOUBLE_STARRED) {
            spread_keywords(m, args, evaluate_node(m, node->operand));
        } else if (node->kind == PY_KEYWORD) {
            const char *name = str_copy(m->arena, node->attribute.name);
            vec_push(m->arena, &args->list,
                     ((Arg){name, evaluate_node(m, node->attribute.value), node}));
        } else if (args->has_star) {
            vec_push(m->arena, &args->unplaced, evaluate_node(m, node));
        } else {
            vec_push(m->arena, &args->list, ((Arg){NULL, evaluate_node(m, node), node}));
        }
    }
    return args;
}

// globals().update(Block=FastBlock)
static Term *update_variables(Machine *m, Term *module, const Args *args) {
    Term *entries = call_container_method(m, new_term(m, TERM_DICT), "update", args);
    if (entries->is_open || positional(args, 0))
        forget_settings(m, module->members);
    for (uint32_t i = 0; i < entries->keys.count; i++)
        if (string_of(entries->keys.items[i]))
            table_set(m, module->members, str_from(entries->keys.items[i]->text),
                      entries->items.items[i]);
    return new_term(m, TERM_NONE);
}

Term *evaluate_call(Machine *m, const PyNode *node) {
    bool is_update = py_is(node->call.callee, PY_ATTRIBUTE) &&
                     str_equals(node->call.callee->attribute.name, STR("update"));
    Term *module = is_update ? module_of_variables(m, node->call.callee->attribute.value) : NULL;
    if (module)
        return update_variables(m, module, evaluate_arguments(m, node->call.arguments));
    Term *callee = evaluate_node(m, node->call.callee);
    return on_call(m, node, callee, evaluate_arguments(m, node->call.arguments));
}

bool sounds_like_rewriting(Str name) {
    for (Str words = STR("fuse convert replace patch quant deploy repar swap rewrit export onnx");
         words.size;)
        if (str_contains(name, str_split(&words, ' ')))
            return true;
    return false;
}

static Str callee_at_hand(const Machine *m) {
    return py_is(m->node, PY_CALL) ? m->node->call.callee->text : STR("");
}

static void mark_exposed(Machine *m, Term *object, void *context) {
    (void)context;
    if (is_module(object) && !sounds_like_rewriting(callee_at_hand(m)))
        object->is_exposed = true;
    else
        object->is_altered = true;
}

static void expose(Machine *m, Term *term) {
    Terms all = term->kind == TERM_CHOICE ? term->items : (Terms){&term, 1};
    for (uint32_t i = 0; i < all.count; i++) {
        Term *each = all.items[i];
        if (each->kind == TERM_LIST || each->kind == TERM_DICT)
            call_container_method(m, each, "clear", &(Args){0});
        else if (each->kind == TERM_INSTANCE && !m->export && !each->is_enum_member &&
                 !is_path(each))
            walk_modules(m, each, false, mark_exposed, NULL);
    }
}

// It may change the lists, dicts and models that it is given, unless it logs them.
Term *call_unknown(Machine *m, Term *receiver, const Args *args) {
    for (uint32_t i = 0; i < args->list.count; i++)
        if (term_is(args->list.items[i].value, TERM_FUNCTION))
            forget_globals_of(m, args->list.items[i].value);
    Term *result = loosen(depend_on_args(m, unknown_from(m, receiver), args));
    if (is_one_of(str_after_last(callee_at_hand(m), '.'),
                  "info debug warning error log echo pprint format join"))
        return result;
    for (uint32_t i = 0; i < args->list.count; i++)
        expose(m, args->list.items[i].value);
    if (receiver && receiver->kind != TERM_INSTANCE)
        expose(m, receiver);
    return result;
}

Term *handed_back(Machine *m, const Args *args, Term *result) {
    Term *model = positional(args, 0);
    if (m->export || !is_module(model) || !model->inner || result->kind != TERM_UNKNOWN)
        return result;
    result->is_stand_in = true;
    Term *choice = merge(m, model, result, false);
    choice->is_exposed = true;
    choice->inner = model;
    return choice;
}

// A callable that is a value, not a library's function, is a layer if a model calls it.
Term *call_unseen(Machine *m, Term *receiver, const Args *args) {
    Term *result = on_unseen_call(m, receiver, args, call_unknown(m, receiver, args));
    return handed_back(m, args, receiver ? computed_from(m, result, args) : result);
}

static Term *rest_by_position(Machine *m, const Args *args, uint32_t taken) {
    Term *rest = new_term(m, TERM_TUPLE);
    for (uint32_t i = 0; i < args->list.count; i++)
        if (!args->list.items[i].keyword && (!taken || !taken--))
            vec_push(m->arena, &rest->items, args->list.items[i].value);
    rest->is_open = args->has_star;
    if (args->has_star)
        vec_push(m->arena, &rest->items, loosen(depend_on_args(m, new_unknown(m), args)));
    return rest;
}

static Term *rest_by_keyword(Machine *m, const Args *args, const Table *scope) {
    Term *rest = new_term(m, TERM_DICT);
    for (uint32_t i = 0; i < args->list.count; i++) {
        const Arg *arg = &args->list.items[i];
        if (arg->keyword && !table_get(scope, str_from(arg->keyword)))
            put_entry(m, rest, new_string(m, arg->keyword), arg->value);
    }
    rest->is_open |= args->has_double_star;
    return rest;
}

static bool is_callable_code(const Term *term) {
    return term->kind == TERM_CLASS || term->kind == TERM_FUNCTION || term->kind == TERM_PARTIAL;
}

// An unseen decorator may supply what the call leaves out.
static Term *missing_argument(Machine *m, const Term *function, const PyNode *parameter,
                              const Args *args) {
    Term *fallback =
        parameter->parameter.value ? evaluate_node(m, parameter->parameter.value) : NULL;
    if (function->is_command) {
        const char *name = str_copy(m->arena, parameter->parameter.name);
        Term *option = function->args ? keyword(function->args, name) : NULL;
        return option_value(m, option ? option : fallback);
    }
    bool may_be_given = args->has_double_star || function->is_altered ||
                        (args->has_star && parameter->op != PY_KEYWORD_ONLY);
    if (fallback && !may_be_given)
        return fallback;
    Term *value = new_unknown(m);
    if (fallback && is_callable_code(fallback))
        return merge(m, fallback, value, false);
    value->may_be_empty = fallback && unknown_from(m, fallback)->may_be_empty;
    for (uint32_t i = 0; i < args->unplaced.count && !fallback; i++)
        loosen(depend(m, value, args->unplaced.items[i]));
    return value;
}

// Runs in the function's new frame. A default is evaluated in the scope around it.
static void bind_parameters(Machine *m, const Term *function, const Args *args) {
    Table *scope = m->frame->scope;
    Term *self = function->items.count ? function->items.items[0] : NULL;
    uint32_t position = 0;
    m->frame->self = self ? self : positional(args, 0);
    py_each(parameter, function->made.node->function.parameters) {
        Term *value = NULL;
        if (parameter->op == PY_VAR_POSITIONAL) {
            value = rest_by_position(m, args, position);
        } else if (parameter->op == PY_VAR_KEYWORD) {
            value = rest_by_keyword(m, args, scope);
        } else if (parameter->op != PY_KEYWORD_ONLY) {
            value = self ? self : positional(args, position++);
        }
        if (!value)
            value = keyword(args, str_copy(m->arena, parameter->parameter.name));
        m->frame->scope = scope->outer;
        value = value ? value : missing_argument(m, function, parameter, args);
        m->frame->scope = scope;
        table_set(m, scope, parameter->parameter.name, on_assignment(m, parameter, value));
        self = NULL;
    }
}

static bool is_parameter_of(const Activation *frame, const Term *value) {
    py_each(parameter, frame->function->made.node->function.parameters) {
        if (table_get(frame->scope, parameter->parameter.name) == value)
            return true;
    }
    return false;
}

// A recursion ends by itself if the source decides each call, or if each is for a further layer of
// a model that exists already. Only the other calls are counted.
static uint32_t count_guesses(const Machine *m, const Term *function, const Args *args) {
    const Activation *last = m->frame;
    while (last && !(last->function && last->function->made.node == function->made.node))
        last = last->caller;
    if (!last)
        return 0;
    const Term *self = function->items.count ? function->items.items[0] : NULL;
    bool is_further_layer = self && self != last->self && self->born < last->scope->born;
    for (uint32_t i = 0; i < args->list.count; i++) {
        const Term *layer = args->list.items[i].value;
        is_further_layer |=
            is_module(layer) && layer->born < last->scope->born && !is_parameter_of(last, layer);
    }
    bool is_decided = !m->path.exits_taken && !is_conditional(m, last->scope->born);
    return last->guesses + (!is_further_layer && !is_decided);
}

static Term *skip_call(Machine *m, const Args *args, Bound bound) {
    return with_gap(may_be_own(call_unknown(m, NULL, args)), cut_short(m, bound));
}

static Term *run_body(Machine *m, const PyNode *node) {
    if (node->kind == PY_LAMBDA)
        return evaluate_node(m, node->function.body);
    bool falls_off = run_block(m, node->function.body) == EXIT_NEXT;
    if (m->frame->is_suspended)
        return new_unknown(m);
    Term *result = merge(m, m->frame->result, falls_off ? new_term(m, TERM_NONE) : NULL, false);
    return result ? result : new_unknown(m);
}

// No variable has this name.
#define YIELDED STR("yield")

void yield_value(Machine *m, Term *value, bool is_iterable) {
    Term *items = table_get(m->frame->scope, YIELDED);
    if (!items)
        m->frame->is_suspended |= !is_iterable;
    else
        (is_iterable ? extend_items : append_item)(m, items, value);
}

// It is run to its end at once, though its caller may stop sooner.
static Term *run_generator(Machine *m, const PyNode *node) {
    Term *items = new_term(m, TERM_LIST);
    table_set(m, m->frame->scope, YIELDED, items);
    m->path.is_unsure = true;
    run_block(m, node->function.body);
    return items;
}

// `is_open` marks a generator. Only a lock shows how far its body runs.
static Term *call_function(Machine *m, Term *function, const Args *args) {
    if (function->is_open && !is_replaying(m))
        return call_unseen(m, NULL, args);
    uint32_t guesses = count_guesses(m, function, args);
    // A script's recursion is mostly over a configuration that we do not see.
    bool is_in_model = m->export || m->path.is_building;
    if (!has_budget(m) || guesses >= (is_in_model ? LIMIT_RECURSION : 1))
        return skip_call(m, args, has_budget(m) ? BOUND_RECURSION : BOUND_STEPS);
    if (has_branched_too_much(m))
        return skip_call(m, args, BOUND_CHOICES);
    if (function->is_altered)
        on_altered_code(m);
    Path outer = m->path;
    m->path.is_branched = is_branched(m);
    m->path.is_unsure |= m->export && function->is_altered;
    m->path.weak_before = outer.exits_taken ? m->clock + 1 : outer.weak_before;
    m->path.exits_taken = 0;
    raise_guard(m, function->is_version ? GUARD_VERSION : GUARD_NONE);
    raise_guard(m, function->expects_failure ? GUARD_EXPECTED : GUARD_NONE);
    Activation frame = {m->frame, function->content, new_table(m, function->members, false),
                        function, .guesses = guesses};
    map_add(m->arena, &m->entered, node_key(function->made.node));
    m->frame = &frame;
    bind_parameters(m, function, args);
    Term *result = (function->is_open ? run_generator : run_body)(m, function->made.node);
    m->frame = frame.caller;
    m->returned = frame.returned;
    m->path = outer;
    return function->is_altered && m->export ? unknown_from(m, result) : result;
}

static Term *call_alternative(Machine *m, Term *callee, const void *args) {
    return call_term(m, callee, args);
}

static Term *call_partial(Machine *m, const Term *partial, const Args *args) {
    Args *all = arena_new(m->arena, Args);
    const Args *fixed = partial->args;
    *all = (Args){.has_star = fixed->has_star || args->has_star,
                  .has_double_star = fixed->has_double_star || args->has_double_star,
                  .unplaced = args->unplaced};
    for (uint32_t i = 1; i < fixed->list.count; i++) {
        const Arg *arg = &fixed->list.items[i];
        if (!arg->keyword || !keyword(args, arg->keyword))
            add_arg(m, all, arg->keyword, arg->value);
    }
    for (uint32_t i = 0; i < args->list.count; i++)
        if (args->list.items[i].keyword || !fixed->has_star)
            vec_push(m->arena, &all->list, args->list.items[i]);
    return call_term(m, partial->inner, all);
}

static Term *call_wrapper(Machine *m, const Term *wrapper, const Args *args) {
    Path outer = m->path;
    Capture capture = capture_of(m);
    bool is_script = wrapper->wrapping == WRAP_SCRIPT ||
                     (wrapper->wrapping == WRAP_SCRIPT_IF_TRACING && capture != CAPTURE_PROGRAM);
    bool is_python_call = wrapper->wrapping == WRAP_IGNORE && capture == CAPTURE_SCRIPT;
    m->path.is_scripted |= is_script && m->export;
    m->path.is_hidden |= is_python_call || (is_script && capture == CAPTURE_PROGRAM);
    Term *result = call_term(m, wrapper->inner, args);
    m->path = outer;
    if (is_python_call) {
        result = depend_on_args(
            m, new_term(m, result->kind == TERM_TENSOR ? TERM_TENSOR : TERM_UNKNOWN), args);
        on_python_call(m, wrapper->inner, result);
    }
    return result;
}

static Term *call_kind(Machine *m, Term *callee, const Args *args) {
    switch (callee->kind) {
    case TERM_FUNCTION:
        return call_function(m, callee, args);
    case TERM_CLASS:
        return call_class(m, callee, args);
    case TERM_INSTANCE:
        return call_instance(m, callee, args);
    case TERM_EXTERNAL: {
        Term *result =
            (strchr(callee->text, '.') ? call_library : call_builtin)(m, callee->text, args);
        result->is_version |= callee->is_version && is_vague(result);
        if (is_vague(result))
            with_gap(result, callee->gap);
        return result;
    }
    case TERM_METHOD:
        return call_method(m, callee->inner, callee->text, args);
    case TERM_CHOICE:
        return for_each_alternative(m, callee, call_alternative, args);
    case TERM_PARTIAL:
        return call_partial(m, callee, args);
    case TERM_WRAPPER:
        return call_wrapper(m, callee, args);
    default:
        return call_unseen(m, callee, args);
    }
}

Term *call_term(Machine *m, Term *callee, const Args *args) {
    if (m->depth > LIMIT_EVALUATION_DEPTH)
        return skip_call(m, args, BOUND_DEPTH);
    if (!has_budget(m) && callee->kind == TERM_CHOICE)
        return skip_call(m, args, BOUND_STEPS);
    if (callee->kind == TERM_CHOICE && has_branched_too_much(m))
        return skip_call(m, args, BOUND_CHOICES);
    if (callee->kind != TERM_METHOD)
        on_gap(m, callee->gap);
    m->depth++;
    Term *result = call_kind(m, callee, args);
    m->depth--;
    return result;
}

const PyNode *open_parameters(const Term *function) {
    const PyNode *first = function->made.node->function.parameters;
    return function->items.count && first && first->op != PY_VAR_POSITIONAL ? first->next : first;
}
