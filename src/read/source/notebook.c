// jansson keeps no positions, and would copy every picture, so this scans the JSON itself.
#include "read/source/source.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    Arena *arena;
    Str text;
    const char *at;
    const char *problem;
    uint32_t depth;
    Buf code;
    Vec(uint32_t) offsets;
    Vec(uint32_t) cell_ends;
    bool has_cells;
} NotebookReader;

static bool fail(NotebookReader *r, const char *problem) {
    if (!r->problem)
        r->problem = r->at < str_end(r->text) ? problem : "the notebook's JSON is cut short";
    return false;
}

static char peek(NotebookReader *r) {
    while (r->at < str_end(r->text) && is_space(*r->at))
        r->at++;
    return (char)(r->at < str_end(r->text) && !r->problem ? *r->at : '\0');
}

static bool accept(NotebookReader *r, char c) {
    bool is_next = peek(r) == c;
    r->at += is_next;
    return is_next;
}

// Without its quotes, and with its escapes as they are.
static Str read_string(NotebookReader *r) {
    if (!accept(r, '"')) {
        fail(r, "the notebook's JSON lacks a string here");
        return STR("");
    }
    const char *start = r->at, *end = str_end(r->text);
    while (r->at < end && *r->at != '"')
        r->at += *r->at == '\\' && r->at + 1 < end ? 2 : 1;
    Str string = str_between(start, r->at);
    if (!accept(r, '"'))
        fail(r, "");
    return string;
}

// Steps into an array or an object at first, then over commas. False after its end.
static bool next_item(NotebookReader *r, const char *brackets, bool is_first) {
    if (is_first && !accept(r, brackets[0]))
        return fail(r, "this is not the JSON of a notebook");
    if (accept(r, brackets[1]))
        return false;
    return is_first || accept(r, ',') || fail(r, "the notebook's JSON lacks a comma or a bracket");
}

static Str read_key(NotebookReader *r) {
    Str key = read_string(r);
    if (!accept(r, ':'))
        fail(r, "the notebook's JSON lacks a colon");
    return key;
}

#define EACH_ITEM(r, brackets)                                                                     \
    for (bool is_first = true; next_item(r, brackets, is_first); is_first = false)

static void skip_value(NotebookReader *r) {
    char first = peek(r);
    const char *start = r->at;
    if (++r->depth > LIMIT_NOTEBOOK_NESTING) {
        fail(r, "the notebook's JSON is nested too deeply");
    } else if (first == '"') {
        read_string(r);
    } else if (first == '[' || first == '{') {
        EACH_ITEM(r, first == '[' ? "[]" : "{}") {
            if (first == '{')
                read_key(r);
            skip_value(r);
        }
    } else {
        while (r->at < str_end(r->text) && (is_word(*r->at) || is_any_of(*r->at, "+-.")))
            r->at++;
        if (r->at == start)
            fail(r, "the notebook's JSON lacks a value here");
    }
    r->depth--;
}

// Removes the escape that starts the text. Half of a surrogate pair becomes U+FFFD.
static uint32_t unescape(Str *text) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    enum { DIGITS = 4, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };
    char letter = text->data[1], digits[DIGITS + 1] = "";
    *text = str_drop(*text, 2);
    if (is_any_of(letter, letters))
        return (uint32_t)meanings[strchr(letters, letter) - letters];
    if (letter != 'u')
        return (unsigned char)letter;
    for (size_t i = 0; i < DIGITS && text->size && isxdigit((unsigned char)*text->data); i++) {
        digits[i] = *text->data;
        *text = str_drop(*text, 1);
    }
    uint32_t character = (uint32_t)strtoul(digits, NULL, 16);
    return character >= FIRST_SURROGATE && character <= LAST_SURROGATE ? UNICODE_REPLACEMENT
                                                                       : character;
}

static void map_new_code(NotebookReader *r, const char *origin) {
    while (r->offsets.count < r->code.size)
        vec_push(r->arena, &r->offsets, (uint32_t)(origin - r->text.data));
}

// Returns where the string's closing quote is.
static const char *add_code(NotebookReader *r) {
    Str rest = read_string(r);
    while (rest.size && !r->problem) {
        const char *origin = rest.data;
        if (*origin == '\\' && rest.size > 1) {
            utf8_append(&r->code, unescape(&rest));
        } else {
            buf_putc(&r->code, *origin);
            rest = str_drop(rest, 1);
        }
        map_new_code(r, origin);
    }
    return rest.data;
}

// The source is one string, or a list of them.
static void add_cell(NotebookReader *r) {
    const char *end = r->at;
    if (peek(r) == '"')
        end = add_code(r);
    else
        EACH_ITEM(r, "[]") end = add_code(r);
    buf_putc(&r->code, '\n');
    map_new_code(r, r->problem ? r->at : end);
    vec_push(r->arena, &r->cell_ends, (uint32_t)r->code.size);
}

static void read_cell(NotebookReader *r) {
    const char *source = NULL;
    bool is_code = false;
    EACH_ITEM(r, "{}") {
        Str key = read_key(r);
        if (is_one_of(key, "source input")) // The second is format 3's name.
            source = r->at;
        if (str_equals(key, STR("cell_type")))
            is_code = str_equals(read_string(r), STR("code"));
        else
            skip_value(r);
    }
    if (is_code && source && !r->problem) {
        const char *after = r->at;
        r->at = source;
        add_cell(r);
        r->at = r->problem ? r->at : after;
    }
}

static void read_document(NotebookReader *r, bool is_worksheet);

// Format 3 keeps its cells in worksheets.
static void read_list(NotebookReader *r, bool holds_worksheets) {
    r->has_cells = true;
    EACH_ITEM(r, "[]") {
        if (holds_worksheets)
            read_document(r, true);
        else
            read_cell(r);
    }
}

static void read_document(NotebookReader *r, bool is_worksheet) {
    EACH_ITEM(r, "{}") {
        Str key = read_key(r);
        if (is_one_of(key, is_worksheet ? "cells" : "cells worksheets"))
            read_list(r, *key.data == 'w');
        else
            skip_value(r);
    }
}

static Damage damage_at(const NotebookReader *r) {
    Damage damage = {r->problem, .line = 1};
    for (const char *at = r->text.data; at < r->at; at++)
        damage.line += *at == '\n' && at + 1 < str_end(r->text);
    return damage;
}

Damage notebook_read(Arena *arena, PythonFile *file) {
    NotebookReader r = {arena, file->text, file->text.data, .code = {.arena = arena}};
    if (peek(&r)) { // Editors make a new notebook as an empty file.
        read_document(&r, false);
        if (!r.problem && (peek(&r) || !r.has_cells))
            r.problem = r.has_cells ? "text follows the notebook's JSON" : "it has no cells";
    }
    if (r.problem)
        return damage_at(&r);
    vec_push(arena, &r.offsets, r.offsets.count ? vec_last(r.offsets) : 0);
    file->code = buf_str(&r.code);
    file->offsets = r.offsets.items;
    for (uint32_t i = 0, start = 0; i < r.cell_ends.count; start = r.cell_ends.items[i++]) {
        Str python = without_magics(r.code.data + start, r.cell_ends.items[i] - start);
        vec_push(arena, &file->cells, python);
    }
    return (Damage){0};
}
