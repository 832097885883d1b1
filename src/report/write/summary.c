#include "report/write/write.h"

// GitHub drops a summary of over 1 MiB.
enum { MOST_ROWS = 50, MOST_CELL_BYTES = 1000, ENOUGH_BYTES = 512 << 10 };

// As character references, which mean nothing to Markdown, to a table, or to SARIF. The last few
// would make links of what looks like an address.
static void put_plain(Buf *out, Str text) {
    for (size_t i = 0; i < text.size; i++) {
        Str rest = str_drop(text, i);
        bool starts_link = str_starts_with(rest, STR("://")) || str_starts_with(rest, STR("www."));
        if (starts_link || is_any_of(*rest.data, "\\`*_{}[]<>&|~$#@!"))
            buf_printf(out, "&#%d;", *rest.data);
        else
            buf_putc(out, *rest.data);
    }
}

const char *markdown_text(Arena *arena, const char *text) {
    Buf out = {.arena = arena};
    for (Str rest = str_from(text); rest.size;) {
        size_t start = str_find(rest, STR("`"));
        size_t size =
            start == STR_NOT_FOUND ? start : str_find(str_drop(rest, start + 1), STR("`"));
        if (size == STR_NOT_FOUND) {
            put_plain(&out, rest);
            break;
        }
        put_plain(&out, str_take(rest, start));
        buf_puts(&out, "<code>");
        put_plain(&out, str_take(str_drop(rest, start + 1), size));
        buf_puts(&out, "</code>");
        rest = str_drop(rest, start + size + 2);
    }
    return buf_text(&out);
}

typedef struct {
    Buf *out;
    Secrets secrets;
} SummaryWriter;

static const char *shown(const SummaryWriter *w, const char *text) {
    Arena *arena = w->out->arena;
    Str safe = without_secrets(arena, &w->secrets, str_from(text));
    return markdown_text(arena, abbreviate(arena, safe, MOST_CELL_BYTES));
}

static void put_row(const SummaryWriter *w, const char *first, const char *second,
                    const char *third) {
    buf_printf(w->out, "| %s | %s | %s |\n", shown(w, first), shown(w, second), shown(w, third));
}

static void put_rest(Buf *out, size_t count, size_t shown_count) {
    if (count > shown_count)
        buf_printf(out, "\nAnd %zu more.\n", count - shown_count);
}

static void put_account(const SummaryWriter *w, const ExportAccount *account) {
    buf_printf(w->out, "\n### %s\n\n%s.\n\n**%s.**\n", shown(w, account->subject),
               shown(w, account->outcome), shown(w, account->verification));
    if (account->trials.count)
        buf_puts(w->out, "\n| Compared | Inputs | Result |\n| --- | --- | --- |\n");
    for (uint32_t i = 0; i < account->trials.count && i < MOST_ROWS; i++) {
        const TrialAccount *trial = &account->trials.items[i];
        put_row(w, trial->occasion, trial->shapes, trial->outcome);
    }
    put_rest(w->out, account->trials.count, MOST_ROWS);
}

static void put_findings(const SummaryWriter *w, const Report *report) {
    Arena *arena = w->out->arena;
    if (report->results.count)
        buf_puts(w->out, "\n| Finding | Where | What |\n| --- | --- | --- |\n");
    uint32_t rows = 0;
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--) {
        for (uint32_t i = 0; i < report->results.count && rows < MOST_ROWS; i++) {
            const Result *result = report->results.items[i];
            if (result->level != (Level)level)
                continue;
            const char *path = printable(arena, str_from(result->place.path));
            put_row(w, format(arena, "%s `%s`", level_name(result->level), result->rule->id),
                    result->place.line ? format(arena, "`%s:%u`", path, result->place.line)
                                       : format(arena, "`%s`", path),
                    result_text(arena, result));
            rows++;
        }
    }
    put_rest(w->out, report->results.count, rows);
}

void write_job_summary(Buf *out, const Report *report) {
    SummaryWriter w = {out, secrets_in_environment(out->arena)};
    buf_printf(out, "\n## exportlint\n\n%s\n", shown(&w, last_line(out->arena, report)));
    for (uint32_t i = 0; i < report->failures.count && i < MOST_ROWS; i++)
        buf_printf(out, "\nFailure: %s\n", shown(&w, report->failures.items[i]));
    put_findings(&w, report);
    uint32_t count = 0;
    for (; count < report->accounts.count && out->size < ENOUGH_BYTES; count++)
        put_account(&w, &report->accounts.items[count]);
    put_rest(out, report->accounts.count, count);
}
