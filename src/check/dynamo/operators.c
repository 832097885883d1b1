// unsupported-operator, unsupported-argument, complex-tensor, custom-operator, unmeasured-operator
#include "check/dynamo/lint.h"
#include "check/dynamo/phrases.h"

static const char *release_of(const ProgramLint *lint, const DynamoRelease *release) {
    return release_name(lint->arena, release->release);
}

static Judgement judge_under(const ProgramLint *lint, const Subject *subject,
                             const DynamoRelease *release) {
    return judge_node(subject, release, lint->setting.target.opset);
}

// A second opinion for a release that was not measured: the one below it, or else the next but one.
static const DynamoRelease *other_neighbour(const ProgramLint *lint) {
    Release asked = lint->setting.asked.release;
    if (!asked || asked >= lint->release->release || DYNAMO_RELEASE_COUNT < 2)
        return NULL;
    return lint->release == dynamo_releases ? lint->release + 1 : lint->release - 1;
}

static const char *describe_doubt(const ProgramLint *lint, const Judgement *judgement) {
    if (judgement->corner)
        return format(lint->arena,
                      "the export fails unless %s, with which this was not measured, avoids that",
                      describe_corner(judgement->corner));
    return "the export fails unless this call differs from the few that were measured";
}

static MessageId choose_message(const Judgement *judgement, const char *arguments) {
    const DynamoFailure *failure = judgement->failure;
    if (failure->cause == CAUSE_COMPLEX)
        return failure->culprit ? MSG_COMPLEX_TENSOR_DECOMPOSED : MSG_COMPLEX_TENSOR_REAL_ONLY;
    bool is_argument = arguments[0] && judgement->standing.status != OVERLOAD_FAILING;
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

static void add_help(const ProgramLint *lint, Finding *finding, const char *help) {
    vec_push(lint->arena, &finding->more_help, help);
}

static void offer_upgrade(const ProgramLint *lint, Finding *finding, const Subject *subject,
                          const DynamoRelease *release) {
    for (int opset = lint->setting.target.opset + 1; opset <= release->newest_opset; opset++) {
        if (judge_node(subject, release, opset).fate == FATE_EXPORTS) {
            add_help(lint, finding, format(lint->arena, "or export with opset_version=%d", opset));
            return;
        }
    }
    while (++release < dynamo_releases + DYNAMO_RELEASE_COUNT) {
        if (judge_under(lint, subject, release).fate == FATE_EXPORTS) {
            add_help(lint, finding,
                     format(lint->arena,
                            "or upgrade to PyTorch %s and onnxscript %s, the lowest measured "
                            "releases that translate it",
                            release_of(lint, release), release->onnxscript));
            return;
        }
    }
}

// The overload is named only where another one of the operator fares better.
static const char *name_to_show(const ProgramLint *lint, const Node *node) {
    const char *op = without_overload(lint->arena, node->op);
    return dynamo_outlook(op, lint->release->release).kind == OUTLOOK_DEPENDS ? node->op : op;
}

static Finding *report_failure(ProgramLint *lint, const Subject *subject,
                               const DynamoRelease *release, const Judgement *judgement) {
    const DynamoFailure *failure = judgement->failure;
    const char *op = name_to_show(lint, subject->node);
    const char *arguments = describe_conditions(&judgement->call, failure->conditions);
    const char *alternatives = describe_alternatives(&judgement->call, failure);
    Facts facts = {
        .op = op, .culprit = failure->culprit ? failure->culprit : op, .arguments = arguments};
    Finding *finding =
        report_in_program(lint, subject->node, choose_message(judgement, arguments), facts);
    if (judgement->fate == FATE_MAY_FAIL)
        finding->condition = describe_doubt(lint, judgement);
    if (!takes_complex(subject->node))
        finding->rewrite = find_dynamo_rewrite(without_overload(lint->arena, op), release->release);
    if (alternatives && failure->cause != CAUSE_COMPLEX)
        add_help(lint, finding, format(lint->arena, "it exports with %s", alternatives));
    offer_upgrade(lint, finding, subject, release);
    if ((failure->has_symbolic || judgement->standing.has_symbolic) &&
        !takes_complex(subject->node))
        add_help(lint, finding, "or pass dynamo=False: the TorchScript exporter translates it");
    return finding;
}

static bool is_custom(const Node *node) {
    Str name = str_from(node->op);
    Str space = str_split(&name, ':');
    return !is_one_of(space, "aten prims higher_order _operator math builtins torch onnx") &&
           !str_starts_with(space, STR("torch.")) && !find_overload(node->op);
}

// torch.ops.onnx has ONNX's own operators, which need no translation.
static void report_unmeasured(ProgramLint *lint, const Node *node) {
    if (is_custom(node))
        report_in_program(lint, node, MSG_CUSTOM_OPERATOR_UNTRANSLATED, (Facts){0});
    else if (!starts_with(node->op, "onnx::"))
        report_in_program(lint, node, MSG_UNMEASURED_OPERATOR_IN_RELEASE, (Facts){.op = node->op});
}

static const char *describe_split(const ProgramLint *lint, const DynamoRelease *failing,
                                  const DynamoRelease *other) {
    return format(lint->arena,
                  "the export fails if PyTorch %s, which was not measured, is in this like %s with "
                  "onnxscript %s, and not like %s with %s",
                  release_name(lint->arena, lint->setting.asked.release), release_of(lint, failing),
                  failing->onnxscript, release_of(lint, other), other->onnxscript);
}

static void check_node(ProgramLint *lint, const Subject *subject) {
    const DynamoRelease *other = other_neighbour(lint);
    Judgement own = judge_under(lint, subject, lint->release);
    Judgement second = other ? judge_under(lint, subject, other) : own;
    if (own.failure) {
        Finding *finding = report_failure(lint, subject, lint->release, &own);
        if (other && second.fate == FATE_EXPORTS && !finding->condition)
            finding->condition = describe_split(lint, lint->release, other);
    } else if (other && other < lint->release && second.fate == FATE_FAILS) {
        report_failure(lint, subject, other, &second)->condition =
            describe_split(lint, other, lint->release);
    } else if (own.fate == FATE_UNMEASURED && second.fate != FATE_EXPORTS) {
        report_unmeasured(lint, subject->node);
    }
}

// Between these two calls, vmap hides an axis of every tensor.
static int vmap_step(const Node *node) {
    return ends_with(node->op, "::_vmap_increment_nesting") -
           ends_with(node->op, "::_vmap_decrement_nesting");
}

void check_program_operators(ProgramLint *lint) {
    int vmap_depth = 0;
    for (uint32_t i = 0; i < lint->graph->nodes.count; i++) {
        const Node *node = lint->graph->nodes.items[i];
        vmap_depth += vmap_step(node);
        if (lint->live.nodes[node->id])
            check_node(lint, &(Subject){lint->arena, lint->graph->program, node, lint->live.values,
                                        vmap_depth > 0});
    }
}
