// Lists and dicts. They are changed in place, so a change that may not happen leaves them open.
#include "check/source/interpreter/interpreter.h"

static void overflow(Machine *m, Term *container) {
    container->is_open = true;
    container->gap = container->gap ? container->gap : gap_of_bound(m, BOUND_SIZE);
    on_gap(m, container->gap);
}

// What it holds so far stays in its place.
static void open_end(Term *list) {
    list->sure_count = sure_items(list);
    list->is_open = true;
}

void append_item(Machine *m, Term *list, Term *item) {
    item = on_insertion(m, list, item);
    if (is_conditional(m, list->born))
        open_end(list);
    if (list->items.count < LIMIT_ITEMS)
        vec_push(m->arena, &list->items, item);
    else
        overflow(m, list);
}

void replace_item(Machine *m, Term *list, uint32_t at, Term *value) {
    Terms items = list->items; // Copies of the list share the old array.
    if (items.items[at] == value)
        return;
    items.items = arena_array(m->arena, Term *, items.count);
    items.capacity = items.count;
    memcpy((void *)items.items, (const void *)list->items.items, items.count * sizeof(Term *));
    items.items[at] =
        is_conditional(m, list->born) ? merge(m, items.items[at], value, false) : value;
    m->steps += items.count;
    list->items = items;
}

void extend_items(Machine *m, Term *list, Term *iterable) {
    Term *more = iterate(m, iterable);
    with_gap(list, more->gap);
    for (uint32_t i = 0; i < more->items.count && list->kind != TERM_DICT; i++) {
        if (i == sure_items(more))
            open_end(list);
        append_item(m, list, more->items.items[i]);
    }
    if (more->is_open)
        open_end(list);
}

static const Term *bare_key(const Term *key) {
    return key->kind == TERM_CHOICE && key->items.count == 1 ? key->items.items[0] : key;
}

static Term *optional_key(Machine *m, Term *key) {
    if (is_vague(key))
        return key;
    Term *choice = new_term(m, TERM_CHOICE);
    vec_push(m->arena, &choice->items, key);
    return choice;
}

// The count of entries if none surely has the key.
static uint32_t entry_index(const Term *dict, const Term *key) {
    uint32_t i = 0;
    while (i < dict->keys.count && are_equal(bare_key(dict->keys.items[i]), key) != ANSWER_YES)
        i++;
    return i;
}

void put_entry(Machine *m, Term *dict, Term *key, Term *value) {
    value = on_insertion(m, dict, value);
    uint32_t at = entry_index(dict, bare_key(key));
    bool is_weak = is_conditional(m, dict->born) || is_vague(key);
    m->steps += at / ITEMS_PER_STEP;
    if (dict->inner && string_of(key))
        assign_attribute(m, dict->inner, str_from(key->text), value);
    else if (dict->inner)
        dict->inner->is_altered = true;
    if (at < dict->keys.count) {
        dict->items.items[at] = is_weak ? merge(m, dict->items.items[at], value, false) : value;
        dict->keys.items[at] = is_weak ? dict->keys.items[at] : key;
        return;
    }
    dict->is_open |= is_weak || are_equal(key, key) != ANSWER_YES;
    // One entry stands for all of which nothing is known.
    bool is_blank = key->kind == TERM_UNKNOWN && value->kind == TERM_UNKNOWN && !m->export;
    if (is_blank && at && vec_last(dict->keys)->kind == TERM_UNKNOWN &&
        vec_last(dict->items)->kind == TERM_UNKNOWN)
        return;
    if (at < LIMIT_ITEMS) {
        vec_push(m->arena, &dict->keys, is_weak ? optional_key(m, key) : key);
        vec_push(m->arena, &dict->items, value);
    } else {
        overflow(m, dict);
    }
}

// Any entry may have been replaced or removed.
static void forget_entries(Machine *m, Term *dict) {
    dict->is_open = true;
    if (dict->inner)
        dict->inner->is_altered = true;
    m->steps += dict->keys.count / ITEMS_PER_STEP;
    for (uint32_t i = 0; i < dict->keys.count; i++)
        dict->keys.items[i] = optional_key(m, dict->keys.items[i]);
}

