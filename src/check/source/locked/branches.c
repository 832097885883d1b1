// The branches and loops of a locked function go as they went in the run, unless an edit decides.
#include "check/source/locked/locked.h"

static const Decision *decision_at(const Machine *m, const PyNode *node) {
    const Decision *found = is_replaying(m) ? map_get(&m->replay->decisions, node_key(node)) : NULL;
    return found && found->taken ? found : NULL;
}

typedef struct {
    Machine *m;
    bool is_found;
} EditSearch;

static bool find_edited_operand(const PyNode *node, void *context) {
    EditSearch *search = context;
    Machine *m = search->m;
    if (!py_dotted_name(m->arena, node).size)
        return true;
    const Term *value = evaluate_node(m, node);
    bool is_made_here = value->made.node && str_holds(node->text, value->made.node->text.data);
    search->is_found |= !is_made_here && is_from_edit(m, value);
    return node->kind == PY_ATTRIBUTE;
}

// The source may also differ from the run because the script sets a flag where we do not see it.
static bool is_decided_by_edit(Machine *m, const PyNode *test) {
    EditSearch search = {m};
    if (find_edited_operand(test, &search))
        for (uint32_t i = 0; i < py_child_lists(test->kind); i++)
            py_walk(test->children[i], find_edited_operand, &search);
    return search.is_found;
}

Term *on_decision(Machine *m, const PyNode *test, Term *value) {
    const Decision *decision = decision_at(m, test);
    if (!decision)
        return value;
    Answer truth = truth_of(value);
    if (decision->taken == TAKEN_SOMETIMES) {
        // A loop that the source does not end would be unrolled for ever.
        if (truth && !decision->is_loop_condition)
            return value;
        Term *either = new_unknown(m);
        either->goes_both_ways = true;
        return either;
    }
    Answer taken = answer(decision->taken == TAKEN_ALWAYS);
    if (truth && truth != taken && (decision->is_weak || is_decided_by_edit(m, test)))
        return value;
    return new_answer(m, taken);
}

Term *on_iteration(Machine *m, const PyNode *iterable, Term *items) {
    const Decision *decision = decision_at(m, iterable);
    if (!decision)
        return items;
    bool has_run = decision->taken != TAKEN_NEVER;
    if (items->is_open && has_run) {
        items->is_filled = true;
        items->gap = NULL;
        return items;
    }
    bool agrees = !items->is_open && (items->items.count > 0) == has_run;
    if (agrees || is_decided_by_edit(m, iterable))
        return items;
    Term *trips = new_term(m, TERM_LIST);
    trips->is_open = trips->is_filled = has_run;
    return trips;
}

bool is_never_handled(const Machine *m, const PyNode *statement) {
    const Decision *decision = decision_at(m, statement);
    return decision && decision->taken == TAKEN_NEVER;
}

// A locked model is taken to use all that its lists hold, but not what a new branch may put there.
Term *on_insertion(Machine *m, const Term *container, Term *item) {
    if (!is_replaying(m) || !is_branched(m) || !item->flow || !is_conditional(m, container->born))
        return item;
    Term *possible = copy_term(m, item);
    possible->flow = NULL;
    loosen(depend(m, possible, &(Term){.flow = item->flow}))->flow->stays_loose = true;
    return possible;
}
