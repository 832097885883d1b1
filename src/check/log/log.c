#include "check/log/log.h"
#include "read/log/log.h"

typedef struct {
    const Failure *failure;
    Diagnosis diagnosis;
    Handling handling;
    uint32_t since; // The end of the last fatal failure before it.
    const char *words;
} Case;

typedef struct {
    Verdict *verdict;
    Arena *arena;
    const Log *log;
    Setup known;
    const Input *input;
    LoggedFindings found;
    Vec(Case) cases; // One for each failure.
    uint32_t library_warnings;
} LogCheck;

// A failure's own frames outweigh the command line, which may be meant for other inputs.
static Setup setup_of(const LogCheck *check, const Failure *failure) {
    Setup own = setup_or(check->known, failure_setup(failure));
    Setup setup = setup_in_force(check->verdict->request, setup_or(own, check->log->setup));
    return setup_or((Setup){.exporter = own.exporter, .opset = own.opset}, setup);
}

static MessageId message_of(const Case *c) {
    if (c->diagnosis.signature)
        return c->diagnosis.signature->message;
    if (c->handling == CAUGHT_BY_EXPORTER)
        return MSG_UNRECOGNIZED_FAILURE_CAUGHT;
    return *c->diagnosis.exception->text ? MSG_UNRECOGNIZED_FAILURE_EXCEPTION
                                         : MSG_UNRECOGNIZED_FAILURE_CUT_OFF;
}

static void open_cases(LogCheck *check) {
    uint32_t since = 0;
    for (uint32_t i = 0; i < check->log->failures.count; i++) {
        const Failure *failure = &check->log->failures.items[i];
        Setup setup = setup_of(check, failure);
        Facts known = {.opset = setup.opset ? format(check->arena, "%d", setup.opset) : NULL,
                       .release = setup.release ? release_name(check->arena, setup.release) : NULL};
        Diagnosis diagnosis = diagnose_failure(check->arena, check->log, failure, since, known);
        Handling handling = handling_of(check->log, failure, diagnosis.signature != NULL);
        vec_push(check->arena, &check->cases, ((Case){failure, diagnosis, handling, since}));
        Case *c = &vec_last(check->cases);
        c->words = fill_placeholders(check->arena, messages[message_of(c)].text, &diagnosis.facts);
        since = handling == UNCAUGHT && !failure->is_loose ? failure->last_line : since;
    }
}

// It shows that something failed, but not what.
static bool is_vague(const Case *c) {
    const LogSignature *signature = c->diagnosis.signature;
    MessageId message = message_of(c);
    return message == MSG_UNRECOGNIZED_FAILURE_CUT_OFF || is_echo(c->failure) ||
           (signature && is_wrapper(signature) && message != MSG_UNRECOGNIZED_FAILURE_KILLED);
}

static bool has_frames(const Case *c) { return vec_last(c->failure->chain).stack.count > 0; }

// A tool may tell of one failure several times, and a title has only the start of a message.
static bool is_less_precise(const Case *c, const Case *other) {
    const LogSignature *own = c->diagnosis.signature, *better = other->diagnosis.signature;
    bool is_same_text = c->failure->first_line == other->failure->first_line;
    return better && !is_same_text && (!own || (own->is_generic && !better->is_generic));
}

// Whether `c` adds nothing to `other`, which is fatal. A bug report quotes the message in its title
// and its prose too, and the exporter logs the attempts that it makes before it gives up.
static bool is_covered_by(const Case *c, const Case *other) {
    if (is_vague(other) || (other->failure->is_loose && !other->diagnosis.signature))
        return false;
    if (c->handling == CAUGHT_BY_EXPORTER)
        return other > c;
    if (is_vague(c))
        return is_echo(c->failure) || !has_frames(other);
    if (c->failure->is_loose && !other->failure->is_loose)
        return true;
    if (c->failure->is_loose && is_less_precise(c, other))
        return true;
    return !has_frames(c) && (has_frames(other) || other < c) &&
           message_of(c) == message_of(other) && equals(c->words, other->words);
}

static bool is_worth_reporting(const LogCheck *check, const Case *c) {
    // Among the lines of a running export, an exception's name in a sentence means little.
    bool is_running = check->log->notices.count || check->log->shows_progress;
    if (c->failure->is_loose && !c->diagnosis.signature && is_running)
        return false;
    for (uint32_t i = 0; i < check->cases.count; i++) {
        const Case *other = &check->cases.items[i];
        if (other != c && other->handling == UNCAUGHT && is_covered_by(c, other))
            return false;
    }
    return true;
}

// When capture fails, the exporter logs the same exception first, with the user's frames in it.
static Stack hints_for(const LogCheck *check, const Case *c) {
    const Case *earlier = c > check->cases.items ? c - 1 : NULL;
    bool is_same = earlier && earlier->handling == CAUGHT_BY_EXPORTER && c->diagnosis.signature &&
                   message_of(earlier) == message_of(c);
    return is_same && !c->diagnosis.exception->quoted.count ? earlier->diagnosis.exception->quoted
                                                            : (Stack){0};
}

