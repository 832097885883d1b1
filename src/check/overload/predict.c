#include "check/overload/overload.h"

static const Condition no_conditions[1];
static const DynamoFailure dead_end = {.cause = CAUSE_MISSING, .conditions = no_conditions};
static const DynamoFailure real_only = {.cause = CAUSE_COMPLEX, .conditions = no_conditions};

static bool meets(const BoundCall *call, const Condition *conditions) {
    for (const Condition *each = conditions; each->trait; each++)
        if (!meets_condition(call, each))
            return false;
    return true;
}

bool is_any_output_live(const NodeCall *subject, uint32_t outputs) {
    enum { MASK_BITS = 32 };
    Values results = subject->node->outputs;
    for (uint32_t i = 0; i < results.count && i < MASK_BITS; i++)
        if (outputs >> i & 1 && subject->live_values[results.items[i]->id])
            return true;
    return !outputs;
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
           is_any_output_live(subject, failure->outputs);
}

// A certain failure comes before a possible one.
static void find_failure(Prediction *prediction, const NodeCall *subject, const Overload *overload,
                         Target target) {
    prediction->call = bind_call(subject, table_text(overload->signature));
    for (size_t i = 0; i < overload->failures.count && prediction->outcome != NODE_FAILS; i++) {
        const DynamoFailure *failure = &dynamo_failures[overload->failures.first + i];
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
