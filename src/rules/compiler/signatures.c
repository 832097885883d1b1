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

static const char *c_versioned_name(Arena *arena, const Yaml *entry) {
    Buf spans = {.arena = arena};
    uint32_t count = 0;
    for (Str rest = str_from(yaml_text(entry, "torch")); rest.size; count++) {
        Str last = str_split(&rest, ' '), first = str_split(&last, '-');
        buf_printf(&spans, "{%s, %s}, ", c_release(arena, entry, first),
                   c_release(arena, entry, last));
    }
    return format(arena, "{%s, {(const Span[]){%s}, %u}}", c_string(arena, entry->key),
                  buf_text(&spans), count);
}

static const char *c_substitute(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "substitute advice");
    return format(arena, "{%s, %s, %s}", c_string(arena, entry->key),
                  c_string(arena, yaml_optional_text(entry, "substitute")),
                  c_string(arena, yaml_text(entry, "advice")));
}

void compile_signatures(Output *out) {
    compile_array(out, yaml_sorted(load_table(out, "python-names")),
                  "VersionedName versioned_names", "VERSIONED_NAME_COUNT", c_versioned_name);
    compile_array(out,
                  yaml_sorted(yaml_get(load_input(out, "remedies/substitutes.yaml"), "entries")),
                  "Substitute substitutes", "SUBSTITUTE_COUNT", c_substitute);
    compile_array(out, load_table(out, "export-interface"), "ExportInterface export_interfaces",
                  "EXPORT_INTERFACE_COUNT", c_interface);
}
