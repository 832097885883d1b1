#include "base/base.h"

#include <stdlib.h>

Str str_trim(Str text) {
    while (text.size && is_space(text.data[0]))
        text = str_drop(text, 1);
    while (text.size && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

bool str_ends_with(Str text, Str suffix) {
    return text.size >= suffix.size && str_equals(str_drop(text, text.size - suffix.size), suffix);
}

typedef char Lanes __attribute__((vector_size(16)));
typedef uint64_t LanePair __attribute__((vector_size(sizeof(Lanes))));

static LanePair lanes_equal(const char *at, char byte) {
    Lanes lanes;
    memcpy(&lanes, at, sizeof lanes);
    return (LanePair)(lanes == byte);
}

// Passes over the starts at which the needle's first, middle or last byte is missing, 16 at a time.
static size_t skip_unlike(Str text, size_t start, Str needle) {
    size_t last = needle.size - 1, middle = last / 2;
    for (; start + last + sizeof(Lanes) <= text.size; start += sizeof(Lanes)) {
        const char *at = text.data + start;
        LanePair alike = lanes_equal(at, needle.data[0]) &
                         lanes_equal(at + middle, needle.data[middle]) &
                         lanes_equal(at + last, needle.data[last]);
        if (alike[0] | alike[1])
            break;
    }
    return start;
}

static size_t find_short_needle(Str text, Str needle) {
    for (size_t at = 0; at + needle.size <= text.size;) {
        at = skip_unlike(text, at, needle);
        for (size_t end = at + sizeof(Lanes); at < end && at + needle.size <= text.size; at++)
            if (text.data[at] == needle.data[0] &&
                !memcmp(text.data + at, needle.data, needle.size))
                return at;
    }
    return STR_NOT_FOUND;
}

// memmem is several times slower on short needles, but stays linear on long ones.
size_t str_find(Str text, Str needle) {
    enum { SHORT = 64 };
    if (!text.size)
        return STR_NOT_FOUND;
    if (needle.size > 1 && needle.size <= SHORT)
        return find_short_needle(text, needle);
    const char *found = needle.size == 1 ? memchr(text.data, *needle.data, text.size)
                                         : memmem(text.data, text.size, needle.data, needle.size);
    return found ? (size_t)(found - text.data) : STR_NOT_FOUND;
}

bool str_contains(Str text, Str needle) { return str_find(text, needle) != STR_NOT_FOUND; }

bool take_prefix(Str *text, const char *prefix) {
    bool is_there =
        text->size && text->data[0] == *prefix && str_starts_with(*text, str_from(prefix));
    if (is_there)
        *text = str_drop(*text, strlen(prefix));
    return is_there;
}

bool take_suffix(Str *text, const char *suffix) {
    bool is_there = str_ends_with(*text, str_from(suffix));
    if (is_there)
        text->size -= strlen(suffix);
    return is_there;
}

size_t str_count(Str text, char byte) {
    size_t count = 0, at = 0;
    for (; at + sizeof(Lanes) <= text.size; at += sizeof(Lanes)) {
        const uint64_t ones = 0x0101010101010101U;
        LanePair found = lanes_equal(text.data + at, byte) & ones;
        count += (found[0] + found[1]) * ones >> 56; // The top byte gets the sum of all eight.
    }
    for (; at < text.size; at++)
        count += text.data[at] == byte;
    return count;
}

Str str_split(Str *text, char separator) {
    const char *found = text->size ? memchr(text->data, separator, text->size) : NULL;
    Str head = found ? str_between(text->data, found) : *text;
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

// Most lists lack the word, so only the places that have its last letter are looked at. Names
// share their first letters more often.
bool is_one_of(Str word, const char *words) {
    if (!word.size || !str_end(word)[-1])
        return false;
    for (const char *end = words; (end = strchr(end, str_end(word)[-1]));) {
        if (*++end && *end != ' ')
            continue;
        if (str_equals(str_after_last(str_between(words, end), ' '), word))
            return true;
    }
    return false;
}

int compare_versions(const char *left, const char *right) {
    for (Str ours = str_from(left), theirs = str_from(right); ours.size || theirs.size;) {
        long a = strtol(ours.data, NULL, 10), b = strtol(theirs.data, NULL, 10);
        if (a != b)
            return a < b ? -1 : 1;
        str_split(&ours, '.');
        str_split(&theirs, '.');
    }
    return 0;
}
