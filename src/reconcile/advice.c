#include "reconcile/reconcile.h"

typedef struct {
    Arena *arena;
    Project *project;
    const RunExport *run; // May be NULL.
    Finding *finding;
    Setup setup;
    const KnownFault *fault; // May be NULL.
} Advisor;

static bool is_in_onnx(const Finding *finding) {
    return finding->graph && finding->graph->dialect == DIALECT_ONNX;
}

static Setup setup_of(const Verdict *verdict, const RunExport *run, const Finding *finding) {
    if (run)
        return run->export->setup;
    Setup setup = {verdict->release, finding->exporter};
    if (finding->graph && !is_in_onnx(finding))
        setup.exporter =
            finding->graph->dialect == DIALECT_PROGRAM ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT;
    else if (!setup.exporter && verdict->settings.count == 1)
        setup.exporter = verdict->settings.items[0].exporter;
    return setup;
}

static void rule_out(const Advisor *a, const char *words) {
    if (words)
        vec_push(a->arena, &a->finding->advice.ruled_out, words);
}

static bool is_listed(const Advisor *a, const KnownChange *change) {
    return a->fault && is_one_of(str_from(change->name), a->fault->changes);
}

// Whether the other exporter may take the model, as far as the call and the tables tell.
static bool may_take(const Advisor *a, const KnownChange *change) {
    Release release = a->setup.release;
    ModelKind model = a->run ? a->run->export->call.model.kind : MODEL_UNKNOWN;
    const char *op = is_in_onnx(a->finding) ? NULL : operator_of(a->finding);
    bool is_in_tables = op && starts_with(op, "aten::") && !is_listed(a, change);
    if (change->exporter == EXPORTER_DYNAMO) {
        bool refuses_model = model == MODEL_SCRIPTED &&
                             has_trait(release, TRAIT_DYNAMO_REFUSES_SCRIPTED) == ANSWER_YES;
        return !refuses_model &&
               (!is_in_tables || dynamo_outlook(op, or_newest(release)).kind != OUTLOOK_FAILS);
    }
    if (model == MODEL_PROGRAM || (a->run && a->run->export->call.callee == CALL_TORCH_EXPORT))
        return false;
    if (!is_in_tables || starts_with(op, "aten::_"))
        return true; // Private operators come of decompositions, which tracing does not make.
    const MeasuredRelease *measured = nearest_measured(or_newest(release));
    const Operator *known = find_operator(str_from(without_overload(a->arena, op)));
    return !known ||
           find_translation(known->name, (Target){measured->release, measured->newest_opset});
}

static TriedChange weigh_change(const Advisor *a, const KnownChange *change) {
    TriedChange tried = {change->needs_evidence ? CHANGE_FUTILE : CHANGE_UNTRIED};
    if (a->run)
        tried = tried_change(a->run, a->finding, change);
    if (tried.outcome != CHANGE_UNTRIED)
        return tried;
    bool is_possible = releases_cover(change->releases, a->setup.release) &&
                       (!change->exporter || may_take(a, change));
    return is_possible ? (TriedChange){CHANGE_UNTRIED, change->help} : (TriedChange){CHANGE_FUTILE};
}

// A retry does not check the call again, so it can only cure a finding about the model.
static bool is_of_model(const Advisor *a) {
    return !is_about(a->finding, ABOUT_CALL) ||
           library_frame(a->project, stack_of_finding(a->finding));
}

// Tracing gets past a branch on data by keeping the arm that the sample took. A known fault lists
// that change only where it is harmless.
static bool freezes_branch(const Advisor *a, const KnownChange *change) {
    return change->exporter == EXPORTER_TORCHSCRIPT && !is_listed(a, change) &&
           rule_of(a->finding) == RULE_DATA_DEPENDENT_CODE;
}

