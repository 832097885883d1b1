// What the graph takes and returns: unsupported-output, dict-input, and the size of its weights.
#include "check/torchscript/torchscript.h"

// The exporter appends the state_dict to the inputs, under its keys. TorchScript's own names have
// a dot only before a version number ("x.1").
static bool starts_the_weights(GraphCheck *check, const Value *input) {
    const char *variable = value_variable(check->arena, input);
    return input->index > 0 && (input->type->requires_grad || (variable && strchr(variable, '.')));
}

static const Node *first_user(const Graph *graph, const char *name) {
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        for (uint32_t j = 0; j < node->inputs.count; j++)
            if (equals(node->inputs.items[j]->name, name))
                return node;
    }
    return NULL;
}

static Weights weights_among_inputs(GraphCheck *check) {
    Values inputs = check->graph->body->parameters;
    Weights weights = {0};
    bool is_weight = false;
    // A frozen module reads its weights from an object made by its first node, not from the inputs.
    Nodes nodes = check->graph->nodes;
    bool reads_attributes = nodes.count && nodes.items[0]->kind == OP_CREATE_OBJECT;
    for (uint32_t i = 0; i < inputs.count; i++) {
        const Value *input = inputs.items[i];
        is_weight = is_weight || starts_the_weights(check, input);
        if (is_weight && (reads_attributes || check->live.values[input->id] != DEAD))
            vec_push(check->arena, &weights, ((Weight){input->name, type_bytes(input->type)}));
    }
    return weights;
}

static void check_weights(GraphCheck *check) {
    Weights weights =
        check->graph->is_archived ? check->graph->weights : weights_among_inputs(check);
    Finding *finding = weights.count ? check_weight_size(check->findings, weights) : NULL;
    if (finding)
        place_in_graph(finding, check->graph, first_user(check->graph, weights.items[0].name));
}

void check_inputs(GraphCheck *check) {
    Values inputs = check->graph->body->parameters;
    for (uint32_t i = 0; i < inputs.count; i++)
        if (inputs.items[i]->type->kind == TYPE_DICT &&
            check->live.values[inputs.items[i]->id] != DEAD)
            check_dict_input(check, inputs.items[i]);
    check_weights(check);
}

// MESSAGE_COUNT if the value can be an output under every release and opset.
static size_t refusal_of(const Value *output) {
    const Type *type = output->type;
    if (type->kind == TYPE_STRING)
        return MSG_UNSUPPORTED_OUTPUT_STRING;
    if (type->kind == TYPE_NONE)
        return MSG_UNSUPPORTED_OUTPUT_NONE;
    if (made_by(output, OP_CREATE_OBJECT))
        return MSG_UNSUPPORTED_OUTPUT_OBJECT;
    TypeKind element = type->kind == TYPE_LIST ? type->elements.items[0]->kind : TYPE_UNKNOWN;
    if (element == TYPE_INT && output->node && node_is_one_of(output->node, "size"))
        return MSG_UNSUPPORTED_OUTPUT_SHAPE;
    if (element == TYPE_LIST)
        return MSG_UNSUPPORTED_OUTPUT_NESTED_LIST;
    bool is_display = made_by(output, OP_LIST_CONSTRUCT) && output->node->inputs.count > 1;
    return element == TYPE_TENSOR && is_display ? MSG_UNSUPPORTED_OUTPUT_LIST : MESSAGE_COUNT;
}

static void check_output(void *context, const Value *output) {
    GraphCheck *check = context;
    size_t message = refusal_of(output);
    check_constant(check, output, NULL);
    check_complex_output(check, output);
    if (message == MESSAGE_COUNT || !fails_here(check, message) || is_blamed(check, output))
        return;
    Finding *finding = output->node ? report(check, output->node, message, (Facts){0})
                                    : report_graph(check, message, (Facts){0});
    set_doubt(finding, may_be_traced_module(check) ? DOUBT_TRACED_MODULE : DOUBT_NONE);
}

void check_outputs(GraphCheck *check) { walk_outputs(check, check_output); }
