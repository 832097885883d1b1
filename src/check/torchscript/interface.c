// What the graph takes and returns: unsupported-output, dict-input, and the size of its weights.
#include "check/size.h"
#include "check/torchscript/checks.h"

// The exporter appends the state_dict to the inputs, under its keys. TorchScript's own names have
// a dot only before a version number ("x.1").
static bool starts_the_weights(Lint *lint, const Value *input) {
    const char *variable = value_variable(lint->arena, input);
    return input->index > 0 && (input->type->requires_grad || (variable && strchr(variable, '.')));
}

static void check_weights(Lint *lint) {
    Values inputs = lint->graph->body->parameters;
    Weights weights = {0};
    bool is_weight = false;
    // A frozen module reads its weights from an object made by its first node, not from the inputs.
    Nodes nodes = lint->graph->nodes;
    bool reads_attributes = nodes.count && nodes.items[0]->kind == OP_CREATE_OBJECT;
    for (uint32_t i = 0; i < inputs.count; i++) {
        const Value *input = inputs.items[i];
        is_weight = is_weight || starts_the_weights(lint, input);
        if (is_weight && (reads_attributes || lint->live.values[input->id] != DEAD))
            vec_push(lint->arena, &weights, ((Weight){input->name, type_bytes(input->type)}));
    }
    Finding *finding = check_weight_size(lint->findings, weights);
    if (finding)
        finding->input_line = lint->graph->input_line;
}

void check_inputs(Lint *lint) {
    Values inputs = lint->graph->body->parameters;
    for (uint32_t i = 0; i < inputs.count; i++)
        if (inputs.items[i]->type->kind == TYPE_DICT &&
            lint->live.values[inputs.items[i]->id] != DEAD)
            check_dict_input(lint, inputs.items[i]);
    check_weights(lint);
}

static void check_output(void *context, const Value *output) {
    Lint *lint = context;
    check_constant(lint, output, NULL);
    if (output->type->kind != TYPE_STRING || !fails_here(lint, MSG_UNSUPPORTED_OUTPUT_STRING))
        return;
    if (output->node)
        report(lint, output->node, MSG_UNSUPPORTED_OUTPUT_STRING, (Facts){0})->doubt = DOUBT_NONE;
    else
        report_graph(lint, MSG_UNSUPPORTED_OUTPUT_STRING, (Facts){0});
}

void check_outputs(Lint *lint) { walk_outputs(lint, check_output); }
