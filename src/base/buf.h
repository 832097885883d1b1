// Building strings in an arena.
#pragma once

#include "base/str.h"
#include "base/vec.h"

// Start with `(Buf){.arena = arena}`.
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buf;

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

void buf_add(Buf *buf, Str text);
void buf_puts(Buf *buf, const char *text);
void buf_putc(Buf *buf, char c);
void buf_repeat(Buf *buf, char c, size_t count);
void buf_printf(Buf *buf, const char *pattern, ...) PRINTF_LIKE(2);
// Adds `separator` unless the buffer is empty.
void buf_separate(Buf *buf, const char *separator);
const char *buf_text(const Buf *buf) __attribute__((returns_nonnull));
Str buf_str(const Buf *buf);

const char *format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2)
    __attribute__((returns_nonnull));
// "a, b, c", with the rest counted if there are more than `most`.
const char *join(Arena *arena, Strings items, uint32_t most);
// "1.50 GiB"
const char *format_bytes(Arena *arena, uint64_t bytes);
// "2,147,483,647"
const char *format_grouped(Arena *arena, uint64_t number);
// "1 error", "2 errors"
const char *format_count(Arena *arena, size_t count, const char *noun);
