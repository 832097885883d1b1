#include "check/onnx/model.h"

#include "check/onnx/checks.h"

void check_onnx_model(Verdict *verdict, Graph *graph) {
    Arena *arena = verdict->findings.arena;
    Audit audit = {arena, verdict, graph, graph->onnx,
                   .marks = arena_array(arena, uint8_t, graph->nodes.count)};
    choose_runtime(&audit);
    audit_header(&audit);
    audit_runtime_versions(&audit);
    for (uint32_t i = 0; i < audit.model->blocks.count; i++)
        audit_declarations(&audit, audit.model->blocks.items[i]);
    index_functions(&audit);
    find_meanings(&audit);
    audit_functions(&audit);
    audit_values(&audit);
    audit_tensors(&audit);
    for (uint32_t i = 0; i < graph->nodes.count && !has_heard_enough(&audit); i++) {
        audit_operator(&audit, graph->nodes.items[i]);
        audit_signature(&audit, graph->nodes.items[i]);
    }
    audit_types_and_shapes(&audit);
    finish_audit(&audit);
}
