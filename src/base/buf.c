#include "base/base.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

// Returns the added bytes, which a NUL follows.
static char *extend(Buf *buf, size_t count) {
    if (!buf->data || buf->size + count >= buf->capacity) {
        size_t capacity = buf->size * 2 + count + 1;
        char *moved = arena_alloc(buf->arena, capacity, 1);
        if (buf->data)
            memcpy(moved, buf->data, buf->size);
        buf->data = moved;
        buf->capacity = capacity;
    }
    buf->size += count;
    buf->data[buf->size] = '\0';
    return buf->data + buf->size - count;
}

void buf_add(Buf *buf, Str text) {
    if (text.size)
        memcpy(extend(buf, text.size), text.data, text.size);
}

void buf_puts(Buf *buf, const char *text) { buf_add(buf, str_from(text)); }

void buf_putc(Buf *buf, char c) { *extend(buf, 1) = c; }

void buf_repeat(Buf *buf, char c, size_t count) { memset(extend(buf, count), c, count); }

// The analyzer loses track of va_start in a file that is compiled twice, as this one is.
// NOLINTBEGIN(clang-analyzer-valist.Uninitialized)
__attribute__((format(printf, 2, 0))) static void add_formatted(Buf *buf, const char *pattern,
                                                                va_list arguments) {
    char usual[256];
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(usual, sizeof usual, pattern, arguments);
    if (size < 0)
        out_of_memory();
    if ((size_t)size < sizeof usual) {
        buf_add(buf, (Str){usual, (size_t)size});
    } else {
        Buf longer = {.arena = buf->arena}; // An argument may be the buffer's own text.
        vsnprintf(extend(&longer, (size_t)size), (size_t)size + 1, pattern, again);
        if (buf->data)
            buf_add(buf, buf_str(&longer));
        else
            *buf = longer;
    }
    va_end(again);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void buf_printf(Buf *buf, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    add_formatted(buf, pattern, arguments);
    va_end(arguments);
}

void buf_separate(Buf *buf, const char *separator) {
    if (buf->size)
        buf_puts(buf, separator);
}

const char *buf_text(const Buf *buf) { return buf->data ? buf->data : ""; }

Str buf_str(const Buf *buf) { return (Str){buf_text(buf), buf->size}; }

const char *format(Arena *arena, const char *pattern, ...) {
    Buf buf = {.arena = arena};
    va_list arguments;
    va_start(arguments, pattern);
    add_formatted(&buf, pattern, arguments);
    va_end(arguments);
    return buf_text(&buf);
}

const char *join(Arena *arena, Strings items, uint32_t most) {
    Buf buf = {.arena = arena};
    for (uint32_t i = 0; i < items.count && i < most; i++)
        buf_printf(&buf, "%s%s", i ? ", " : "", items.items[i]);
    if (items.count > most)
        buf_printf(&buf, ", ... %" PRIu32 " more", items.count - most);
    return buf_text(&buf);
}

const char *format_bytes(Arena *arena, uint64_t bytes) {
    static const char *const units[] = {"KiB", "MiB", "GiB", "TiB"};
    if (bytes < 1024)
        return format_count(arena, bytes, "byte");
    double amount = (double)bytes / 1024;
    size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < countof(units); unit++)
        amount /= 1024;
    return format(arena, "%.*f %s", amount < 10 ? 2 : 0, amount, units[unit]);
}

const char *format_grouped(Arena *arena, uint64_t number) {
    if (number < 1000)
        return format(arena, "%" PRIu64, number);
    return format(arena, "%s,%03" PRIu64, format_grouped(arena, number / 1000), number % 1000);
}

const char *format_count(Arena *arena, size_t count, const char *noun) {
    return format(arena, "%s %s%s", format_grouped(arena, count), noun, count == 1 ? "" : "s");
}
