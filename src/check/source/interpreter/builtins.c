// Python's built-in functions.
#include "check/source/interpreter/interpreter.h"

// Each returns NULL for a call that it does not understand.
typedef Term *Builtin(Machine *m, const char *name, Term *first, const Args *args);

static Term *call_len(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name, (void)args;
    first = first->kind == TERM_INSTANCE && first->content ? first->content : first;
    if (first->kind == TERM_TENSOR) {
        Term *size = tensor_size(m, first, 0);
        return on_leaving(m, LEAVE_AS_LENGTH, size, copy_term(m, size));
    }
    Term *length = new_int(m, first->items.count);
    length->is_known = is_container(first) && !first->is_open;
    length->origin = length->is_known ? FROM_CONSTANT : FROM_UNKNOWN;
    length->may_be_empty =
        is_container(first) ? !sure_items(first) : unknown_from(m, first)->may_be_empty;
    return length;
}

Term *round_constant(Machine *m, const Term *number, const char *function, Term *otherwise) {
    double real = number->real;
    if (!number->is_known || number->origin != FROM_CONSTANT || !(real >= 0 && real < INT32_MAX))
        return otherwise;
    int64_t whole = (int64_t)real;
    double twice_rest = 2 * (real - (double)whole);
    bool is_nearer_next = twice_rest > 1 || (twice_rest == 1 && whole % 2);
    bool goes_up =
        equals(function, "round") ? is_nearer_next : equals(function, "ceil") && twice_rest > 0;
    return new_int(m, whole + goes_up);
}

static Term *convert_number(Machine *m, const char *name, Term *first, const Args *args) {
    (void)args;
    Term *result = new_term(m, equals(name, "float") ? TERM_FLOAT : TERM_INT);
    if (first->kind == TERM_INT || (first->kind == TERM_FLOAT && result->kind == TERM_FLOAT)) {
        result->is_known = first->is_known;
        result->integer = first->integer;
        result->real = first->real;
    }
    if (first->kind == TERM_FLOAT && result->kind == TERM_INT)
        result = round_constant(m, first, name, result);
    return on_leaving(m, LEAVE_AS_NUMBER, first, result);
}

static Term *call_bool(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name, (void)args;
    on_test(m, first, NULL);
    return apply_unary(m, PY_NOT, apply_unary(m, PY_NOT, first));
}

static Term *call_range(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    Term *range = new_term(m, TERM_LIST), *counter = depend_on_args(m, new_term(m, TERM_INT), args);
    Term *stop = positional(args, 1), *step = positional(args, 2);
    bool is_known = !args->has_star && (!m->path.is_scripted || counter->origin < FROM_SIZE);
    for (uint32_t i = 0; i < args->list.count; i++) {
        on_trip_count(m, args->list.items[i].value);
        is_known &= is_known_int(args->list.items[i].value) &&
                    args->list.items[i].value->real < INT32_MAX &&
                    args->list.items[i].value->real > INT32_MIN;
    }
    int64_t at = stop ? first->integer : 0, end = (stop ? stop : first)->integer;
    int64_t stride = step ? step->integer : 1;
    bool is_long = is_known && stride && (end - at) / stride > LIMIT_ITEMS;
    is_known &= !is_long;
    for (; is_known && stride && (stride > 0 ? at < end : at > end); at += stride)
        vec_push(m->arena, &range->items, new_int(m, at));
    if (is_known)
        return range;
    range->is_open = true;
    range->is_filled = is_long || (m->path.is_scripted && counter->origin >= FROM_SIZE);
    if (is_long)
        range->gap = gap_of_bound(m, BOUND_LOOP);
    if (!m->path.is_scripted)
        counter = loosen(depend(m, new_term(m, TERM_INT), new_unknown(m)));
    if (!m->path.is_scripted && !is_long && !stop && !args->has_star && is_positive_count(first)) {
        vec_push(m->arena, &range->items, new_int(m, 0));
        range->sure_count = 1;
    }
    vec_push(m->arena, &range->items, counter);
    return range;
}

static Term *call_enumerate(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    Term *list = iterate(m, first);
    for (uint32_t i = 0; i < list->items.count; i++) {
        Term *index = new_int(m, i);
        index->is_known = i < sure_items(list) && args->list.count == 1;
        list->items.items[i] = new_pair(m, index, list->items.items[i]);
    }
    return list;
}

