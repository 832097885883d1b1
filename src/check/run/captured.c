// What only the captured graph of a real export shows.
#include "check/run/run.h"

// NULL if it is not known which value of the sample that is.
static const Object *sample_at(const RunExport *run, const Attempt *attempt, int64_t index) {
    const Leaves *inputs = &run->call.inputs;
    bool lines_up = inputs->is_known && inputs->ports.count == attempt->sample_count;
    return lines_up && !attempt->changes.count && index >= 0 && index < attempt->sample_count
               ? inputs->ports.items[index].value
               : NULL;
}

// Whether one of the inputs is a tensor of the sample. The exporter wraps a Python number in a
// tensor too, but that is a setting, which is meant to be frozen.
static bool holds_data(const RunExport *run, const Attempt *attempt, Sizes inputs) {
    for (uint32_t i = 0; i < inputs.count; i++) {
        const Object *value = sample_at(run, attempt, inputs.items[i]);
        if (inputs.items[i] < attempt->sample_count && (!value || value->kind == OBJECT_TENSOR))
            return true;
    }
    return false;
}

// Whether the result's shape may depend on values, as that of any hidden code may.
static bool may_size_by_values(const char *op) {
    if (starts_with(op, "aten::"))
        return operator_is(op, OPERATOR_SIZED_BY_DATA | OPERATOR_READS_DATA) ||
               is_one_of(plain_operator_name(op),
                         "max min sum"); // A length, from a mask or a list.
    return !starts_with(op, "prim::") ||
           is_one_of(plain_operator_name(op), "PythonOp CallFunction CallMethod If Loop");
}

static bool is_dynamic_axis(const RunExport *run, const Object *tensor, int64_t axis) {
    int64_t rank = tensor->type ? tensor->type->sizes.count : 0;
    for (uint32_t i = 0; i < run->call.dynamic_axes.count; i++) {
        AxisRequest request = run->call.dynamic_axes.items[i];
        if (request.tensor == tensor && (!rank || (request.axis % rank - axis % rank) % rank == 0))
            return true;
    }
    return false;
}

static bool size_may_vary(const RunExport *run, const Attempt *attempt,
                          const Conversion *conversion, const SizeOrigin *size) {
    bool follows_sample = false;
    for (uint32_t i = 0; i < size->inputs.count; i++)
        follows_sample |= size->inputs.items[i] < attempt->sample_count;
    if (!follows_sample)
        return false;
    for (uint32_t i = 0; i < size->operators.count; i++)
        if (may_size_by_values(size->operators.items[i]))
            return true;
    if (conversion->was_varied)
        return conversion->follows.count;
    if (!given_option(&run->call, "dynamic_axes"))
        return false;
    const Object *input =
        size->operators.count ? NULL : sample_at(run, attempt, size->inputs.items[0]);
    return !input || !size->has_axis || is_dynamic_axis(run, input, size->axis);
}

bool conversion_may_vary(const RunExport *run, const Attempt *attempt,
                         const Conversion *conversion) {
    for (uint32_t i = 0; i < conversion->sizes.count; i++)
        if (size_may_vary(run, attempt, conversion, &conversion->sizes.items[i]))
            return true;
    return !conversion->has_origin || holds_data(run, attempt, conversion->inputs);
}

// dropout(input, p, train)
static bool is_active_dropout(const Graph *graph, const Node *node) {
    if (!is_one_of(plain_operator_name(node->op), "dropout feature_dropout alpha_dropout"))
        return false;
    const Literal *literals[2] = {NULL, NULL};
    for (uint32_t i = 0; i < 2; i++) {
        const Value *input = node_input(node, i + 1);
        const Argument *argument =
            graph->program ? find_argument(graph->program, node, i + 1, i ? "train" : "p") : NULL;
        if (argument)
            literals[i] = argument->literal;
        else if (!graph->program && made_by(input, OP_CONSTANT))
            literals[i] = node_attribute(input->node, "value");
    }
    return literal_is_number(literals[0]) && literals[0]->real > 0 &&
           literal_is_number(literals[1]) && literals[1]->real > 0;
}

static bool is_in_eval_mode(const RunExport *run, const Graph *graph) {
    if (graph->program)
        return !run->export->is_training;
    const CallArgument *training = given_option(&run->call, "training");
    return !training || (training->value->text && equals(training->value->text, "EVAL"));
}

void check_dropout_nodes(RunExport *run, const Graph *graph) {
    bool is_evaluated = is_in_eval_mode(run, graph);
    // Tracing keeps training mode only if asked to, and the call's checks report a layer in it.
    if (!is_evaluated && (!graph->program || run->export->call.model.training_layer))
        return;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (!is_active_dropout(graph, node))
            continue;
        Finding *finding =
            add_finding(&run->verdict->findings,
                        is_evaluated ? MSG_TRAINING_MODE_FUNCTIONAL : MSG_TRAINING_MODE_LAYER,
                        (Facts){.name = phrases[PHRASE_THIS_DROPOUT]});
        finding->graph = graph;
        finding->node = node;
    }
}
