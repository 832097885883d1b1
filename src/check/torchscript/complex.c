// complex-tensor
#include "check/torchscript/checks.h"

static const Value *first_complex(Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (dtype_is_complex(values.items[i]->type->dtype))
            return values.items[i];
    return NULL;
}

// Once for each place where complex numbers enter, not for all that is computed from them.
bool check_complex(Lint *lint, const Node *node) {
    const Value *input = first_complex(node->inputs);
    if (!fails_here(lint, MSG_COMPLEX_TENSOR_OPERAND))
        return false;
    if (input && (!input->node || input->stage <= STAGE_ATTRIBUTE || made_by(input, OP_GET_ATTR))) {
        if (blame(lint, input))
            report(lint, node, MSG_COMPLEX_TENSOR_OPERAND,
                   (Facts){.name = variable_or(lint, input, "an operand")});
        return true;
    }
    if (input || !first_complex(node->outputs) || !starts_with(node->op, "aten::"))
        return false;
    report(lint, node, MSG_COMPLEX_TENSOR_RESULT, (Facts){0});
    return true;
}
