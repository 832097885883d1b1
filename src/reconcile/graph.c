// The captured graph: the tables' findings, weighed against what the exporter refused.
#include "reconcile/reconcile.h"

// "add" of "aten::add_" and of "aten::add.Tensor".
static Str base_name(const char *op) {
    Str name = str_after_last(str_from(op), ':');
    name = str_split(&name, '.');
    return str_take(name, name.size - str_ends_with(name, STR("_")));
}

static bool is_same_operator(const Finding *finding, const char *op) {
    const char *own = finding->node ? finding->node->op : finding->facts.op;
    return own && str_equals(base_name(own), base_name(op));
}

static bool is_about_a_lack(const Finding *finding) {
    RuleId rule = rule_of(finding);
    return rule == RULE_UNSUPPORTED_OPERATOR || rule == RULE_OPSET_TOO_LOW ||
           rule == RULE_CUSTOM_OPERATOR || rule == RULE_UNMEASURED_OPERATOR;
}

// Whether the failure that it predicts is one of a node's own translation.
static bool is_about_a_translation(const Finding *finding) {
    RuleId rule = rule_of(finding);
    return is_about_a_lack(finding) || rule == RULE_NEEDS_STATIC_SIZE ||
           rule == RULE_NON_CONSTANT_ARGUMENT || rule == RULE_UNSUPPORTED_ARGUMENT;
}

// A decomposition renames the operator, and a scripted node may have no line.
static bool explains(const RunExport *w, const Finding *finding, const Refusal *refusal) {
    Stack stack = stack_of_finding(finding);
    bool is_same = is_same_operator(finding, refusal->op);
    if (!finding->node || is_hazard(finding))
        return false;
    if (!user_frame(w->verdict->project, stack) || !user_frame(w->verdict->project, refusal->stack))
        return is_same;
    bool may_be_renamed = finding->graph->dialect == DIALECT_PROGRAM || !is_about_a_lack(finding);
    return (is_same || may_be_renamed) && share_user_line(w->verdict, stack, refusal->stack);
}

static bool is_refused(const RunExport *w, const Finding *finding, const Attempt *translation) {
    for (uint32_t i = 0; i < translation->refusals.count; i++)
        if (explains(w, finding, &translation->refusals.items[i]))
            return true;
    return false;
}

static bool has_custom_translation(const RunExport *w, const Finding *finding,
                                   const Attempt *attempt) {
    const Attempt *lists[] = {attempt, &w->export->attempts.items[0]};
    for (size_t i = 0; i < countof(lists); i++)
        for (uint32_t j = 0; j < lists[i]->custom_translations.count; j++)
            if (is_same_operator(finding, lists[i]->custom_translations.items[j]) ||
                (finding->facts.culprit &&
                 equals(finding->facts.culprit, lists[i]->custom_translations.items[j])))
                return true;
    return false;
}

// Returns false for a warning whose words name a condition: the exception's own words are better.
static bool confirm(Finding *finding) {
    if (finding->message == MSG_CUSTOM_OPERATOR_UNKNOWN)
        finding->message = MSG_CUSTOM_OPERATOR_WATCHED;
    if (finding->message == MSG_CUSTOM_OPERATOR_UNTRANSLATED)
        finding->message = MSG_CUSTOM_OPERATOR_NOT_IN_TABLE;
    finding->doubt = DOUBT_NONE;
    finding->condition = NULL;
    return messages[finding->message].level == LEVEL_ERROR;
}

static bool holds_up(RunExport *w, Finding *finding, const void *context) {
    const Attempt *translation = context;
    RuleId rule = rule_of(finding);
    if (!finding->node)
        finding->stack = rule == RULE_DICT_INPUT ? w->export->forward_stack : w->export->stack;
    if (succeeded(w)) // Some releases write a model with a dict input, which nothing can load.
        return is_hazard(finding) || rule == RULE_DICT_INPUT;
    bool is_program = w->export->setup.exporter == EXPORTER_DYNAMO;
    if (rule == RULE_PROTO_TOO_LARGE || rule == RULE_UNSUPPORTED_OPSET)
        return is_program; // For the other exporter, the call's checks know more of these.
    if (rule == RULE_FLATTENED_INTERFACE)
        return false;
    if (!is_about_a_translation(finding) && !(is_program && rule == RULE_COMPLEX_TENSOR))
        return !(translation->is_translated && finding_level(finding) == LEVEL_WARNING &&
                 (rule == RULE_AUTOGRAD_FUNCTION || finding->doubt));
    if (is_refused(w, finding, translation))
        return confirm(finding);
    if (has_custom_translation(w, finding, translation))
        return false;
    // An argument may pass the translation and fail the checker, but only if all else passes.
    return !translation->is_translated || (!is_program && rule == RULE_UNSUPPORTED_ARGUMENT &&
                                           finding_level(finding) == LEVEL_ERROR);
}

