#include "rules/compiler/output.h"

void compile_calls(Output *out) { (void)out; }
