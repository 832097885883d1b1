// summary := "_" | "None" | "True" | "False" | an integer | a string | summary "|" summary
//          | dtype ["[" sizes "]"] | "weight(" summary ")"
//          | a tuple, list or dict of summaries. A last item "..." repeats the one before it.
// size    := "_" | "'INPUT:AXIS'"
#include "check/source/locked/locked.h"

enum { DEEPEST_SUMMARY = 16 };

bool is_from_edit(const Machine *m, const Term *value) {
    return value->made.node && novelty_at(m->replay, value->made.node->text.data) == CODE_NEW;
}

static Term *new_size(Machine *m, const PyNode *summary, const Term *tensor) {
    Term *size = new_term(m, TERM_INT);
    Str label = py_is(summary, PY_STRING) ? py_string_value(m->arena, summary) : STR("");
    Str index = str_after_last(label, ':');
    Axis axis = {.tensor = tensor};
    if (index.size == label.size || !str_to_int(index, &axis.index))
        return size;
    axis.input = str_copy(m->arena, str_take(label, label.size - index.size - 1));
    size->axis = memcpy(arena_new(m->arena, Axis), &axis, sizeof axis);
    return size;
}

static const PyNode *without_weight(const PyNode *summary) {
    return summary->kind == PY_CALL && summary->call.arguments ? summary->call.arguments : summary;
}

static TermKind kind_of(const PyNode *summary) {
    switch (summary->kind) {
    case PY_NONE:
        return TERM_NONE;
    case PY_TRUE:
    case PY_FALSE:
        return TERM_BOOL;
    case PY_NUMBER:
    case PY_UNARY:
        return TERM_INT;
    case PY_STRING:
        return TERM_STRING;
    case PY_TUPLE:
        return TERM_TUPLE;
    case PY_LIST:
        return TERM_LIST;
    case PY_DICT:
        return TERM_DICT;
    case PY_BINARY:
        return TERM_CHOICE;
    case PY_NAME:
        return py_is_name(summary, "_") ? TERM_UNKNOWN : TERM_TENSOR;
    default:
        return summary->kind == PY_SUBSCRIPT || summary->kind == PY_CALL ? TERM_TENSOR
                                                                         : TERM_UNKNOWN;
    }
}

// What the source shows of the tensor stays, since an edit may have changed it.
static Term *complete_tensor(Machine *m, Term *tensor, const PyNode *summary) {
    if (summary->kind == PY_CALL && tensor->origin < FROM_WEIGHT)
        tensor->origin = FROM_WEIGHT;
    summary = without_weight(summary);
    bool has_rank = summary->kind == PY_SUBSCRIPT;
    if (!tensor->dtype)
        tensor->dtype = dtype_from_python((has_rank ? summary->subscript.value : summary)->text);
    if (!has_rank)
        return tensor;
    const PyNode *sizes = summary->subscript.index;
    sizes = sizes->kind == PY_TUPLE ? sizes->sequence.items : sizes;
    if (tensor->has_rank && tensor->items.count != py_count(sizes))
        return tensor;
    Terms items = {0};
    py_each(size, sizes) {
        Term *own = tensor->has_rank ? tensor->items.items[items.count] : NULL;
        vec_push(m->arena, &items,
                 own && (own->is_known || own->axis) ? own : new_size(m, size, tensor));
    }
    tensor->items = items;
    tensor->has_rank = true;
    return tensor;
}

// The run has shown which of a choice's alternatives and of an open list's examples are there.
static Term *need_all(Machine *m, Term *term, const Term *source, uint32_t depth) {
    bool has_parts = term_is(source, TERM_CHOICE) || is_sequence(source);
    if (!has_parts || depth > 2)
        return depend(m, term, source);
    depend(m, term, NULL);
    for (uint32_t i = 0; i < source->items.count; i++)
        need_all(m, term, source->items.items[i], depth + 1);
    return term;
}

