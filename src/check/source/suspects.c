// Which of the findings inside a model hold. One is certain if, whichever way the branches go that
// the source does not decide, the outputs need what its line computes.
#include "check/source/source.h"

#define EFFECTS STR("effects")

static Flow *add_effect(Machine *m) {
    Table *effects = m->export->effects;
    Term *effect = depend(m, new_unknown(m), table_get(effects, EFFECTS));
    table_set(m, effects, EFFECTS, effect);
    return effect->flow;
}

Suspect *suspect(Machine *m, MessageId message, Facts facts, const Term *subject) {
    Suspect fresh = {occasion(m), {message, facts}, .is_effect = !subject};
    if (!m->path.is_hidden)
        fresh.subject = subject ? subject->flow : add_effect(m);
    vec_push(m->arena, &m->export->suspects, fresh);
    return &vec_last(m->export->suspects);
}

void mark_used(Machine *m, const Term *term, Use use) {
    Vec(Flow *) pending = {0};
    Flow *root = depend(m, new_unknown(m), term)->flow;
    root->use = use;
    vec_push(m->arena, &pending, root);
    while (pending.count) {
        const Flow *flow = pending.items[--pending.count];
        Use passed = flow->is_loose || flow->is_choice ? USE_POSSIBLE : flow->use;
        for (uint32_t i = 0; i < flow->sources.count; i++) {
            Flow *source = flow->sources.items[i];
            if (source->use < passed) {
                source->use = passed;
                vec_push(m->arena, &pending, source);
            }
        }
    }
}

typedef Vec(Flow *) Flows;
typedef Vec(const Suspect *) Suspects;

// Those that the root may need, each after its sources.
static Flows in_order(Arena *arena, Flow *root) {
    typedef struct {
        Flow *flow;
        uint32_t next;
    } Visit;
    Vec(Visit) stack = {0};
    Flows order = {0};
    vec_push(arena, &stack, (Visit){root});
    while (stack.count) {
        Visit *top = &vec_last(stack);
        if (top->flow->is_loose || top->next == top->flow->sources.count) {
            vec_push(arena, &order, stack.items[--stack.count].flow);
            continue;
        }
        Flow *source = top->flow->sources.items[top->next++];
        if (!source->is_ordered)
            vec_push(arena, &stack, (Visit){source});
        source->is_ordered = true;
    }
    return order;
}

static bool sources_need_subject(const Flow *flow) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < flow->sources.count && !flow->is_loose; i++)
        count += flow->sources.items[i]->needs_subject;
    return flow->is_choice ? count == flow->sources.count : count > 0;
}

static bool is_on_every_path(Flows order, Suspects alike) {
    for (uint32_t i = 0; i < order.count; i++)
        order.items[i]->needs_subject = false;
    for (uint32_t i = 0; i < alike.count; i++)
        alike.items[i]->subject->needs_subject = !alike.items[i]->when.is_unsure;
    for (uint32_t i = 0; i < order.count; i++)
        order.items[i]->needs_subject |= sources_need_subject(order.items[i]);
    return order.count && vec_last(order)->needs_subject;
}

static bool is_plainly_certain(const Suspect *each) {
    bool is_used = each->is_effect || each->subject->use == USE_SURE;
    return is_used && !each->when.is_unsure && !each->when.is_branched;
}

typedef Vec(Suspects *) SuspectGroups;

// Those that may hold, by their line and what they say.
static SuspectGroups group_suspects(Machine *m) {
    SuspectGroups groups = {0};
    Map by_key = {0};
    for (uint32_t i = 0; i < m->export->suspects.count; i++) {
        const Suspect *each = &m->export->suspects.items[i];
        Use needed = each->is_effect ? USE_NONE : each->needs_sure_use ? USE_SURE : USE_POSSIBLE;
        if (!each->subject || each->subject->use < needed)
            continue;
        const Finding *finding = &each->finding;
        const char *text = finding_text(m->arena, finding);
        Str key = str_from(format(m->arena, "%p %d %d %s", (const void *)each->when.at.node,
                                  each->when.guard, finding_level(finding), text));
        Suspects *group = map_get(&by_key, key);
        if (!group) {
            group = arena_new(m->arena, Suspects);
            map_put(m->arena, &by_key, key, group);
            vec_push(m->arena, &groups, group);
        }
        vec_push(m->arena, group, each);
    }
    return groups;
}

void confirm_suspects(Machine *m, const Term *output) {
    Term *root =
        depend(m, depend(m, new_unknown(m), output), table_get(m->export->effects, EFFECTS));
    SuspectGroups groups = group_suspects(m);
    Flows order = {0};
    for (uint32_t i = 0; i < groups.count; i++) {
        Suspects alike = *groups.items[i];
        bool is_certain = false;
        for (uint32_t j = 0; j < alike.count; j++)
            is_certain |= is_plainly_certain(alike.items[j]);
        const Suspect *first = alike.items[0];
        if (!is_certain && finding_level(&first->finding) == LEVEL_ERROR) {
            order = order.count ? order : in_order(m->arena, root->flow);
            is_certain = is_on_every_path(order, alike);
        }
        add_source_finding(m, (Occasion){first->when.at, !is_certain, first->when.guard},
                           first->finding);
    }
}
