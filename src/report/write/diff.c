#include "report/write/write.h"

enum { CONTEXT = 3 };

typedef Vec(Str) Rows; // Lines with their line ends.

// The old rows from `first` up to `end` become `rows`.
typedef struct {
    uint32_t first, end;
    Rows rows;
} Change;
typedef Vec(Change) Changes;

static Rows split_rows(Arena *arena, Str text) {
    Rows rows = {0};
    while (text.size) {
        const char *start = text.data;
        const char *end = memchr(start, '\n', text.size);
        Str row = end ? str_between(start, end + 1) : text;
        vec_push(arena, &rows, row);
        text = str_drop(text, row.size);
    }
    return rows;
}

static Change without_equal_rows(Change change, Rows old) {
    while (change.first < change.end && change.rows.count &&
           str_equals(old.items[change.end - 1], vec_last(change.rows))) {
        change.end--;
        change.rows.count--;
    }
    while (change.first < change.end && change.rows.count &&
           str_equals(old.items[change.first], change.rows.items[0])) {
        change.first++;
        change.rows.items++;
        change.rows.count--;
    }
    return change;
}

// Replacements that share a line are one change.
static Changes find_changes(Arena *arena, const Fix *fix, Rows old, Str text) {
    const Replacement *all = fix->replacements.items;
    Changes changes = {0};
    for (uint32_t first = 0, end = 1; first < fix->replacements.count; first = end++) {
        while (end < fix->replacements.count && all[end].from.line <= all[end - 1].to.line)
            end++;
        uint32_t last_line = all[end - 1].to.line;
        Change change = {all[first].from.line - 1, last_line < old.count ? last_line : old.count};
        const char *from = change.first < old.count ? old.items[change.first].data : str_end(text);
        const char *to = change.end ? str_end(old.items[change.end - 1]) : text.data;
        Buf fixed = {.arena = arena};
        if (from < text.data) // The byte-order mark.
            buf_add(&fixed, str_between(from, text.data));
        put_fixed(&fixed, text, fix, first, end, from < text.data ? 0 : (size_t)(from - text.data),
                  (size_t)(to - text.data));
        change.rows = split_rows(arena, buf_str(&fixed));
        change = without_equal_rows(change, old);
        if (change.first < change.end || change.rows.count)
            vec_push(arena, &changes, change);
    }
    return changes;
}

static void put_rows(Buf *out, char sign, Rows rows, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end && i < rows.count; i++) {
        buf_putc(out, sign);
        buf_add(out, rows.items[i]);
        if (!str_ends_with(rows.items[i], STR("\n")))
            buf_puts(out, "\n\\ No newline at end of file\n");
    }
}

// `*shift` is the number of rows that the hunks so far have added.
static void put_hunk(Buf *out, Rows old, const Change *first, const Change *last, long *shift) {
    uint32_t start = first->first > CONTEXT ? first->first - CONTEXT : 0;
    uint32_t end = last->end + CONTEXT < old.count ? last->end + CONTEXT : old.count;
    long old_count = end - start;
    long new_count = old_count;
    for (const Change *change = first; change <= last; change++)
        new_count += (long)change->rows.count - (long)(change->end - change->first);
    buf_printf(out, "@@ -%u,%ld +%ld,%ld @@\n", start + (old_count > 0), old_count,
               start + *shift + (new_count > 0), new_count);
    *shift += new_count - old_count;
    for (const Change *change = first; change <= last; start = change++->end) {
        put_rows(out, ' ', old, start, change->first);
        put_rows(out, '-', old, change->first, change->end);
        put_rows(out, '+', change->rows, 0, change->rows.count);
    }
    put_rows(out, ' ', old, start, end);
}

// As git writes it: in C's quotes if it has to be, and with a tab to end a name that has spaces.
static void put_name(Buf *out, const char *sign, char side, const char *path) {
    Buf name = {.arena = out->arena};
    for (const char *at = path; *at; at++) {
        if ((unsigned char)*at < ' ' || is_any_of(*at, "\"\\"))
            buf_printf(&name, "\\%03o", *at);
        else
            buf_putc(&name, *at);
    }
    const char *quote = name.size > strlen(path) ? "\"" : "";
    buf_printf(out, "%s %s%c%s%s%s%s\n", sign, quote, side, *path == '/' ? "" : "/",
               buf_text(&name), quote, strchr(path, ' ') ? "\t" : "");
}

void write_diff(Buf *out, const Fix *fix, Str bytes, size_t mark) {
    Rows old = split_rows(out->arena, bytes);
    Changes changes = find_changes(out->arena, fix, old, str_drop(bytes, mark));
    if (!changes.count)
        return;
    put_name(out, "---", 'a', fix->path);
    put_name(out, "+++", 'b', fix->path);
    long shift = 0;
    for (uint32_t first = 0, last = 0; first < changes.count; first = ++last) {
        while (last + 1 < changes.count &&
               changes.items[last + 1].first - changes.items[last].end <= 2 * CONTEXT)
            last++;
        put_hunk(out, old, &changes.items[first], &changes.items[last], &shift);
    }
}
