// copy.copy and copy.deepcopy.
#include "check/source/interpreter/interpreter.h"

typedef struct {
    Machine *m;
    Map copies; // By the original, so that what was shared stays shared.
    bool is_deep;
} Copier;

static bool has_parts(const Term *term) {
    if (term->kind == TERM_INSTANCE)
        return !term->is_enum_member;
    bool is_bound = term->kind == TERM_FUNCTION && term->items.count;
    return is_container(term) || is_bound || term->kind == TERM_CHOICE ||
           term->kind == TERM_WRAPPER;
}

static Term *copy_part(Copier *c, Term *term, bool is_outer);

static void copy_members(Copier *c, Term *copy, const Term *original) {
    copy->members = new_table(c->m, NULL, true);
    for (uint32_t i = 0; i < original->members->slots.count; i++) {
        const Slot *slot = original->members->slots.items[i];
        if (slot->value)
            table_set(c->m, copy->members, slot->name, copy_part(c, slot->value, false));
    }
    copy->content = copy_part(c, original->content, true);
}

static Term *copy_part(Copier *c, Term *term, bool is_outer) {
    Machine *m = c->m;
    if (!term || !has_parts(term) || (!is_outer && !c->is_deep))
        return term;
    Str key = {(const char *)&term->born, sizeof term->born};
    Term *copy = map_get(&c->copies, key);
    if (copy)
        return copy;
    if (is_too_deep(m) || !has_budget(m))
        return with_gap(unknown_from(m, term), cut_short(m, BOUND_STEPS));
    copy = copy_term(m, term);
    map_put(m->arena, &c->copies, key, copy);
    m->depth++;
    copy->items = copy->keys = (Terms){0};
    for (uint32_t i = 0; i < term->keys.count; i++)
        vec_push(m->arena, &copy->keys, term->keys.items[i]);
    for (uint32_t i = 0; i < term->items.count; i++)
        vec_push(m->arena, &copy->items,
                 copy_part(c, term->items.items[i], term->kind == TERM_CHOICE));
    if (term->kind == TERM_INSTANCE)
        copy_members(c, copy, term);
    else if (term->kind == TERM_WRAPPER || term->kind == TERM_CHOICE)
        copy->inner = copy_part(c, term->inner, false);
    else if (term->kind == TERM_DICT)
        copy->inner = NULL;
    m->depth--;
    return copy;
}

Term *copy_object(Machine *m, Term *object, bool is_deep) {
    if (object->kind == TERM_TENSOR)
        return copy_term(m, object);
    Path path = m->path;
    m->path.exits_taken = 0; // Filling a new object is not a change that could be skipped.
    Term *copy = copy_part(&(Copier){m, .is_deep = is_deep}, object, true);
    m->path = path;
    return copy;
}
