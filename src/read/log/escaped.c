#include "read/log/log.h"

// A carriage return starts a new line for the reader, and leaves the numbering as it is.
static void add_lines(Buf *out, Str text) {
    while (text.size) {
        buf_add(out, str_split(&text, '\n'));
        buf_putc(out, '\r');
    }
}

// The fields of Docker's json-file driver, journald, Cloud Logging, and Python's JSON loggers.
static bool add_json_line(Buf *out, Str line) {
    static const char *const fields[] = {"log",       "MESSAGE",   "textPayload", "message",
                                         "msg",       "event",     "text",        "exc_info",
                                         "exception", "traceback", "stack_trace"};
    if (!str_starts_with(line, STR("{\"")) || line.size > LIMIT_LOG_LINE)
        return false;
    json_t *entry = json_loadb(line.data, line.size, JSON_ALLOW_NUL | JSON_DISABLE_EOF_CHECK, NULL);
    bool has_text = false;
    for (size_t i = 0; i < countof(fields); i++) {
        const json_t *value = json_object_get(entry, fields[i]);
        if (json_is_string(value))
            add_lines(out, (Str){json_string_value(value), json_string_length(value)});
        has_text |= json_is_string(value);
    }
    json_decref(entry);
    return has_text;
}

static bool has_escaped_traceback(Str text) { return str_contains(text, STR("call last):\\n")); }

static void add_unescaped(Buf *out, Str line) {
    static const char *const escapes[][2] = {
        {"n", "\r"}, {"r", ""},    {"t", "\t"},     {"\"", "\""},
        {"'", "'"},  {"\\", "\\"}, {"x1b", "\x1b"}, {"u001b", "\x1b"},
    };
    for (Str plain; take_until(&line, "\\", &plain);) {
        buf_add(out, plain);
        size_t i = 0;
        while (i < countof(escapes) && !take_prefix(&line, escapes[i][0]))
            i++;
        buf_puts(out, i < countof(escapes) ? escapes[i][1] : "\\");
    }
    buf_add(out, line);
}

Str without_escapes(Arena *arena, Str text) {
    bool has_json = str_starts_with(text, STR("{\"")) || str_contains(text, STR("\n{\""));
    if (!has_json && !has_escaped_traceback(text))
        return text;
    // Nothing is copied up to the first line that changes, since there may be none.
    Buf out = {.arena = arena};
    Buf decoded = {.arena = arena};
    const char *copied = text.data;
    for (Str rest = text; rest.size;) {
        Str line = str_split(&rest, '\n');
        decoded.size = 0;
        if (!add_json_line(&decoded, line)) {
            if (!has_escaped_traceback(line))
                continue;
            add_unescaped(&decoded, line);
        }
        buf_add(&out, str_between(copied, line.data));
        buf_add(&out, buf_str(&decoded));
        copied = str_end(line);
    }
    if (copied == text.data)
        return text;
    buf_add(&out, str_between(copied, str_end(text)));
    return buf_str(&out);
}
