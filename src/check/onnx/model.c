#include "check/onnx/onnx.h"

OnnxCheck start_onnx_check(Verdict *verdict, Graph *graph) {
    Arena *arena = verdict->findings.arena;
    return (OnnxCheck){arena, verdict, graph, graph->onnx,
                       .marks = arena_array(arena, uint8_t, graph->nodes.count)};
}

void check_onnx_structure(OnnxCheck *check) {
    const Graph *graph = check->graph;
    check_onnx_header(check);
    for (uint32_t i = 0; i < check->model->blocks.count; i++)
        check_declarations(check, check->model->blocks.items[i]);
    index_functions(check);
    find_meanings(check);
    check_onnx_functions(check);
    check_onnx_values(check);
    check_onnx_tensors(check);
    for (uint32_t i = 0; i < graph->nodes.count && !has_too_many_faults(check); i++) {
        check_onnx_operator(check, graph->nodes.items[i]);
        check_onnx_signature(check, graph->nodes.items[i]);
    }
}
