// What onnx.checker and ONNX Runtime would refuse.
#pragma once

#include "check/verdict.h"

void check_onnx_model(Verdict *verdict, Graph *graph);
