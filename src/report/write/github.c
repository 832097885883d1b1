#include "report/write/write.h"

enum { MOST_ANNOTATIONS = 10 }; // Of each level, in one step. The runner drops the rest unsaid.

#define IN_MESSAGE "%\r\n"
#define IN_PROPERTY IN_MESSAGE ":,"

static void put_escaped(Buf *out, const char *text, const char *special) {
    for (const char *at = text; *at; at++) {
        if (is_any_of(*at, special))
            buf_printf(out, "%%%02X", *at);
        else
            buf_putc(out, *at);
    }
}

static const char *command_for(Level level) {
    return level == LEVEL_NOTE ? "notice" : level_name(level);
}

static void put_annotation(Buf *out, const Result *result) {
    const Place *place = &result->place;
    buf_printf(out, "::%s file=", command_for(result->level));
    put_escaped(out, valid_utf8(out->arena, str_from(place->path)), IN_PROPERTY);
    if (place->line)
        buf_printf(out, ",line=%u,endLine=%u,col=%u,endColumn=%u", place->line, place->line,
                   place->first_column, place->end_column);
    buf_printf(out, ",title=exportlint (%s)::", result->rule->id);
    put_escaped(out, result_text(out->arena, result), IN_MESSAGE);
    buf_putc(out, '\n');
}

// With too many, the last annotation tells of the rest.
static void put_level(Buf *out, const Report *report, Level level) {
    size_t count = count_at_level(report, level);
    size_t shown = count > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : count;
    for (size_t i = 0, done = 0; done < shown; i++) {
        if (report->results.items[i]->level == level) {
            put_annotation(out, report->results.items[i]);
            done++;
        }
    }
    if (shown < count)
        buf_printf(out,
                   "::%s title=exportlint::%zu more %ss are only in this step's log, as GitHub "
                   "shows %d.\n",
                   command_for(level), count - shown, level_name(level), MOST_ANNOTATIONS);
}

void write_github(Buf *out, const Report *report) {
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
        put_level(out, report, level);
    write_text(out, report, false);
}
