// A loop over known items is unrolled. Any other may not run at all, and is evaluated twice, so
// that its second trip sees what the first one changed.
#include "check/script/eval/machine.h"
#include "check/script/events.h"

typedef struct Loop Loop;
struct Loop {
    const PyNode *node;
    Exit (*trip)(Machine *m, const Loop *loop, Term *item);
    const PyNode *comprehension;
    Term *result;
};

static Exit run_trip(Machine *m, const Loop *loop, Term *item) {
    unsigned outer = m->path.exits_taken & 1U << EXIT_CONTINUE;
    Exit exit = loop->trip(m, loop, item);
    m->path.exits_taken = (m->path.exits_taken & ~(1U << EXIT_CONTINUE)) | outer;
    return exit == EXIT_CONTINUE ? EXIT_NEXT : exit;
}

static void run_any_number_of_trips(Machine *m, const Loop *loop, Term *items, bool is_sure) {
    bool had_returned = m->path.exits_taken & 1U << EXIT_RETURN;
    for (int pass = 0; pass < 2 && (!pass || has_budget(m)); pass++) {
        Fork fork = fork_begin(m, is_sure);
        fork_switch(m, &fork, run_trip(m, loop, items ? any_item(m, items) : NULL));
        fork_end(m, &fork, EXIT_NEXT);
        if (is_sure && !pass)
            on_join(m, loop->node, fork.first);
        if (is_sure && m->path.is_scripted && !had_returned &&
            m->path.exits_taken & 1U << EXIT_RETURN)
            on_construct(m, MSG_RETURN_IN_LOOP_TENSOR, "prim::Loop", NULL);
    }
}

static Exit run_trips(Machine *m, const Loop *loop, Term *items) {
    unsigned outer = m->path.exits_taken & 1U << EXIT_BREAK;
    uint32_t start = m->steps, done = 0;
    Exit exit = EXIT_NEXT;
    while (!items->is_open && done < items->items.count && exit == EXIT_NEXT && has_budget(m) &&
           m->steps - start < LIMIT_LOOP_STEPS)
        exit = run_trip(m, loop, items->items.items[done++]);
    if (exit == EXIT_NEXT && (items->is_open || done < items->items.count))
        run_any_number_of_trips(m, loop, items, items->is_filled);
    bool may_have_broken = exit == EXIT_BREAK || (m->path.exits_taken & 1U << EXIT_BREAK) > outer;
    if (exit == EXIT_NEXT && loop->node->kind == PY_FOR)
        exit = run_block(m, loop->node->loop.orelse);
    m->path.exits_taken = (m->path.exits_taken & ~(1U << EXIT_BREAK)) | outer;
    return may_have_broken ? EXIT_NEXT : exit;
}

static Exit for_trip(Machine *m, const Loop *loop, Term *item) {
    assign(m, loop->node->loop.target, item);
    return run_block(m, loop->node->loop.body);
}

static Term *evaluate_items(Machine *m, const PyNode *iterable) {
    const PyNode *outer = m->node;
    m->node = iterable;
    Term *items = iterate(m, evaluate_node(m, iterable));
    m->node = outer;
    return items;
}

Exit run_for(Machine *m, const PyNode *loop) {
    return run_trips(m, &(Loop){loop, for_trip}, evaluate_items(m, loop->loop.iterable));
}

static Exit while_trip(Machine *m, const Loop *loop, Term *item) {
    (void)item;
    Exit exit = run_block(m, loop->node->branch.body);
    evaluate_test(m, loop->node->branch.test, loop->node);
    return exit;
}

Exit run_while(Machine *m, const PyNode *loop) {
    Term *test = evaluate_test(m, loop->branch.test, loop);
    unsigned outer = m->path.exits_taken & 1U << EXIT_BREAK;
    bool is_run_time = is_run_time_test(m, test);
    if (truth_of(test) != ANSWER_NO || is_run_time)
        run_any_number_of_trips(m, &(Loop){loop, while_trip}, NULL, is_run_time);
    m->path.exits_taken = (m->path.exits_taken & ~(1U << EXIT_BREAK)) | outer;
    return EXIT_NEXT;
}

static void add_element(Machine *m, const Loop *loop) {
    const PyNode *element = loop->comprehension->comprehension.element;
    if (element->kind == PY_PAIR) {
        Term *key = evaluate_node(m, element->pair.key);
        put_entry(m, loop->result, key, evaluate_node(m, element->pair.value));
    } else {
        Term *item = evaluate_node(m, element);
        append_item(m, loop->result, item);
        on_store(m, loop->result, item);
    }
}

static Exit clause_trip(Machine *m, const Loop *loop, Term *item) {
    const PyNode *clause = loop->node;
    bool is_filtered = false;
    assign(m, clause->clause.target, item);
    py_each(condition, clause->clause.conditions) {
        Answer holds = truth_of(evaluate_test(m, condition, clause));
        if (holds == ANSWER_NO)
            return EXIT_NEXT;
        is_filtered |= holds == ANSWER_UNKNOWN;
    }
    Fork fork = is_filtered ? fork_begin(m, false) : (Fork){0};
    if (!clause->next) {
        add_element(m, loop);
    } else if (m->depth < LIMIT_EVALUATION_DEPTH) {
        Loop inner = *loop;
        inner.node = clause->next;
        m->depth++;
        run_trips(m, &inner, evaluate_items(m, inner.node->clause.iterable));
        m->depth--;
    }
    if (is_filtered) {
        fork_switch(m, &fork, EXIT_NEXT);
        fork_end(m, &fork, EXIT_NEXT);
    }
    return EXIT_NEXT;
}

Term *evaluate_comprehension(Machine *m, const PyNode *node) {
    Table *outer = m->frame->scope;
    Path path = m->path;
    m->frame->scope = new_table(m, outer, false);
    m->path.is_unsure = is_unsure(m);
    m->path.exits_taken = 0;
    Term *result = depend(m, new_term(m, node->kind == PY_DICT_COMP ? TERM_DICT : TERM_LIST), NULL);
    const PyNode *clause = node->comprehension.clauses;
    run_trips(m, &(Loop){clause, clause_trip, node, result},
              evaluate_items(m, clause->clause.iterable));
    result->is_open |= node->kind == PY_SET_COMP;
    m->path = path;
    m->frame->scope = outer;
    return result;
}

static Term *iterate_rows(Machine *m, Term *tensor) {
    Term *rows = new_term(m, TERM_LIST), *count = tensor_size(m, tensor, 0);
    Term *row = depend(m, new_tensor(m), tensor);
    on_trip_count(m, count);
    row->dtype = tensor->dtype;
    vec_push(m->arena, &rows->items, row);
    rows->is_open = true;
    rows->is_filled = m->path.is_scripted || truth_of(count) == ANSWER_YES;
    return rows;
}

Term *iterate(Machine *m, Term *iterable) {
    iterable = without_none(iterable);
    if (iterable->kind == TERM_INSTANCE && iterable->content)
        iterable = iterable->content;
    if (iterable->kind == TERM_TENSOR)
        return iterate_rows(m, iterable);
    Term *list = new_term(m, TERM_LIST);
    list->is_open = !is_container(iterable) || iterable->is_open;
    list->is_filled = iterable->is_filled;
    if (!is_container(iterable))
        vec_push(m->arena, &list->items, unknown_from(m, iterable));
    for (uint32_t i = 0; is_container(iterable) && i < iterable->items.count; i++, m->steps++) {
        Term *item = (iterable->kind == TERM_DICT ? iterable->keys : iterable->items).items[i];
        vec_push(m->arena, &list->items, taken_from(m, iterable, item));
    }
    return list;
}
