#include "reconcile/reconcile.h"

Finding *add_at_call(RunExport *w, MessageId message, Facts facts) {
    Finding *finding = add_finding(&w->verdict->findings, message, facts);
    finding->stack = w->export->stack;
    return finding;
}

void keep_findings(RunExport *w, uint32_t first,
                   bool (*keep)(RunExport *w, Finding *finding, const void *context),
                   const void *context) {
    Findings *findings = &w->verdict->findings;
    uint32_t end = findings->list.count;
    findings->list.count = first; // So that `keep` sees only those before, and those kept.
    for (uint32_t i = first; i < end; i++) {
        Finding *finding = findings->list.items[i];
        if (keep(w, finding, context))
            findings->list.items[findings->list.count++] = finding;
    }
}

bool has_error_from(const Verdict *verdict, uint32_t first) {
    for (uint32_t i = first; i < count_findings(verdict); i++)
        if (finding_level(finding_at(verdict, i)) == LEVEL_ERROR)
            return true;
    return false;
}

Stack stack_of_finding(const Finding *finding) {
    return finding->node && !finding->stack.count ? finding->node->stack : finding->stack;
}

// A script's own frames may be relative to the folder that it ran in.
bool share_user_line(const Verdict *verdict, Stack a, Stack b) {
    const Frame *left = user_frame(verdict->project, a);
    const Frame *right = user_frame(verdict->project, b);
    return left && right && left->line == right->line &&
           str_equals(str_after_last(str_from(left->file), '/'),
                      str_after_last(str_from(right->file), '/'));
}

const Finding *earlier_on_line(const RunExport *w, RuleId rule, Stack stack) {
    for (uint32_t i = w->first; i < count_findings(w->verdict); i++) {
        const Finding *other = finding_at(w->verdict, i);
        if (rule_of(other) == rule && share_user_line(w->verdict, stack_of_finding(other), stack))
            return other;
    }
    return NULL;
}

bool is_hazard(const Finding *finding) {
    switch (rule_of(finding)) {
    case RULE_DROPPED_UPDATE:
    case RULE_DYNAMIC_AXES_MISMATCH:
    case RULE_FROZEN_VALUE:
    case RULE_NAME_MISMATCH:
    case RULE_REMOVED_API:
    case RULE_TRAINING_MODE:
    case RULE_UNUSED_INPUT:
    case RULE_ARGUMENT_MISMATCH:
        return messages[finding->message].level != LEVEL_ERROR && !finding->is_proven;
    default:
        return false;
    }
}
