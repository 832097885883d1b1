#include "report/write/write.h"

enum { INDENT = 2 };

typedef struct {
    Buf *out;
    size_t margin;
} Sink;

// jansson gives each line end as a piece of its own.
static int write_piece(const char *text, size_t size, void *context) {
    const Sink *sink = context;
    Str rest = {text, size};
    // A report may be printed in a CI log, where GitHub's runner obeys "##[command]".
    for (size_t at; (at = str_find(rest, STR("##["))) != STR_NOT_FOUND;
         rest = str_drop(rest, at + 1)) {
        buf_add(sink->out, str_take(rest, at));
        buf_puts(sink->out, "\\u0023");
    }
    buf_add(sink->out, rest);
    if (size == 1 && *text == '\n')
        buf_repeat(sink->out, ' ', sink->margin);
    return 0;
}

// Every string is valid UTF-8 by now, so jansson can fail only to allocate.
void put_json(Buf *out, json_t *value, size_t depth) {
    Sink sink = {out, depth * INDENT};
    if (!value || json_dump_callback(value, write_piece, &sink, JSON_INDENT(INDENT)) != 0)
        out_of_memory();
    json_decref(value);
}