void update_entries(Machine *m, Term *dict, Term *other) {
    if (other->kind == TERM_DICT) {
        for (uint32_t i = 0, count = other->keys.count; i < count; i++)
            put_entry(m, dict, other->keys.items[i], other->items.items[i]);
        dict->is_open |= other->is_open;
        if (dict->inner && other->is_open)
            dict->inner->is_altered = true;
        return;
    }
    Term *pairs = iterate(m, other);
    for (uint32_t i = 0; i < pairs->items.count; i++) {
        Term *pair = pairs->items.items[i];
        if (is_closed_sequence(pair) && pair->items.count == 2) {
            Term *key = pair->items.items[0];
            put_entry(m, dict, pairs->is_open ? optional_key(m, key) : key, pair->items.items[1]);
        } else {
            forget_entries(m, dict);
            put_entry(m, dict, new_unknown(m), unknown_from(m, pair));
        }
    }
}

Answer contains(const Term *container, const Term *item) {
    if (string_of(container) && string_of(item))
        return answer(strstr(container->text, item->text));
    if (container->kind == TERM_INSTANCE && container->content)
        container = container->content;
    if (!is_container(container))
        return ANSWER_UNKNOWN;
    Terms members = container->kind == TERM_DICT ? container->keys : container->items;
    Answer found = container->is_open ? ANSWER_UNKNOWN : ANSWER_NO;
    for (uint32_t i = 0; i < members.count && found != ANSWER_YES; i++) {
        Answer same = are_equal(members.items[i], item);
        if (same != ANSWER_NO)
            found = container->is_open && container->kind != TERM_DICT ? ANSWER_UNKNOWN : same;
    }
    return found;
}

static bool is_data(const Term *term) {
    return term->kind == TERM_UNKNOWN || term->kind == TERM_TENSOR || is_number(term);
}

// In scripted code the container is an operator too, which whatever is read from it keeps alive.
Term *taken_from(Machine *m, Term *container, Term *item) {
    if (!m->path.is_scripted || !container->flow || (!is_data(item) && item->kind != TERM_TUPLE))
        return item;
    Term *copy = copy_term(m, item);
    copy->flow = NULL;
    depend(m, depend(m, copy, &(Term){.flow = item->flow}), &(Term){.flow = container->flow});
    if (item->kind != TERM_TUPLE)
        return copy;
    copy->items = (Terms){0};
    for (uint32_t i = 0; i < item->items.count; i++) {
        Term *field = item->items.items[i];
        vec_push(m->arena, &copy->items, is_data(field) ? taken_from(m, container, field) : field);
    }
    return copy;
}

// The layers that a loop made are alike, and the first of each class stands for them all.
static bool has_like(const Term *choice, const Term *item) {
    Terms seen = choice->kind == TERM_CHOICE ? choice->items : (Terms){(Term **)&choice, 1};
    for (uint32_t i = 0; i < seen.count && item->kind == TERM_INSTANCE; i++)
        if (seen.items[i]->kind == TERM_INSTANCE && seen.items[i]->made.node == item->made.node)
            return true;
    return false;
}

Term *any_item(Machine *m, Term *container) {
    Term *result = NULL;
    bool is_sure = m->path.is_scripted || container->is_record || container->is_filled;
    is_sure |= is_replaying(m) && container->kind != TERM_DICT; // A model goes through its lists.
    for (uint32_t i = 0; i < container->items.count; i++)
        if (!result || !has_like(result, container->items.items[i]))
            result = merge(m, result, container->items.items[i], is_sure);
    if (!result)
        return unknown_from(m, container);
    if (container->items.count == LIMIT_ITEMS)
        on_gap(m, container->gap);
    // An open container may hold more than its examples.
    if (container->is_open && result->is_known)
        result = merge(m, result, new_term(m, result->kind), false);
    return taken_from(m, container, result);
}

Term *get_entry(Machine *m, Term *dict, Term *key) {
    uint32_t at = entry_index(dict, key);
    m->steps += at / ITEMS_PER_STEP;
    if (at == dict->keys.count)
        return contains(dict, key) == ANSWER_NO ? NULL
               : dict->is_open                  ? merge(m, any_item(m, dict),
                                                        with_gap(may_be_own(new_unknown(m)), dict->gap), false)
                                                : any_item(m, dict);
    Term *value = taken_from(m, dict, dict->items.items[at]);
    return is_vague(dict->keys.items[at]) ? merge(m, value, new_unknown(m), false) : value;
}

Term *new_pair(Machine *m, Term *first, Term *second) {
    Term *pair = new_term(m, TERM_TUPLE);
    vec_push(m->arena, &pair->items, first);
    vec_push(m->arena, &pair->items, second);
    return pair;
}

