#include "rules/compiler/output.h"

void compile_onnx(Output *out) { (void)out; }
