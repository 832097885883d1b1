// python-call and autograd-function. Both appear as prim::PythonOp.
#include "check/torchscript/torchscript.h"

// Only tracing records a Function, and only scripting an ignored call. Up to 1.12 neither has
// attributes, but then tracing still shows in the location's column.
static bool is_autograd_function(const Node *node) {
    return node->attributes.count || was_traced(node);
}

static void report_python_call(GraphCheck *check, const Node *node) {
    if (!node->outputs.count || blame(check, node->outputs.items[0]))
        report(check, node, MSG_PYTHON_CALL_IGNORED, (Facts){.name = node->name});
}

void check_python_call(void *context, Node *node) {
    GraphCheck *check = context;
    if (node->kind == OP_PYTHON && !is_autograd_function(node) &&
        check->live.nodes[node->id] != DEAD &&
        has_behaviour(REFUSES_DEAD_PYTHON_CALLS, check->target))
        report_python_call(check, node);
}

bool check_autograd_function(GraphCheck *check, const Node *node) {
    if (node->kind != OP_PYTHON)
        return false;
    if (!is_autograd_function(node))
        report_python_call(check, node);
    else
        report(check, node,
               fails_here(check, MSG_AUTOGRAD_FUNCTION_NEEDS_SYMBOLIC)
                   ? MSG_AUTOGRAD_FUNCTION_NEEDS_SYMBOLIC
                   : MSG_AUTOGRAD_FUNCTION_HIDDEN_BODY,
               (Facts){.name = node->name});
    return true;
}