static Term *dict_view(Machine *m, const Term *dict, const char *name) {
    Term *view = new_term(m, TERM_LIST);
    with_gap(view, dict->gap)->is_open = dict->is_open;
    for (uint32_t i = 0; i < dict->keys.count; i++, m->steps++) {
        Term *key = dict->keys.items[i], *value = dict->items.items[i];
        view->sure_count += view->sure_count == i && !is_vague(key);
        vec_push(m->arena, &view->items,
                 equals(name, "items")  ? new_pair(m, key, value)
                 : equals(name, "keys") ? key
                                        : value);
    }
    return view;
}

static Term *get_or_default(Machine *m, Term *dict, Term *key, Term *fallback) {
    Term *found = get_entry(m, dict, key);
    if (contains(dict, key) == ANSWER_YES)
        return found;
    return merge(m, found, fallback ? fallback : new_term(m, TERM_NONE), false);
}

static void remove_entry(Machine *m, Term *dict, uint32_t at) {
    if (is_conditional(m, dict->born)) {
        dict->keys.items[at] = optional_key(m, dict->keys.items[at]);
        dict->is_open = true;
        return;
    }
    Terms keys = dict->keys, items = dict->items; // Copies of the dict share these arrays.
    dict->keys = dict->items = (Terms){0};
    for (uint32_t i = 0; i < keys.count; i++, m->steps++)
        if (i != at) {
            vec_push(m->arena, &dict->keys, keys.items[i]);
            vec_push(m->arena, &dict->items, items.items[i]);
        }
}

static Term *call_dict_method(Machine *m, Term *dict, const char *name, const Args *args) {
    Term *first = positional(args, 0), *result = NULL;
    if (is_one_of(str_from(name), "items keys values"))
        return dict_view(m, dict, name);
    if (first && is_one_of(str_from(name), "get pop setdefault"))
        result = get_or_default(m, dict, first, positional(args, 1));
    if (equals(name, "update") || equals(name, "copy")) {
        result = equals(name, "copy") ? new_term(m, TERM_DICT) : dict;
        if (first || result != dict)
            update_entries(m, result, first ? first : dict);
        for (uint32_t i = 0; i < args->list.count; i++)
            if (args->list.items[i].keyword)
                put_entry(m, dict, new_string(m, args->list.items[i].keyword),
                          args->list.items[i].value);
        if (args->has_double_star)
            forget_entries(m, dict);
    } else if (result && equals(name, "setdefault")) {
        put_entry(m, dict, first, result);
    } else if (result && equals(name, "pop") && entry_index(dict, first) < dict->keys.count) {
        remove_entry(m, dict, entry_index(dict, first));
    } else if (!result || (equals(name, "pop") && is_vague(first))) {
        forget_entries(m, dict);
    }
    return result ? result : unknown_from(m, dict);
}

static Term *call_list_method(Machine *m, Term *list, const char *name, const Args *args) {
    Term *last = args->list.count ? vec_last(args->list).value : NULL;
    if (equals(name, "copy"))
        return iterate(m, list);
    if (is_one_of(str_from(name), "index count numel"))
        return loosen(depend(m, new_term(m, TERM_INT), &(Term){.origin = FROM_UNKNOWN}));
    if (equals(name, "pop") && !last && !list->is_open && list->items.count &&
        !is_conditional(m, list->born)) {
        list->items.capacity = --list->items.count;
        return taken_from(m, list, list->items.items[list->items.count]);
    }
    bool may_be_dropped = m->path.is_scripted && equals(name, "extend"); // By the exporter.
    if (!last || !is_one_of(str_from(name), "append extend") || may_be_dropped) {
        list->is_open = true;
        list->sure_count = 0;
    }
    if (last && is_one_of(str_from(name), "append insert add extend")) {
        (equals(name, "extend") ? extend_items : append_item)(m, list, last);
        on_store(m, list, list->items.count ? vec_last(list->items) : last);
        return new_term(m, TERM_NONE);
    }
    return equals(name, "pop") ? any_item(m, list) : unknown_from(m, list);
}

Term *call_container_method(Machine *m, Term *container, const char *name, const Args *args) {
    if (container->kind != TERM_DICT)
        return container->kind == TERM_LIST ? call_list_method(m, container, name, args)
                                            : unknown_from(m, container);
    Term *result = call_dict_method(m, container, name, args);
    on_dict_method(m, container, name, result);
    return result;
}