static void offer(const Advisor *a, const KnownChange *change, ChangeOutcome wanted) {
    bool is_error = finding_level(a->finding) == LEVEL_ERROR;
    bool was_tried = wanted == CHANGE_HELPS || (wanted == CHANGE_FLAWED && !change->exporter);
    bool may_cure = was_tried && is_error && is_of_model(a);
    bool is_in_use = change->exporter && change->exporter == a->setup.exporter;
    if (is_in_use || !(is_listed(a, change) || may_cure))
        return;
    TriedChange tried = weigh_change(a, change);
    if (tried.outcome != wanted)
        return;
    rule_out(a, change->mention);
    if (change->exporter)
        rule_out(a, phrases[PHRASE_MENTION_OF_OTHER_EXPORTER]);
    if (freezes_branch(a, change))
        tried.help = phrase(a->arena, PHRASE_BRANCH_FROZEN, (Facts){.other = tried.help});
    vec_push(a->arena, &a->finding->advice.remedies, tried.help);
}

// What was seen to work comes first, and what was seen to fall short only if nothing else is left.
static void offer_changes(const Advisor *a) {
    Strings *remedies = &a->finding->advice.remedies;
    for (size_t i = 0; i < KNOWN_CHANGE_COUNT && a->run; i++)
        offer(a, &known_changes[i], CHANGE_HELPS);
    bool has_proof =
        remedies->count && !freezes_branch(a, change_to_exporter(EXPORTER_TORCHSCRIPT));
    if (a->fault && a->fault->advice)
        vec_push(a->arena, remedies, a->fault->advice);
    for (Str rest = str_from(a->fault && !has_proof ? a->fault->changes : ""); rest.size;)
        offer(a, find_change(str_split(&rest, ' ')), CHANGE_UNTRIED);
    for (size_t i = 0; i < KNOWN_CHANGE_COUNT && a->run && !has_proof; i++)
        offer(a, &known_changes[i], CHANGE_FLAWED);
}

static void rule_out_given_options(const Advisor *a, const Call *call) {
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        CallArgument it = call->arguments.items[i];
        if (it.keyword && object_is(it.value, OBJECT_BOOL) && it.value->has_integer)
            rule_out(a, format(a->arena, "pass %s=%s", it.keyword,
                               it.value->integer ? "True" : "False"));
    }
}

static void rule_out_futile(const Advisor *a) {
    const Finding *finding = a->finding;
    for (const KnownChange *it = known_changes; it < known_changes + KNOWN_CHANGE_COUNT; it++) {
        bool is_in_use = it->exporter && it->exporter == a->setup.exporter;
        bool matters = it->exporter ? a->setup.exporter && is_of_model(a) : is_listed(a, it);
        ChangeOutcome outcome = matters ? weigh_change(a, it).outcome : CHANGE_UNTRIED;
        bool falls_short = outcome == CHANGE_FUTILE || outcome == CHANGE_FLAWED;
        if (!falls_short && !(matters && is_in_use))
            continue;
        rule_out(a, it->mention);
        if (it->exporter && !is_in_use)
            rule_out(a, phrases[PHRASE_MENTION_OF_OTHER_EXPORTER]);
    }
    if (finding->exception && !strstr(finding->exception, "Suggested fixes"))
        rule_out(a, phrases[PHRASE_MENTION_OF_SUGGESTED_FIXES]);
}

// The line of a library's model, which the user cannot edit. NULL where they can: their own call of
// a library's function can be replaced, and a stock layer can be built otherwise.
static const Frame *line_out_of_reach(const Advisor *a) {
    Stack stack = stack_of_finding(a->finding);
    const Frame *line = library_frame(a->project, stack);
    const Frame *user = user_frame(a->project, stack);
    if (!line || starts_with(library_relative(a->arena, line->file), "torch/"))
        return is_about(a->finding, ABOUT_CAPTURE) ? line : NULL;
    for (const Frame *frame = line; user && frame < user; frame++)
        if (frame->function && equals(frame->function, "forward"))
            return line;
    return user ? NULL : line;
}

