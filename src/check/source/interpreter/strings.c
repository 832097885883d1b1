// Strings that the source decides, such as the names of layers and of modules.
#include "check/source/interpreter/interpreter.h"

#include <ctype.h>

const char *text_of(Machine *m, const Term *value) {
    if (is_known_int(value) && value->origin == FROM_CONSTANT)
        return format(m->arena, "%lld", (long long)value->integer);
    return path_of(value);
}

// Puts the values in the places of `hole`. Unknown if there is any other `special` character.
static Term *fill_holes(Machine *m, Str pattern, const char *holes, char special, Terms values) {
    Buf text = {.arena = m->arena};
    uint32_t used = 0;
    for (; pattern.size && text.size < LONGEST_STRING; pattern = str_drop(pattern, 1)) {
        if (*pattern.data != special) {
            buf_putc(&text, *pattern.data);
            continue;
        }
        bool is_hole = is_one_of(str_take(pattern, 2), holes) && used < values.count;
        const char *piece = is_hole ? text_of(m, values.items[used++]) : NULL;
        if (!piece)
            return new_string(m, NULL);
        buf_puts(&text, piece);
        pattern = str_drop(pattern, 1);
    }
    return new_string(m, buf_text(&text));
}

Term *interpolate(Machine *m, const Term *pattern, Term *values) {
    if (!pattern->is_known || values->is_open)
        return new_string(m, NULL);
    return fill_holes(m, str_from(pattern->text), "%s %d %i", '%',
                      values->kind == TERM_TUPLE ? values->items : (Terms){&values, 1});
}

// Only a single literal without escapes is put together.
Term *evaluate_fstring(Machine *m, const PyNode *node) {
    Buf pattern = {.arena = m->arena};
    Terms values = {0};
    const char *at = node->text.data + strlen("f'");
    py_each(field, node->sequence.items) {
        const PyNode *value = field->pair.key;
        vec_push(m->arena, &values, evaluate_node(m, value));
        buf_add(&pattern, str_between(at, value->text.data));
        at = str_end(value->text);
    }
    buf_add(&pattern, str_between(at, str_end(node->text) - 1));
    if (strpbrk(buf_text(&pattern), "\\'\""))
        return new_string(m, NULL);
    return fill_holes(m, buf_str(&pattern), "{}", '{', values);
}

static Term *change_case(Machine *m, const char *text, int (*change)(int)) {
    char *changed = str_copy(m->arena, str_from(text));
    for (char *at = changed; *at; at++)
        if ((unsigned char)*at > INT8_MAX)
            return NULL;
        else
            *at = (char)change(*at);
    return new_string(m, changed);
}

static Term *split_string(Machine *m, Str text, Str separator) {
    Term *list = new_term(m, TERM_LIST);
    for (size_t at = 0; at != STR_NOT_FOUND; text = str_drop(text, at + separator.size)) {
        at = str_find(text, separator);
        vec_push(m->arena, &list->items, new_string(m, str_copy(m->arena, str_take(text, at))));
    }
    return list;
}

static Term *join_strings(Machine *m, const Term *parts, const char *separator) {
    Buf text = {.arena = m->arena};
    for (uint32_t i = 0; i < parts->items.count && text.size < LONGEST_STRING; i++) {
        if (!string_of(parts->items.items[i]))
            return new_string(m, NULL);
        buf_printf(&text, "%s%s", i ? separator : "", parts->items.items[i]->text);
    }
    return new_string(m, buf_text(&text));
}

Term *call_string_method(Machine *m, const Term *string, const char *name, const Args *args) {
    const char *text = string_of(string), *first = string_of(positional(args, 0));
    const char *second = string_of(positional(args, 1));
    uint32_t count = args->list.count;
    if (!text || args->has_star || args->has_double_star)
        return NULL;
    if (equals(name, "format")) {
        Terms values = {0};
        for (uint32_t i = 0; positional(args, i); i++)
            vec_push(m->arena, &values, positional(args, i));
        return fill_holes(m, str_from(text), "{}", '{', values);
    }
    if (is_one_of(str_from(name), "lower upper"))
        return change_case(m, text, *name == 'l' ? tolower : toupper);
    if (equals(name, "strip") && !count)
        return new_string(m, str_copy(m->arena, str_trim(str_from(text))));
    if (is_one_of(str_from(name), "startswith endswith") && first && count == 1)
        return new_answer(m, answer((*name == 's' ? starts_with : ends_with)(text, first)));
    if (equals(name, "split") && first && *first && count == 1)
        return split_string(m, str_from(text), str_from(first));
    if (equals(name, "replace") && first && *first && second && count == 2)
        return join_strings(m, split_string(m, str_from(text), str_from(first)), second);
    if (equals(name, "join") && is_closed_sequence(positional(args, 0)))
        return join_strings(m, positional(args, 0), text);
    return NULL;
}
