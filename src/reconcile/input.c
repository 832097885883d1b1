#include "check/dynamo/dynamo.h"
#include "check/targets/targets.h"
#include "check/torchscript/torchscript.h"
#include "reconcile/reconcile.h"

static void check_export(Verdict *verdict, Graph *graph) {
    Findings *findings = &verdict->findings;
    bool is_program = graph->dialect == DIALECT_PROGRAM;
    // A graph is evidence of its exporter, so only the command line can contradict it.
    if (verdict->request.given.exporter == (is_program ? EXPORTER_TORCHSCRIPT : EXPORTER_DYNAMO)) {
        add_finding(findings,
                    is_program ? MSG_INCOMPLETE_ANALYSIS_PROGRAM_FOR_TORCHSCRIPT
                               : MSG_INCOMPLETE_ANALYSIS_OTHER_EXPORTER,
                    (Facts){0})
            ->input_line = graph->input_line;
        return;
    }
    if (is_program)
        check_understood(findings, graph);
    Setup asked = setup_in_force(verdict->request, graph->setup);
    Setting setting = setting_for(is_program ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT, asked,
                                  graph->newest_release);
    vec_push(findings->arena, &verdict->settings, setting);
    (is_program ? check_dynamo_export : check_torchscript_export)(findings, graph, setting);
}

void check_graph(Verdict *verdict, Graph *graph) {
    if (graph->dialect == DIALECT_ONNX) {
        check_file_size(&verdict->findings, graph);
        uint32_t first = count_findings(verdict);
        check_model_for_targets(verdict, graph);
        merge_bfloat16_findings(verdict, first);
    } else {
        check_export(verdict, graph);
    }
}

static void check_parts(Verdict *verdict, const Input *input, const Source *script) {
    if (input->record) { // It weighs each graph's findings against what really happened.
        check_record(verdict, input);
    } else {
        for (uint32_t i = 0; i < input->graphs.count; i++)
            check_graph(verdict, input->graphs.items[i]);
        weigh_registrations(verdict, input);
    }
    if (input->log)
        weigh_log_file(verdict, input);
    if (script)
        check_source(verdict, script);
    if (input->lock)
        check_lock(verdict, input->lock);
    if (input->saved_class)
        check_saved_class(verdict, input->saved_class);
}

Verdict check_input(Arena *arena, const Input *input, Request request, Project *project) {
    Verdict verdict = {request, project, .findings = {.arena = arena}};
    bool may_export = input->file && mentions_export(input->file, request.exported_classes);
    const Source *script = may_export ? overlay_source(project, input->file) : NULL;
    // A record has its own versions, and most Python files export nothing.
    if (!input->record && (script || !input->file || input->log))
        consult_environment(&verdict, input);
    if (script)
        consult_lock(&verdict, script);
    verdict.release = release_for_advice(&verdict, input);
    check_parts(&verdict, input, script);
    Release other = release_of_newer_onnxscript(&verdict);
    if (other) {
        Verdict newer = {verdict.request, project, .findings = {.arena = arena}};
        newer.request.given.release = other;
        check_parts(&newer, input, script);
        weigh_onnxscript(&verdict, &newer);
    }
    if (!input->record)
        advise(&verdict, 0, NULL);
    check_readable(&verdict.findings, input);
    return verdict;
}
