#include "rules/compiler/output.h"

void compile_dynamo(Output *out) { (void)out; }
