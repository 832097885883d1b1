#include "check/source/interpreter/interpreter.h"

// False if the bound is not known. An absent one keeps its value.
static bool slice_bound(const Term *bound, int64_t size, int64_t *position) {
    if (!bound || bound->kind == TERM_NONE)
        return true;
    int64_t at = bound->integer < 0 ? bound->integer + size : bound->integer;
    *position = at < 0 ? 0 : at > size ? size : at;
    return is_known_int(bound);
}

static Term *evaluate_part(Machine *m, const PyNode *node) {
    return node ? evaluate_node(m, node) : NULL;
}

static Term *slice_sequence(Machine *m, Term *sequence, const PyNode *slice) {
    Term *result = new_term(m, sequence->kind);
    int64_t size = sequence->items.count, first = 0, end = size, step = 0;
    bool is_reversal = py_int_value(slice->slice.step, &step) && step == -1 &&
                       !slice->slice.lower && !slice->slice.upper;
    bool is_exact = slice_bound(evaluate_part(m, slice->slice.lower), size, &first);
    is_exact &= slice_bound(evaluate_part(m, slice->slice.upper), size, &end);
    result->is_open = !is_exact || sequence->is_open || slice->slice.step;
    for (int64_t i = 0; i < size; i++)
        if (result->is_open || (i >= first && i < end))
            vec_push(m->arena, &result->items, sequence->items.items[i]);
    if (is_reversal && !sequence->is_open) {
        result->is_open = false;
        for (int64_t i = 0; i < size; i++)
            result->items.items[i] = sequence->items.items[size - 1 - i];
    }
    return result;
}

// NULL unless the position is known.
static Term **item_at(const Term *sequence, const Term *index) {
    if (!is_known_int(index) || (sequence->is_open && index->integer < 0))
        return NULL;
    int64_t at = index->integer < 0 ? index->integer + sequence->items.count : index->integer;
    return at >= 0 && at < sure_items(sequence) ? &sequence->items.items[at] : NULL;
}

// Evaluates all that a target is indexed with, into a tuple.
static Term *evaluate_indices(Machine *m, Term *target, const PyNode *index) {
    Term *parts = depend(m, new_term(m, TERM_TUPLE), NULL);
    for (const PyNode *part = index->kind == PY_TUPLE ? index->sequence.items : index; part;
         part = part->next) {
        if (part->kind != PY_SLICE) {
            vec_push(m->arena, &parts->items, evaluate_node(m, part));
            continue;
        }
        Term *bounds[] = {evaluate_part(m, part->slice.lower), evaluate_part(m, part->slice.upper),
                          evaluate_part(m, part->slice.step)};
        for (size_t i = 0; i < countof(bounds); i++)
            if (bounds[i])
                vec_push(m->arena, &parts->items, bounds[i]);
        if (target->kind == TERM_TENSOR)
            on_slice(m, target, bounds, &(Term){TERM_TENSOR, target->origin, .flow = parts->flow});
    }
    return parts;
}

static bool is_whole_slice(const PyNode *node) {
    return py_is(node, PY_SLICE) && !node->slice.lower && !node->slice.upper && !node->slice.step;
}

static bool is_plain_index(const PyNode *index) {
    int64_t position = 0;
    return index->kind == PY_SLICE || index->kind == PY_NONE || index->kind == PY_ELLIPSIS ||
           py_int_value(index, &position);
}

// False unless each index is a slice, None, an ellipsis or a literal number.
static bool index_sizes(Machine *m, Term *result, const Term *tensor, const PyNode *indices) {
    uint32_t named = 0, ellipses = 0, axis = 0;
    py_each(index, indices) {
        if (!is_plain_index(index))
            return false;
        ellipses += index->kind == PY_ELLIPSIS;
        named += index->kind != PY_NONE && index->kind != PY_ELLIPSIS;
    }
    if (!tensor->has_rank || named > tensor->items.count || ellipses > 1)
        return false;
    py_each(index, indices) {
        uint32_t kept =
            index->kind == PY_ELLIPSIS ? tensor->items.count - named : is_whole_slice(index);
        for (uint32_t i = 0; i < kept; i++)
            vec_push(m->arena, &result->items, tensor->items.items[axis++]);
        if (index->kind == PY_NONE)
            vec_push(m->arena, &result->items, new_int(m, 1));
        else if (!kept && index->kind == PY_SLICE)
            vec_push(m->arena, &result->items, new_term(m, TERM_INT));
        axis += !kept && index->kind != PY_NONE && index->kind != PY_ELLIPSIS;
    }
    while (axis < tensor->items.count)
        vec_push(m->arena, &result->items, tensor->items.items[axis++]);
    return true;
}