static void advise_within_reach(const Advisor *a) {
    Advice *advice = &a->finding->advice;
    unsigned in_code = ABOUT_CAPTURE | ABOUT_TRANSLATION | ABOUT_OPERANDS;
    const Frame *line = is_about(a->finding, in_code) ? line_out_of_reach(a) : NULL;
    if (!line || finding_level(a->finding) == LEVEL_NOTE)
        return;
    Str path = str_from(library_relative(a->arena, line->file));
    if (advice->remedies.count)
        advice->replaces_help = true;
    else
        advice->last = phrase(a->arena, PHRASE_OVERRIDE_IN_LIBRARY,
                              (Facts){.library = str_copy(a->arena, str_split(&path, '/'))});
}

static void name_cause(const Advisor *a) {
    Finding *finding = a->finding;
    finding->advice.cause = a->fault->cause;
    finding->advice.replaces_help = finding->advice.remedies.count;
    if (rule_of(finding) == RULE_UNRECOGNIZED_FAILURE && finding->facts.exception)
        finding->message = MSG_UNCAPTURABLE_CODE_IN_LIBRARY;
}

// Nobody can put a Cast before a node that the exporter made.
static void advise_on_exporters_node(const Advisor *a) {
    Advice *advice = &a->finding->advice;
    if (!is_about(a->finding, ABOUT_SCHEMA) || !a->finding->node)
        return;
    advice->replaces_help = true;
    if (advice->remedies.count)
        return;
    bool is_of_types = rule_of(a->finding) == RULE_TYPE_MISMATCH;
    advice->last = phrases[is_of_types ? PHRASE_EXPORTERS_TYPES : PHRASE_EXPORTERS_NODE];
}

static bool is_as_exported(const Advisor *a) {
    return a->run ? !a->run->saved.is_changed : a->finding->node && a->finding->node->stack.count;
}

static void advise_on(Advisor *a) {
    if (is_in_onnx(a->finding) && !is_as_exported(a))
        return;
    a->fault = find_fault(a->project, a->finding, a->setup);
    offer_changes(a);
    rule_out_futile(a);
    if (a->run)
        rule_out_given_options(a, &a->run->export->call);
    if (a->fault && a->fault->cause)
        name_cause(a);
    if (rule_of(a->finding) == RULE_UNRECOGNIZED_FAILURE && a->finding->advice.remedies.count)
        a->finding->advice.replaces_help = true;
    if (is_in_onnx(a->finding))
        advise_on_exporters_node(a);
    else
        advise_within_reach(a);
}

// The recorder says "openvino is not installed for PYTHON".
static void advise_on_gap(Arena *arena, Finding *finding) {
    Str cause = str_from(finding->facts.exception ? finding->facts.exception : "");
    Facts facts = {.name = str_copy(arena, str_split(&cause, ' '))};
    if (!str_starts_with(cause, STR("is not installed for ")))
        return;
    vec_push(arena, &finding->advice.remedies, phrase(arena, PHRASE_INSTALL_PACKAGE, facts));
    finding->advice.replaces_help = true;
}

void advise(Verdict *verdict, uint32_t first, const RunExport *run) {
    for (uint32_t i = first; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        if (is_about(finding, ABOUT_GAP))
            advise_on_gap(verdict->findings.arena, finding);
        else
            advise_on(&(Advisor){verdict->findings.arena, verdict->project, run, finding,
                                 setup_of(verdict, run, finding)});
    }
}

static bool is_other_symptom(const Verdict *verdict, const Finding *a, const Finding *b) {
    bool has_same_cause = a->advice.cause && a->advice.cause == b->advice.cause;
    if (!has_same_cause || rule_of(a) == rule_of(b) || finding_level(a) != finding_level(b))
        return false;
    return share_line(verdict, stack_of_finding(a), stack_of_finding(b));
}

static bool has_own_cause(RunExport *run, Finding *finding, const void *context) {
    (void)context;
    for (uint32_t i = run->first; i < count_findings(run->verdict); i++) {
        Finding *earlier = finding_at(run->verdict, i);
        if (is_other_symptom(run->verdict, earlier, finding)) {
            vec_push(run->arena, &earlier->notes, finding_text(run->arena, finding));
            return false;
        }
    }
    return true;
}

void merge_symptoms(RunExport *run) { keep_findings(run, run->first, has_own_cause, NULL); }
