#include "check/registered.h"

#include "read/registrations.h"

static bool is_about_a_translation(const Finding *finding) {
    switch (messages[finding->message].rule) {
    case RULE_UNSUPPORTED_OPERATOR:
    case RULE_OPSET_TOO_LOW:
    case RULE_UNSUPPORTED_ARGUMENT:
    case RULE_NON_CONSTANT_ARGUMENT:
    case RULE_CUSTOM_OPERATOR:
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

void weigh_registrations(Findings *findings, const Input *input, SourceFinder *sources) {
    Registrations registrations = {0};
    bool is_read = false;
    for (uint32_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = findings->list.items[i];
        if (!is_about_a_translation(finding) || !finding->node ||
            finding->graph->dialect != DIALECT_TORCHSCRIPT)
            continue;
        if (!is_read)
            registrations = read_registrations(sources, input);
        is_read = true;
        weigh(findings->list.items[i], &registrations);
    }
}
