// The captured graph: the tables' findings, weighed against what the exporter refused.
#include "reconcile/reconcile.h"

static bool is_about_operator(const Finding *finding, const char *op) {
    return is_same_operator(operator_of(finding), op);
}

// A decomposition renames the operator, and a scripted node may have no line.
static bool explains(const RunExport *run, const Finding *finding, const Refusal *refusal) {
    Stack stack = stack_of_finding(finding);
    bool is_same = is_about_operator(finding, refusal->op);
    if (!finding->node || is_hazard(finding))
        return false;
    if (!user_frame(run->verdict->project, stack) ||
        !user_frame(run->verdict->project, refusal->stack))
        return is_same;
    bool may_be_renamed =
        finding->graph->dialect == DIALECT_PROGRAM || !is_about(finding, ABOUT_MISSING_TRANSLATION);
    return (is_same || may_be_renamed) && share_line(run->verdict, stack, refusal->stack);
}

static bool is_refused(const RunExport *run, const Finding *finding, const Attempt *translation) {
    for (uint32_t i = 0; i < translation->refusals.count; i++)
        if (explains(run, finding, &translation->refusals.items[i]))
            return true;
    return false;
}

static bool has_custom_translation(const RunExport *run, const Finding *finding,
                                   const Attempt *attempt) {
    const Attempt *lists[] = {attempt, &run->export->attempts.items[0]};
    const char *culprit = finding->facts.culprit;
    for (size_t i = 0; i < countof(lists); i++) {
        for (uint32_t j = 0; j < lists[i]->custom_translations.count; j++) {
            const char *op = lists[i]->custom_translations.items[j];
            if (is_about_operator(finding, op) || (culprit && equals(culprit, op)))
                return true;
        }
    }
    return false;
}

// Returns false for a warning whose words name a condition: the exception's own words are better.
static bool confirm(Finding *finding) {
    if (finding->message == MSG_CUSTOM_OPERATOR_UNKNOWN)
        finding->message = MSG_CUSTOM_OPERATOR_WATCHED;
    if (finding->message == MSG_CUSTOM_OPERATOR_UNTRANSLATED)
        finding->message = MSG_CUSTOM_OPERATOR_LOGGED_NO_FUNCTION;
    finding->doubt = DOUBT_NONE;
    finding->condition = NULL;
    return messages[finding->message].level == LEVEL_ERROR;
}

// A prediction about one node's translation, against what the exporter made of that node.
static bool translation_holds_up(RunExport *run, Finding *finding, const Attempt *translation) {
    if (is_refused(run, finding, translation))
        return confirm(finding);
    if (has_custom_translation(run, finding, translation))
        return false;
    if (!translation->is_translated)
        return true;
    // Only the TorchScript exporter runs ONNX's checker, and only after all nodes are translated.
    return run->export->setup.exporter != EXPORTER_DYNAMO &&
           is_about(finding, ABOUT_INVALID_TRANSLATION) && finding_level(finding) == LEVEL_ERROR;
}

static bool holds_up(RunExport *run, Finding *finding, const void *context) {
    const Attempt *translation = context;
    if (!finding->node)
        finding->stack =
            is_about(finding, ABOUT_SIGNATURE) ? run->export->forward_stack : run->export->stack;
    if (succeeded(run))
        return is_hazard(finding) || is_about(finding, ABOUT_UNLOADABLE);
    bool is_program = run->export->setup.exporter == EXPORTER_DYNAMO;
    if (is_about(finding, ABOUT_WHOLE_MODEL))
        return is_program; // For the other exporter, the call's checks know more of these.
    if (is_about(finding, ABOUT_INTERFACE))
        return false;
    if (is_about(finding, is_program ? ABOUT_TRANSLATION | ABOUT_OPERANDS : ABOUT_TRANSLATION))
        return translation_holds_up(run, finding, translation);
    // A warning that the translation might fail is settled once it has not.
    bool is_guess = finding_level(finding) == LEVEL_WARNING &&
                    (finding->doubt || is_about(finding, ABOUT_HIDDEN_TRANSLATION));
    return !(is_guess && translation->is_translated);
}

static bool is_explained(const RunExport *run, uint32_t first, const Refusal *refusal) {
    for (uint32_t i = first; i < count_findings(run->verdict); i++) {
        const Finding *finding = finding_at(run->verdict, i);
        if (finding_level(finding) != LEVEL_ERROR)
            continue;
        // The exporter trips over a container far from where the tables place the fault.
        bool is_plumbing =
            starts_with(refusal->op, "prim::") && !is_about(finding, ABOUT_TRANSLATION);
        if (is_plumbing || explains(run, finding, refusal) ||
            (is_about_operator(finding, refusal->op) &&
             share_line(run->verdict, finding->stack, refusal->stack)))
            return true;
    }
    return false;
}

static bool stands_alone(RunExport *run, Finding *finding, const void *context) {
    const Refusal *refusal = context;
    finding->stack = refusal->stack.count ? refusal->stack : run->export->stack;
    finding->node = NULL;
    finding->site = (Site){0};
    if (rule_of(finding) == RULE_UNRECOGNIZED_FAILURE)
        finding->message = MSG_UNSUPPORTED_ARGUMENT_WATCHED;
    if (!finding->facts.op)
        finding->facts.op = refusal->op;
    return !refusal->follows_refusal || is_about(finding, ABOUT_MISSING_TRANSLATION);
}

static bool has_container_error(const RunExport *run, uint32_t first) {
    for (uint32_t i = first; i < count_findings(run->verdict); i++) {
        const Finding *finding = finding_at(run->verdict, i);
        if (finding_level(finding) == LEVEL_ERROR && is_about(finding, ABOUT_DICT | ABOUT_TUPLE))
            return true;
    }
    return false;
}

static void report_refusals(RunExport *run, uint32_t first, const Attempt *translation,
                            Setup setup) {
    bool has_containers = has_container_error(run, first);
    for (uint32_t i = 0; i < translation->refusals.count; i++) {
        const Refusal *refusal = &translation->refusals.items[i];
        if ((has_containers && refusal->follows_refusal) || is_explained(run, first, refusal))
            continue;
        uint32_t own = count_findings(run->verdict);
        explain_exception(run->verdict, refusal->exception, setup, own, (Stack){0});
        keep_findings(run, own, stands_alone, refusal);
    }
}

void weigh_graph(RunExport *run, const Attempt *attempt, const Attempt *translation) {
    uint32_t first = count_findings(run->verdict);
    if (attempt->graph) {
        check_dropout_nodes(run, attempt->graph);
        check_graph(run->verdict, attempt->graph);
        keep_findings(run, first, holds_up, translation);
    }
    report_refusals(run, first, translation,
                    attempt->graph ? attempt->graph->setup : run->export->setup);
}
