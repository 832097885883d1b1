#include "report/write/write.h"

static json_t *issue(Arena *arena, const Result *result) {
    static const char *const severities[] = {"info", "minor", "major"};
    const Place *place = &result->place;
    return json_pack("{ss ss ss ss s{ss s{sI}}}", "description", result_text(arena, result),
                     "check_name", result->rule->id, "fingerprint", result->fingerprint, "severity",
                     severities[result->level], "location", "path",
                     valid_utf8(arena, str_from(place->path)), "lines", "begin",
                     (json_int_t)(place->line ? place->line : 1));
}

void write_gitlab(Buf *out, const Report *report) {
    buf_putc(out, '[');
    for (uint32_t i = 0; i < report->results.count; i++) {
        Arena scratch = {0};
        buf_puts(out, i ? ",\n  " : "\n  ");
        put_json(out, issue(&scratch, report->results.items[i]), 1);
        arena_free(&scratch);
    }
    buf_puts(out, report->results.count ? "\n]\n" : "]\n");
}
