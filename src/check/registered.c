#include "check/registered.h"

#include "read/registrations.h"
#include "rules/dynamo.h"

static bool is_about_a_translation(const Finding *finding) {
    switch (messages[finding->message].rule) {
    case RULE_UNSUPPORTED_OPERATOR:
    case RULE_OPSET_TOO_LOW:
    case RULE_UNSUPPORTED_ARGUMENT:
    case RULE_NON_CONSTANT_ARGUMENT:
    case RULE_CUSTOM_OPERATOR:
    case RULE_UNMEASURED_OPERATOR:
        return true;
    default:
        return false;
    }
}

static void weigh(Finding *finding, const Registrations *registrations) {
    Str op = str_from(finding->node->op);
    const Registration *registration = map_get(&registrations->by_operator, registry_name(op));
    if (registration && registration->is_in_model) {
        *finding = (Finding){MSG_CUSTOM_OPERATOR_REGISTERED, finding->facts,
                             .graph = finding->graph, .node = finding->node};
        finding->facts.name = registration->place;
    } else if (registration || registrations->has_unknown_name) {
        finding->doubt = DOUBT_REGISTERED;
    } else if (finding->message == MSG_CUSTOM_OPERATOR_UNKNOWN && registrations->calls_exporter &&
               map_get(&registrations->own_namespaces, str_split(&op, ':'))) {
        finding->message = MSG_CUSTOM_OPERATOR_UNREGISTERED;
    }
}

static const Registration *table_entry(Arena *arena, const Registrations *registrations,
                                       const char *op) {
    return op ? map_get(&registrations->in_tables, str_from(without_overload(arena, op))) : NULL;
}

// A translation of what the operator is decomposed into serves as well as one of its own.
static void weigh_tables(Arena *arena, Finding *finding, const Registrations *registrations) {
    const char *op = without_overload(arena, finding->node->op);
    const Registration *entry = table_entry(arena, registrations, op);
    entry = entry ? entry : table_entry(arena, registrations, finding->facts.culprit);
    if (entry && entry->is_in_model) {
        *finding = (Finding){MSG_CUSTOM_OPERATOR_IN_TABLE, finding->facts, .graph = finding->graph,
                             .node = finding->node};
        finding->facts.name = entry->place;
    } else if (entry || registrations->has_unknown_table) {
        if (finding_level(finding) == LEVEL_ERROR)
            finding->condition =
                "the export fails unless the custom_translation_table in your sources covers it";
    } else if (finding->message == MSG_CUSTOM_OPERATOR_UNTRANSLATED &&
               registrations->calls_exporter && !registrations->may_decompose &&
               map_get(&registrations->opaque_operators, str_from(op))) {
        finding->message = MSG_CUSTOM_OPERATOR_NOT_IN_TABLE;
    }
}

void weigh_registrations(Findings *findings, const Input *input, SourceFinder *sources) {
    Registrations registrations = {0};
    bool is_read = false;
    for (uint32_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = findings->list.items[i];
        if (!is_about_a_translation(finding) || !finding->node ||
            finding->graph->dialect == DIALECT_ONNX ||
            finding->message == MSG_OPSET_TOO_LOW_NOT_CONVERTED)
            continue;
        if (!is_read)
            registrations = read_registrations(sources, input);
        is_read = true;
        if (finding->graph->dialect == DIALECT_PROGRAM)
            weigh_tables(findings->arena, findings->list.items[i], &registrations);
        else
            weigh(findings->list.items[i], &registrations);
    }
}
