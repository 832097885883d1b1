// Making terms, and recording what they are computed from.
#include "check/source/interpreter/interpreter.h"

Term *new_term(Machine *m, TermKind kind) {
    Term *term = arena_new(m->arena, Term);
    m->steps++;
    term->kind = kind;
    term->born = ++m->clock;
    term->gap = m->path.gap;
    if (m->frame)
        term->made = here(m);
    return term;
}

Term *new_unknown(Machine *m) {
    Term *term = new_term(m, TERM_UNKNOWN);
    term->origin = FROM_UNKNOWN;
    return term;
}

Term *new_int(Machine *m, int64_t value) {
    Term *term = new_term(m, TERM_INT);
    term->is_known = true;
    term->integer = value;
    term->real = (double)value;
    return term;
}

Term *new_answer(Machine *m, Answer value) {
    Term *term = new_int(m, value == ANSWER_YES);
    term->kind = TERM_BOOL;
    term->is_known = value != ANSWER_UNKNOWN;
    term->origin = term->is_known ? FROM_CONSTANT : FROM_UNKNOWN;
    return term;
}

Term *new_string(Machine *m, const char *text) {
    Term *term = new_term(m, TERM_STRING);
    term->is_known = text && strnlen(text, LONGEST_STRING) < LONGEST_STRING;
    term->text = text;
    return term;
}

Term *new_external(Machine *m, const char *name) {
    Term *term = new_term(m, TERM_EXTERNAL);
    term->text = name;
    return term;
}

Term *new_wrapper(Machine *m, WrapperKind wrapping, Term *inner) {
    Term *term = new_term(m, TERM_WRAPPER);
    term->wrapping = wrapping;
    term->inner = inner;
    return term;
}

Term *copy_term(Machine *m, const Term *term) {
    Term *copy = new_term(m, term->kind);
    uint32_t born = copy->born;
    *copy = *term;
    copy->born = born;
    // Appending to either must not write into the other.
    copy->items.capacity = copy->items.count;
    copy->keys.capacity = copy->keys.count;
    return copy;
}

static void add_source(Machine *m, Term *term, Flow *source) {
    if (!term->flow)
        term->flow = arena_new(m->arena, Flow);
    if (source && source != term->flow)
        vec_push(m->arena, &term->flow->sources, source);
}

static void absorb(Machine *m, Term *term, Term *source, uint32_t visit, uint32_t depth);

// `term` needs one of the alternatives. Each has a flow of its own, even if that is empty.
static void absorb_one_of(Machine *m, Term *term, Terms alternatives, uint32_t visit,
                          uint32_t depth) {
    Flow *own = term->flow, *choice = m->export ? arena_new(m->arena, Flow) : NULL;
    for (uint32_t i = 0; i < alternatives.count; i++) {
        term->flow = choice ? arena_new(m->arena, Flow) : NULL;
        absorb(m, term, alternatives.items[i], visit ? visit : ++m->clock, depth);
        if (choice)
            vec_push(m->arena, &choice->sources, term->flow);
    }
    term->flow = own;
    if (choice) {
        choice->is_choice = true;
        add_source(m, term, choice);
    }
}

static bool surely_holds(const Term *container, uint32_t index) {
    if (container->kind == TERM_DICT)
        return !is_vague(container->keys.items[index]);
    return index < sure_items(container) || (container->is_filled && container->items.count == 1);
}

static void absorb_items(Machine *m, Term *term, const Term *container, uint32_t visit,
                         uint32_t depth) {
    Term *examples = container->is_open ? new_term(m, TERM_UNKNOWN) : term;
    for (uint32_t i = 0; i < container->items.count; i++)
        absorb(m, examples == term || surely_holds(container, i) ? term : examples,
               container->items.items[i], visit, depth + 1);
    if (examples != term)
        absorb(m, term, loosen(examples), visit, depth);
}

static bool is_zero_or_empty(const Term *term) {
    return (term->kind == TERM_INT || is_container(term)) && truth_of(term) == ANSWER_NO;
}

