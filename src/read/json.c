#include "read/read.h"

#include <errno.h>

static size_t string_size(Str text) {
    size_t size = 1;
    while (size < text.size && text.data[size] != '"')
        size += text.data[size] == '\\' ? 2 : 1;
    return size + 1;
}

static size_t word_size(Str text) {
    size_t size = 0;
    while (size < text.size && (is_word(text.data[size]) || is_any_of(text.data[size], "+-.")))
        size++;
    return size;
}

static bool is_huge_integer(Str word) {
    int64_t number = 0;
    for (size_t i = word.data[0] == '-'; i < word.size; i++)
        if (!is_digit(word.data[i]))
            return false;
    return word.size > 1 && !str_to_int(word, &number);
}

static Str standard_json(Arena *arena, Str text) {
    Buf out = {.arena = arena};
    while (text.size) {
        size_t size = text.data[0] == '"' ? string_size(text) : word_size(text);
        Str token = str_take(text, size ? size : 1);
        bool needs_quotes = is_one_of(token, "NaN Infinity -Infinity");
        buf_repeat(&out, '"', needs_quotes);
        buf_add(&out, token);
        buf_repeat(&out, '"', needs_quotes);
        buf_puts(&out, is_huge_integer(token) ? ".0" : "");
        text = str_drop(text, token.size);
    }
    return buf_str(&out);
}

// Jansson reports a failed allocation as a syntax error, or as nothing.
static json_t *load(Str text, json_error_t *error) {
    errno = 0;
    json_t *value = json_loadb(text.data, text.size, JSON_ALLOW_NUL, error);
    if (!value && errno == ENOMEM)
        out_of_memory();
    return value;
}

json_t *json_parse(Arena *arena, Str text, Damage *damage) {
    json_error_t error;
    json_t *value = load(text, &error);
    value = value ? value : load(standard_json(arena, text), &error);
    if (!value)
        *damage = (Damage){format(arena, "its JSON is damaged near byte %s (%s)",
                                  format_grouped(arena, (uint64_t)error.position), error.text),
                           .offset = (uint64_t)error.position,
                           .line = error.line > 0 ? (uint32_t)error.line : 0};
    return value;
}

const json_t *json_at(const json_t *value, const char *path) {
    for (Str rest = str_from(path); value && rest.size;) {
        char key[64] = {0};
        Str part = str_take(str_split(&rest, '.'), sizeof key - 1);
        memcpy(key, part.data, part.size);
        value = json_object_get(value, key);
    }
    return value;
}

const char *json_text(Arena *arena, const json_t *value) {
    return json_is_string(value) ? str_copy(arena, str_from(json_string_value(value))) : NULL;
}

Variant json_variant(const json_t *object) {
    void *member = json_object_size(object) == 1 ? json_object_iter((json_t *)object) : NULL;
    return member ? (Variant){json_object_iter_key(member), json_object_iter_value(member)}
                  : (Variant){""};
}
