// A logged failure against the code that led to it. A report often shows several attempts, so only
// what its failure confirms is an error.
#include "reconcile/reconcile.h"

static Verdict check_code(const Verdict *verdict, const Log *log, const Source *code) {
    Verdict read = {verdict->request, verdict->project, .findings = {verdict->findings.arena}};
    Setup shown = setup_or(failure_setup(&vec_last(log->failures)), log->setup);
    shown = setup_or(shown, (Setup){log->newest_release});
    read.request.given = setup_or(read.request.given, shown);
    read.request.exported_classes = (Strings){0};
    if (mentions_export(code->file, (Strings){0}))
        check_source(&read, code);
    return read;
}

static bool was_followed(const Verdict *read) {
    for (uint32_t i = 0; i < read->exports.count; i++)
        if (read->exports.items[i].is_followed)
            return true;
    return false;
}

// By the message as the log words it, which reconciling may have replaced in the finding.
static bool is_logged_as(const LoggedFinding *logged, Topic topic) {
    return messages[logged->message].topics & topic;
}

static bool explains(const Finding *predicted, const LoggedFinding *logged) {
    if (logged->message == MSG_UNRECOGNIZED_FAILURE_ONLY_CAPTURE_WRAPPER &&
        is_about(predicted, ABOUT_TRANSLATION))
        return false;
    if (is_logged_as(logged, ABOUT_HIDDEN_CAUSE))
        return finding_level(predicted) == LEVEL_ERROR && !is_about(predicted, ABOUT_API);
    const char *op = logged->facts.op, *own = operator_of(predicted);
    if (op && own)
        return is_same_operator(op, own) || is_same_operator(op, predicted->facts.culprit);
    return finding_level(predicted) > LEVEL_NOTE && says_the_same(logged, predicted);
}

// Takes it out of the list. NULL if there is none.
static Finding *take_explanation(Verdict *read, const LoggedFinding *logged) {
    for (uint32_t i = 0; i < count_findings(read); i++) {
        Finding *predicted = finding_at(read, i);
        if (predicted && predicted->site.source && explains(predicted, logged)) {
            read->findings.list.items[i] = NULL;
            return predicted;
        }
    }
    return NULL;
}

// The log knows its release and opset better, but the code shows which input or line is at fault.
static void adopt(LoggedFinding *logged, const Finding *predicted) {
    bool knows_more = is_logged_as(logged, ABOUT_HIDDEN_CAUSE) ||
                      (is_about(predicted, ABOUT_CALL) && !is_about(predicted, ABOUT_API) &&
                       messages[predicted->message].level == LEVEL_ERROR);
    if (knows_more)
        logged->finding = (Finding){predicted->message, predicted->facts,
                                    .rewrite = predicted->rewrite, .is_proven = true};
    logged->finding.site = predicted->site;
}

static void explain(Verdict *read, const Source *code, LoggedFinding *logged) {
    Finding *finding = &logged->finding;
    const Finding *predicted = take_explanation(read, logged);
    if (predicted) {
        adopt(logged, predicted);
        return;
    }
    bool may_lack_input = is_logged_as(logged, ABOUT_MISSING_INPUT) ||
                          logged->message == MSG_UNRECOGNIZED_FAILURE_ONLY_WRAPPER;
    // Without the model's `forward`, the checks of the call cannot tell what a tuple was meant for.
    Site packed = may_lack_input && !was_followed(read) ? find_packed_inputs(code) : (Site){0};
    if (packed.source) {
        finding->message = finding->facts.names ? MSG_ARGUMENT_MISMATCH_LOGGED_PACKED
                                                : MSG_ARGUMENT_MISMATCH_PACKED_IN_REPORT;
        finding->site = packed;
    } else {
        finding->site = find_in_code(read->project, code, finding);
    }
}

static bool has_rule(LoggedFindings found, RuleId rule) {
    for (uint32_t i = 0; i < found.count; i++)
        if (rule_of(&found.items[i].finding) == rule)
            return true;
    return false;
}

static bool is_on_explained_line(LoggedFindings found, Site site) {
    for (uint32_t i = 0; i < found.count; i++) {
        Site other = found.items[i].finding.site;
        if (other.source == site.source && other.line == site.line)
            return true;
    }
    return false;
}

// Fragments of code are never whole, and the release that they ran under may be unknown.
static void add_other_findings(Verdict *verdict, const Verdict *read, LoggedFindings found) {
    for (uint32_t i = 0; i < count_findings(read); i++) {
        Finding *other = finding_at(read, i);
        if (!other || finding_level(other) == LEVEL_NOTE ||
            is_about(other, ABOUT_GAP | ABOUT_API) || is_on_explained_line(found, other->site))
            continue;
        bool is_doubtful = finding_level(other) < messages[other->message].level;
        if (is_doubtful)
            continue;
        if (rule_of(other) != RULE_UNSUPPORTED_OPERATOR && has_rule(found, rule_of(other)))
            continue;
        if (finding_level(other) == LEVEL_ERROR)
            other->condition = phrases[PHRASE_ONLY_IN_CODE];
        other->edits = (Edits){0};
        vec_push(verdict->findings.arena, &verdict->findings.list, other);
    }
}

// The user's own file, if the failure's traceback leads to one. May be NULL.
static const Source *script_of(Project *project, const Finding *finding) {
    const Frame *frame = user_frame(project, finding->stack);
    return frame ? look_up_recorded(project, frame->file)->source : NULL;
}

void weigh_code(Verdict *verdict, const Input *input, LoggedFindings found) {
    const Source *pasted = input->pasted ? overlay_source(verdict->project, input->pasted) : NULL;
    const Source *code = NULL;
    Verdict read = {0};
    for (uint32_t i = 0; i < found.count; i++) {
        LoggedFinding *logged = &found.items[i];
        const Finding *finding = &logged->finding;
        const Source *script = script_of(verdict->project, finding);
        const Source *wanted = script ? script : pasted;
        bool is_placed = finding->node || finding->site.source ||
                         (script && !is_logged_as(logged, ABOUT_HIDDEN_CAUSE));
        if (!finding->is_proven || is_placed || !wanted || (code && code != wanted))
            continue;
        if (!code)
            read = check_code(verdict, input->log, code = wanted);
        explain(&read, code, logged);
    }
    if (code && code == pasted)
        add_other_findings(verdict, &read, found);
}
