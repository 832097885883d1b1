#include "report/select.h"

#include "base/map.h"

#include <inttypes.h>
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
        if (same == kept->statements.count && same < MOST_STATEMENTS)
            vec_push(arena, &kept->statements, statement);
        else
            kept->statements.items[same % MOST_STATEMENTS].repeats += statement.repeats + 1;
    }
}

static void merge(Report *report) {
    Map by_identity = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < report->results.count; i++) {
        Result *result = report->results.items[i];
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

// What a result is about, without anything that moving a line or exporting again would change.
// A line of IR is full of value numbers, so there the node's operator and module stand for it.
static const char *stable_description(Arena *arena, const Result *result) {
    const Statement *first = &result->statements.items[0];
    const Place *place = &result->place;
    const char *detail = first->module ? first->module : "";
    if (result->is_in_source)
        detail = format(arena, "%s%s%s", place->before, place->marked, place->after);
    uint64_t op_hashes = 0; // Of all that were merged, in any order: one more is a new result.
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const char *op = result->statements.items[i].op;
        op_hashes += str_hash(str_from(op ? op : ""));
    }
    return format(arena, "%s\n%s\n%" PRIx64 "\n%s", result->rule->id, place->path, op_hashes,
                  str_copy(arena, str_trim(str_from(detail))));
}

static void fingerprint(Report *report) {
    Map occurrences = {0};
    for (uint32_t i = 0; i < report->results.count; i++) {
        Result *result = report->results.items[i];
        Str description = str_from(stable_description(report->arena, result));
        if (!map_get(&occurrences, description))
            map_put(report->arena, &occurrences, description, arena_new(report->arena, size_t));
        size_t *seen = map_get(&occurrences, description);
        result->fingerprint =
            format(report->arena, "%016" PRIx64 ":%zu", str_hash(description), ++*seen);
    }
}

// Returns how many were dropped.
static size_t drop(Report *report, const Baseline *baseline) {
    uint32_t count = report->results.count;
    report->results.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Result *result = report->results.items[i];
        if (baseline ? !is_in_baseline(baseline, result) : !result->is_suppressed)
            report->results.items[report->results.count++] = result;
    }
    return count - report->results.count;
}

void select_results(Report *report, const Baseline *baseline) {
    merge(report);
    report->suppressed = drop(report, NULL);
    if (report->results.count)
        qsort((void *)report->results.items, report->results.count, sizeof(Result *), by_place);
    fingerprint(report);
    report->known = drop(report, baseline);
}
