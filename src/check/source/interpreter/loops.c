// A loop is unrolled over the items that are surely there. Its other trips may not run at all. It
// is evaluated at least twice, so that the second trip sees what the first one changed.
#include "check/source/interpreter/interpreter.h"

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
    int passes = items && items->sure_count ? 1 : 2;
    for (int pass = 0; pass < passes && (!pass || has_budget(m)); pass++) {
        Fork fork = fork_begin(m, is_sure);
        fork_switch(m, &fork, run_trip(m, loop, items ? any_item(m, items) : NULL));
        fork_end(m, &fork, EXIT_NEXT);

        if (is_sure && m->path.is_scripted && !had_returned &&
            m->path.exits_taken & 1U << EXIT_RETURN)
            on_construct(m, MSG_RETURN_IN_LOOP_TENSOR, "prim::Loop", NULL);
    }
}

// The trips that are not unrolled. `gap` is why, or NULL if the source does not decide them.
static void run_other_trips(Machine *m, const Loop *loop, Term *items, bool is_sure,
                            const Gap *gap) {
    const Gap *outer = m->path.gap;
    on_gap(m, gap);
    m->path.gap = gap ? gap : outer;
    run_any_number_of_trips(m, loop, items, is_sure);
    m->path.gap = outer;
    if (loop->result)
        with_gap(loop->result, gap);
}

// A loop in a model may take half of the steps that are left, so that what follows it is seen too.
// One in the script, such as a training loop, gets few; the models in it have their own.
static bool may_unroll(const Machine *m, Budget start) {
    if (!has_budget(m) || has_branched_too_much(m) || m->steps - start.steps > LIMIT_MODEL_STEPS)
        return false;
    int64_t had = (int64_t)start.step_limit - start.steps, spent = had - (m->step_limit - m->steps);
    return spent < (m->export || m->path.is_building ? had / 2 : LIMIT_LOOP_STEPS);
}

// The examples that stand for the items after the sure ones, if it has any.
static Term *further_items(Machine *m, Term *items) {
    uint32_t count = items->items.count - items->sure_count;
    if (!items->sure_count || !count)
        return items;
    Term *further = copy_term(m, items);
    further->items = (Terms){items->items.items + items->sure_count, count, count};
    return further;
}

static Exit run_trips(Machine *m, const Loop *loop, Term *items) {
    unsigned outer = m->path.exits_taken & 1U << EXIT_BREAK;
    Budget start = {m->steps, m->step_limit};
    uint32_t done = 0;
    Exit exit = EXIT_NEXT;
    while (done < sure_items(items) && exit == EXIT_NEXT && may_unroll(m, start))
        exit = run_trip(m, loop, items->items.items[done++]);
    if (exit == EXIT_NEXT && items->is_open)
        run_other_trips(m, loop, further_items(m, items), items->is_filled, items->gap);
    else if (exit == EXIT_NEXT && done < items->items.count)
        run_other_trips(m, loop, items, items->is_filled, gap_of_bound(m, BOUND_LOOP));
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
    return on_iteration(m, iterable, items);
}

Exit run_for(Machine *m, const PyNode *loop) {
    return run_trips(m, &(Loop){loop, for_trip}, evaluate_items(m, loop->loop.iterable));
}

static Exit body_trip(Machine *m, const Loop *loop, Term *item) {
    (void)item;
    return run_block(m, loop->node->branch.body);
}

static Exit while_trip(Machine *m, const Loop *loop, Term *item) {
    Exit exit = body_trip(m, loop, item);
    evaluate_test(m, loop->node->branch.test, loop->node);
    return exit;
}

