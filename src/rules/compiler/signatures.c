// rules/tables/export-interface.yaml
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

void compile_signatures(Output *out) {
    compile_array(out, load_table(out, "export-interface"), "ExportInterface export_interfaces",
                  "EXPORT_INTERFACE_COUNT", c_interface);
}
