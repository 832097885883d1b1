// complex-tensor
#include "check/torchscript/torchscript.h"

static const Value *first_complex(Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (dtype_is_complex(values.items[i]->type->dtype))
            return values.items[i];
    return NULL;
}

// Given a real dtype, these ask nothing of their tensor. A size is asked of it by an ONNX node.
static bool ignores_complex_operand(const Node *node) {
    return node_is_one_of(node, "new_empty new_full new_ones new_zeros") &&
           !first_complex(node->outputs);
}

// Once for each place where complex numbers enter, not for all that is computed from them.
bool check_complex(GraphCheck *check, const Node *node) {
    const Value *input = first_complex(node->inputs);
    if (!fails_here(check, MSG_COMPLEX_TENSOR_OPERAND) || ignores_complex_operand(node))
        return false;
    if (input && (!input->node || input->stage <= STAGE_ATTRIBUTE || made_by(input, OP_GET_ATTR))) {
        if (blame(check, input))
            report(check, node, MSG_COMPLEX_TENSOR_OPERAND,
                   (Facts){.name = variable_or(check, input, phrases[PHRASE_AN_OPERAND])});
        return true;
    }
    // The translation of linspace ignores its dtype.
    if (input || !first_complex(node->outputs) || !starts_with(node->op, "aten::") ||
        node_is_one_of(node, "linspace"))
        return false;
    report(check, node, MSG_COMPLEX_TENSOR_RESULT, (Facts){0});
    return true;
}

// A folded node is not visited, so its result is met only where it is used or returned.
void check_complex_output(GraphCheck *check, const Value *output) {
    if (output->node && output->stage == STAGE_CONSTANT && dtype_is_complex(output->type->dtype) &&
        fails_here(check, MSG_COMPLEX_TENSOR_OPERAND) && blame(check, output))
        set_doubt(report(check, output->node, MSG_COMPLEX_TENSOR_RESULT, (Facts){0}), DOUBT_NONE);
}
