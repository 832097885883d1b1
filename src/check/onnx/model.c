#include "check/onnx/model.h"

void check_onnx_model(Verdict *verdict, Graph *graph) {
    (void)verdict;
    (void)graph;
}