static Term *index_tensor(Machine *m, Term *tensor, const PyNode *index) {
    Term *parts = evaluate_indices(m, tensor, index);
    Term *result = depend(m, depend(m, new_tensor(m), tensor), parts);
    const PyNode *first = index->kind == PY_TUPLE ? index->sequence.items : index;
    const Term *only = first == index && index->kind != PY_SLICE ? parts->items.items[0] : NULL;
    result->dtype = tensor->dtype;

    if (index_sizes(m, result, tensor, first)) {
        result->has_rank = true;
    } else if (term_is(only, TERM_INT) && tensor->has_rank && tensor->items.count) {
        result->has_rank = true;
        result->items =
            (Terms){tensor->items.items + 1, tensor->items.count - 1, tensor->items.count - 1};
    } else if (only && only->kind == TERM_TENSOR && only->dtype == DTYPE_BOOL &&
               only->origin == FROM_INPUT) {
        Term *count = new_term(m, TERM_INT);
        count->origin = FROM_MAYBE_INPUT;
        vec_push(m->arena, &result->items, count);
    } else if (is_whole_slice(first) && tensor->items.count) {
        vec_push(m->arena, &result->items, tensor->items.items[0]);
    }
    return result;
}

// A container module is indexed as its content is, and a slice of one is a module again.
static Term *index_container_module(Machine *m, Term *module, const PyNode *index) {
    Term *item = read_subscript(m, module->content, index);
    if (index->kind != PY_SLICE)
        return item;
    Term *part = copy_term(m, module);
    part->content = item;
    return part;
}

// x.shape of a tensor whose rank is unknown still knows its tensor.
static Term *index_sequence(Machine *m, Term *sequence, Term *key) {
    if (term_is(sequence->inner, TERM_TENSOR) && is_known_int(key))
        return tensor_size(m, sequence->inner, key->integer);
    bool is_run_time = m->path.is_scripted && key->origin >= FROM_SIZE;
    Term **item = is_run_time ? NULL : item_at(sequence, key);
    return item ? taken_from(m, sequence, *item) : any_item(m, sequence);
}

static Term *index_alternative(Machine *m, Term *target, const void *index) {
    return read_subscript(m, target, index);
}

static Term *index_unknown(Machine *m, Term *target, const PyNode *index) {
    Term *indices = evaluate_indices(m, target, index);
    Term *key =
        index->kind != PY_SLICE && indices->items.count == 1 ? indices->items.items[0] : NULL;
    Term *result = key ? call_own_method(m, target, "__getitem__", key, NULL) : NULL;
    if (result)
        return result;
    if (is_external(target, "sys.modules"))
        return key && string_of(key) ? import_by_name(m, key->text) : may_be_own(new_unknown(m));
    result = part_of(m, target);
    bool may_be_empty = result->may_be_empty; // An index of 0 is no hint of that.
    depend(m, result, indices)->may_be_empty = may_be_empty;
    if (target->kind == TERM_ARRAY && index->kind == PY_SLICE)
        result->kind = TERM_ARRAY;
    return result;
}

Term *read_subscript(Machine *m, Term *target, const PyNode *index) {
    target = without_none(target);
    if (target->kind == TERM_TENSOR)
        return index_tensor(m, target, index);
    if (target->kind == TERM_CHOICE && has_budget(m))
        return for_each_alternative(m, target, index_alternative, index);
    if (target->kind == TERM_INSTANCE && target->content)
        return index_container_module(m, target, index);
    if (is_sequence(target) && index->kind == PY_SLICE)
        return slice_sequence(m, target, index);
    if (!is_container(target))
        return index_unknown(m, target, index);
    Term *key = evaluate_node(m, index);
    Term *result = is_sequence(target) ? index_sequence(m, target, key) : get_entry(m, target, key);
    result = result ? result : new_unknown(m);
    on_read(m, target, key, result);
    return result;
}

static void write_item(Machine *m, Term *list, const PyNode *index, Term *value) {
    Term **item = item_at(list, evaluate_node(m, index));
    if (item) {
        replace_item(m, list, (uint32_t)(item - list->items.items), value);
    } else {
        list->is_open = true;
        list->sure_count = 0;
        append_item(m, list, index->kind == PY_SLICE ? any_item(m, iterate(m, value)) : value);
    }
}

void write_subscript(Machine *m, Term *target, const PyNode *index, Term *value) {
    target = without_none(target);
    if (target->kind == TERM_INSTANCE && target->content)
        target = target->content;
    if (target->kind == TERM_DICT) {
        put_entry(m, target, evaluate_node(m, index), value);
    } else if (target->kind == TERM_LIST) {
        write_item(m, target, index, value);
    } else if (target->kind == TERM_CHOICE) {
        call_unknown(m, target, &(Args){0});
    } else if (target->kind == TERM_INSTANCE) {
        call_own_method(m, target, "__setitem__", evaluate_node(m, index), value);
    } else {
        m->has_surgery |= target->is_of_model && target->kind == TERM_UNKNOWN && !m->export;
        update_in_place(m, target, depend(m, evaluate_indices(m, target, index), value));
        on_write(m, target);
    }
    if (is_container(target))
        on_store(m, target, value);
    else if (target->kind == TERM_TENSOR && target->origin >= FROM_WEIGHT)
        on_construct(m, MSG_UNSUPPORTED_ARGUMENT_SLICE_ASSIGNMENT, "aten::copy_", target);
}
