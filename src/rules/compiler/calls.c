// The tables of Python names.
#include "rules/compiler/output.h"

static const Yaml *entries_of(Output *out, const char *table) {
    return yaml_get(load_input(out, format(out->arena, "tables/%s.yaml", table)), "entries");
}

// What holds for the newest measured release is taken to hold for later ones.
static const char *c_trace(Arena *arena, const Yaml *row, const char *newest) {
    Str last = str_from(yaml_text(row, "torch"));
    Str first = str_split(&last, '-');
    return format(arena, "{%s, %s, %s}", c_string(arena, yaml_text(row, "op")),
                  c_release(arena, row, first),
                  str_equals(last, str_from(newest)) ? "UINT32_MAX" : c_release(arena, row, last));
}

static const char *c_form(Arena *arena, const Yaml *row) {
    const char *gives = yaml_text(row, "gives");
    bool is_tuple = is_digit(*gives);
    return format(arena, "{GIVES_%s, %s, %s, %s, %s}",
                  is_tuple ? "TUPLE" : c_constant(arena, gives), is_tuple ? gives : "0",
                  c_string(arena, yaml_optional_text(row, "op")),
                  c_string(arena, yaml_optional_text(row, "inputs")),
                  c_string(arena, yaml_optional_text(row, "takes")));
}

static void add_callable(Output *out, const Yaml *forms, const Yaml *traces, const char *newest) {
    Buf *source = &out->source;
    buf_printf(source, "    {%s, %s", c_string(out->arena, forms->key),
               traces ? "(const Trace[]){" : "NULL");
    for (uint32_t i = 0; traces && i < traces->children.count; i++)
        buf_printf(source, "%s, ", c_trace(out->arena, traces->children.items[i], newest));
    buf_printf(source, "%s, %u, (const CallForm[]){", traces ? "}" : "",
               traces ? traces->children.count : 0);
    for (uint32_t i = 0; i < forms->children.count; i++)
        buf_printf(source, "\n        %s,", c_form(out->arena, forms->children.items[i]));
    buf_printf(source, "}, %u},\n", forms->children.count);
}

static void compile_callables(Output *out) {
    const char *newest = vec_last(entries_of(out, "python-releases")->children)->key;
    const Yaml *traces = entries_of(out, "python-traces");
    const Yaml *forms = entries_of(out, "python-forms");
    buf_printf(&out->header, "enum { CALLABLE_COUNT = %u };\n", forms->children.count);
    buf_puts(&out->source, "const Callable callables[] = {\n");
    for (uint32_t i = 0; i < forms->children.count; i++) {
        const Yaml *entry = forms->children.items[i];
        if (i && strcmp(forms->children.items[i - 1]->key, entry->key) > 0)
            yaml_fail(entry, "out of order, which breaks the binary search", entry->key);
        add_callable(out, entry, yaml_find(traces, entry->key), newest);
    }
    buf_puts(&out->source, "};\n\n");
}

static void compile_moved_names(Output *out) {
    Arena *arena = out->arena;
    const Yaml *moved = entries_of(out, "transformers-caches");
    buf_printf(&out->header, "enum { MOVED_NAME_COUNT = %u };\n", moved->children.count);
    buf_puts(&out->source, "const MovedName moved_names[] = {\n");
    for (uint32_t i = 0; i < moved->children.count; i++) {
        const Yaml *entry = moved->children.items[i];
        buf_printf(&out->source, "    {%s, %s, %s, %s},\n", c_string(arena, entry->key),
                   c_string(arena, yaml_text(entry, "last")),
                   c_string(arena, yaml_text(entry, "first-without")),
                   c_string(arena, yaml_optional_text(entry, "new-module")));
    }
    buf_puts(&out->source, "};\n\n");
}

void compile_calls(Output *out) {
    buf_puts(&out->source, "#include \"rules/calls.h\"\n\n");
    compile_callables(out);
    compile_moved_names(out);
}
