// Dicts, tuples and calls into Python in scripted code. There they are operators, not Python
// values.
#include "check/source/source.h"

// How many a message lists.
enum { SHOWN_TYPES = 6, SHOWN_ENTRIES = 32 };

static bool is_scripted(const Machine *m) { return capture_of(m) == CAPTURE_SCRIPT; }

// As TorchScript would annotate it.
static const char *tuple_type(Arena *arena, const Term *tuple) {
    static const char *const names[TERM_WRAPPER + 1] = {
        [TERM_BOOL] = "bool", [TERM_INT] = "int", [TERM_FLOAT] = "float", [TERM_TENSOR] = "Tensor"};
    Strings items = {0};
    for (uint32_t i = 0; i < tuple->items.count; i++) {
        const char *name = names[tuple->items.items[i]->kind];
        if (!name)
            return "tuple";
        vec_push(arena, &items, name);
    }
    return format(arena, "Tuple[%s]", join(arena, items, SHOWN_TYPES));
}

// A shape is a list in TorchScript, and so is what split() gives.
static bool is_true_tuple(const Term *term) {
    return term->kind == TERM_TUPLE && !term->is_open &&
           (py_is(term->made.node, PY_TUPLE) || term->keys.count || term->is_record);
}

// The exporter folds a tuple of constants.
static bool is_computed_tuple(Machine *m, const Term *term) {
    return is_true_tuple(term) && unknown_from(m, term)->origin >= FROM_WEIGHT;
}

static void report_kept_dict(Machine *m, const Term *dict, const char *cause) {
    Facts facts = {.name = phrases[PHRASE_THIS_DICT], .cause = cause};
    suspect(m, MSG_DICT_CONSTRUCT_KEPT_KEYLESS, facts, dict)->when.is_unsure |= !dict->flow;
}

// Freezing folds a list whose length it can tell.
void on_store(Machine *m, Term *container, const Term *item) {
    if (!is_scripted(m))
        return;
    depend(m, container, NULL);
    bool is_folded = m->export->is_frozen && container->kind == TERM_LIST && !container->is_open;
    if (is_computed_tuple(m, item) && !is_folded)
        suspect(m,
                container->kind == TERM_DICT ? MSG_TUPLE_NOT_FORWARDED_INTO_DICT
                                             : MSG_TUPLE_NOT_FORWARDED_INTO_LIST,
                (Facts){.type = tuple_type(m->arena, item)}, container);
    else if (container->kind == TERM_DICT)
        report_kept_dict(m, container, phrases[PHRASE_DICT_CHANGED_IN_SOURCE]);
}

void on_read(Machine *m, Term *container, const Term *key, Term *result) {
    if (!is_scripted(m) || key->kind != TERM_INT || key->origin < FROM_SIZE)
        return;
    Term *read = depend(m, result->kind <= TERM_TENSOR ? result : new_unknown(m), key);
    if (is_true_tuple(container))
        suspect(m, MSG_TUPLE_RUN_TIME_INDEX_INDEX, (Facts){.type = tuple_type(m->arena, container)},
                read)
            ->when.is_unsure |= key->origin == FROM_MAYBE_INPUT;
    else if (container->kind == TERM_DICT && key->origin == FROM_INPUT && container->flow)
        report_kept_dict(m, container, phrases[PHRASE_DICT_RUN_TIME_KEY]);
    else if (container->kind == TERM_DICT && key->origin == FROM_INPUT)
        suspect(m, MSG_DICT_CONSTANT_RUN_TIME_KEY,
                (Facts){.name = "this", .type = "dict", .keys = ""}, read);
}

void on_dict_method(Machine *m, const Term *dict, const char *name, Term *result) {
    if (!is_scripted(m) || !dict->flow || !is_one_of(str_from(name), "values get"))
        return;
    depend(m, result, &(Term){.flow = dict->flow});
    report_kept_dict(m, dict, phrase(m->arena, PHRASE_DICT_READ_BY_METHOD, (Facts){.name = name}));
}

