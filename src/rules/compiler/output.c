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

void define_array(Output *out, const char *array, const Buf *rows) {
    buf_printf(&out->source, "const %s = {\n%s};\n\n", array, buf_text(rows));
}

// Open addressing. A slot holds one more than an entry's position, and at least half are empty.
void define_index(Output *out, const char *array, YamlNodes entries) {
    uint32_t size = 2;
    while (size < 2 * entries.count)
        size *= 2;
    uint32_t *slots = arena_array(out->arena, uint32_t, size);
    for (uint32_t i = 0; i < entries.count; i++) {
        uint64_t slot = str_hash(str_from(entries.items[i]->key)) % size;
        while (slots[slot])
            slot = (slot + 1) % size;
        slots[slot] = i + 1;
    }
    Buf rows = {.arena = out->arena};
    for (uint32_t slot = 0; slot < size; slot++)
        if (slots[slot])
            buf_printf(&rows, "    [%u] = %u,\n", slot, slots[slot]);
    const char *index = format(out->arena, "uint16_t %s_index[%u]", array, size);
    buf_printf(&out->header, "extern const %s;\n", index);
    define_array(out, index, &rows);
}

uint32_t pool_add(Pool *pool, const Buf *rows, uint32_t count) {
    uint32_t *start = map_get(&pool->starts, buf_str(rows));
    if (!start) {
        start = arena_new(pool->rows.arena, uint32_t);
        *start = pool->count;
        pool->count += count;
        buf_add(&pool->rows, buf_str(rows));
        map_put(pool->rows.arena, &pool->starts, buf_str(rows), start);
    }
    return *start;
}

const char *c_slice(Pool *pool, const Buf *rows, uint32_t count) {
    return format(pool->rows.arena, "{%u, %u}", pool_add(pool, rows, count), count);
}

const char *c_table_text(Output *out, const char *text) {
    if (!text)
        return "{0}";
    Buf row = {.arena = out->arena};
    buf_printf(&row, "    %s \"\\0\"\n", c_string(out->arena, text));
    return format(out->arena, "{%u}", pool_add(&out->text, &row, (uint32_t)strlen(text) + 1));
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