// Without what was merely being handled when the cause was raised, which happened elsewhere.
static Failure from_cause(const Case *c) {
    Failure failure = *c->failure;
    uint32_t first = (uint32_t)(c->diagnosis.exception - failure.chain.items);
    while (first && failure.chain.items[first - 1].is_cause)
        first--;
    failure.chain.items += first;
    failure.chain.count -= first;
    return failure;
}

static const char *condition_of(const Case *c) {
    if (c->failure->is_loose && !c->diagnosis.signature)
        return phrases[PHRASE_ONLY_MENTIONED];
    bool says_so_itself = message_of(c) == MSG_UNRECOGNIZED_FAILURE_CAUGHT;
    return c->handling == UNCAUGHT || says_so_itself ? NULL : phrases[PHRASE_CAUGHT];
}

static Finding finding_for(const Case *c, const Diagnosis *d) {
    const char *condition = condition_of(c);
    return (Finding){d->message,
                     d->facts,
                     .condition = condition,
                     .graph = d->graph,
                     .node = d->node,
                     .site = d->site,
                     .stack = d->stack,
                     .input_line = d->exception->input_line,
                     .upgrade = d->upgrade,
                     .rewrite = d->rewrite,
                     .more_help = d->help,
                     .is_proven = c->handling == UNCAUGHT && !condition};
}

static void report_case(LogCheck *check, const Case *c) {
    // Standard output is buffered in a pipe, so a graph may come after its traceback.
    LoggedExport export = {check->input, c->since,
                           c == &vec_last(check->cases) ? UINT32_MAX : c->failure->last_line};
    Diagnosis diagnosis = c->diagnosis;
    diagnosis.message = message_of(c);
    Setup setup = setup_of(check, c->failure);
    if (diagnosis.facts.opset) // A signature finds it in a wrapped message too.
        setup.opset =
            (int)take_number(&(Str){diagnosis.facts.opset, strlen(diagnosis.facts.opset)});
    offer_remedies(check->verdict, &diagnosis, setup, check->log->newest_release);
    LoggedFinding logged = {
        .message = diagnosis.message, .facts = diagnosis.facts, .export = export};

    Failure failure = from_cause(c);
    Project *project = check->verdict->project;
    bool is_placed = (!failure_setup(c->failure).exporter &&
                      place_in_model(project, check->input, &diagnosis)) ||
                     place_failure(project, export, &diagnosis, &failure, hints_for(check, c));
    const char *origin = NULL;
    if (!is_placed && diagnosis.facts.op)
        origin = find_sole_call(check->verdict, &diagnosis, origins_of(check->arena, &diagnosis));
    offer_dynamo_remedies(check->arena, &diagnosis, origin, setup.release);
    logged.finding = finding_for(c, &diagnosis);
    logged.finding.exception = diagnosis.exception->text;
    logged.finding.exporter = setup.exporter;
    logged.finding.notes = details_of(check->arena, diagnosis.exception->text);
    vec_push(check->arena, &check->found, logged);
}

static void report_notice(LogCheck *check, const Notice *notice) {
    Diagnosis diagnosis = diagnose_notice(check->arena, notice);
    if (!diagnosis.signature)
        return;
    MessageId message = diagnosis.signature->message;
    const Frame *frame = &notice->frame;
    if (messages[message].rule == RULE_FROZEN_VALUE) {
        if (frame->code && starts_with(frame->code, "assert "))
            return; // The model loses a check, and no result.
        bool is_library =
            frame->file && look_up_recorded(check->verdict->project, frame->file)->is_library;
        if (is_library && check->library_warnings++)
            return;
        message = is_library ? MSG_FROZEN_VALUE_IN_LIBRARY : message;
    }
    Finding finding = {message, diagnosis.facts, .input_line = notice->first_line};
    if (frame->file)
        vec_push(check->arena, &finding.stack, *frame);
    vec_push(check->arena, &check->found,
             ((LoggedFinding){finding, message, diagnosis.facts, {check->input}}));
}

LoggedFindings check_log(Verdict *verdict, const Log *log, Setup known, const Input *input) {
    LogCheck check = {verdict, verdict->findings.arena, log, known, input};
    for (uint32_t i = 0; i < log->notices.count; i++)
        report_notice(&check, log->notices.items[i]);
    open_cases(&check);
    for (uint32_t i = 0; i < check.cases.count; i++)
        if (is_worth_reporting(&check, &check.cases.items[i]))
            report_case(&check, &check.cases.items[i]);
    return check.found;
}

void check_log_is_whole(Findings *findings, const Log *log) {
    if (log->cut_graph_line)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_LOGGED_CUT_GRAPH, (Facts){0})->input_line =
            log->cut_graph_line;
    if (log->abridged_line)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_LOGGED_ABRIDGED, (Facts){0})->input_line =
            log->abridged_line;
}