static Term *build(Machine *m, const PyNode *summary, const Term *source, uint32_t depth) {
    TermKind kind = depth < DEEPEST_SUMMARY ? kind_of(summary) : TERM_UNKNOWN;
    if (kind == TERM_UNKNOWN)
        return depend(m, new_unknown(m), source);
    if (kind == TERM_BOOL)
        return new_answer(m, answer(summary->kind == PY_TRUE));
    int64_t integer = 0;
    if (kind == TERM_INT)
        return py_int_value(summary, &integer) ? new_int(m, integer) : new_unknown(m);
    if (kind == TERM_STRING)
        return new_string(m, str_copy(m->arena, py_string_value(m->arena, summary)));
    if (kind == TERM_TENSOR)
        return complete_tensor(m, depend(m, new_tensor(m), source), summary);
    if (kind == TERM_CHOICE)
        return merge(m, build(m, summary->binary.left, source, depth + 1),
                     build(m, summary->binary.right, source, depth + 1), true);
    Term *term = new_term(m, kind);
    py_each(item, kind == TERM_NONE ? NULL : summary->sequence.items) {
        bool is_entry = item->kind == PY_PAIR && item->pair.key->kind == PY_STRING;
        if (item->kind == PY_ELLIPSIS || (kind == TERM_DICT && !is_entry)) {
            term->is_open = true;
            continue;
        }
        if (is_entry)
            vec_push(m->arena, &term->keys, build(m, item->pair.key, NULL, depth));
        vec_push(m->arena, &term->items,
                 build(m, is_entry ? item->pair.value : item, source, depth + 1));
    }
    return term;
}

Term *summarized(Machine *m, const PyNode *summary, const Term *source) {
    const Term *needed = need_all(m, new_unknown(m), source, 0);
    return build(m, summary, &(Term){.origin = needed->origin, .flow = needed->flow}, 0);
}

// The part of the summary that allows a value of this kind, or NULL.
static const PyNode *alternative_for(const PyNode *summary, TermKind kind) {
    for (; summary->kind == PY_BINARY; summary = summary->binary.left)
        if (kind_of(summary->binary.right) == kind)
            return summary->binary.right;
    return kind_of(summary) == kind ? summary : NULL;
}

static Term *conform_at(Machine *m, Term *value, const PyNode *summary, uint32_t depth);

// A list keeps its identity, since other variables may hold it too.
static Term *conform_items(Machine *m, Term *list, const PyNode *summary, uint32_t depth) {
    const PyNode *item = summary->sequence.items;
    bool repeats = item && py_is(item->next, PY_ELLIPSIS);
    if (!repeats && (list->is_open || py_count(item) != list->items.count))
        return list;
    Terms items = {0};
    for (uint32_t i = 0; item && i < list->items.count; i++, item = repeats ? item : item->next)
        vec_push(m->arena, &items, conform_at(m, list->items.items[i], item, depth + 1));
    list->items = items;
    return list;
}

static Term *conform_at(Machine *m, Term *value, const PyNode *summary, uint32_t depth) {
    if (depth >= DEEPEST_SUMMARY || kind_of(summary) == TERM_UNKNOWN)
        return value;
    if (is_vague(value))
        return summarized(m, summary, value);
    const PyNode *own = alternative_for(summary, value->kind);
    if (own && value->kind == TERM_TENSOR)
        return complete_tensor(m, value, own);
    // The interpreter takes a shape for a tuple, and a set for a list.
    if (is_sequence(value) &&
        (alternative_for(summary, TERM_TUPLE) || alternative_for(summary, TERM_LIST)))
        return own ? conform_items(m, value, own, depth) : value;
    // Under tracing, a size is a tensor.
    bool is_size = is_number(value) && value->origin >= FROM_SIZE;
    bool fits = own || is_size || alternative_for(summary, TERM_UNKNOWN);
    return fits || is_from_edit(m, value) ? value : summarized(m, summary, value);
}

Term *conform(Machine *m, Term *value, const PyNode *summary) {
    return summary ? conform_at(m, value, summary, 0) : value;
}

Term *on_assignment(Machine *m, const PyNode *target, Term *value) {
    const PyNode *summary = is_replaying(m) ? map_get(&m->replay->values, node_key(target)) : NULL;
    if (!summary || !value)
        return value;
    bool is_new_choice = value->kind == TERM_CHOICE && (is_unsure(m) || is_from_edit(m, value));
    return is_new_choice ? value : conform(m, value, summary);
}
