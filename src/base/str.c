#include "base/str.h"

Str str_take(Str text, size_t count) {
    return (Str){text.data, count < text.size ? count : text.size};
}

Str str_drop(Str text, size_t count) {
    return str_between(str_end(str_take(text, count)), str_end(text));
}

Str str_trim(Str text) {
    while (text.size && is_space(text.data[0]))
        text = str_drop(text, 1);
    while (text.size && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

bool str_equals(Str left, Str right) {
    return left.size == right.size && (!left.size || memcmp(left.data, right.data, left.size) == 0);
}

bool str_starts_with(Str text, Str prefix) {
    return str_equals(str_take(text, prefix.size), prefix);
}

bool str_ends_with(Str text, Str suffix) {
    return text.size >= suffix.size && str_equals(str_drop(text, text.size - suffix.size), suffix);
}

// glibc's memmem fills a table on each call, which costs more than searching one line.
static size_t find_in_short_text(Str text, Str needle) {
    for (Str rest = text; rest.size >= needle.size; rest = str_drop(rest, 1)) {
        const char *first = memchr(rest.data, needle.data[0], rest.size - needle.size + 1);
        if (!first)
            break;
        if (memcmp(first, needle.data, needle.size) == 0)
            return (size_t)(first - text.data);
        rest = str_between(first, str_end(text));
    }
    return STR_NOT_FOUND;
}

size_t str_find(Str text, Str needle) {
    enum { SHORT = 512 };
    if (needle.size && text.size < SHORT)
        return find_in_short_text(text, needle);
    const char *found = text.size ? memmem(text.data, text.size, needle.data, needle.size) : NULL;
    return found ? (size_t)(found - text.data) : STR_NOT_FOUND;
}

bool str_contains(Str text, Str needle) { return str_find(text, needle) != STR_NOT_FOUND; }

Str str_split(Str *text, char separator) {
    Str head = str_take(*text, str_find(*text, (Str){&separator, 1}));
    *text = str_drop(*text, head.size + 1);
    return head;
}

Str str_after_last(Str text, char separator) {
    size_t start = text.size;
    while (start > 0 && text.data[start - 1] != separator)
        start--;
    return str_drop(text, start);
}

bool str_to_int(Str text, int64_t *number) {
    bool negative = str_starts_with(text, STR("-"));
    Str digits = str_drop(text, negative);
    int64_t value = 0;
    for (size_t i = 0; i < digits.size; i++) {
        int digit = digits.data[i] - '0';
        if (!is_digit(digits.data[i]) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, negative ? -digit : digit, &value))
            return false;
    }
    *number = value;
    return digits.size > 0;
}

// FNV-1a. SARIF fingerprints are made with it, so it must never change.
uint64_t str_hash(Str text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < text.size; i++)
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001b3U;
    return hash;
}

char *str_copy(Arena *arena, Str text) {
    char *copy = arena_alloc(arena, text.size + 1, 1);
    if (text.size)
        memcpy(copy, text.data, text.size);
    return copy;
}

bool is_one_of(Str word, const char *words) {
    for (const char *at = words; *at; at += *at == ' ') {
        size_t size = strcspn(at, " ");
        if (str_equals((Str){at, size}, word))
            return true;
        at += size;
    }
    return false;
}
