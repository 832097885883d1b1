// What a log says of a failure, against what the checks of its graph have predicted.
#include "reconcile/reconcile.h"

// The findings that a log may confirm.
typedef struct {
    Verdict *verdict;
    uint32_t first, end;
} Predictions;

// The exporter words several faults of tuples alike, and of dicts too.
static bool is_same_family(const Message *a, const Message *b) {
    return a->rule == b->rule || (a->topics & b->topics & (ABOUT_TUPLE | ABOUT_DICT));
}

bool says_the_same(const LoggedFinding *logged, const Finding *predicted) {
    const char *op = logged->facts.op;
    if (is_same_operator(op, operator_of(predicted)) ||
        is_same_operator(op, predicted->facts.culprit))
        return true;
    // Only the dynamo exporter may call an operator by another name: that of its decomposition.
    bool is_traced = predicted->graph && predicted->graph->dialect == DIALECT_TORCHSCRIPT;
    if (op && is_traced && rule_of(predicted) == RULE_UNSUPPORTED_OPERATOR)
        return false;
    const Message *said = &messages[logged->message];
    const Message *other = &messages[predicted->message];
    return is_same_family(said, other) && said->level == other->level;
}

// The most severe that says the same, or NULL.
static Finding *find_prediction(Predictions all, const LoggedFinding *logged) {
    Finding *best = NULL;
    for (uint32_t i = all.first; i < all.end; i++) {
        Finding *other = finding_at(all.verdict, i);
        if (!is_of_export(logged->export, other->graph) || !says_the_same(logged, other))
            continue;
        if (!best || finding_level(other) > finding_level(best))
            best = other;
    }
    return best;
}

// A warning's words name a condition that the log has settled, so the log's words replace them.
static void prove(Finding *predicted, const LoggedFinding *logged) {
    if (messages[predicted->message].level != LEVEL_ERROR) {
        predicted->message = logged->message;
        predicted->facts = logged->facts;
        predicted->facts.op = operator_of(predicted);
    }
    predicted->exception = logged->finding.exception;
    predicted->notes = logged->finding.notes;
    predicted->is_proven = true;
    predicted->doubt = DOUBT_NONE;
    predicted->condition = NULL;
}

// In a run, an exception that no rule knows is put down to an error that the same export has.
static bool is_accounted_for(Predictions all, const LoggedFinding *logged) {
    if (logged->export.input || rule_of(&logged->finding) != RULE_UNRECOGNIZED_FAILURE)
        return false;
    for (uint32_t i = all.first; i < all.end; i++)
        if (finding_level(finding_at(all.verdict, i)) == LEVEL_ERROR)
            return true;
    return false;
}

static void weigh_all(Verdict *verdict, LoggedFindings found, uint32_t first) {
    Predictions all = {verdict, first, count_findings(verdict)};
    for (uint32_t i = 0; i < found.count; i++) {
        LoggedFinding *logged = &found.items[i];
        // Each line that freezes a value is a problem of its own.
        bool may_repeat =
            rule_of(&logged->finding) != RULE_FROZEN_VALUE || logged->finding.is_proven;
        Finding *predicted = may_repeat ? find_prediction(all, logged) : NULL;
        if (predicted && logged->finding.is_proven)
            prove(predicted, logged);
        else if (!predicted && !is_accounted_for(all, logged))
            vec_push(verdict->findings.arena, &verdict->findings.list, &logged->finding);
    }
}

void weigh_log(Verdict *verdict, const Log *log, Setup known, uint32_t first) {
    weigh_all(verdict, check_log(verdict, log, known, NULL), first);
}

static void take_from_log(Verdict *verdict, const Log *report, NearbyLog nearby) {
    Arena *arena = verdict->findings.arena;
    uint32_t first = count_findings(verdict);
    weigh_log(verdict, nearby.log, report->setup, first);
    Facts origin = {.name = str_after_last(str_from(nearby.path), '/').data};
    for (uint32_t i = first; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        finding->input_line = 0;
        vec_push(arena, &finding->more_help, phrase(arena, PHRASE_FROM_LOG_BESIDE, origin));
    }
}

static void take_from_script(Verdict *verdict, const Log *report, const Source *script) {
    Arena *arena = verdict->findings.arena;
    Verdict read = {verdict->request, verdict->project, .findings = {arena}};
    read.request.given = setup_or(read.request.given, report->setup);
    if (code_mentions((Sources){&script, 1}, "dynamo_export"))
        check_source(&read, script);
    for (uint32_t i = 0; i < count_findings(&read); i++)
        vec_push(arena, &verdict->findings.list, finding_at(&read, i));
}

// The SARIF file of dynamo_export is mostly empty, so the cause is looked for in the files beside
// it.
static void explain_empty_report(Verdict *verdict, const Input *input) {
    Project *project = verdict->project;
    for (uint32_t i = 0; i < input->nearby_logs.count && !has_error(&verdict->findings); i++)
        if (may_quote(project, input->nearby_logs.items[i].path))
            take_from_log(verdict, input->log, input->nearby_logs.items[i]);
    bool needs_scripts = !has_error(&verdict->findings) && !project->input_is_stream;
    Sources scripts = needs_scripts ? sources_in(project, project->input_folder) : (Sources){0};
    for (uint32_t i = 0; i < scripts.count; i++)
        take_from_script(verdict, input->log, scripts.items[i]);
    if (!has_error(&verdict->findings))
        add_finding(&verdict->findings, MSG_UNRECOGNIZED_FAILURE_EMPTY_REPORT, (Facts){0});
}

void weigh_log_file(Verdict *verdict, const Input *input) {
    LoggedFindings found = check_log(verdict, input->log, (Setup){0}, input);
    weigh_all(verdict, found, 0);
    weigh_code(verdict, input, found);
    if (input->log->is_report)
        explain_empty_report(verdict, input);
    check_log_is_whole(&verdict->findings, input->log);
}
