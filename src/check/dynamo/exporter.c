#include "check/dynamo/dynamo.h"

Setting dynamo_setting(Setup asked, Release newest_release) {
    Release fitting = newest_release != RELEASE_UNKNOWN ? newest_release : UINT32_MAX;
    const DynamoRelease *measured = nearest_dynamo_release(asked.release ? asked.release : fitting);
    int opset = asked.opset ? asked.opset : measured->default_opset;
    return (Setting){
        .asked = asked,
        .exporter = EXPORTER_DYNAMO,
        .target = {measured->release,
                   opset < measured->newest_opset ? opset : measured->newest_opset},
        .from_spelling = asked.release == RELEASE_UNKNOWN && newest_release != RELEASE_UNKNOWN,
        .onnxscript = measured->onnxscript,
    };
}

Finding *report_in_program(ProgramCheck *check, const Node *node, MessageId message, Facts facts) {
    Setup asked = check->setting.asked;
    if (node && !facts.op)
        facts.op = without_overload(check->arena, node->op);
    facts.release = release_name(check->arena, check->release->release);
    facts.opset =
        format(check->arena, "%d", asked.opset ? asked.opset : check->setting.target.opset);
    Finding *finding = add_finding(check->findings, message, facts);
    finding->graph = check->graph;
    finding->node = node;
    finding->input_line = check->graph->input_line;
    return finding;
}

static void check_size(ProgramCheck *check) {
    Finding *finding = check_program_weight_size(check->findings, check->graph->weights);
    if (!finding)
        return;
    finding->graph = check->graph;
    finding->input_line = check->graph->input_line;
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
    check_size(&check);
}
