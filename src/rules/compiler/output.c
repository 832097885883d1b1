#include "rules/compiler/compiler.h"

#include <ctype.h>

const Yaml *load_input(Output *out, const char *name) {
    vec_push(out->arena, &out->inputs, path_join(out->arena, out->folder, name));
    return yaml_load(out->arena, vec_last(out->inputs));
}

const Yaml *load_table(Output *out, const char *name) {
    return yaml_get(load_input(out, format(out->arena, "tables/%s.yaml", name)), "entries");
}

void compile_array(Output *out, const Yaml *entries, const char *array, const char *count,
                   const char *(*c_entry)(Arena *arena, const Yaml *entry)) {
    buf_printf(&out->header, "enum { %s = %u };\n", count, entries->children.count);
    buf_printf(&out->source, "const %s[] = {\n", array);
    for (uint32_t i = 0; i < entries->children.count; i++)
        buf_printf(&out->source, "    %s,\n", c_entry(out->arena, entries->children.items[i]));
    buf_puts(&out->source, "};\n\n");
}

const char *c_string(Arena *arena, const char *text) {
    if (!text)
        return "NULL";
    Buf escaped = {.arena = arena};
    for (const char *at = text; *at; at++) {
        if (*at < ' ' || *at > '~' || is_any_of(*at, "\"\\?")) // "?" could start a trigraph.
            buf_printf(&escaped, "\\%03o", (unsigned char)*at);
        else
            buf_putc(&escaped, *at);
    }
    return format(arena, "\"%s\"", buf_text(&escaped));
}

const char *c_constant(Arena *arena, const char *name) {
    char *constant = str_copy(arena, str_from(name));
    for (char *at = constant; *at; at++)
        *at = (char)(is_word(*at) ? toupper(*at) : '_');
    return constant;
}

const char *c_range(Arena *arena, const Yaml *row, const char *range, const char *open) {
    Str last = str_from(range);
    int first = yaml_int(row, str_split(&last, '-'));
    return format(arena, "%d, %s", first,
                  last.size ? format(arena, "%d", yaml_int(row, last)) : open);
}

const char *c_release(Arena *arena, const Yaml *row, Str name) {
    int major = yaml_int(row, str_split(&name, '.'));
    return format(arena, "RELEASE(%d, %d)", major, yaml_int(row, name));
}

const char *c_span(Arena *arena, const Yaml *row) {
    Str last = str_from(yaml_text(row, "torch"));
    Str first = str_split(&last, '-');
    return format(arena, "{%s, %s, %s}", c_release(arena, row, first), c_release(arena, row, last),
                  c_range(arena, row, yaml_text(row, "opsets"), "OPSET_OPEN"));
}