void on_print(Machine *m, const Args *args) {
    for (uint32_t i = 0; is_scripted(m) && i < args->list.count; i++)
        if (is_computed_tuple(m, args->list.items[i].value))
            suspect(m, MSG_TUPLE_NOT_FORWARDED_INTO_PRINT,
                    (Facts){.type = tuple_type(m->arena, args->list.items[i].value)}, NULL);
}

void on_python_call(Machine *m, const Term *function, const Term *result) {
    if (function->kind == TERM_FUNCTION)
        suspect(m, MSG_PYTHON_CALL_IGNORED,
                (Facts){.name = str_copy(m->arena, function->made.node->function.name)}, result);
}

static const Term *inner_tuple(Machine *m, const Term *tuple) {
    for (uint32_t i = 0; is_true_tuple(tuple) && i < tuple->items.count; i++)
        if (is_computed_tuple(m, tuple->items.items[i]))
            return tuple->items.items[i];
    return NULL;
}

// A copy of the value, of which every part depends on the marker.
static Term *mark_parts(Machine *m, Term *value, const Term *marker, uint32_t depth) {
    if (value->kind == TERM_NONE || depth > LIMIT_NESTING || !has_budget(m))
        return value;
    Term *copy = copy_term(m, value);
    if (value->kind != TERM_TUPLE && value->kind != TERM_CHOICE) {
        copy->flow = NULL;
        return depend(m, depend(m, copy, &(Term){.flow = value->flow}),
                      &(Term){.flow = marker->flow});
    }
    copy->items = (Terms){0};
    for (uint32_t i = 0; i < value->items.count; i++)
        vec_push(m->arena, &copy->items, mark_parts(m, value->items.items[i], marker, depth + 1));
    return copy;
}

// Both tuples are exported, so neither is left as a choice.
static Term *join_values(Machine *m, Term *first, Term *second, uint32_t depth) {
    if (!is_true_tuple(first) || !is_true_tuple(second) ||
        first->items.count != second->items.count || depth > LIMIT_NESTING || !has_budget(m))
        return merge(m, first, second, true);
    Term *joined = copy_term(m, first);
    joined->items = (Terms){0};
    for (uint32_t i = 0; i < first->items.count; i++)
        vec_push(m->arena, &joined->items,
                 join_values(m, first->items.items[i], second->items.items[i], depth + 1));
    return joined;
}

// What stops the export if the joined value is read. False if nothing does.
static bool find_join_fault(Machine *m, const Term *value, bool is_optional, Finding *fault) {
    bool is_loop = py_is(m->node, PY_FOR) || py_is(m->node, PY_WHILE);
    const Term *inner = inner_tuple(m, value);
    if (is_optional && is_computed_tuple(m, value))
        *fault = (Finding){MSG_TUPLE_UNMATCHED_INTO_OPTIONAL,
                           {.type = format(m->arena, "Optional[%s]", tuple_type(m->arena, value))}};
    else if (is_optional && value->kind == TERM_TENSOR && m->export->knows_opset)
        *fault =
            (Finding){is_loop ? MSG_OPSET_TOO_LOW_OPTIONAL_IN_LOOP : MSG_OPSET_TOO_LOW_OPTIONAL,
                      {.opset = format(m->arena, "%d", m->export->setting.target.opset)}};
    else if (inner)
        *fault = (Finding){is_loop ? MSG_TUPLE_NESTED_LOOP : MSG_TUPLE_NESTED_BRANCH,
                           {.type = tuple_type(m->arena, inner)}};
    else
        return false;
    return probe_fails(fault->message, m->export->setting.target);
}

Term *on_join(Machine *m, Term *first, Term *second) {
    if (!is_scripted(m) || !first || !second || first == second)
        return merge(m, first, second, true);
    Term *joined = join_values(m, first, second, 0);
    const Term *value = first->kind == TERM_NONE ? second : first;
    bool is_optional = without_none(joined) != joined;
    Finding fault = {0};
    if (find_join_fault(m, value, is_optional, &fault)) {
        Term *marker = depend(m, new_unknown(m), NULL);
        Suspect *found = suspect(m, fault.message, fault.facts, marker);
        found->when.at = value->made;
        // The paths that have returned are those that are joined.
        found->when.is_unsure =
            m->path.is_unsure || m->path.is_branched || m->frame->has_unsure_return;
        found->when.is_branched = false;
        joined = mark_parts(m, joined, marker, 0);
    }
    if (is_optional) // Whether it is None is decided at run time.
        joined->origin = FROM_INPUT;
    return joined;
}

