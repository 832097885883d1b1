#include "check/dynamo/dynamo.h"

Finding *report_in_program(ProgramCheck *check, const Node *node, MessageId message, Facts facts) {
    Setup asked = check->setting.asked;
    if (node && !facts.op)
        facts.op = without_overload(check->arena, node->op);
    facts.release = release_name(check->arena, check->release->release);
    facts.opset =
        format(check->arena, "%d", asked.opset ? asked.opset : check->setting.target.opset);
    return place_in_graph(add_finding(check->findings, message, facts), check->graph, node);
}

void check_dynamo_export(Findings *findings, Graph *graph, Setting setting) {
    const DynamoRelease *release = nearest_dynamo_release(setting.target.release);
    ProgramCheck check = {findings->arena, findings,
                          graph,           setting,
                          release,         find_program_liveness(findings->arena, graph, release)};
    check_program_operators(&check);
    check_program_opset(&check);
    check_program_updates(&check);
    check_program_interface(&check);
    check_program_assumptions(&check);
    place_in_graph(check_program_weight_size(findings, graph->weights), graph, NULL);
}
