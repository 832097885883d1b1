// PyTorch's Python interface: export-interface.yaml, python-names.yaml and substitutes.yaml.
#include "rules/compiler/compiler.h"

static const char *c_interface(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "positional keyword-only required opsets traits");
    Buf traits = {.arena = arena};
    for (Str rest = str_from(yaml_text(entry, "traits")); rest.size;)
        buf_printf(&traits, " | 1U << TRAIT_%s",
                   c_constant(arena, str_copy(arena, str_split(&rest, ' '))));
    return format(arena, "{%s, %s, %s, %d, %s, 0%s}", c_release(arena, entry, str_from(entry->key)),
                  c_string(arena, yaml_text(entry, "positional")),
                  c_string(arena, yaml_get(entry, "keyword-only")->text),
                  yaml_int(entry, str_from(yaml_text(entry, "required"))),
                  c_range(arena, entry, yaml_text(entry, "opsets"), "OPSET_OPEN"),
                  buf_text(&traits));
}

static const char *c_releases(Arena *arena, Pool *spans, const Yaml *entry) {
    Buf rows = {.arena = arena};
    uint32_t count = 0;
    for (Str rest = str_from(yaml_text(entry, "torch")); rest.size; count++) {
        Str last = str_split(&rest, ' '), first = str_split(&last, '-');
        buf_printf(&rows, "    {%s, %s},\n", c_release(arena, entry, first),
                   c_release(arena, entry, last));
    }
    return c_slice(spans, &rows, count);
}

static void compile_versioned_names(Output *out) {
    YamlNodes entries = yaml_sorted(load_table(out, "python-names"))->children;
    Buf rows = {.arena = out->arena};
    Pool spans = {rows};
    for (uint32_t i = 0; i < entries.count; i++)
        buf_printf(&rows, "    {%s, %s},\n", c_table_text(out, entries.items[i]->key),
                   c_releases(out->arena, &spans, entries.items[i]));
    buf_printf(&out->header, "enum { VERSIONED_NAME_COUNT = %u };\n", entries.count);
    define_array(out, "VersionedName versioned_names[]", &rows);
    define_index(out, "versioned_names", entries);
    define_array(out, "Span name_spans[]", &spans.rows);
}

static const char *c_substitute(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "substitute advice");
    return format(arena, "{%s, %s, %s}", c_string(arena, entry->key),
                  c_string(arena, yaml_optional_text(entry, "substitute")),
                  c_string(arena, yaml_text(entry, "advice")));
}

void compile_signatures(Output *out) {
    compile_versioned_names(out);
    const Yaml *substitutes =
        yaml_sorted(yaml_get(load_input(out, "remedies/substitutes.yaml"), "entries"));
    compile_array(out, substitutes, "Substitute substitutes", "SUBSTITUTE_COUNT", c_substitute);
    define_index(out, "substitutes", substitutes->children);
    compile_array(out, load_table(out, "export-interface"), "ExportInterface export_interfaces",
                  "EXPORT_INTERFACE_COUNT", c_interface);
}
