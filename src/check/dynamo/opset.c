// unsupported-opset, and opset-too-low
#include "check/dynamo/dynamo.h"

static Facts limit_facts(ProgramCheck *check, int limit) {
    return (Facts){.limit = format(check->arena, "%d", limit)};
}

static int lowest_opset_of(const ProgramCheck *check, const Node *node) {
    const Overload *overload = find_overload(node->op);
    if (!overload || !check->live.nodes[node->id])
        return 0;
    return standing_in(measured_overload(overload, check->release), check->release).lowest_opset;
}

// One node is enough to stop the conversion, so each operator is shown at its first use only.
static void check_conversion(ProgramCheck *check, int opset) {
    Map reported = {0};
    for (uint32_t i = 0; i < check->graph->nodes.count; i++) {
        const Node *node = check->graph->nodes.items[i];
        int lowest = lowest_opset_of(check, node);
        if (lowest > opset && map_add(check->arena, &reported, str_from(node->op))) {
            Facts facts = limit_facts(check, DYNAMO_BASE_OPSET);
            facts.lowest = format(check->arena, "%d", lowest);
            report_in_program(check, node, MSG_OPSET_TOO_LOW_NOT_CONVERTED, facts);
        }
    }
}

void check_program_opset(ProgramCheck *check) {
    const DynamoRelease *release = check->release;
    int opset = check->setting.asked.opset;
    if (opset > release->newest_opset) {
        Finding *finding = report_in_program(check, NULL,
                                             release->refuses_newer_opset
                                                 ? MSG_UNSUPPORTED_OPSET_PROGRAM_REFUSED
                                                 : MSG_UNSUPPORTED_OPSET_PROGRAM_NOT_REACHED,
                                             limit_facts(check, release->newest_opset));
        finding->facts.library = release->onnxscript;
    } else if (opset && opset < DYNAMO_BASE_OPSET && release->lowers_opset) {
        check_conversion(check, opset);
    } else if (opset && opset < DYNAMO_BASE_OPSET) {
        report_in_program(check, NULL, MSG_UNSUPPORTED_OPSET_PROGRAM_NOT_LOWERED,
                          limit_facts(check, DYNAMO_BASE_OPSET));
    }
}
