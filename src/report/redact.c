#include "report/report.h"

typedef struct {
    Arena *arena;
    Secrets secrets;
} Redactor;

static void redact(const Redactor *r, const char **text) {
    if (*text)
        *text = without_secrets(r->arena, &r->secrets, str_from(*text)).data;
}

// A secret may lie across the edge of what is marked.
static void redact_place(const Redactor *r, Place *place) {
    if (!place->line)
        return;
    const char *line = format(r->arena, "%s%s%s", place->before, place->marked, place->after);
    Str rest = without_secrets(r->arena, &r->secrets, str_from(line));
    const char **const parts[] = {&place->before, &place->marked, &place->after};
    for (size_t i = 0; i < countof(parts) && rest.data != line; i++) {
        *parts[i] = str_copy(r->arena, str_take(rest, strlen(*parts[i])));
        rest = str_drop(rest, strlen(*parts[i]));
    }
}

static void redact_result(const Redactor *r, Result *result) {
    redact_place(r, &result->place);
    redact_place(r, &result->in_input);
    redact(r, &result->remark);
    for (uint32_t i = 0; i < result->statements.count; i++) {
        Statement *statement = &result->statements.items[i];
        redact(r, &statement->text);
        redact(r, &statement->op);
        redact(r, &statement->module);
        redact(r, &statement->inside);
        for (uint32_t j = 0; j < statement->notes.count; j++)
            redact(r, &statement->notes.items[j]);
        for (uint32_t j = 0; j < statement->help.count; j++)
            redact(r, &statement->help.items[j]);
    }
    for (uint32_t i = 0; i < result->flow.count; i++)
        redact_place(r, &result->flow.items[i].place);
}

void redact_report(Report *report) {
    if (!report->results.count && !report->failures.count)
        return;
    Redactor redactor = {report->arena, secrets_in_environment(report->arena)};
    for (uint32_t i = 0; i < report->results.count; i++)
        redact_result(&redactor, report->results.items[i]);
    for (uint32_t i = 0; i < report->failures.count; i++)
        redact(&redactor, &report->failures.items[i]);
}