static Facts dict_facts(Machine *m, const Term *dict) {
    Strings keys = {0}, values = {0};
    for (uint32_t i = 0; i < dict->keys.count; i++) {
        const char *key = string_of(dict->keys.items[i]);
        vec_push(m->arena, &keys, key ? format(m->arena, "\"%s\"", key) : "...");
        vec_push(m->arena, &values, key ? key : "...");
    }
    return (Facts){.keys = join(m->arena, keys, SHOWN_ENTRIES),
                   .values = join(m->arena, values, SHOWN_ENTRIES)};
}

static void check_output(Machine *m, const Term *output, Syntax returned, bool is_traced) {
    Occasion when = occasion(m);
    when.at = returned.node ? returned : when.at;
    if (output->kind == TERM_DICT && output->flow && unknown_from(m, output)->origin >= FROM_WEIGHT)
        add_source_finding(
            m, when,
            (Finding){is_traced ? MSG_DICT_CONSTRUCT_TRACED : MSG_DICT_CONSTRUCT_RETURNED,
                      dict_facts(m, output)});
    else if (output->kind == TERM_STRING && !is_traced &&
             probe_fails(MSG_UNSUPPORTED_OUTPUT_STRING, m->export->setting.target))
        add_source_finding(m, when, (Finding){MSG_UNSUPPORTED_OUTPUT_STRING});
}

static void check_input(Machine *m, const Term *input, const PyNode *parameter,
                        const Source *source) {
    Facts facts = {.name = format(m->arena, "`%s`", str_copy(m->arena, parameter->parameter.name))};
    Suspect *found = NULL;
    bool is_optional = parameter->parameter.annotation &&
                       str_starts_with(parameter->parameter.annotation->text, STR("Optional["));
    if (is_optional && input->kind == TERM_TENSOR && m->export->knows_opset &&
        probe_fails(MSG_OPSET_TOO_LOW_OPTIONAL_INPUT, m->export->setting.target)) {
        facts.opset = format(m->arena, "%d", m->export->setting.target.opset);
        found = suspect(m, MSG_OPSET_TOO_LOW_OPTIONAL_INPUT, facts, input);
    } else if (input->kind == TERM_DICT) {
        facts.values = dict_facts(m, input).values;
        facts.keys = dict_facts(m, input).keys;
        found = suspect(m, MSG_DICT_INPUT_SCRIPTED, facts, input);
    } else if (input->kind == TERM_LIST && input->items.count &&
               input->items.items[0]->kind == TERM_TUPLE) {
        facts.type = tuple_type(m->arena, input->items.items[0]);
        found = suspect(m, MSG_TUPLE_NOT_FORWARDED_OUT_OF_CONTAINER, facts, input);
    }
    if (found)
        found->when.at = (Syntax){source, parameter};
}

void check_scripted_interface(Machine *m, const Args *inputs, const Term *output, Syntax returned) {
    Term *model = m->export->model;
    if (model->kind != TERM_WRAPPER ||
        (model->wrapping != WRAP_SCRIPT && model->wrapping != WRAP_TRACE))
        return;
    check_output(m, output, returned, model->wrapping == WRAP_TRACE);
    for (uint32_t i = 0; output->kind == TERM_TUPLE && i < output->items.count; i++)
        check_output(m, output->items.items[i], returned, model->wrapping == WRAP_TRACE);
    const Term *forward = forward_of(m, model);
    for (uint32_t i = 0; forward && positional(inputs, i); i++) {
        const PyNode *parameter = py_nth(open_parameters(forward), i);
        if (parameter)
            check_input(m, positional(inputs, i), parameter, forward->made.source);
    }
}
