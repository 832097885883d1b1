#include "check/dynamo/dynamo.h"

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

static bool is_culprit_needed(const NodeCall *subject, const DynamoFailure *failure) {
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

static bool applies(const NodeCall *subject, const BoundCall *call, const DynamoFailure *failure,
                    Target target) {
    bool is_about_arguments = failure->conditions->trait && failure->cause != CAUSE_COMPLEX;
    return extent_covers((Extent){&failure->span, 1}, target) &&
           !(subject->is_batched && is_about_arguments) && meets(call, failure->conditions) &&
           is_culprit_needed(subject, failure);
}

// A certain failure comes before a possible one.
static void find_failure(Prediction *prediction, const NodeCall *subject, const Overload *overload,
                         Target target) {
    prediction->call =
        bind_call(subject->arena, subject->program, subject->node, overload->signature);
    for (size_t i = 0; i < overload->failure_count && prediction->outcome != NODE_FAILS; i++) {
        const DynamoFailure *failure = &overload->failures[i];
        if (!applies(subject, &prediction->call, failure, target))
            continue;
        const char *corner = untried_corner(&prediction->call, failure);
        bool is_sure = !corner && !failure->is_thin && meets(&prediction->call, failure->sure_if);
        NodeOutcome outcome = is_sure ? NODE_FAILS : NODE_MAY_FAIL;
        if (outcome > prediction->outcome)
            *prediction =
                (Prediction){outcome, prediction->standing, failure, corner, prediction->call};
    }
}

Prediction predict_node(const NodeCall *subject, const DynamoRelease *release, int opset) {
    const Overload *overload = find_overload(subject->node->op);
    if (!overload)
        return (Prediction){NODE_UNMEASURED};
    overload = measured_overload(overload, release);
    Standing standing = standing_in(overload, release);
    if (standing.status == OVERLOAD_UNMEASURED)
        return (Prediction){NODE_UNMEASURED};
    if (standing.status == OVERLOAD_MISSING)
        return (Prediction){NODE_FAILS, standing, &dead_end};
    if (standing.is_real_only && takes_complex(subject->node))
        return (Prediction){NODE_FAILS, standing, &real_only};
    Prediction prediction = {NODE_EXPORTS, standing};
    find_failure(&prediction, subject, overload, (Target){release->release, opset});
    return prediction;
}
