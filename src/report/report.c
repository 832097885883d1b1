#include "report/report.h"

size_t count_at_level(const Report *report, Level level) {
    size_t count = 0;
    for (uint32_t i = 0; i < report->results.count; i++)
        count += report->results.items[i]->level == level;
    return count;
}

void report_add_setting(Report *report, const char *text) {
    for (uint32_t i = 0; i < report->settings.count; i++)
        if (equals(report->settings.items[i], text))
            return;
    vec_push(report->arena, &report->settings, str_copy(report->arena, str_from(text)));
}

void report_add_rule(Report *report, const Rule *rule) {
    for (uint32_t i = 0; i < report->team_rules.count; i++)
        if (equals(report->team_rules.items[i]->id, rule->id))
            return;
    if (!find_rule(rule->id))
        vec_push(report->arena, &report->team_rules, rule);
}

void report_append(Report *report, const Report *part) {
    report->inputs += part->inputs;
    for (uint32_t i = 0; i < part->settings.count; i++)
        report_add_setting(report, part->settings.items[i]);
    for (uint32_t i = 0; i < part->results.count; i++) {
        Result *result = part->results.items[i];
        result->sequence = report->results.count;
        vec_push(report->arena, &report->results, result);
        if (i == 0 || result->rule != part->results.items[i - 1]->rule)
            report_add_rule(report, result->rule);
    }
}
