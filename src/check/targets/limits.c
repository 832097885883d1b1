#include "check/targets/targets.h"

TraitCondition take_condition(Str *conditions) {
    Str words = str_split(conditions, ';');
    Str trait = str_split(&words, '=');
    return (TraitCondition){trait, words};
}

bool has_word(Str words, const char *word) {
    while (word && words.size)
        if (str_equals(str_split(&words, ' '), str_from(word)))
            return true;
    return false;
}

bool is_about_resizing(Str trait) {
    return is_one_of(str_after_last(trait, '.'), "growth changes");
}

// With dynamic sizes, whether a Resize shrinks is known only when it runs.
static bool is_left_open(SeenNode node, Str trait) {
    return is_about_resizing(trait) && !node_trait(node, trait);
}

bool meets_conditions(SeenNode node, const char *conditions) {
    uint32_t met = 0, open = 0;
    for (Str rest = str_from(conditions); rest.size;) {
        TraitCondition condition = take_condition(&rest);
        if (has_word(condition.words, node_trait(node, condition.trait)))
            met++;
        else if (is_left_open(node, condition.trait))
            open++;
        else
            return false;
    }
    return met || !open;
}

// The tables tell dynamic shapes from static ones, but not one dynamic axis from another.
static bool depends_on_sizes(SeenNode node, const NodeLimit *limit) {
    for (Str rest = str_from(runtime_text + limit->when); rest.size;) {
        Str trait = take_condition(&rest).trait;
        if (is_left_open(node, trait) || has_word(STR("dynamic"), node_trait(node, trait)))
            return true;
    }
    return false;
}

// A node of constants is gone before it needs a kernel, and arithmetic on sizes belongs on the CPU.
static bool can_matter(SeenNode node, const NodeLimit *limit) {
    Dependence dependence = dependence_of_outputs(node);
    if (limit->outcome == NODE_ON_CPU)
        return dependence > DEPENDS_ON_SIZES;
    return dependence > DEPENDS_ON_NOTHING || !runtime_text[limit->when];
}

static bool outweighs(const NodeLimit *limit, const NodeLimit *other) {
    return limit->outcome != other->outcome ? limit->outcome < other->outcome
                                            : other->is_thin && !limit->is_thin;
}

// The gravest that holds. May be NULL.
static const NodeLimit *limit_under(NodeLimits limits, SeenNode node, Release release) {
    const NodeLimit *found = NULL;
    for (const NodeLimit *it = limits.items; it < limits.items + limits.count; it++)
        if (it->first <= release && release <= it->last && (!found || outweighs(it, found)) &&
            meets_conditions(node, runtime_text + it->when) && can_matter(node, it))
            found = it;
    return found;
}

// Unknown if there is none.
static Release first_without_limit(const TargetCheck *target, NodeLimits limits, SeenNode node) {
    for (const TabledRelease *it = target->tabled.older + 1;
         it <= newest_tabled(target->runtime.table); it++)
        if (!limit_under(limits, node, it->release))
            return it->release;
    return RELEASE_UNKNOWN;
}

static bool is_decided_branch(SeenNode node) {
    return is_op(node.v, "If") && input_numbers(node.v, 0).is_known;
}

// NULL if it is certain.
static const char *condition_of(const TargetCheck *target, SeenNode node, const NodeLimit *limit,
                                const NodeLimit *other) {
    Arena *arena = target->check->arena;
    if (!other || other->outcome != limit->outcome) {
        bool is_older = limit->first <= target->tabled.older->release;
        Release seen = (is_older ? target->tabled.older : target->tabled.newer)->release;
        return phrase(arena, PHRASE_ONLY_A_NEIGHBOUR,
                      (Facts){.release = release_name(arena, seen)});
    }
    if (depends_on_sizes(node, limit))
        return phrases[PHRASE_DEPENDS_ON_SIZES];
    if (limit->outcome != NODE_REFUSED)
        return NULL;
    if (limit->is_thin || other->is_thin)
        return phrases[PHRASE_FEW_PROBES];
    bool is_constant = is_decided_branch(node) || dependence_of_outputs(node) == DEPENDS_ON_NOTHING;
    return is_constant ? phrases[PHRASE_MAY_BE_FOLDED] : NULL;
}

void check_limits(TargetCheck *target, SeenNode node) {
    static const MessageId by_outcome[] = {[NODE_REFUSED] = MSG_RUNTIME_UNSUPPORTED_NODE,
                                           [NODE_ON_CPU] = MSG_RUNTIME_FALLBACK_NODE,
                                           [NODE_DIFFERS] = MSG_RUNTIME_MISMATCH_NODE};
    NodeLimits limits = target->limits[node.v->node->onnx->op->id];
    const NodeLimit *older = limit_under(limits, node, target->tabled.older->release);
    const NodeLimit *newer = target->tabled.newer == target->tabled.older
                                 ? older
                                 : limit_under(limits, node, target->tabled.newer->release);
    const NodeLimit *limit = older ? older : newer;
    if (!limit || (limit->outcome == NODE_ON_CPU && target->is_all_on_cpu))
        return;
    // The measured runtimes put the branch that is taken in its place. TensorRT's parser may not.
    if (is_decided_branch(node) && !(target->runtime.table->kinds & RUNTIME_IS_UNMEASURED))
        return;
    Facts facts = {.op = describe_limit(node, limit),
                   .advice = advise_on_limit(node, limit),
                   .upgrade = upgrade_text(target, first_without_limit(target, limits, node))};
    Finding *finding =
        flag_for(target, node.v->node, condition_of(target, node, limit, older ? newer : NULL),
                 by_outcome[limit->outcome], facts);
    const char *rewrite = finding ? rewrite_for(node, target->runtime.table) : NULL;
    if (rewrite)
        vec_push(target->check->arena, &finding->more_help, rewrite);
}
