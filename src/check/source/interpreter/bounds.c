// The bounds on the interpreter's work, and the record of what they cut off.
#include "check/source/interpreter/interpreter.h"

static void allow_steps(Machine *m, uint32_t steps, uint32_t total) {
    m->step_limit = m->steps + steps < total ? m->steps + steps : total;
}

void renew_budget(Machine *m) {
    bool is_imported = m->frame->caller && !m->frame->function;
    allow_steps(m, is_imported ? LIMIT_IMPORT_STEPS : LIMIT_STEPS, LIMIT_TOTAL_STEPS);
}

Budget begin_model_budget(Machine *m) {
    Budget outer = {m->steps, m->step_limit};
    allow_steps(m, LIMIT_MODEL_STEPS, LIMIT_TOTAL_STEPS + (m->export ? LIMIT_MODEL_STEPS : 0));
    return outer;
}

void end_model_budget(Machine *m, Budget outer) {
    m->step_limit = outer.step_limit + (m->steps - outer.steps);
}

static bool is_in_branch_of_model(const Machine *m) {
    return m->path.is_branched && (m->export || m->path.is_building);
}

void count_branched_steps(Machine *m) {
    if (is_in_branch_of_model(m))
        m->branched_steps += m->steps - m->counted_steps;
    m->counted_steps = m->steps;
}

bool has_branched_too_much(const Machine *m) {
    return is_in_branch_of_model(m) && m->branched_steps > LIMIT_BRANCHED_STEPS;
}

Gap *new_gap(Machine *m, MessageId message) {
    Gap *gap = arena_new(m->arena, Gap);
    *gap = (Gap){message, here(m)};
    return gap;
}

const Gap *gap_of_bound(Machine *m, Bound bound) {
    static const MessageId reasons[] = {
        [BOUND_STEPS] = MSG_INCOMPLETE_ANALYSIS_LARGE_MODEL,
        [BOUND_LOOP] = MSG_INCOMPLETE_ANALYSIS_LONG_LOOP,
        [BOUND_DEPTH] = MSG_INCOMPLETE_ANALYSIS_DEEP_CODE,
        [BOUND_RECURSION] = MSG_INCOMPLETE_ANALYSIS_OPEN_RECURSION,
        [BOUND_SIZE] = MSG_INCOMPLETE_ANALYSIS_LARGE_VALUE,
        [BOUND_CHOICES] = MSG_INCOMPLETE_ANALYSIS_MANY_CHOICES,
    };
    return new_gap(m, reasons[bound]);
}

const Gap *cut_short(Machine *m, Bound bound) { return m->cut = gap_of_bound(m, bound); }

bool is_too_deep(Machine *m) {
    return m->depth > LIMIT_EVALUATION_DEPTH && cut_short(m, BOUND_DEPTH);
}

Term *with_gap(Term *term, const Gap *gap) {
    term->gap = gap ? gap : term->gap;
    return term;
}
