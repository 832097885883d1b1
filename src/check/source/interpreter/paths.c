// Taking both arms of a branch. Each arm's writes are logged and undone, and then merged.
#include "check/source/interpreter/interpreter.h"

Table *new_table(Machine *m, Table *outer, bool is_attributes) {
    Table *table = arena_new(m->arena, Table);
    *table = (Table){.outer = outer, .born = ++m->clock, .is_attributes = is_attributes};
    return table;
}

// After `if unknown: return`, the function's own objects are still exact, since the other path has
// no more use for them. After `break` and `continue` nothing is.
static bool is_maybe_skipped(const Machine *m, uint32_t born) {
    unsigned taken = m->path.exits_taken;
    return born < m->path.weak_before || taken & (1U << EXIT_BREAK | 1U << EXIT_CONTINUE) ||
           (taken & 1U << EXIT_RETURN && born < m->frame->scope->born);
}

bool is_conditional(const Machine *m, uint32_t born) {
    return born < m->path.arm_start || is_maybe_skipped(m, born);
}

static void store(Machine *m, Slot *slot, Term *value) {
    if (slot->table->born < m->path.arm_start)
        vec_push(m->arena, &m->trail, ((Write){slot, slot->value}));
    slot->value = value;
}

// To read a variable that is unset raises, but an attribute may be asked for or inherited.
static Term *either(Machine *m, const Slot *slot, Term *first, Term *second, bool both_count) {
    if (!slot->table->is_attributes || !first == !second)
        return both_count ? on_join(m, first, second) : merge(m, first, second, false);
    Term *unset = new_unknown(m);
    unset->is_unset = true;
    return merge(m, first ? first : second, unset, both_count);
}

void table_set(Machine *m, Table *table, Str name, Term *value) {
    Slot *slot = map_get(&table->by_name, name);
    if (!slot) {
        slot = arena_new(m->arena, Slot);
        *slot = (Slot){.table = table, .name = name};
        map_put(m->arena, &table->by_name, name, slot);
        vec_push(m->arena, &table->slots, slot);
    }
    bool is_weak = is_maybe_skipped(m, table->born);
    store(m, slot, is_weak ? either(m, slot, slot->value, value, false) : value);
}

static void enter_arm(Machine *m, const Fork *fork) {
    m->path = fork->outer;
    m->path.is_branched |= !fork->both_count;
    m->path.arm_start = ++m->clock;
}

Fork fork_begin(Machine *m, bool both_count) {
    Fork fork = {m->path, m->trail.count, both_count};
    enter_arm(m, &fork);
    return fork;
}

// Undoes the arm, and returns the last value of each slot that it wrote.
static Writes leave_arm(Machine *m, Fork *fork) {
    Writes written = {0};
    uint32_t visit = ++m->clock;
    fork->exits_taken |= m->path.exits_taken;
    while (m->trail.count > fork->mark) {
        Write old = m->trail.items[--m->trail.count];
        if (old.slot->visit != visit)
            vec_push(m->arena, &written, ((Write){old.slot, old.slot->value}));
        old.slot->visit = visit;
        old.slot->value = old.value;
        m->steps++;
    }
    return written;
}

void fork_switch(Machine *m, Fork *fork, Exit first) {
    fork->first_exit = first;
    fork->first = leave_arm(m, fork);
    enter_arm(m, fork);
}

static bool outlives(const Machine *m, const Slot *slot, Exit exit) {
    return exit != EXIT_RAISE && (exit != EXIT_RETURN || slot->table != m->frame->scope);
}

static void join_slot(Machine *m, const Fork *fork, Slot *slot, Term *first, Term *second,
                      Exit exit) {
    if (!outlives(m, slot, exit))
        store(m, slot, first);
    else if (!outlives(m, slot, fork->first_exit))
        store(m, slot, second);
    else
        store(m, slot, either(m, slot, first, second, fork->both_count));
}

static void join_arms(Machine *m, const Fork *fork, Writes second, Exit exit) {
    uint32_t pending = ++m->clock;
    for (uint32_t i = 0; i < second.count; i++) {
        second.items[i].slot->visit = pending;
        second.items[i].slot->other = second.items[i].value;
    }
    for (uint32_t i = 0; i < fork->first.count; i++) {
        Slot *slot = fork->first.items[i].slot;
        Term *other = slot->visit == pending ? slot->other : slot->value;
        slot->visit = 0;
        join_slot(m, fork, slot, fork->first.items[i].value, other, exit);
    }
    for (uint32_t i = 0; i < second.count; i++) {
        Slot *slot = second.items[i].slot;
        if (slot->visit == pending)
            join_slot(m, fork, slot, slot->value, slot->other, exit);
    }
}

Exit fork_end(Machine *m, Fork *fork, Exit second) {
    Writes written = leave_arm(m, fork);
    m->path = fork->outer;
    join_arms(m, fork, written, second);
    Exit first = fork->first_exit;
    Exit nearest = first < second ? first : second, farthest = first < second ? second : first;
    m->path.exits_taken |= fork->exits_taken;
    // An arm that raises casts no doubt on what follows: if it were taken, there would be no model.
    // Nor does one that a locked run took only at times.
    if (farthest != nearest && farthest != EXIT_RAISE && !(fork->both_count && is_replaying(m)))
        m->path.exits_taken |= 1U << farthest;
    return nearest;
}

Guard strongest_guard(const Machine *m) {
    return m->path.guard > m->import_guard ? m->path.guard : m->import_guard;
}

void raise_guard(Machine *m, Guard guard) {
    m->path.guard = guard > m->path.guard ? guard : m->path.guard;
}

Term *for_each_alternative(Machine *m, const Term *choice,
                           Term *(*apply)(Machine *m, Term *alternative, const void *context),
                           const void *context) {
    Terms taken = {0};
    for (uint32_t i = 0; i < choice->items.count; i++)
        if (choice->items.items[i]->kind != TERM_NONE)
            vec_push(m->arena, &taken, choice->items.items[i]);
    Fork *forks = arena_array(m->arena, Fork, taken.count);
    Term *result = NULL;
    uint32_t opened = 0;
    for (uint32_t i = 0; i < taken.count; i++) {
        bool is_last = i + 1 == taken.count;
        if (!is_last)
            forks[opened++] = fork_begin(m, false);
        result = merge(m, result, apply(m, taken.items[i], context), false);
        if (!is_last)
            fork_switch(m, &forks[i], EXIT_NEXT);
    }
    while (opened)
        fork_end(m, &forks[--opened], EXIT_NEXT);
    return result ? result : new_unknown(m);
}
