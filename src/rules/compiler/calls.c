// The tables of Python names.
#include "rules/compiler/compiler.h"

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
    const char *newest = vec_last(load_table(out, "python-releases")->children)->key;
    const Yaml *traces = load_table(out, "python-traces");
    const Yaml *forms = yaml_sorted(load_table(out, "python-forms"));
    buf_printf(&out->header, "enum { CALLABLE_COUNT = %u };\n", forms->children.count);
    buf_puts(&out->source, "const Callable callables[] = {\n");
    for (uint32_t i = 0; i < forms->children.count; i++) {
        const Yaml *entry = forms->children.items[i];
        add_callable(out, entry, yaml_find(traces, entry->key), newest);
    }
    buf_puts(&out->source, "};\n\n");
    define_index(out, "callables", forms->children);
}

static const char *c_moved_name(Arena *arena, const Yaml *entry) {
    return format(arena, "{%s, %s, %s, %s}", c_string(arena, entry->key),
                  c_string(arena, yaml_text(entry, "last")),
                  c_string(arena, yaml_text(entry, "first-without")),
                  c_string(arena, yaml_optional_text(entry, "new-module")));
}

void compile_calls(Output *out) {
    compile_callables(out);
    compile_array(out, load_table(out, "transformers-caches"), "MovedName moved_names",
                  "MOVED_NAME_COUNT", c_moved_name);
}
