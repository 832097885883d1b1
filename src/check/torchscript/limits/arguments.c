#include "check/torchscript/limits/limits.h"

const Literal *argument(const Node *node, uint32_t index) {
    const Value *input = node_input(node, index);
    return input && input->literal && !input->mutated ? input->literal : &opaque_literal;
}

const Type *argument_type(const Node *node, uint32_t index) {
    return index < node->inputs.count ? node->inputs.items[index]->type : &unknown_type;
}

bool argument_is(const Node *node, uint32_t index, double number) {
    return literal_is_number(argument(node, index)) && argument(node, index)->real == number;
}

bool argument_is_not(const Node *node, uint32_t index, double number) {
    return literal_is_number(argument(node, index)) && argument(node, index)->real != number;
}

bool argument_is_string(const Node *node, uint32_t index, const char *string) {
    const Literal *literal = argument(node, index);
    return literal->kind == LITERAL_STRING && equals(literal->string, string);
}

bool argument_is_given(const Node *node, uint32_t index) {
    TypeKind kind = argument_type(node, index)->kind;
    return literal_is_scalar(argument(node, index)) ||
           (kind != TYPE_NONE && kind != TYPE_OPTIONAL && kind != TYPE_UNKNOWN &&
            argument(node, index)->kind != LITERAL_NONE);
}

bool argument_has_other_than(const Node *node, uint32_t index, double number) {
    const Literal *list = argument(node, index);
    for (uint32_t i = 0; i < list->items.count; i++)
        if (literal_is_number(list->items.items[i]) && list->items.items[i]->real != number)
            return true;
    return false;
}

bool argument_has_rank(const Node *node, uint32_t index, uint32_t rank) {
    const Type *type = argument_type(node, index);
    return type->has_rank && type->sizes.count == rank;
}

bool argument_exceeds(const Node *node, uint32_t index, double number) {
    return literal_is_number(argument(node, index)) && argument(node, index)->real > number;
}

bool argument_is_none(const Node *node, uint32_t index) {
    return argument(node, index)->kind == LITERAL_NONE;
}

bool argument_is_empty_list(const Node *node, uint32_t index) {
    return argument(node, index)->kind == LITERAL_SEQUENCE && !argument(node, index)->items.count;
}

bool argument_is_list_of(const Node *node, uint32_t index, TypeKind element) {
    const Type *type = argument_type(node, index);
    return type->kind == TYPE_LIST && type->elements.items[0]->kind == element;
}

bool argument_is_from(const Node *node, uint32_t index, Stage stage) {
    return index < node->inputs.count && node->inputs.items[index]->stage == stage;
}

bool argument_is_made_by(const Node *node, uint32_t index, const char *names) {
    const Value *input = node_input(node, index);
    return input && input->node && node_is_one_of(input->node, names);
}
