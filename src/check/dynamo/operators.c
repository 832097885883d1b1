// unsupported-operator, unsupported-argument, complex-tensor, custom-operator, unmeasured-operator,
// wrong-translation
#include "check/dynamo/dynamo.h"

static const char *release_of(const ProgramCheck *check, const DynamoRelease *release) {
    return release_name(check->arena, release->release);
}

static Prediction predict_under(const ProgramCheck *check, const NodeCall *subject,
                                const DynamoRelease *release) {
    return predict_node(subject, release, check->setting.target.opset);
}

// A release before the measured ones had another exporter. The first in which today's exporter is
// the default gives a second opinion. NULL for any other release.
static const DynamoRelease *second_opinion(const ProgramCheck *check) {
    Release asked = check->setting.asked.release;
    if (!asked || asked >= dynamo_releases->release)
        return NULL;
    const DynamoRelease *release = dynamo_releases;
    while (has_trait(release->release, TRAIT_DYNAMO_BY_DEFAULT) != ANSWER_YES)
        release++;
    return release;
}

static const char *describe_doubt(const ProgramCheck *check, const Prediction *prediction) {
    if (!prediction->corner)
        return phrases[PHRASE_FEW_MEASURED];
    return phrase(check->arena, PHRASE_UNMEASURED_CORNER,
                  (Facts){.cause = describe_corner(prediction->corner)});
}

static MessageId choose_message(const Prediction *prediction, const char *arguments) {
    const DynamoFailure *failure = prediction->failure;
    if (failure->cause == CAUSE_COMPLEX)
        return failure->culprit ? MSG_COMPLEX_TENSOR_DECOMPOSED : MSG_COMPLEX_TENSOR_REAL_ONLY;
    bool is_argument = arguments[0] && prediction->standing.status != OVERLOAD_FAILING;
    if (failure->cause == CAUSE_DECOMPOSITION)
        return is_argument ? MSG_UNSUPPORTED_ARGUMENT_DECOMPOSITION_RAISES
                           : MSG_UNSUPPORTED_OPERATOR_DECOMPOSITION_RAISES;
    if (failure->cause == CAUSE_TRANSLATION)
        return is_argument ? MSG_UNSUPPORTED_ARGUMENT_TRANSLATION_RAISES
                           : MSG_UNSUPPORTED_OPERATOR_TRANSLATION_RAISES;
    if (is_argument)
        return MSG_UNSUPPORTED_ARGUMENT_DECOMPOSED;
    return failure->culprit ? MSG_UNSUPPORTED_OPERATOR_DECOMPOSED
                            : MSG_UNSUPPORTED_OPERATOR_MISSING;
}

static void add_help(const ProgramCheck *check, Finding *finding, Phrase help, Facts facts) {
    vec_push(check->arena, &finding->more_help, phrase(check->arena, help, facts));
}

static void offer_upgrade(const ProgramCheck *check, Finding *finding, const NodeCall *subject,
                          const DynamoRelease *release) {
    for (int opset = check->setting.target.opset + 1; opset <= release->newest_opset; opset++) {
        if (was_right_under(subject, EXPORTER_DYNAMO, (Target){release->release, opset})) {
            add_help(check, finding, PHRASE_OR_OPSET,
                     (Facts){.opset = format(check->arena, "%d", opset)});
            return;
        }
    }
    while (++release < dynamo_releases + DYNAMO_RELEASE_COUNT) {
        Target newer = {release->release, check->setting.target.opset};
        if (was_right_under(subject, EXPORTER_DYNAMO, newer)) {
            add_help(
                check, finding, PHRASE_OR_LOWEST_RELEASES,
                (Facts){.release = release_of(check, release), .library = release->onnxscript});
            return;
        }
    }
}

// The overload is named only where another one of the operator fares better.
static const char *name_to_show(const ProgramCheck *check, const Node *node) {
    const char *op = without_overload(check->arena, node->op);
    return dynamo_outlook(op, check->release->release).kind == OUTLOOK_DEPENDS ? node->op : op;
}

