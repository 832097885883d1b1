// What each operator's name means, and the names that mean nothing.
#include "check/onnx/onnx.h"

#include <strings.h>

// The checker lets these through at any opset, with a warning.
static const char experimental[] = "Affine ConstantFill Crop DynamicSlice GRUUnit GivenTensorFill "
                                   "ImageScaler ParametricSoftplus Scale ScaledTanh";

const char *table_name_of(Arena *arena, const OnnxOperator *op) {
    // No name in the tables starts with a colon.
    return *op->domain || strchr(op->type, ':') ? format(arena, "%s::%s", op->domain, op->type)
                                                : op->type;
}

static bool is_pytorch_own(const OnnxOperator *op) {
    return (!*op->domain && equals(op->type, "ATen")) ||
           is_one_of(str_from(op->domain), "aten prim org.pytorch.aten org.pytorch.prim");
}

static const OpSchema *usable(const OpSchema *schema) {
    return schema && !schema->is_withdrawn ? schema : NULL;
}

static Meaning look_up(const OnnxCheck *check, const OnnxOperator *op, int64_t opset) {
    const char *name = table_name_of(check->arena, op);
    const OpSchema *standard = usable(standard_schema(name, opset));
    const OpSchema *own = usable(runtime_schema(name, opset, check->audience.onnxruntime));
    const OnnxFunction *function = function_called(check, op);
    bool is_closed = !*op->domain || is_one_of(str_from(op->domain), "ai.onnx.ml ai.onnx.training");
    if (standard)
        return (Meaning){STANDING_DEFINED, opset, standard};
    if (function && !is_closed && !own)
        return (Meaning){STANDING_DEFINED, opset, .function = function};
    if (is_pytorch_own(op) && !is_one_of(str_from(name), check->audience.own_operators))
        return (Meaning){STANDING_LEFTOVER, opset};
    if (*op->type && (!is_closed || (!*op->domain && is_one_of(str_from(op->type), experimental))))
        return (Meaning){own ? STANDING_DEFINED : STANDING_CUSTOM, opset, own};
    if (own)
        return (Meaning){STANDING_RUNTIME_ONLY, opset, own};
    return (Meaning){STANDING_ABSENT, opset, first_standard_schema(name, 0)};
}

static Meaning find_meaning(const OnnxCheck *check, const OnnxOperator *op) {
    const OpsetImport *import = import_of(check, op->function, op->domain);
    int newest = newest_opset_of(&onnx_standard, op->domain);
    if (!import && is_pytorch_own(op))
        return (Meaning){STANDING_LEFTOVER};
    if (!import)
        return (Meaning){check->model->imports.count ? STANDING_NOT_IMPORTED : STANDING_UNCHECKED};
    if (import->version < (*op->domain ? 0 : 1) || import->version > (newest ? newest : INT32_MAX))
        return (Meaning){STANDING_UNCHECKED};
    return look_up(check, op, import->version);
}

void find_meanings(OnnxCheck *check) {
    check->meanings = arena_array(check->arena, Meaning, check->model->operators.count);
    for (uint32_t i = 0; i < check->model->operators.count; i++)
        check->meanings[i] = find_meaning(check, check->model->operators.items[i]);
}

static const char *leftover_text(Arena *arena, const Node *node) {
    const OnnxOperator *op = node->onnx->op;
    const OnnxAttribute *wrapped = attribute_named(node->onnx->attributes, "operator");
    if (equals(op->type, "ATen") && wrapped && wrapped->kind == HOLDS_STRING)
        return quote_name(arena, str_copy(arena, wrapped->strings[0]));
    return quote_name(arena, table_name_of(arena, op));
}

static const char *other_spelling(const char *name) {
    for (size_t i = 0; i < STANDARD_SCHEMA_COUNT; i++)
        if (strcasecmp(standard_schemas[i].name, name) == 0)
            return standard_schemas[i].name;
    return NULL;
}

static void flag_absent(OnnxCheck *check, const Node *node, int64_t opset, Facts facts) {
    const char *name = table_name_of(check->arena, node->onnx->op);
    const OpSchema *withdrawn = standard_schema(name, opset);
    const OpSchema *later = first_standard_schema(name, opset);
    MessageId message = later ? MSG_UNKNOWN_OPERATOR_TOO_EARLY : MSG_UNKNOWN_OPERATOR_WITHDRAWN;
    if (later || withdrawn) {
        facts.expected = number_text(check->arena, later ? later->since : withdrawn->since);
    } else {
        facts.expected = other_spelling(name);
        message = facts.expected ? MSG_UNKNOWN_OPERATOR_MISSPELLED : MSG_UNKNOWN_OPERATOR_ABSENT;
    }
    flag_node(check, node, *node->onnx->op->type ? message : MSG_UNKNOWN_OPERATOR_EMPTY, facts);
}

void check_onnx_operator(OnnxCheck *check, const Node *node) {
    const Meaning *meaning = meaning_of(check, node);
    if (meaning->standing < STANDING_NOT_IMPORTED)
        return;
    const OnnxOperator *op = node->onnx->op;
    Facts facts = {.op = leftover_text(check->arena, node),
                   .domain = domain_text(check->arena, op->domain),
                   .opset = number_text(check->arena, meaning->opset),
                   .owner =
                       op->function ? phrases[PHRASE_THE_FUNCTION] : phrases[PHRASE_THE_MODEL]};
    check->marks[node->id] |= MARK_BROKEN;
    if (meaning->standing == STANDING_NOT_IMPORTED)
        flag_node(check, node, MSG_MALFORMED_MODEL_NOT_IMPORTED, facts);
    else if (meaning->standing == STANDING_LEFTOVER)
        flag_node(check, node, MSG_UNKNOWN_OPERATOR_LEFTOVER, facts);
    else if (meaning->standing == STANDING_RUNTIME_ONLY)
        flag_node(check, node, MSG_UNKNOWN_OPERATOR_RUNTIME_ONLY, facts);
    else
        flag_absent(check, node, meaning->opset, facts);
}
