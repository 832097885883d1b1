#include "report/write/write.h"

static const Rule *nth_rule(const Report *report, size_t index) {
    return index < RULE_COUNT ? &rules[index] : report->team_rules.items[index - RULE_COUNT];
}

void write_rule_list(Buf *out, const Report *report) {
    size_t count = RULE_COUNT + report->team_rules.count;
    size_t width = 0;
    for (size_t i = 0; i < count; i++)
        width = strlen(nth_rule(report, i)->id) > width ? strlen(nth_rule(report, i)->id) : width;
    for (size_t i = 0; i < count; i++) {
        const Rule *rule = nth_rule(report, i);
        buf_printf(out, "%-*s  %-7s  %s\n", (int)width, rule->id, level_name(rule->level),
                   rule->summary);
    }
}

static void put_paragraph(Buf *out, const char *text) {
    enum { WIDTH = 80 };
    size_t column = 0;
    buf_putc(out, '\n');
    for (Str rest = str_from(text); rest.size;) {
        Str word = str_split(&rest, ' ');
        bool wraps = column + 1 + word.size > WIDTH;
        if (column)
            buf_putc(out, wraps ? '\n' : ' ');
        column = (wraps || !column ? 0 : column + 1) + word.size;
        buf_add(out, word);
    }
    buf_putc(out, '\n');
}

static void put_example(Buf *out, const char *heading, const char *code) {
    buf_printf(out, "\n%s\n\n", heading);
    for (Str rest = str_from(code); rest.size;) {
        Str line = str_split(&rest, '\n');
        buf_printf(out, "%s%.*s\n", line.size ? "    " : "", (int)line.size, line.data);
    }
}

void write_rule_page(Buf *out, const Rule *rule) {
    buf_printf(out, "%s (%s): %s\n", rule->id, level_name(rule->level), rule->summary);
    put_paragraph(out, rule->explanation);
    put_paragraph(out, rule->remedy);
    if (!rule->failing_example)
        return;
    put_example(out, "Reported:", rule->failing_example);
    put_example(out, "Not reported:", rule->passing_example);
}

const char *rule_markdown(Arena *arena, const Rule *rule) {
    if (!rule->failing_example)
        return format(arena, "%s\n\n%s", rule->explanation, rule->remedy);
    return format(arena,
                  "%s\n\n%s\n\nReported:\n\n```%s\n%s\n```\n\nNot reported:\n\n```%s\n%s\n```",
                  rule->explanation, rule->remedy, rule->example_language, rule->failing_example,
                  rule->example_language, rule->passing_example);
}