static bool is_explained(const RunExport *w, uint32_t first, const Refusal *refusal) {
    for (uint32_t i = first; i < count_findings(w->verdict); i++) {
        const Finding *finding = finding_at(w->verdict, i);
        if (finding_level(finding) != LEVEL_ERROR)
            continue;
        // The exporter trips over a container far from where the tables place the fault.
        bool is_plumbing = starts_with(refusal->op, "prim::") && !is_about_a_translation(finding);
        if (is_plumbing || explains(w, finding, refusal) ||
            (is_same_operator(finding, refusal->op) &&
             share_user_line(w->verdict, finding->stack, refusal->stack)))
            return true;
    }
    return false;
}

static bool stands_alone(RunExport *w, Finding *finding, const void *context) {
    const Refusal *refusal = context;
    finding->stack = refusal->stack.count ? refusal->stack : w->export->stack;
    finding->node = NULL;
    finding->site = (Site){0};
    if (rule_of(finding) == RULE_UNRECOGNIZED_FAILURE)
        finding->message = MSG_UNSUPPORTED_ARGUMENT_WATCHED;
    if (!finding->facts.op)
        finding->facts.op = refusal->op;
    return !refusal->follows_refusal || is_about_a_lack(finding);
}

static bool has_container_error(const RunExport *w, uint32_t first) {
    for (uint32_t i = first; i < count_findings(w->verdict); i++) {
        const Finding *finding = finding_at(w->verdict, i);
        const char *id = rules[rule_of(finding)].id;
        if (finding_level(finding) == LEVEL_ERROR &&
            (starts_with(id, "dict-") || starts_with(id, "tuple-")))
            return true;
    }
    return false;
}

static void report_refusals(RunExport *w, uint32_t first, const Attempt *translation, Setup setup) {
    bool has_containers = has_container_error(w, first);
    for (uint32_t i = 0; i < translation->refusals.count; i++) {
        const Refusal *refusal = &translation->refusals.items[i];
        if ((has_containers && refusal->follows_refusal) || is_explained(w, first, refusal))
            continue;
        uint32_t own = count_findings(w->verdict);
        explain_exception(w->verdict, refusal->exception, setup, own, (Stack){0});
        keep_findings(w, own, stands_alone, refusal);
    }
}

// dropout(input, p, train)
static bool is_active_dropout(const Graph *graph, const Node *node) {
    if (!is_one_of(base_name(node->op), "dropout feature_dropout alpha_dropout"))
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

static void check_dropout(RunExport *w, const Graph *graph) {
    const CallArgument *training = given_option(&w->call, "training");
    bool is_evaluated = graph->program ? !w->export->is_training
                                       : !training || (training->value->text &&
                                                       equals(training->value->text, "EVAL"));
    if (!is_evaluated && graph->program && w->export->call.model.training_layer)
        return; // That is a finding of its own.
    for (uint32_t i = 0; i < graph->nodes.count && (is_evaluated || graph->program); i++) {
        const Node *node = graph->nodes.items[i];
        if (!is_active_dropout(graph, node))
            continue;
        Finding *finding =
            add_finding(&w->verdict->findings,
                        is_evaluated ? MSG_TRAINING_MODE_FUNCTIONAL : MSG_TRAINING_MODE_LAYER,
                        (Facts){.name = "this dropout"});
        finding->graph = graph;
        finding->node = node;
    }
}

void weigh_graph(RunExport *w, const Attempt *attempt, const Attempt *translation) {
    uint32_t first = count_findings(w->verdict);
    if (attempt->graph) {
        check_dropout(w, attempt->graph);
        check_graph(w->verdict, attempt->graph);
        keep_findings(w, first, holds_up, translation);
    }
    report_refusals(w, first, translation,
                    attempt->graph ? attempt->graph->setup : w->export->setup);
}
