#include "check/log/log.h"

#include "check/log/blame.h"
#include "check/log/fate.h"
#include "check/log/operators.h"
#include "check/log/report.h"

typedef struct {
    Verdict *verdict;
    Arena *arena;
    const Log *log;
    Setup known;
    Export export;
    bool has_fatal;
} Reading;

// A failure's own frames outweigh the command line, which may be meant for other inputs.
static Setup setup_of(const Reading *r, const Failure *failure) {
    Setup own = setup_or(r->known, failure_setup(failure));
    Setup setup = setup_in_force(r->verdict->request, setup_or(own, r->log->setup));
    return setup_or((Setup){.exporter = own.exporter, .opset = own.opset}, setup);
}

static Diagnosis diagnose(const Reading *r, const Failure *failure) {
    Setup setup = setup_of(r, failure);
    Facts facts = {.opset = setup.opset ? format(r->arena, "%d", setup.opset) : NULL,
                   .release = setup.release ? release_name(r->arena, setup.release) : NULL};
    return diagnose_failure(r->arena, r->log, failure, r->export.since, facts);
}

static MessageId message_for(Diagnosis diagnosis, Fate fate) {
    if (diagnosis.signature)
        return diagnosis.signature->message;
    if (fate == FATE_INTERNAL)
        return MSG_UNRECOGNIZED_FAILURE_CAUGHT;
    return *diagnosis.exception->text ? MSG_UNRECOGNIZED_FAILURE_EXCEPTION
                                      : MSG_UNRECOGNIZED_FAILURE_CUT_OFF;
}

// When capture fails, the exporter logs the same exception first, with the user's frames in it.
static Stack hints_for(const Reading *r, const Failure *failure, Diagnosis diagnosis) {
    const Failure *earlier = failure > r->log->failures.items ? failure - 1 : NULL;
    if (!earlier || !diagnosis.signature || diagnosis.exception->quoted.count ||
        fate_of(r->log, earlier, true) != FATE_INTERNAL)
        return (Stack){0};
    Diagnosis other = diagnose(r, earlier);
    return other.signature == diagnosis.signature ? other.exception->quoted : (Stack){0};
}

static void report_failure(Reading *r, const Failure *failure, Diagnosis diagnosis, Fate fate) {
    Finding finding = {message_for(diagnosis, fate), diagnosis.facts,
                       .input_line = diagnosis.exception->input_line,
                       .is_proven = fate == FATE_FATAL};
    if (fate != FATE_FATAL && finding.message != MSG_UNRECOGNIZED_FAILURE_CAUGHT)
        finding.condition = "that was caught, and the program went on";
    bool is_unrecognized = messages[finding.message].rule == RULE_UNRECOGNIZED_FAILURE;
    offer_remedies(r->verdict, &finding, setup_of(r, failure), r->log->newest_release);
    if (confirm(r->verdict, r->export, &finding) ||
        (is_unrecognized && !r->export.input && has_error_in(r->verdict, r->export)))
        return;
    // What was being handled when the cause was raised happened elsewhere.
    Failure caused = *failure;
    const Exception *root = diagnosis.exception;
    while (root > failure->chain.items && root[-1].is_cause)
        root--;
    caused.chain.count -= (uint32_t)(root - failure->chain.items);
    caused.chain.items += root - failure->chain.items;
    blame_line(r->verdict, r->export, &finding, &caused, hints_for(r, failure, diagnosis));
    *add_finding(&r->verdict->findings, finding.message, finding.facts) = finding;
}

static bool has_fatal_from(const Log *log, const Failure *failure) {
    for (; failure <= &vec_last(log->failures); failure++)
        if (!failure->is_loose && !is_echo(failure) && fate_of(log, failure, false) == FATE_FATAL)
            return true;
    return false;
}

// A bug report often quotes the message on its own as well, in its title or its prose.
static bool is_quotation(const Log *log, const Failure *failure) {
    if (failure->chain.count > 1 || failure->chain.items[0].stack.count)
        return false;
    Str text = str_from(failure->chain.items[0].text);
    Str words = str_trim(str_after_last(str_split(&text, '\n'), ':'));
    words.size -= words.size / 4; // It may end in the punctuation of the prose.
    for (uint32_t i = 0; i < log->failures.count; i++) {
        const Failure *other = &log->failures.items[i];
        for (uint32_t j = 0; j < other->chain.count; j++)
            if (other->chain.items[j].stack.count &&
                str_contains(str_from(other->chain.items[j].text), words))
                return true;
    }
    return false;
}

static void explain_failure(Reading *r, const Failure *failure) {
    bool is_last = failure == &vec_last(r->log->failures);
    // Standard output is buffered in a pipe, so a graph may come after its traceback.
    r->export.until = is_last ? UINT32_MAX : failure->last_line;
    Diagnosis diagnosis = diagnose(r, failure);
    Fate fate = fate_of(r->log, failure, diagnosis.signature != NULL);
    bool is_superseded = fate == FATE_INTERNAL && has_fatal_from(r->log, failure);
    bool is_repeat = (r->has_fatal && is_echo(failure)) || is_quotation(r->log, failure);
    bool is_hearsay = failure->is_loose &&
                      (!diagnosis.signature || has_fatal_from(r->log, r->log->failures.items));
    if (is_superseded || is_repeat || is_hearsay)
        return;
    report_failure(r, failure, diagnosis, fate);
    if (fate == FATE_FATAL) {
        r->has_fatal = true;
        r->export.since = failure->last_line;
    }
}

static void explain_notice(Reading *r, const Notice *notice) {
    Diagnosis diagnosis = diagnose_notice(r->arena, notice);
    if (!diagnosis.signature)
        return;
    Finding finding = {diagnosis.signature->message, diagnosis.facts,
                       .input_line = notice->first_line};
    const Frame *frame = &notice->frame;
    bool is_library = frame->file && look_up_recorded(r->verdict->sources, frame->file)->is_library;
    if (messages[finding.message].rule == RULE_FROZEN_VALUE) {
        if (frame->code && starts_with(frame->code, "assert "))
            return; // The model loses a check, and no result.
        finding.message = is_library ? MSG_FROZEN_VALUE_IN_LIBRARY : finding.message;
    } else if (confirm(r->verdict, r->export, &finding)) {
        return;
    }
    if (frame->file)
        vec_push(r->arena, &finding.stack, *frame);
    *add_finding(&r->verdict->findings, finding.message, finding.facts) = finding;
}

static void explain(Verdict *verdict, const Log *log, Setup known, Export export) {
    Reading r = {verdict, verdict->findings.arena, log, known, export};
    r.export.end_finding = verdict->findings.list.count;
    for (uint32_t i = 0; i < log->notices.count; i++)
        explain_notice(&r, log->notices.items[i]);
    for (uint32_t i = 0; i < log->failures.count; i++)
        explain_failure(&r, &log->failures.items[i]);
}

void explain_log(Verdict *verdict, const Log *log, Setup known, uint32_t first_finding) {
    explain(verdict, log, known, (Export){first_finding});
}

void check_log(Verdict *verdict, const Input *input) {
    const Log *log = input->log;
    Findings *findings = &verdict->findings;
    explain(verdict, log, (Setup){0}, (Export){.input = input});
    if (log->is_report)
        explain_report(verdict, log);
    if (log->cut_graph_line)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_LOGGED_CUT_GRAPH, (Facts){0})->input_line =
            log->cut_graph_line;
    if (log->abridged_line)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_LOGGED_ABRIDGED, (Facts){0})->input_line =
            log->abridged_line;
}
