// dict-constant and unsupported-constant: constants that prim_constant has no ONNX form for.
#include "check/torchscript/torchscript.h"

static const char *keys_of(GraphCheck *check, const Literal *dict) {
    enum { MOST_KEYS = 8 };
    Strings keys = {0};
    for (uint32_t i = 0; literal_is(dict, LITERAL_DICT) && i < dict->items.count; i += 2)
        vec_push(check->arena, &keys, literal_source(check->arena, dict->items.items[i]));
    return keys.count ? format(check->arena, " (keys %s)", join(check->arena, keys, MOST_KEYS))
                      : "";
}

// MESSAGE_COUNT if a constant of this type can be exported.
static size_t refusal_of(const Type *type) {
    if (type->kind == TYPE_DICT)
        return MSG_DICT_CONSTANT_RUN_TIME_KEY;
    switch (type->kind == TYPE_LIST ? type->elements.items[0]->kind : TYPE_UNKNOWN) {
    case TYPE_LIST:
    case TYPE_DICT:
        return MSG_UNSUPPORTED_CONSTANT_NESTED_LIST;
    case TYPE_BOOL:
        return MSG_UNSUPPORTED_CONSTANT_BOOL_LIST;
    case TYPE_STRING:
        return MSG_UNSUPPORTED_CONSTANT_STRING_LIST;
    default:
        return MESSAGE_COUNT;
    }
}

void check_constant(GraphCheck *check, const Value *value, const Node *user) {
    size_t message = refusal_of(value->type);
    bool is_result_of_call = value->node && is_call(value->node);
    bool is_constant = value->stage <= STAGE_ATTRIBUTE && !value->mutated && !is_result_of_call;
    if (message == MESSAGE_COUNT || !is_constant || !fails_here(check, message) ||
        !blame(check, value))
        return;
    Facts facts = {.name = variable_or(check, value, phrases[PHRASE_THIS_VALUE]),
                   .type = type_annotation(check->arena, value->type),
                   .keys = keys_of(check, value->literal)};
    if (user)
        report(check, user, message, facts);
    else
        report_graph(check, message, facts);
}

// A constant matters only where something that does not fold uses it.
bool check_constant_operands(GraphCheck *check, const Node *node) {
    bool may_fold = node->outputs.count && node->outputs.items[0]->stage <= STAGE_ATTRIBUTE;
    for (uint32_t i = 0; !may_fold && i < node->inputs.count; i++)
        if (check->live.values[node->inputs.items[i]->id] != DEAD)
            check_constant(check, node->inputs.items[i], node);
    return false;
}
