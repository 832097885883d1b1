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
    return length;
}

static Term *convert_number(Machine *m, const char *name, Term *first, const Args *args) {
    (void)args;
    Term *result = new_term(m, equals(name, "float") ? TERM_FLOAT : TERM_INT);
    if (first->kind == TERM_INT || (first->kind == TERM_FLOAT && result->kind == TERM_FLOAT)) {
        result->is_known = first->is_known;
        result->integer = first->integer;
        result->real = first->real;
    }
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
    vec_push(m->arena, &range->items, counter);
    return range;
}

static Term *call_enumerate(Machine *m, const char *name, Term *first, const Args *args) {
    (void)name;
    Term *list = iterate(m, first);
    for (uint32_t i = 0; i < list->items.count; i++) {
        Term *index = new_int(m, i);
        index->is_known = !list->is_open && args->list.count == 1;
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
        rows = vec_last(columns)->items.count < rows ? vec_last(columns)->items.count : rows;
    }
    for (uint32_t row = 0; row < (list->is_open ? 1 : rows); row++) {
        Term *tuple = new_term(m, TERM_TUPLE);
        for (uint32_t i = 0; i < columns.count; i++, m->steps++)
            vec_push(m->arena, &tuple->items,
                     list->is_open ? any_item(m, columns.items[i])
                                   : columns.items[i]->items.items[row]);
        vec_push(m->arena, &list->items, tuple);
    }
    return args->has_star ? NULL : list;
}

static Term *collect(Machine *m, const char *name, Term *first, const Args *args) {
    (void)args;
    Term *list = iterate(m, first);
    list->kind = equals(name, "tuple") ? TERM_TUPLE : TERM_LIST;
    list->is_open |= is_one_of(str_from(name), "sorted set iter");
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

// To ask a library whether it has something is to test its version.
static Term *reflect(Machine *m, const char *name, Term *first, const Args *args) {
    const char *attribute = string_of(positional(args, 1));
    Term *third = positional(args, 2);
    if (equals(name, "setattr")) {
        if (attribute && third)
            assign_attribute(m, first, str_from(attribute), third);
        else if (first->kind == TERM_INSTANCE && (!is_module(first) || first == m->frame->self))
            first->is_altered = true;
        else
            m->has_surgery |= unknown_from(m, first)->is_of_model;
        return new_term(m, TERM_NONE);
    }
    bool is_probe = first->kind == TERM_EXTERNAL && (third || equals(name, "hasattr"));
    Term *found = attribute && !is_probe ? look_up_attribute(m, first, str_from(attribute)) : NULL;
    Term *result = unknown_from(m, first);
    if (equals(name, "hasattr"))
        result = new_answer(m, is_vague(found) ? ANSWER_UNKNOWN : ANSWER_YES);
    else if (found)
        return found;
    result->is_version = is_probe;
    return result;
}

static Term *fold(Machine *m, const char *name, Term *first, const Args *args) {
    bool is_of_list = count_by_position(args) == 1 || equals(name, "sum");
    Term *result = depend_on_args(m, new_unknown(m), args), *operands = new_term(m, TERM_LIST);
    for (uint32_t i = 0; i < args->list.count; i++)
        vec_push(m->arena, &operands->items, args->list.items[i].value);
    const Term *item = any_item(m, is_of_list && is_container(first) ? first : operands);
    if (is_number(item) || (item->kind == TERM_TENSOR && is_one_of(str_from(name), "sum abs")))
        result->kind = item->kind;
    // Python's own max() compares, as an `if` would.
    for (uint32_t i = 0; i < operands->items.count && is_one_of(str_from(name), "min max"); i++)
        if (operands->items.items[i]->kind == TERM_TENSOR && operands->items.count > 1)
            on_test(m, operands->items.items[i], NULL);
    return result;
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
    {"getattr hasattr setattr", reflect},
    {"sum min max abs round", fold},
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
    if (equals(name, "print"))
        on_print(m, args);
    if (is_one_of(word, "str repr format"))
        return depend(m, new_string(m, NULL), &(Term){.is_version = first && first->is_version});
    if (is_one_of(word, "print next any all type id callable map filter vars dir open pow divmod"))
        return on_library_call(m, args, loosen(depend_on_args(m, new_unknown(m), args)));
    // A name that Python does not have comes from a library's `import *`.
    if (is_one_of(word, "exec globals") && !m->export)
        forget_settings(m, m->frame->module->members);
    return is_one_of(word, "slice zip") ? call_unknown(m, NULL, args) : call_unseen(m, NULL, args);
}
