#include "reconcile/reconcile.h"

void keep_findings(RunExport *run, uint32_t first,
                   bool (*keep)(RunExport *run, Finding *finding, const void *context),
                   const void *context) {
    Findings *findings = &run->verdict->findings;
    uint32_t end = findings->list.count;
    findings->list.count = first; // So that `keep` sees only those before, and those kept.
    for (uint32_t i = first; i < end; i++) {
        Finding *finding = findings->list.items[i];
        if (keep(run, finding, context))
            findings->list.items[findings->list.count++] = finding;
    }
}

bool has_error_from(const Verdict *verdict, uint32_t first) {
    for (uint32_t i = first; i < count_findings(verdict); i++)
        if (finding_level(finding_at(verdict, i)) == LEVEL_ERROR)
            return true;
    return false;
}

// A script's own frames may be relative to the folder that it ran in.
bool share_user_line(const Verdict *verdict, Stack a, Stack b) {
    const Frame *left = user_frame(verdict->project, a);
    const Frame *right = user_frame(verdict->project, b);
    return left && right && left->line == right->line &&
           str_equals(str_after_last(str_from(left->file), '/'),
                      str_after_last(str_from(right->file), '/'));
}

bool share_line(const Verdict *verdict, Stack a, Stack b) {
    const Frame *left = library_frame(verdict->project, a);
    const Frame *right = library_frame(verdict->project, b);
    bool differ = left && right && (left->line != right->line || !equals(left->file, right->file));
    return !differ && share_user_line(verdict, a, b);
}

Stack from_call(const Verdict *verdict, Stack stack, Stack call) {
    return user_frame(verdict->project, stack) ? stack
                                               : join_stacks(verdict->findings.arena, stack, call);
}

const Finding *earlier_on_line(const RunExport *run, RuleId rule, Stack stack) {
    for (uint32_t i = run->first; i < count_findings(run->verdict); i++) {
        const Finding *other = finding_at(run->verdict, i);
        if (rule_of(other) == rule && share_user_line(run->verdict, stack_of_finding(other), stack))
            return other;
    }
    return NULL;
}

bool is_hazard(const Finding *finding) {
    return is_about(finding, ABOUT_HAZARD) && messages[finding->message].level != LEVEL_ERROR &&
           !finding->is_proven;
}

const char *operator_of(const Finding *finding) {
    return finding->node ? finding->node->op : finding->facts.op;
}