static Finding *report_failure(ProgramCheck *check, const NodeCall *subject,
                               const DynamoRelease *release, const Prediction *prediction) {
    const DynamoFailure *failure = prediction->failure;
    const char *op = name_to_show(check, subject->node);
    const char *arguments = describe_conditions(&prediction->call, failure->conditions);
    const char *alternatives =
        describe_alternatives(&prediction->call, failure->conditions, failure->otherwise);
    Facts facts = {
        .op = op, .culprit = failure->culprit ? failure->culprit : op, .arguments = arguments};
    Finding *finding =
        report_in_program(check, subject->node, choose_message(prediction, arguments), facts);
    if (prediction->outcome == NODE_MAY_FAIL)
        finding->condition = describe_doubt(check, prediction);
    if (!takes_complex(subject->node))
        finding->rewrite = rewrite_if_it_fits(
            subject, find_dynamo_rewrite(without_overload(check->arena, op), release->release));
    bool is_compared = were_numbers_compared(EXPORTER_DYNAMO, release->release);
    if (is_compared && alternatives && failure->cause != CAUSE_COMPLEX)
        add_help(check, finding, PHRASE_EXPORTS_WITH, (Facts){.arguments = alternatives});
    offer_upgrade(check, finding, subject, release);
    bool has_symbolic = failure->has_symbolic || prediction->standing.has_symbolic;
    if (is_compared && has_symbolic && !takes_complex(subject->node))
        add_help(check, finding, PHRASE_TORCHSCRIPT_TRANSLATES, (Facts){0});
    return finding;
}

// torch.ops.onnx has ONNX's own operators, which need no translation.
static void report_unmeasured(ProgramCheck *check, const Node *node) {
    if (!is_pytorch_operator(node->op) && !find_overload(node->op))
        report_in_program(check, node, MSG_CUSTOM_OPERATOR_UNTRANSLATED, (Facts){0});
    else if (!starts_with(node->op, "onnx::"))
        report_in_program(check, node, MSG_UNMEASURED_OPERATOR_IN_RELEASE, (Facts){.op = node->op});
}

static const char *describe_split(const ProgramCheck *check, const DynamoRelease *other) {
    Facts facts = {.release = release_name(check->arena, check->setting.asked.release),
                   .found = release_of(check, check->release),
                   .library = check->release->onnxscript,
                   .expected = release_of(check, other),
                   .value = other->onnxscript};
    return phrase(check->arena, PHRASE_UNMEASURED_RELEASE, facts);
}

static void check_node(ProgramCheck *check, const NodeCall *subject) {
    const DynamoRelease *other = second_opinion(check);
    Prediction own = predict_under(check, subject, check->release);
    Prediction second = other ? predict_under(check, subject, other) : own;
    if (own.failure) {
        Finding *finding = report_failure(check, subject, check->release, &own);
        if (other && second.outcome == NODE_EXPORTS && !finding->condition)
            finding->condition = describe_split(check, other);
    } else if (own.outcome == NODE_UNMEASURED && second.outcome != NODE_EXPORTS) {
        report_unmeasured(check, subject->node);
    } else {
        place_in_graph(check_numbers(check->findings, subject, check->setting), check->graph,
                       subject->node);
    }
}

// Between these two calls, vmap hides an axis of every tensor.
static int vmap_step(const Node *node) {
    return ends_with(node->op, "::_vmap_increment_nesting") -
           ends_with(node->op, "::_vmap_decrement_nesting");
}

void check_program_operators(ProgramCheck *check) {
    int vmap_depth = 0;
    for (uint32_t i = 0; i < check->graph->nodes.count; i++) {
        const Node *node = check->graph->nodes.items[i];
        vmap_depth += vmap_step(node);
        if (check->live.nodes[node->id])
            check_node(check, &(NodeCall){check->arena, check->graph->program, node,
                                          check->live.values, vmap_depth > 0});
    }
}
