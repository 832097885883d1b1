#include "check/dynamo/exporter.h"

#include "check/dynamo/lint.h"
#include "check/size.h"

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

Finding *report_in_program(ProgramLint *lint, const Node *node, MessageId message, Facts facts) {
    Setup asked = lint->setting.asked;
    if (node && !facts.op)
        facts.op = without_overload(lint->arena, node->op);
    facts.release = release_name(lint->arena, lint->release->release);
    facts.opset = format(lint->arena, "%d", asked.opset ? asked.opset : lint->setting.target.opset);
    Finding *finding = add_finding(lint->findings, message, facts);
    finding->graph = lint->graph;
    finding->node = node;
    finding->input_line = lint->graph->input_line;
    return finding;
}

static void check_size(ProgramLint *lint) {
    Finding *finding = check_program_weight_size(lint->findings, lint->graph->weights);
    if (!finding)
        return;
    finding->graph = lint->graph;
    finding->input_line = lint->graph->input_line;
}

void check_dynamo_export(Findings *findings, Graph *graph, Setting setting) {
    const DynamoRelease *release = nearest_dynamo_release(setting.target.release);
    ProgramLint lint = {findings->arena, findings,
                        graph,           setting,
                        release,         find_program_liveness(findings->arena, graph, release)};
    check_program_operators(&lint);
    check_program_opset(&lint);
    check_program_updates(&lint);
    check_program_interface(&lint);
    check_size(&lint);
}
