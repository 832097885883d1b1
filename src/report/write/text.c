#include "report/write/write.h"

#define BOLD "1"
#define GUTTER "1;34"

typedef struct {
    Buf *out;
    Arena *arena;
    bool colour;
    int margin; // The width of the line number.
} Writer;

static const char *level_style(Level level) {
    static const char *const styles[] = {"1;36", "1;33", "1;31"};
    return styles[level];
}

static void put(const Writer *w, const char *style, const char *text) {
    if (w->colour)
        buf_printf(w->out, "\x1b[%sm%s\x1b[0m", style, text);
    else
        buf_puts(w->out, text);
}

static void put_gutter(const Writer *w, const char *number, const char *sign) {
    put(w, GUTTER, format(w->arena, "%*s %s", w->margin, number, sign));
}

static void put_aside(const Writer *w, const char *label, const char *text) {
    put_gutter(w, "", "= ");
    put(w, BOLD, label);
    buf_printf(w->out, ": %s\n", text);
}

// Tabs become spaces, so that the carets line up whatever the terminal's tab stops.
static const char *shown_code(Arena *arena, const char *code) {
    Buf expanded = {.arena = arena};
    for (const char *at = code; *at; at++)
        buf_add(&expanded, *at == '\t' ? STR("    ") : (Str){at, 1});
    return printable(arena, buf_str(&expanded));
}

static const char *place_name(Arena *arena, const Place *place) {
    const char *path = printable(arena, str_from(place->path));
    return place->line ? format(arena, "%s:%u:%u", path, place->line, place->first_column) : path;
}

static void put_snippet(const Writer *w, const Place *place, Level level) {
    const char *before = shown_code(w->arena, place->before);
    const char *marked = shown_code(w->arena, place->marked);
    put_gutter(w, "", "|");
    buf_putc(w->out, '\n');
    put_gutter(w, format(w->arena, "%u", place->line), "|");
    buf_printf(w->out, " %s%s%s\n", before, marked, shown_code(w->arena, place->after));
    put_gutter(w, "", "|");
    buf_repeat(w->out, ' ', 1 + display_width(str_from(before)));
    Buf carets = {.arena = w->arena};
    buf_repeat(&carets, '^', *marked ? display_width(str_from(marked)) : 1);
    put(w, level_style(level), buf_text(&carets));
    buf_putc(w->out, '\n');
}

static void put_node(const Writer *w, const Statement *statement) {
    if (!statement->op)
        return;
    Buf node = {.arena = w->arena};
    buf_puts(&node, statement->op);
    if (statement->module)
        buf_printf(&node, " in %s", statement->module);
    if (statement->repeats)
        buf_printf(&node, ", and %s more", format_grouped(w->arena, statement->repeats));
    put_aside(w, "node", buf_text(&node));
}

static void put_details(const Writer *w, const Statement *statement) {
    if (statement->inside)
        put_aside(w, "inside", statement->inside);
    for (uint32_t i = 0; i < statement->notes.count; i++)
        put_aside(w, "note", statement->notes.items[i]);
}

static void put_help(const Writer *w, const Result *result, uint32_t index) {
    Strings help = new_help(w->arena, result, index);
    for (uint32_t i = 0; i < help.count; i++)
        put_aside(w, "help", help.items[i]);
}

static void put_result(Writer *w, const Result *result) {
    const Statement *first = &result->statements.items[0];
    w->margin = (int)strlen(format(w->arena, "%2u", result->place.line));
    put(w, level_style(result->level),
        format(w->arena, "%s[%s]", level_name(result->level), result->rule->id));
    put(w, BOLD, format(w->arena, ": %s", first->text));
    buf_putc(w->out, '\n');
    put(w, GUTTER, format(w->arena, "%*s-->", w->margin, ""));
    buf_printf(w->out, " %s\n", place_name(w->arena, &result->place));
    if (result->place.line)
        put_snippet(w, &result->place, result->level);
    put_node(w, first);
    put_details(w, first);
    if (result->remark)
        put_aside(w, "note", result->remark);
    for (uint32_t i = 0; result->flow.count > 1 && i < result->flow.count; i++) {
        const FlowStep *step = &result->flow.items[i];
        put_aside(w, "flow",
                  format(w->arena, "%s: %s", place_name(w->arena, &step->place), step->what));
    }
    put_help(w, result, 0);
    for (uint32_t i = 1; i < result->statements.count; i++) {
        put_aside(w, "also", result->statements.items[i].text);
        put_details(w, &result->statements.items[i]);
        put_help(w, result, i);
    }
    if (result->fix.path)
        put_aside(w, "fix", "`exportlint check --fix` makes this change");
    buf_putc(w->out, '\n');
}

