#include "report/write/json.h"

enum { INDENT = 2 };

typedef struct {
    Buf *out;
    size_t margin;
} Sink;

// jansson gives each line end as a piece of its own.
static int append(const char *text, size_t size, void *context) {
    const Sink *sink = context;
    buf_add(sink->out, (Str){text, size});
    if (size == 1 && *text == '\n')
        buf_repeat(sink->out, ' ', sink->margin);
    return 0;
}

// Every string is valid UTF-8 by now, so jansson can fail only to allocate.
void put_json(Buf *out, json_t *value, size_t depth) {
    Sink sink = {out, depth * INDENT};
    if (!value || json_dump_callback(value, append, &sink, JSON_INDENT(INDENT)) != 0)
        out_of_memory();
    json_decref(value);
}