static Term *call_zip(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name, (void)first;
    Term *list = new_term(m, TERM_LIST);
    Terms columns = {0};
    uint32_t rows = UINT32_MAX;
    for (uint32_t i = 0; positional(args, i); i++) {
        vec_push(m->arena, &columns, iterate(m, positional(args, i)));
        with_gap(list, vec_last(columns)->gap)->is_open |= vec_last(columns)->is_open;
        rows = sure_items(vec_last(columns)) < rows ? sure_items(vec_last(columns)) : rows;
    }
    list->sure_count = rows;
    for (uint32_t row = 0; row < rows + list->is_open; row++) {
        Term *tuple = new_term(m, TERM_TUPLE);
        for (uint32_t i = 0; i < columns.count; i++, m->steps++)
            vec_push(m->arena, &tuple->items,
                     row < rows ? columns.items[i]->items.items[row]
                                : any_item(m, columns.items[i]));
        vec_push(m->arena, &list->items, tuple);
    }
    return args->has_star ? NULL : list;
}

static Term *collect(Machine *m, const char *name, Term *first, const Args *args) {
    (void)args;
    Term *list = iterate(m, first);
    list->kind = equals(name, "tuple") ? TERM_TUPLE : TERM_LIST;
    bool loses_order =
        is_one_of(str_from(name), "sorted set iter") || (equals(name, "reversed") && list->is_open);
    if (loses_order) { // Its first item is any of them.
        Term *unordered = with_gap(new_term(m, TERM_LIST), list->gap);
        unordered->is_open = true;
        unordered->is_filled = list->is_filled;
        unordered->sure_count = sure_items(list) && !equals(name, "iter");
        if (unordered->sure_count)
            vec_push(m->arena, &unordered->items, any_item(m, list));
        extend_items(m, unordered, list);
        return unordered;
    }
    for (uint32_t i = 0, j = list->items.count; equals(name, "reversed") && i + 1 < j; i++, j--) {
        Term *item = list->items.items[i];
        list->items.items[i] = list->items.items[j - 1];
        list->items.items[j - 1] = item;
    }
    return list;
}

static Term *call_isinstance(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    return positional(args, 1) ? new_answer(m, is_instance(first, positional(args, 1))) : NULL;
}

// What `fold` gives for constants. NULL if some operand is not one.
static Term *fold_constants(Machine *m, const char *name, const Term *operands) {
    Term *result = NULL;
    for (uint32_t i = 0; i < operands->items.count; i++) {
        Term *item = operands->items.items[i];
        if (operands->is_open || !is_number(item) || !item->is_known ||
            item->origin != FROM_CONSTANT)
            return NULL;
        if (result && equals(name, "sum"))
            result = apply_binary(m, PY_ADD, result, item);
        else if (!result ||
                 (equals(name, "max") ? item->real > result->real : item->real < result->real))
            result = item;
    }
    return result;
}

// sum, min and max
static Term *fold(Machine *m, const char *name, Term *first, const Args *args) {
    Term *operands = new_term(m, TERM_LIST);
    for (uint32_t i = 0; positional(args, i); i++)
        vec_push(m->arena, &operands->items, positional(args, i));
    bool is_of_list = (operands->items.count == 1 || equals(name, "sum")) && is_sequence(first);
    bool is_plain = !args->has_star && args->list.count == (is_of_list ? 1 : operands->items.count);
    Term *result = is_plain ? fold_constants(m, name, is_of_list ? first : operands) : NULL;
    if (result)
        return result;
    result = depend_on_args(m, new_unknown(m), args);
    const Term *item = any_item(m, is_of_list ? first : operands);
    if (is_number(item) || (item->kind == TERM_TENSOR && equals(name, "sum")))
        result->kind = item->kind;
    // Python's own max() compares, as an `if` would. torch.export turns it into an operator.
    bool compares = !equals(name, "sum") && operands->items.count > 1;
    for (uint32_t i = 0; i < operands->items.count && compares; i++) {
        if (operands->items.items[i]->kind == TERM_TENSOR && capture_of(m) == CAPTURE_PROGRAM)
            result->kind = TERM_TENSOR;
        else if (operands->items.items[i]->kind == TERM_TENSOR)
            on_test(m, operands->items.items[i], NULL);
        else if (equals(name, "max") && is_positive_count(operands->items.items[i]))
            result->may_be_empty = false;
    }
    return result;
}

// abs and round
static Term *map_number(Machine *m, const char *name, Term *first, const Args *args) {
    Term *result = depend_on_args(m, new_unknown(m), args);
    if (is_number(first) || (first->kind == TERM_TENSOR && equals(name, "abs")))
        result->kind = first->kind;
    if (equals(name, "round") && args->list.count == 1 && is_number(first))
        return round_constant(m, first, name, result);
    return result;
}

// any and all
static Term *quantify(Machine *m, const char *name, Term *first, const Args *args) {
    (void)args;
    Answer decisive = answer(equals(name, "any")), result = answer(!equals(name, "any"));
    for (uint32_t i = 0; is_closed_sequence(first) && i < first->items.count && result != decisive;
         i++) {
        const Term *item = first->items.items[i];
        Answer truth = item->origin == FROM_CONSTANT ? truth_of(item) : ANSWER_UNKNOWN;
        result = truth == decisive || truth == ANSWER_UNKNOWN ? truth : result;
    }
    return is_closed_sequence(first) && result ? new_answer(m, result) : NULL;
}

