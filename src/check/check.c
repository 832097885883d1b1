#include "check/check.h"

#include "check/registered.h"
#include "check/size.h"
#include "check/torchscript/exporter.h"
#include "check/unreadable.h"

static void check_graph(Verdict *verdict, Graph *graph, Request request) {
    Findings *findings = &verdict->findings;
    if (graph->dialect == DIALECT_ONNX) {
        check_file_size(findings, graph);
    } else if (request.exporter == EXPORTER_DYNAMO) {
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_OTHER_EXPORTER, (Facts){0})->input_line =
            graph->input_line;
    } else {
        vec_push(findings->arena, &verdict->settings, choose_setting(request, graph));
        check_torchscript_export(findings, graph, vec_last(verdict->settings));
    }
}

static bool has_error(const Findings *findings) {
    for (uint32_t i = 0; i < findings->list.count; i++)
        if (finding_level(findings->list.items[i]) == LEVEL_ERROR)
            return true;
    return false;
}

Verdict check_input(Arena *arena, const Input *input, Request request, SourceFinder *sources) {
    Verdict verdict = {.findings = {.arena = arena}};
    for (uint32_t i = 0; i < input->graphs.count; i++)
        check_graph(&verdict, input->graphs.items[i], request);
    weigh_registrations(&verdict.findings, input, sources);
    check_readable(&verdict.findings, input);
    if (input->failure_line && !has_error(&verdict.findings))
        add_finding(&verdict.findings, MSG_INCOMPLETE_ANALYSIS_UNEXPLAINED_FAILURE, (Facts){0})
            ->input_line = input->failure_line;
    return verdict;
}
