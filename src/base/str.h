// Slices of bytes that someone else owns, and helpers for C strings.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
#define STR_NOT_FOUND SIZE_MAX

static inline Str str_from(const char *text) { return (Str){text, strlen(text)}; }
static inline Str str_between(const char *start, const char *end) {
    return (Str){start, (size_t)(end - start)};
}
static inline const char *str_end(Str text) { return text.data + text.size; }

// Both clamp `count` to the size.
static inline Str str_take(Str text, size_t count) {
    return (Str){text.data, count < text.size ? count : text.size};
}
static inline Str str_drop(Str text, size_t count) {
    return str_between(str_end(str_take(text, count)), str_end(text));
}

static inline bool str_equals(Str left, Str right) {
    return left.size == right.size && (!left.size || memcmp(left.data, right.data, left.size) == 0);
}
static inline bool str_starts_with(Str text, Str prefix) {
    return str_equals(str_take(text, prefix.size), prefix);
}

Str str_trim(Str text);
bool str_ends_with(Str text, Str suffix);
size_t str_find(Str text, Str needle);
bool str_contains(Str text, Str needle);
// Removes from `*text`, and returns, what precedes the first `separator`; all of it if none.
Str str_split(Str *text, char separator);
// What follows the last `separator`; all of it if none.
Str str_after_last(Str text, char separator);
// The whole slice as a decimal integer.
bool str_to_int(Str text, int64_t *number);
uint64_t str_hash(Str text);
char *str_copy(Arena *arena, Str text) __attribute__((returns_nonnull));

static inline bool equals(const char *left, const char *right) { return strcmp(left, right) == 0; }
static inline bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}
static inline bool ends_with(const char *text, const char *suffix) {
    return str_ends_with(str_from(text), str_from(suffix));
}
// Whether `word` is one of the space-separated `words`.
bool is_one_of(Str word, const char *words);

// Unlike <ctype.h>, these take any char and ignore the locale.
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_word(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
static inline bool is_any_of(char c, const char *set) { return c && strchr(set, c); }
