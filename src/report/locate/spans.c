#include "report/locate/locate.h"

#include <ctype.h>

// A node may go on below the line, and a comment may stand inside it.
static Str on_line(const Source *source, uint32_t line, Str text) {
    const char *end = str_end(code_on_line(source, line));
    return text.data < end && str_end(text) > end ? str_between(text.data, end) : text;
}

Str expression_at(const Source *source, uint32_t line, size_t column) {
    const char *start = str_drop(source_line(source, line), column).data;
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++) {
        const PyNode *node = nodes.items[i];
        bool is_listing =
            node->kind == PY_PAIR || (node->kind == PY_TUPLE && *node->text.data != '(');
        if (node->text.data != start || is_listing)
            continue;
        Str text = on_line(source, line, node->text);
        bool is_header = node->kind >= PY_IF && str_ends_with(text, STR(":"));
        return str_take(text, text.size - is_header);
    }
    return STR("");
}

// The display, if it opens on this line; else the pair.
static Str dict_around(const Source *source, uint32_t line, const PyNode *pair) {
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (nodes.items[i]->kind == PY_DICT && nodes.items[i]->sequence.items == pair)
            return on_line(source, line, nodes.items[i]->text);
    return on_line(source, line, pair->text);
}

Str dict_with_key_at(const Source *source, uint32_t line, size_t column) {
    const char *start = str_drop(source_line(source, line), column).data;
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (nodes.items[i]->kind == PY_PAIR && nodes.items[i]->text.data == start)
            return dict_around(source, line, nodes.items[i]);
    return STR("");
}

Str dict_with_key(const Source *source, uint32_t line, const char *key) {
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++) {
        const PyNode *node = nodes.items[i];
        if (node->kind != PY_PAIR || !py_is(node->pair.key, PY_STRING))
            continue;
        Str quoted = node->pair.key->text;
        if (str_equals(str_drop(str_take(quoted, quoted.size - 1), 1), str_from(key)))
            return dict_around(source, line, node);
    }
    return STR("");
}

// In a chain of calls, only the last one: "lgamma()" of "x.abs().lgamma()".
static Str own_part(const PyNode *call, uint32_t line) {
    const char *start = call->text.data;
    for (const PyNode *part = call->call.callee; part->kind == PY_ATTRIBUTE;
         part = part->attribute.value) {
        const PyNode *owner = part->attribute.value;
        if (owner->line != line || (owner->kind != PY_NAME && owner->kind != PY_ATTRIBUTE)) {
            start = part->attribute.name.data;
            break;
        }
    }
    return str_between(start, str_end(call->text));
}

Str call_of_operator(const Source *source, uint32_t line, const char *op) {
    PyNodes nodes = nodes_on_line(source, line);
    Str first = STR("");
    for (uint32_t i = 0; i < nodes.count; i++) {
        Str name = py_called_name(nodes.items[i]);
        bool makes_layer = name.size && isupper((unsigned char)*name.data);
        if (!name.size || makes_layer || match_operator_name(name, op) == NAME_UNRELATED)
            continue;
        Str found = on_line(source, line, own_part(nodes.items[i], line));
        first = !first.size || found.data < first.data ? found : first;
    }
    return first;
}

Str call_of_submodule(const Source *source, uint32_t line, const char *name) {
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++) {
        const PyNode *node = nodes.items[i];
        const PyNode *used = node->kind == PY_CALL ? node->call.callee : node;
        while (used->kind == PY_SUBSCRIPT)
            used = used->subscript.value;
        bool is_own = used->kind == PY_ATTRIBUTE && py_is_name(used->attribute.value, "self");
        if (used != node && is_own && str_equals(used->attribute.name, str_from(name)))
            return on_line(source, line, node->text);
    }
    return STR("");
}

Str assigned_to(const Source *source, uint32_t line, const char *variable) {
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++) {
        const PyNode *node = nodes.items[i];
        if (node->kind != PY_ASSIGN && node->kind != PY_ANNOTATED)
            continue;
        const PyNode *value = node->assign.value;
        if (value && py_is_name(node->assign.targets, variable))
            return on_line(source, line, value->line == line ? value->text : node->text);
    }
    return STR("");
}
