// Follows a graph through the TorchScript-based ONNX exporter (torch.onnx.utils._optimize_graph),
// and reports each place where that would stop.
#pragma once

#include "check/finding.h"
#include "check/setting.h"

void check_torchscript_export(Findings *findings, Graph *graph, Setting setting);
