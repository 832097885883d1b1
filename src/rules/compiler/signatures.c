#include "rules/compiler/output.h"

void compile_signatures(Output *out) { (void)out; }
