// unsupported-opset, and opset-too-low
#include "check/dynamo/lint.h"

static Facts limit_facts(ProgramLint *lint, int limit) {
    return (Facts){.limit = format(lint->arena, "%d", limit)};
}

static int lowest_opset_of(const ProgramLint *lint, const Node *node) {
    const Overload *overload = find_overload(node->op);
    if (!overload || !lint->live.nodes[node->id])
        return 0;
    return standing_in(measured_overload(overload, lint->release), lint->release).lowest_opset;
}

// One node is enough to stop the conversion, so each operator is shown at its first use only.
static void check_conversion(ProgramLint *lint, int opset) {
    Map reported = {0};
    for (uint32_t i = 0; i < lint->graph->nodes.count; i++) {
        const Node *node = lint->graph->nodes.items[i];
        int lowest = lowest_opset_of(lint, node);
        if (lowest > opset && map_add(lint->arena, &reported, str_from(node->op))) {
            Facts facts = limit_facts(lint, DYNAMO_BASE_OPSET);
            facts.lowest = format(lint->arena, "%d", lowest);
            report_in_program(lint, node, MSG_OPSET_TOO_LOW_NOT_CONVERTED, facts);
        }
    }
}

void check_program_opset(ProgramLint *lint) {
    const DynamoRelease *release = lint->release;
    int opset = lint->setting.asked.opset;
    if (opset > release->newest_opset) {
        Finding *finding = report_in_program(lint, NULL,
                                             release->refuses_newer_opset
                                                 ? MSG_UNSUPPORTED_OPSET_PROGRAM_REFUSED
                                                 : MSG_UNSUPPORTED_OPSET_PROGRAM_NOT_REACHED,
                                             limit_facts(lint, release->newest_opset));
        finding->facts.library = release->onnxscript;
    } else if (opset && opset < DYNAMO_BASE_OPSET && release->lowers_opset) {
        check_conversion(lint, opset);
    } else if (opset && opset < DYNAMO_BASE_OPSET) {
        report_in_program(lint, NULL, MSG_UNSUPPORTED_OPSET_PROGRAM_NOT_LOWERED,
                          limit_facts(lint, DYNAMO_BASE_OPSET));
    }
}
