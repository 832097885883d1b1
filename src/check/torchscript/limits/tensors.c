// Limits of the operators on plain tensors. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/arguments.h"
#include "check/torchscript/limits/limits.h"

static bool is_integer(const Type *type) {
    return type->kind == TYPE_INT || dtype_is_integer(type->dtype);
}

// __or__(self, other), and the other bitwise operators
static bool has_integer_operand(const Node *node) {
    return is_integer(argument_type(node, 0)) || is_integer(argument_type(node, 1));
}

// copy_(self, source), as in `x[0] = y`
static bool assigns_to_slice(const Node *node) {
    const Value *target = node_input(node, 0);
    return target && target->node && node_is_one_of(target->node, "select slice");
}

static const Limit limits[] = {
    {"__or__ bitwise_or", has_integer_operand, MSG_UNSUPPORTED_ARGUMENT_INTEGER_OR},
    {"copy_", assigns_to_slice, MSG_UNSUPPORTED_ARGUMENT_SLICE_ASSIGNMENT},
};

const Limits tensor_limits = {limits, countof(limits)};