// Each container is entered once, since containers may share and even hold each other.
static void absorb(Machine *m, Term *term, Term *source, uint32_t visit, uint32_t depth) {
    if (!source || source->visit == visit)
        return;
    if (depth > LIMIT_NESTING) {
        term->gap = m->export ? cut_short(m, BOUND_SIZE) : gap_of_bound(m, BOUND_SIZE);
        return;
    }
    source->visit = visit;
    m->steps++;
    term->origin = source->origin > term->origin ? source->origin : term->origin;
    term->gap = term->gap ? term->gap : source->gap;
    term->is_version |= source->is_version;
    term->may_be_own |= source->may_be_own;
    term->may_be_empty |= source->may_be_empty || is_zero_or_empty(source);
    term->is_of_model |= source->is_of_model || source->kind == TERM_WRAPPER || is_module(source);
    if (m->export && source->flow)
        add_source(m, term, source->flow);
    if (source->kind == TERM_CHOICE) {
        absorb_one_of(m, term, source->items, visit, depth + 1);
    } else if (is_container(source)) {
        absorb_items(m, term, source, visit, depth);
    } else if (source->kind == TERM_INSTANCE && !is_module(source)) {
        for (uint32_t i = 0; i < source->members->slots.count; i++)
            absorb(m, term, source->members->slots.items[i]->value, visit, depth + 1);
        absorb(m, term, source->content, visit, depth + 1);
    }
}

void depend_on_either(Machine *m, Term *term, const Term *left, const Term *right) {
    Term *both[] = {(Term *)left, (Term *)right};
    absorb_one_of(m, term, (Terms){both, countof(both)}, 0, 0);
}

Term *depend(Machine *m, Term *term, const Term *source) {
    if (m->export)
        add_source(m, term, NULL);
    absorb(m, term, (Term *)source, ++m->clock, 0);
    return term;
}

Term *depend_on_args(Machine *m, Term *term, const Args *args) {
    depend(m, term, NULL);
    for (uint32_t i = 0; i < args->list.count; i++)
        depend(m, term, args->list.items[i].value);
    for (uint32_t i = 0; i < args->unplaced.count; i++)
        depend(m, term, args->unplaced.items[i]);
    return term;
}

Term *loosen(Term *term) {
    if (term->flow)
        term->flow->is_loose = true;
    return term;
}

Term *unknown_from(Machine *m, const Term *source) {
    return loosen(depend(m, new_unknown(m), source));
}

Term *may_be_own(Term *term) {
    term->may_be_own = true;
    return term;
}

Term *part_of(Machine *m, const Term *whole) {
    Term *part = depend(m, new_unknown(m), whole);
    part->is_computed = whole->is_computed;
    return part->is_computed ? part : loosen(part);
}

Term *computed_from(Machine *m, Term *result, const Args *args) {
    for (uint32_t i = 0; m->export && is_vague(result) && i < args->list.count; i++) {
        Term *computed = depend(m, new_unknown(m), args->list.items[i].value);
        if (computed->origin >= FROM_MAYBE_INPUT) {
            computed->is_computed = true;
            return depend(m, computed, result);
        }
    }
    return result;
}

static bool is_blank(const Term *term) {
    return term->kind == TERM_UNKNOWN && !term->flow && !term->gap && !term->is_known &&
           !term->is_version && !term->may_be_own;
}

static bool are_interchangeable(const Term *left, const Term *right) {
    if (left == right || left->kind != right->kind)
        return left == right;
    if (is_blank(left) && is_blank(right))
        return left->is_stand_in == right->is_stand_in && left->is_unset == right->is_unset &&
               left->is_of_model == right->is_of_model && left->origin == right->origin;
    return !is_container(left) && left->kind != TERM_UNKNOWN &&
           are_equal(left, right) == ANSWER_YES;
}

// Whether another term may be interchangeable with it. A layer or a tensor is only ever itself.
static bool may_have_twin(const Term *term) {
    return is_blank(term) || term->is_enum_member || term->kind == TERM_NONE ||
           term->kind == TERM_CLASS || term->kind == TERM_EXTERNAL || is_number(term) ||
           term->kind == TERM_STRING;
}

static bool has_twin(Terms terms, const Term *term) {
    for (uint32_t i = may_have_twin(term) ? terms.count : 0; i--;)
        if (are_interchangeable(terms.items[i], term))
            return true;
    return false;
}

