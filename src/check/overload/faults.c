// wrong-translation
#include "check/overload/overload.h"

typedef struct {
    const TranslationFault *fault; // NULL if there is none.
    BoundCall call;
} FaultMatch;

static const MessageId fault_messages[] = {
    [FAULT_TYPE] = MSG_WRONG_TRANSLATION_TYPE,   [FAULT_LOAD] = MSG_WRONG_TRANSLATION_LOAD,
    [FAULT_RUN] = MSG_WRONG_TRANSLATION_RUN,     [FAULT_SHAPE] = MSG_WRONG_TRANSLATION_SHAPE,
    [FAULT_DTYPE] = MSG_WRONG_TRANSLATION_DTYPE, [FAULT_VALUES] = MSG_WRONG_TRANSLATION_VALUES,
};

// A condition on what the types leave open is not met, unless it is the usual case.
static bool meets_shown(const BoundCall *call, const Condition *conditions, bool are_usual) {
    for (const Condition *each = conditions; each->trait; each++)
        if (shows_trait(call, str_from(each->trait)) ? !meets_condition(call, each) : !are_usual)
            return false;
    return true;
}

static bool applies(const NodeCall *subject, const BoundCall *call, const TranslationFault *fault,
                    Target target) {
    // The same draws in another dtype, as randint_like gives, do the model no harm.
    if (fault->kind == FAULT_DTYPE && operator_is(subject->node->op, OPERATOR_RANDOM))
        return false;
    return extent_covers((Extent){&fault->span, 1}, target) &&
           meets_shown(call, fault->when, false) && meets_shown(call, fault->usually, true) &&
           is_any_output_live(subject, fault->outputs);
}

static FaultMatch match_overload(const NodeCall *subject, const FaultyOverload *overload,
                                 Target target) {
    BoundCall call = bind_call(subject, overload->signature);
    for (size_t i = 0; i < overload->fault_count; i++)
        if (applies(subject, &call, &overload->faults[i], target))
            return (FaultMatch){&overload->faults[i], call};
    return (FaultMatch){0};
}

// An operator that works in place is translated as its functional twin.
static const char *functional_name(const char *op) {
    const Overload *overload = find_overload(op);
    return overload && table_text(overload->twin) ? table_text(overload->twin) : op;
}

// A TorchScript node does not name its overload, so its inputs have to tell. A bool passes for a
// number too, so of std's overloads the one with a flag in that place is taken.
static const FaultyOverload *overload_of(const NodeCall *subject, const FaultTable *table) {
    const Node *node = subject->node;
    Str name =
        subject->program ? str_from(functional_name(node->op)) : registry_name(str_from(node->op));
    FaultyOverloads candidates = faulty_overloads_of(table, name);
    const FaultyOverload *found = NULL;
    for (size_t i = 0; i < candidates.count; i++) {
        const FaultyOverload *each = &candidates.items[i];
        if (subject->program && str_equals(name, str_from(each->name)))
            return each;
        if (!subject->program && has_input_kinds(node, each->kinds) &&
            (!found || strcspn(each->kinds, "b") < strcspn(found->kinds, "b")))
            found = each;
    }
    return found;
}

// Between two measured releases, a fault counts only if both have one.
static FaultMatch find_fault(const NodeCall *subject, Exporter exporter, Target target) {
    const FaultTable *table = fault_table(exporter);
    const FaultyOverload *overload = overload_of(subject, table);
    ReleasePair around = compared_neighbours(table, target.release);
    if (!overload || !around.older || subject->is_batched)
        return (FaultMatch){0};
    FaultMatch match = match_overload(subject, overload, (Target){around.older, target.opset});
    bool is_shared = match.fault &&
                     match_overload(subject, overload, (Target){around.newer, target.opset}).fault;
    return is_shared ? match : (FaultMatch){0};
}

bool was_right_under(const NodeCall *subject, Exporter exporter, Target target) {
    if (!were_numbers_compared(exporter, target.release) ||
        find_fault(subject, exporter, target).fault)
        return false;
    if (exporter == EXPORTER_TORCHSCRIPT)
        return find_translation(without_overload(subject->arena, subject->node->op), target);
    const DynamoRelease *release = nearest_dynamo_release(target.release);
    return predict_node(subject, release, target.opset).outcome == NODE_EXPORTS;
}

static void offer_remedies(Finding *finding, const NodeCall *subject, FaultMatch match,
                           Setting setting) {
    Arena *arena = subject->arena;
    const FaultTable *table = fault_table(setting.exporter);
    const char *instead =
        describe_alternatives(&match.call, match.fault->when, match.fault->otherwise);
    if (instead && were_numbers_compared(setting.exporter, setting.target.release))
        vec_push(arena, &finding->more_help,
                 phrase(arena, PHRASE_RIGHT_WITH, (Facts){.arguments = instead}));
    for (size_t i = 0; i < table->release_count; i++) {
        Target newer = {table->releases[i], setting.target.opset};
        if (newer.release > setting.target.release &&
            was_right_under(subject, setting.exporter, newer)) {
            Facts facts = {.release = release_name(arena, newer.release)};
            vec_push(arena, &finding->more_help, phrase(arena, PHRASE_RIGHT_IN_RELEASE, facts));
            return;
        }
    }
}

Finding *check_numbers(Findings *findings, const NodeCall *subject, Setting setting) {
    // These tables have other releases than those that the target was chosen from.
    if (setting.asked.release)
        setting.target.release = setting.asked.release;
    FaultMatch match = find_fault(subject, setting.exporter, setting.target);
    if (!match.fault)
        return NULL;
    Arena *arena = subject->arena;
    Facts facts = {.op = without_overload(arena, subject->node->op),
                   .arguments = describe_conditions(&match.call, match.fault->when),
                   .opset = format(arena, "%d", setting.target.opset)};
    facts.name = facts.arguments[0] ? phrase(arena, PHRASE_CALL_WITH, facts) : facts.op;
    Finding *finding = add_finding(findings, fault_messages[match.fault->kind], facts);
    offer_remedies(finding, subject, match, setting);
    return finding;
}
