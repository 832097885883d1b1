#include "report/report.h"

size_t count_at_level(const Report *report, Level level) {
    size_t count = 0;
    for (uint32_t i = 0; i < report->results.count; i++)
        count += report->results.items[i]->level == level;
    return count;
}

size_t count_followed(const Coverage *coverage) {
    size_t count = 0;
    for (uint32_t i = 0; i < coverage->exports.count; i++)
        count += coverage->exports.items[i]->is_followed;
    return count;
}

// A helper's export call has no model of its own, but another input may call the helper with one.
void report_add_export(Report *report, SeenExport export) {
    Coverage *coverage = &report->coverage;
    SeenExport *kept = map_get(&coverage->exports_by_place, str_from(export.place));
    if (!kept) {
        kept = arena_new(report->arena, SeenExport);
        kept->place = str_copy(report->arena, str_from(export.place));
        map_put(report->arena, &coverage->exports_by_place, str_from(kept->place), kept);
        vec_push(report->arena, &coverage->exports, kept);
    }
    kept->is_followed |= export.is_followed;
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

static void append_coverage(Report *report, const Coverage *part) {
    report->coverage.models += part->models;
    for (uint32_t i = 0; i < part->exports.count; i++)
        report_add_export(report, *part->exports.items[i]);
    for (uint32_t i = 0; i < part->matched_classes.count; i++)
        vec_push(report->arena, &report->coverage.matched_classes, part->matched_classes.items[i]);
}

void report_append(Report *report, const Report *part) {
    report->inputs += part->inputs;
    append_coverage(report, &part->coverage);
    for (uint32_t i = 0; i < part->accounts.count; i++)
        vec_push(report->arena, &report->accounts, part->accounts.items[i]);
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