// The alternatives of one term differ from each other already.
static Term *new_choice(Machine *m, Term *left, Term *right) {
    Terms first = left->kind == TERM_CHOICE ? left->items : (Terms){&left, 1};
    Terms second = right->kind == TERM_CHOICE ? right->items : (Terms){&right, 1};
    Term *choice = new_term(m, TERM_CHOICE);
    Term **items = arena_array(m->arena, Term *, first.count + second.count);
    uint32_t count = 0, visit = ++m->clock;
    m->steps += first.count / ITEMS_PER_STEP + (first.count + 1) * second.count / ITEMS_PER_STEP;
    for (; count < first.count; count++) {
        items[count] = first.items[count];
        items[count]->visit = visit;
    }
    for (uint32_t i = 0; i < second.count; i++)
        if (second.items[i]->visit != visit && !has_twin(first, second.items[i]))
            items[count++] = second.items[i];
    choice->items = (Terms){items, count, count};
    return choice;
}

static Term *merge_numbers(Machine *m, const Term *left, const Term *right) {
    Term *merged = new_term(m, left->kind);
    if (are_equal(left, right) == ANSWER_YES) {
        merged = copy_term(m, left);
        merged->flow = NULL;
    } else {
        merged->origin = FROM_UNKNOWN;
    }
    merged->may_be_empty = is_zero_or_empty(left) || is_zero_or_empty(right);
    merged->axis = left->axis == right->axis ? left->axis : NULL;
    return merged;
}

static Term *merge_tensors(Machine *m, const Term *left, const Term *right) {
    Term *merged = new_term(m, TERM_TENSOR);
    merged->dtype = left->dtype == right->dtype ? left->dtype : DTYPE_UNKNOWN;
    merged->has_rank = left->has_rank && right->has_rank && left->items.count == right->items.count;
    uint32_t count = merged->has_rank ? left->items.count : left->items.count && right->items.count;
    for (uint32_t i = 0; i < count; i++)
        vec_push(m->arena, &merged->items,
                 merge_numbers(m, left->items.items[i], right->items.items[i]));
    return merged;
}

static bool holds_tensors(const Term *term) {
    return term->kind == TERM_TENSOR || term->is_computed;
}

// Only the outer tuple is taken apart, which bounds the work.
static Term *merge_at(Machine *m, Term *left, Term *right, bool both_count, bool is_outer) {
    if (!left || !right || left == right)
        return left ? left : right;
    bool is_same_kind = left->kind == right->kind;
    Term *merged = NULL;
    if (is_same_kind && left->kind == TERM_TUPLE && is_outer && !left->is_open && !right->is_open &&
        left->items.count == right->items.count) {
        merged = copy_term(m, left);
        merged->items = (Terms){0};
        for (uint32_t i = 0; i < left->items.count; i++)
            vec_push(m->arena, &merged->items,
                     merge_at(m, left->items.items[i], right->items.items[i], both_count, false));
        return merged;
    }
    if (is_same_kind && (left->kind == TERM_TENSOR || is_number(left))) {
        merged = (is_number(left) ? merge_numbers : merge_tensors)(m, left, right);
    } else if (holds_tensors(left) && holds_tensors(right)) {
        merged = new_unknown(m);
        merged->is_computed = true;
    } else if (!is_same_kind || left->kind != TERM_UNKNOWN) {
        merged = new_choice(m, left, right);
        bool is_data = vec_last(merged->items)->kind > TERM_CHOICE &&
                       vec_last(merged->items)->kind <= TERM_DICT;
        if (merged->items.count <= (is_data ? LIMIT_DATA_CHOICES : LIMIT_ITEMS))
            return merged->items.count == 1 ? left : merged;
    }
    if (!merged || merged->kind == TERM_CHOICE)
        merged = with_gap(new_unknown(m), merged ? gap_of_bound(m, BOUND_CHOICES) : NULL);
    if (both_count)
        depend(m, depend(m, merged, left), right);
    else
        depend_on_either(m, merged, left, right);
    if (!both_count && merged->origin >= FROM_WEIGHT &&
        (left->origin < FROM_WEIGHT || right->origin < FROM_WEIGHT))
        merged->origin = FROM_MAYBE_INPUT;
    return merged;
}

Term *merge(Machine *m, Term *left, Term *right, bool both_count) {
    return merge_at(m, left, right, both_count, true);
}

Term *without_none(Term *term) {
    if (!term_is(term, TERM_CHOICE) || term->items.count != 2)
        return term;
    for (uint32_t i = 0; i < 2; i++)
        if (term->items.items[i]->kind == TERM_NONE)
            return term->items.items[1 - i];
    return term;
}

void add_arg(Machine *m, Args *args, const char *keyword, Term *value) {
    vec_push(m->arena, &args->list, ((Arg){keyword, value}));
}
