#include "cli/server/server.h"

#include <stdlib.h>
#include <strings.h>

enum {
    LIMIT_HEADER_BYTES = 8 << 10,
    LIMIT_MESSAGE_BYTES = 256 << 20, // An edit carries the whole file, with JSON's escapes.
};

static void send_message(Transport *transport, json_t *message) {
    char *body = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (!body)
        out_of_memory();
    Arena scratch = {0};
    const char *framed = format(&scratch, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    transport->is_broken |= file_write_all(transport->output, str_from(framed)) != 0;
    arena_free(&scratch);
    free(body);
}

void send_result(Transport *transport, const json_t *id, json_t *result) {
    send_message(transport, json_pack("{ss sO so?}", "jsonrpc", "2.0", "id", id, "result", result));
}

void send_error(Transport *transport, const json_t *id, RpcError code, const char *text) {
    send_message(transport, json_pack("{ss sO? s{si ss}}", "jsonrpc", "2.0", "id", id, "error",
                                      "code", code, "message", text));
}

void send_notification(Transport *transport, const char *method, json_t *parameters) {
    send_message(transport,
                 json_pack("{ss ss so}", "jsonrpc", "2.0", "method", method, "params", parameters));
}

static json_t *position_object(Position at) {
    return json_pack("{sI sI}", "line", (json_int_t)at.line - 1, "character",
                     (json_int_t)at.column - 1);
}

json_t *range_object(Position from, Position to) {
    return json_pack("{so so}", "start", position_object(from), "end", position_object(to));
}

static uint32_t counted_from_one(const json_t *number) {
    json_int_t value = json_integer_value(number);
    return value < 0 ? 1 : value > INT32_MAX ? INT32_MAX : (uint32_t)value + 1;
}

Position read_position(const json_t *position) {
    return (Position){counted_from_one(json_at(position, "line")),
                      counted_from_one(json_at(position, "character"))};
}

// The name may stand anywhere, so that the rest of a message whose length was wrong is passed over
// with the next header. Returns -1 if there is no valid length.
static int64_t content_length(Str header) {
    const Str name = STR("content-length:");
    for (size_t at = header.size; at-- > 0;) {
        Str rest = str_drop(header, at);
        if (rest.size < name.size || strncasecmp(rest.data, name.data, name.size) != 0)
            continue;
        rest = str_drop(rest, name.size);
        int64_t length = -1;
        bool is_number = str_to_int(str_trim(str_split(&rest, '\r')), &length);
        return is_number && length >= 0 && length <= LIMIT_MESSAGE_BYTES ? length : -1;
    }
    return -1;
}

// Vim sends the bytes of a file as they are, even where they are not UTF-8.
static void read_message(Transport *transport, Str body, void (*handle)(void *, const json_t *),
                         void *context) {
    Arena scratch = {0};
    Damage damage = {0};
    json_t *message = json_parse(&scratch, body, &damage);
    if (!message)
        message = json_parse(&scratch, str_from(valid_utf8(&scratch, body)), &damage);
    if (message)
        handle(context, message);
    else
        send_error(transport, NULL, RPC_PARSE_ERROR,
                   printable(&scratch, str_from(format(&scratch, "cannot read a message: %s",
                                                       damage.cause))));
    json_decref(message);
    arena_free(&scratch);
}

static void keep_unread(Transport *transport, Str rest) {
    if (rest.size == transport->unread.size)
        return;
    Arena old = transport->arena;
    transport->arena = (Arena){0};
    transport->unread = (Buf){.arena = &transport->arena};
    buf_add(&transport->unread, rest);
    arena_free(&old);
}

void receive(Transport *transport, Str bytes, void (*handle)(void *context, const json_t *message),
             void *context) {
    const Str blank_line = STR("\r\n\r\n");
    transport->unread.arena = &transport->arena;
    buf_add(&transport->unread, bytes);
    Str rest = buf_str(&transport->unread);
    size_t end = 0;
    while ((end = str_find(rest, blank_line)) != STR_NOT_FOUND) {
        int64_t length = content_length(str_take(rest, end));
        Str after = str_drop(rest, end + blank_line.size);
        if (length > (int64_t)after.size)
            break;
        if (length < 0)
            send_error(transport, NULL, RPC_PARSE_ERROR, "a header has no valid Content-Length");
        else
            read_message(transport, str_take(after, (size_t)length), handle, context);
        rest = str_drop(after, length < 0 ? 0 : (size_t)length);
    }
    if (end == STR_NOT_FOUND && rest.size > LIMIT_HEADER_BYTES)
        rest = str_drop(rest, rest.size - LIMIT_HEADER_BYTES);
    keep_unread(transport, rest);
}
