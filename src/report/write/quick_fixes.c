// VS Code's SARIF Viewer applies one fix at a time, at the line and column in the report. So no
// fix may move another: deleted lines are left blank, and fixes that would still move each other
// become one.
#include "report/write/write.h"

#include <stdlib.h>

static uint32_t count_lines(Str text) {
    uint32_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == '\n';
    return count;
}

// The last line on which the fix moves anything.
static uint32_t last_line_moved(const Fix *fix) {
    for (uint32_t i = 0; i < fix->replacements.count; i++) {
        const Replacement *r = &fix->replacements.items[i];
        uint32_t removed = r->to.line - r->from.line;
        uint32_t added = count_lines(r->text);
        if (added > removed || (added < removed && !r->line_end))
            return UINT32_MAX;
    }
    return vec_last(fix->replacements).to.line;
}

// Of the commas around a deleted argument, the one after it goes, so that none starts a line.
static void keep_line_count(Arena *arena, Replacement *r) {
    uint32_t removed = r->to.line - r->from.line;
    if (!removed || !r->line_end)
        return;
    if (!r->text.size && r->starts_at_comma && r->ends_at_comma) {
        r->from.column++;
        r->to.column++;
    }
    Buf text = {.arena = arena};
    buf_add(&text, r->text);
    for (uint32_t lines = count_lines(r->text); lines < removed; lines++)
        buf_puts(&text, r->line_end);
    r->text = buf_str(&text);
}

static void join_adjacent(Arena *arena, Fix *fix) {
    Replacement *all = fix->replacements.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fix->replacements.count; i++) {
        if (!kept || all[kept - 1].end != all[i].start) {
            all[kept++] = all[i];
            continue;
        }
        Replacement *last = &all[kept - 1];
        last->text = str_from(format(arena, "%s%s", last->text.data, all[i].text.data));
        last->end = all[i].end;
        last->to = all[i].to;
        last->ends_at_comma = all[i].ends_at_comma;
    }
    fix->replacements.count = kept;
}

static int by_first_edit(const void *left, const void *right) {
    const Result *a = **(Result *const *const *)left;
    const Result *b = **(Result *const *const *)right;
    size_t first = a->fix.replacements.items[0].start, second = b->fix.replacements.items[0].start;
    int order = strcmp(a->fix.path, b->fix.path);
    order = order ? order : (first > second) - (first < second);
    return order ? order : (a->sequence > b->sequence) - (a->sequence < b->sequence);
}

Fix *quick_fixes(Arena *arena, const Report *report) {
    Fix *fixes = arena_array(arena, Fix, report->results.count);
    Vec(Result **) fixable = {0};
    for (uint32_t i = 0; i < report->results.count; i++)
        if (report->results.items[i]->fix.path)
            vec_push(arena, &fixable, &report->results.items[i]);
    if (fixable.count)
        qsort((void *)fixable.items, fixable.count, sizeof *fixable.items, by_first_edit);
    Fix *group = NULL;
    uint32_t reach = 0; // The last line that the group moves.
    for (uint32_t i = 0; i < fixable.count; i++) {
        const Fix *fix = &(*fixable.items[i])->fix;
        if (!group || !equals(group->path, fix->path) ||
            fix->replacements.items[0].from.line > reach) {
            group = &fixes[fixable.items[i] - report->results.items];
            reach = 0;
        }
        if (fix_join(arena, group, fix) && last_line_moved(fix) > reach)
            reach = last_line_moved(fix);
    }
    for (uint32_t i = 0; i < report->results.count; i++) {
        join_adjacent(arena, &fixes[i]);
        for (uint32_t j = 0; j < fixes[i].replacements.count; j++)
            keep_line_count(arena, &fixes[i].replacements.items[j]);
    }
    return fixes;
}
