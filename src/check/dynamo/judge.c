#include "check/dynamo/judge.h"

static const Condition no_conditions[1];
static const DynamoFailure dead_end = {.cause = CAUSE_MISSING, .conditions = no_conditions};
static const DynamoFailure real_only = {.cause = CAUSE_COMPLEX, .conditions = no_conditions};

static bool meets(const BoundCall *call, const Condition *conditions) {
    for (const Condition *each = conditions; each->trait; each++) {
        const char *word = trait_word(call, str_from(each->trait));
        if (!word || !is_one_of(str_from(word), each->words))
            return false;
    }
    return true;
}

static bool is_culprit_needed(const Subject *subject, const DynamoFailure *failure) {
    enum { MASK_BITS = 32 };
    Values outputs = subject->node->outputs;
    for (uint32_t i = 0; i < outputs.count && i < MASK_BITS; i++)
        if (failure->outputs >> i & 1 && subject->live_values[outputs.items[i]->id])
            return true;
    return !failure->outputs;
}

static const char *untried_corner(const BoundCall *call, const DynamoFailure *failure) {
    for (Str rest = str_from(failure->untried); rest.size;) {
        Str corner = str_split(&rest, ' ');
        if (!equals(call_trait_word(call, corner), "no"))
            return str_copy(call->arena, corner);
    }
    return NULL;
}

static bool applies(const Subject *subject, const BoundCall *call, const DynamoFailure *failure,
                    Target target) {
    bool is_about_arguments = failure->conditions->trait && failure->cause != CAUSE_COMPLEX;
    return extent_covers((Extent){&failure->span, 1}, target) &&
           !(subject->is_batched && is_about_arguments) && meets(call, failure->conditions) &&
           is_culprit_needed(subject, failure);
}

// A certain failure comes before a possible one.
static void find_failure(Judgement *judgement, const Subject *subject, const Overload *overload,
                         Target target) {
    judgement->call =
        bind_call(subject->arena, subject->program, subject->node, overload->signature);
    for (size_t i = 0; i < overload->failure_count && judgement->fate != FATE_FAILS; i++) {
        const DynamoFailure *failure = &overload->failures[i];
        if (!applies(subject, &judgement->call, failure, target))
            continue;
        const char *corner = untried_corner(&judgement->call, failure);
        bool is_sure = !corner && !failure->is_thin && meets(&judgement->call, failure->sure_if);
        Fate fate = is_sure ? FATE_FAILS : FATE_MAY_FAIL;
        if (fate > judgement->fate)
            *judgement = (Judgement){fate, judgement->standing, failure, corner, judgement->call};
    }
}

Judgement judge_node(const Subject *subject, const DynamoRelease *release, int opset) {
    const Overload *overload = find_overload(subject->node->op);
    if (!overload)
        return (Judgement){FATE_UNMEASURED};
    overload = measured_overload(overload, release);
    Standing standing = standing_in(overload, release);
    if (standing.status == OVERLOAD_UNMEASURED)
        return (Judgement){FATE_UNMEASURED};
    if (standing.status == OVERLOAD_MISSING)
        return (Judgement){FATE_FAILS, standing, &dead_end};
    if (standing.is_real_only && takes_complex(subject->node))
        return (Judgement){FATE_FAILS, standing, &real_only};
    Judgement judgement = {FATE_EXPORTS, standing};
    find_failure(&judgement, subject, overload, (Target){release->release, opset});
    return judgement;
}