// It is unrolled for as long as the source decides that it goes on.
Exit run_while(Machine *m, const PyNode *loop) {
    Term *test = evaluate_test(m, loop->branch.test, loop);
    unsigned before = m->path.exits_taken;
    Budget start = {m->steps, m->step_limit};
    Exit exit = EXIT_NEXT;
    const Gap *gap = NULL;
    while (truth_of(test) == ANSWER_YES && !m->path.is_scripted && m->path.exits_taken == before) {
        gap = may_unroll(m, start) ? NULL : gap_of_bound(m, BOUND_LOOP);
        if (gap || (exit = run_trip(m, &(Loop){loop, body_trip}, NULL)) != EXIT_NEXT)
            break;
        test = evaluate_test(m, loop->branch.test, loop);
    }
    bool is_run_time = is_run_time_test(m, test);
    if (exit == EXIT_NEXT && (truth_of(test) != ANSWER_NO || is_run_time))
        run_other_trips(m, &(Loop){loop, while_trip}, NULL, is_run_time, gap);
    m->path.exits_taken = (m->path.exits_taken & ~(1U << EXIT_BREAK)) | (before & 1U << EXIT_BREAK);
    return exit == EXIT_BREAK ? EXIT_NEXT : exit;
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
    } else if (!is_too_deep(m)) {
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
    m->path.is_branched = is_branched(m);
    m->path.exits_taken = 0;
    Term *result = depend(m, new_term(m, node->kind == PY_DICT_COMP ? TERM_DICT : TERM_LIST), NULL);
    const PyNode *clause = node->comprehension.clauses;
    run_trips(m, &(Loop){clause, clause_trip, node, result},
              evaluate_items(m, clause->clause.iterable));
    if (node->kind == PY_SET_COMP) {
        result->is_open = true;
        result->sure_count = 0;
    }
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

// It surely has as many items as each of them surely has.
static Term *iterate_alternatives(Machine *m, const Term *choice) {
    Term *list = new_term(m, TERM_LIST);
    Terms lists = {0};
    uint32_t shared = LIMIT_ITEMS;
    for (uint32_t i = 0; i < choice->items.count; i++) {
        if (choice->items.items[i]->kind == TERM_NONE)
            continue;
        vec_push(m->arena, &lists, iterate(m, choice->items.items[i]));
        shared = sure_items(vec_last(lists)) < shared ? sure_items(vec_last(lists)) : shared;
    }
    for (uint32_t at = 0; at < shared && lists.count; at++) {
        Term *item = NULL;
        for (uint32_t i = 0; i < lists.count; i++)
            item = merge(m, item, lists.items[i]->items.items[at], false);
        vec_push(m->arena, &list->items, item);
    }
    list->sure_count = list->items.count;
    for (uint32_t i = 0; i < lists.count; i++) {
        const Term *items = lists.items[i];
        with_gap(list, items->gap)->is_open |= items->is_open || items->items.count > shared;
        for (uint32_t at = shared; at < items->items.count; at++)
            append_item(m, list, items->items.items[at]);
    }
    return list;
}

// The widths of a model, or what a layer returns, are taken to have at least one item.
static Term *iterate_unknown(Machine *m, Term *iterable) {
    Term *list = with_gap(new_term(m, TERM_LIST), iterable->gap);
    bool is_setting = m->path.is_building && !iterable->is_of_model && !iterable->may_be_empty;
    list->is_open = true;
    list->sure_count = iterable->kind == TERM_UNKNOWN && (is_setting || iterable->is_computed);
    vec_push(m->arena, &list->items, part_of(m, iterable));
    return list;
}

Term *iterate(Machine *m, Term *iterable) {
    iterable = without_none(iterable);
    if (iterable->kind == TERM_INSTANCE && iterable->content)
        iterable = iterable->content;
    if (iterable->kind == TERM_TENSOR)
        return iterate_rows(m, iterable);
    if (!is_container(iterable))
        return (iterable->kind == TERM_CHOICE ? iterate_alternatives(m, iterable)
                                              : iterate_unknown(m, iterable));
    Term *list = with_gap(new_term(m, TERM_LIST), iterable->gap);
    list->is_open = iterable->is_open;
    list->is_filled = iterable->is_filled;
    list->sure_count = iterable->sure_count;
    for (uint32_t i = 0; i < iterable->items.count; i++, m->steps++) {
        Term *item = (iterable->kind == TERM_DICT ? iterable->keys : iterable->items).items[i];
        vec_push(m->arena, &list->items, taken_from(m, iterable, item));
    }
    return list;
}
