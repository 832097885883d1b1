#include "report/report.h"

#include <stdlib.h>

// The first statement is the most severe, and its place and flow are the result's.
static void absorb(Arena *arena, Result *kept, Result *other) {
    enum { MOST_STATEMENTS = 16 };
    if (other->level > kept->level) {
        Result milder = *kept;
        *kept = *other;
        *other = milder;
    }
    fix_join(arena, &kept->fix, &other->fix);
    for (uint32_t i = 0; i < other->statements.count; i++) {
        Statement statement = other->statements.items[i];
        uint32_t same = 0;
        while (same < kept->statements.count &&
               !equals(kept->statements.items[same].text, statement.text))
            same++;
        if (same == kept->statements.count && same < MOST_STATEMENTS) {
            vec_push(arena, &kept->statements, statement);
            continue;
        }
        kept->statements.items[same % MOST_STATEMENTS].repeats += statement.repeats + 1;
        kept->statements.items[same % MOST_STATEMENTS].nodes += statement.nodes;
    }
}

static bool was_followed_elsewhere(const Report *report, const Result *result) {
    const char *place = result->unless_followed;
    const SeenExport *export =
        place ? map_get(&report->coverage.exports_by_place, str_from(place)) : NULL;
    return export && export->is_followed;
}

static void merge(Report *report) {
    Map by_identity = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < report->results.count; i++) {
        Result *result = report->results.items[i];
        if (was_followed_elsewhere(report, result))
            continue;
        Str key = str_from(format(report->arena, "%s %d %s", result->rule->id,
                                  result->is_suppressed, result->identity));
        Result *first = map_get(&by_identity, key);
        if (first) {
            absorb(report->arena, first, result);
        } else {
            map_put(report->arena, &by_identity, key, result);
            report->results.items[kept++] = result;
        }
    }
    report->results.count = kept;
}

static int compare_numbers(size_t a, size_t b) { return (a > b) - (a < b); }

static int by_place(const void *left, const void *right) {
    const Result *a = *(Result *const *)left;
    const Result *b = *(Result *const *)right;
    int order = strcmp(a->place.path, b->place.path);
    order = order ? order : compare_numbers(a->place.line, b->place.line);
    order = order ? order : compare_numbers(a->place.first_column, b->place.first_column);
    return order ? order : compare_numbers(a->sequence, b->sequence);
}

// Returns how many were dropped: the known ones or, with no baseline, the suppressed ones.
static size_t drop(Report *report, Baseline *baseline) {
    uint32_t count = report->results.count;
    report->results.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Result *result = report->results.items[i];
        if (baseline ? !claim_from_baseline(baseline, report, result) : !result->is_suppressed)
            report->results.items[report->results.count++] = result;
    }
    return count - report->results.count;
}

static bool has_gaps(const Report *report) {
    for (uint32_t i = 0; i < report->results.count; i++) {
        if (report->results.items[i]->is_gap)
            return true;
    }
    return false;
}

void select_results(Report *report, Baseline *baseline) {
    merge(report);
    report->coverage.has_gaps = has_gaps(report);
    report->suppressed = drop(report, NULL);
    if (report->results.count)
        qsort((void *)report->results.items, report->results.count, sizeof(Result *), by_place);
    fingerprint_results(report);
    report->known = drop(report, baseline);
    redact_report(report);
}