static void put_search(const Writer *w, const Report *report) {
    for (uint32_t i = 0; i < report->search_lines.count; i++)
        buf_printf(w->out, "%s\n", report->search_lines.items[i]);
    buf_repeat(w->out, '\n', report->search_lines.count > 0);
    if (report->suggests_search)
        buf_printf(w->out, "%s\n", phrases[PHRASE_SEARCH_HINT]);
}

// "2 fixed, 1 suppressed", on a line of its own.
static void put_left_out(const Writer *w, const Report *report) {
    const struct {
        size_t count;
        const char *how;
    } kinds[] = {{report->fixed, "fixed"},
                 {report->suppressed, "suppressed"},
                 {report->known, "in the baseline"}};
    Buf line = {.arena = w->arena};
    for (size_t i = 0; i < countof(kinds); i++) {
        if (kinds[i].count) {
            buf_separate(&line, ", ");
            buf_printf(&line, "%zu %s", kinds[i].count, kinds[i].how);
        }
    }
    if (line.size)
        buf_printf(w->out, "%s\n", buf_text(&line));
}

static const char *count_results(Arena *arena, const Report *report) {
    Buf counts = {.arena = arena};
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--) {
        size_t count = count_at_level(report, level);
        if (count) {
            buf_separate(&counts, ", ");
            buf_puts(&counts, format_count(arena, count, level_name(level)));
        }
    }
    return counts.size ? buf_text(&counts) : NULL;
}

static bool has_gaps(const Report *report) {
    return report->coverage.has_gaps || report->failures.count || report->remarks.count;
}

static bool is_complete(const Report *report) {
    const Coverage *coverage = &report->coverage;
    return !has_gaps(report) && !report->ignored_models &&
           count_followed(coverage) == coverage->exports.count;
}

// "no problems" is a promise that there was something to check, and that all of it was checked.
static const char *describe_silence(const Report *report) {
    if (report->fixed + report->suppressed + report->known)
        return "no other problems";
    if (!report->inputs)
        return "nothing was checked";
    if (!report->coverage.models)
        return "no export was found";
    return is_complete(report) ? "no problems" : "nothing was found";
}

static void put_coverage(const Writer *w, const Report *report) {
    const Coverage *coverage = &report->coverage;
    size_t followed = count_followed(coverage);
    const char *exports = format_count(w->arena, coverage->exports.count, "export");
    if (followed < coverage->exports.count)
        buf_printf(w->out, "; %s: %zu followed, %zu not", exports, followed,
                   coverage->exports.count - followed);
    else if (followed)
        buf_printf(w->out, "; %s followed", exports);
    if (report->ignored_models)
        buf_printf(w->out, "; %s passed over",
                   format_count(w->arena, report->ignored_models, "ignored model"));
    bool is_said = followed < coverage->exports.count || !report->inputs;
    if (!is_said && has_gaps(report))
        buf_puts(w->out, "; not everything was checked");
}

// What the settings have in common, up to their opset, is said once: "..., opset 17, opset 18".
static void put_settings(const Writer *w, Strings settings) {
    Map said = {0};
    for (uint32_t i = 0; i < settings.count; i++) {
        const char *opset = strstr(settings.items[i], ", opset ");
        Str common = str_from(settings.items[i]);
        common.size -= opset ? strlen(opset) : 0;
        if (!map_add(w->arena, &said, common))
            continue;
        buf_printf(w->out, "%s%s", i ? "; " : " (", settings.items[i]);
        for (uint32_t j = i + 1; opset && j < settings.count; j++)
            if (strncmp(settings.items[j], settings.items[i], common.size + strlen(", opset ")) ==
                0)
                buf_puts(w->out, settings.items[j] + common.size);
    }
    buf_repeat(w->out, ')', settings.count > 0);
}

static void put_summary(const Writer *w, const Report *report) {
    const char *counts = count_results(w->arena, report);
    put(w, BOLD, counts ? counts : describe_silence(report));
    if (report->inputs > 1)
        put(w, BOLD, format(w->arena, " in %s", format_count(w->arena, report->inputs, "input")));
    put_settings(w, report->settings);
    put_coverage(w, report);
    buf_putc(w->out, '\n');
}

const char *last_line(Arena *arena, const Report *report) {
    Buf line = {.arena = arena};
    put_summary(&(Writer){.out = &line, .arena = arena}, report);
    return str_copy(arena, str_trim(buf_str(&line)));
}

void write_text(Buf *out, const Report *report, bool colour) {
    for (uint32_t i = 0; i <= report->results.count; i++) {
        Arena scratch = {0};
        Buf part = {.arena = &scratch};
        Writer writer = {.out = &part, .arena = &scratch, .colour = colour};
        if (i < report->results.count) {
            put_result(&writer, report->results.items[i]);
        } else {
            put_search(&writer, report);
            put_left_out(&writer, report);
            put_summary(&writer, report);
        }
        put_inert(out, buf_str(&part));
        arena_free(&scratch);
    }
}