static Term *call_map(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    Term *items = args->list.count == 2 ? positional(args, 1) : NULL;
    items = items && is_module(items) ? items->content : items;
    if (!is_closed_sequence(items))
        return NULL;
    Term *list = iterate(m, items);
    for (uint32_t i = 0; i < list->items.count; i++) {
        Args *one = arena_new(m->arena, Args);
        add_arg(m, one, NULL, list->items.items[i]);
        list->items.items[i] = call_term(m, first, one);
    }
    return list;
}

static Term *call_callable(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name, (void)first;
    const Term *value = positional(args, 0);
    if (value->kind >= TERM_NONE && value->kind <= TERM_DICT)
        return new_answer(m, ANSWER_NO);
    return is_module(value) || value->kind == TERM_FUNCTION || value->kind == TERM_CLASS
               ? new_answer(m, ANSWER_YES)
               : NULL;
}

// type and vars
static Term *inspect_object(Machine *m, const char *name, Term *first, const Args *args) {
    if (args->list.count != 1 || first->kind != TERM_INSTANCE || first->is_altered)
        return NULL;
    return look_up_attribute(m, first, equals(name, "type") ? STR("__class__") : STR("__dict__"));
}

// Only a dotted name, as model builders pass it.
static Term *call_eval(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    if (args->list.count != 1 || !string_of(first))
        return NULL;
    Str rest = str_from(first->text);
    if (!py_dotted_name(m->arena, py_parse_expression(m->arena, rest, 1)).size)
        return NULL;
    Term *value = read_name(m, str_split(&rest, '.'));
    while (rest.size)
        value = get_attribute(m, value, str_split(&rest, '.'));
    return value;
}

static Term *call_super(Machine *m, const Args *args) {
    const Activation *frame = m->frame;
    Term *super = new_term(m, TERM_SUPER);
    Term *self = args->list.count ? positional(args, 1) : frame->self;
    super->inner = args->list.count  ? positional(args, 0)
                   : frame->function ? frame->function->inner
                                     : NULL;
    vec_push(m->arena, &super->items, self);
    bool has_self = term_is(self, TERM_INSTANCE) || term_is(self, TERM_CLASS);
    return has_self && term_is(super->inner, TERM_CLASS) ? super : new_unknown(m);
}

static const struct {
    const char *names;
    Builtin *call;
} builtins[] = {
    {"len", call_len},
    {"int float", convert_number},
    {"bool", call_bool},
    {"range", call_range},
    {"enumerate", call_enumerate},
    {"zip", call_zip},
    {"list tuple reversed sorted set iter", collect},
    {"isinstance", call_isinstance},
    {"getattr hasattr setattr delattr", call_reflection},
    {"sum min max", fold},
    {"abs round", map_number},
    {"any all", quantify},
    {"map", call_map},
    {"callable", call_callable},
    {"type vars", inspect_object},
    {"eval", call_eval},
};

Term *call_builtin(Machine *m, const char *name, const Args *args) {
    Term *first = without_none(positional(args, 0)), *result = NULL;
    Str word = str_from(name);
    for (size_t i = 0; i < countof(builtins) && first; i++)
        if (is_one_of(word, builtins[i].names))
            result = builtins[i].call(m, name, first, args);
    if (result)
        return result;
    if (equals(name, "super"))
        return call_super(m, args);
    if (equals(name, "dict"))
        return call_container_method(m, new_term(m, TERM_DICT), "update", args);
    if (is_one_of(word, "list tuple") && !args->list.count && !args->has_star)
        return new_term(m, *name == 'l' ? TERM_LIST : TERM_TUPLE);
    if (equals(name, "str") && first && text_of(m, first))
        return new_string(m, text_of(m, first));
    if (equals(name, "print"))
        on_print(m, args);
    if (is_one_of(word, "str repr format"))
        return depend(m, new_string(m, NULL), &(Term){.is_version = first && first->is_version});
    if (is_one_of(word, "dir vars") && term_is(first, TERM_EXTERNAL))
        return unknown_from(m, &(Term){.is_version = true});
    if (is_one_of(word, "print next any all type id callable map filter vars dir open pow divmod"))
        return on_library_call(m, args, loosen(depend_on_args(m, new_unknown(m), args)));
    // A name that Python does not have comes from a library's `import *`.
    if (is_one_of(word, "exec globals") && !m->export)
        forget_settings(m, m->frame->module->members);
    if (is_one_of(word, "eval globals locals __import__") && !m->export)
        return may_be_own(call_unknown(m, NULL, args));
    return is_one_of(word, "slice zip") ? call_unknown(m, NULL, args) : call_unseen(m, NULL, args);
}
