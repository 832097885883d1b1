// The measured releases and operators, and the rewrites.
#include "rules/compiler/compiler.h"

static const char *c_measured_release(Arena *arena, const Yaml *entry) {
    return format(arena, "{%s, %d, %d}", c_release(arena, entry, str_from(entry->key)),
                  yaml_int(entry, str_from(yaml_text(entry, "default-opset"))),
                  yaml_int(entry, str_from(yaml_text(entry, "newest-opset"))));
}

static const char *c_translation(Arena *arena, const Yaml *row) {
    const char *inputs = yaml_optional_text(row, "inputs");
    const Yaml *constant = yaml_find(row, "constant");
    Buf mask = {.arena = arena};
    for (uint32_t i = 0; constant && i < constant->children.count; i++)
        buf_printf(&mask, " | 1U << %s", constant->children.items[i]->text);
    return format(arena, "{%s, SUPPORT_%s, %s, 0%s}", c_span(arena, row),
                  c_constant(arena, yaml_text(row, "status")),
                  c_range(arena, row, inputs ? inputs : "0-", "UINT32_MAX"), buf_text(&mask));
}

static const char *c_operator(Arena *arena, const Yaml *entry) {
    Buf rows = {.arena = arena};
    for (uint32_t i = 0; i < entry->children.count; i++)
        buf_printf(&rows, "\n        %s,", c_translation(arena, entry->children.items[i]));
    return format(arena, "{%s, (const Translation[]){%s}, %u}", c_string(arena, entry->key),
                  buf_text(&rows), entry->children.count);
}

static const char *c_traits(Arena *arena, const Yaml *entry) {
    const Yaml *traits = yaml_get(entry, "traits");
    Buf mask = {.arena = arena};
    for (uint32_t i = 0; i < traits->children.count; i++) {
        buf_separate(&mask, " | ");
        buf_printf(&mask, "OPERATOR_%s", c_constant(arena, traits->children.items[i]->text));
    }
    return format(arena, "{%s, %s}", c_string(arena, entry->key), buf_text(&mask));
}

static const char *c_rewrite(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "operators original rewrite caveat opset tolerance arguments");
    return format(arena, "{%s, %s, %s, %s, %d, %s}", c_string(arena, yaml_text(entry, "operators")),
                  c_string(arena, yaml_text(entry, "original")),
                  c_string(arena, yaml_text(entry, "rewrite")),
                  c_string(arena, yaml_optional_text(entry, "caveat")),
                  yaml_int(entry, str_from(yaml_text(entry, "opset"))),
                  c_string(arena, yaml_optional_text(entry, "arguments")));
}

void compile_tables(Output *out) {
    compile_array(out, load_table(out, "torchscript-releases"), "MeasuredRelease measured_releases",
                  "MEASURED_RELEASE_COUNT", c_measured_release);
    const Yaml *operators = yaml_sorted(load_table(out, "torchscript-operators"));
    compile_array(out, operators, "Operator operators", "OPERATOR_COUNT", c_operator);
    define_index(out, "operators", operators->children);
    const Yaml *traits = yaml_sorted(load_table(out, "operator-traits"));
    compile_array(out, traits, "OperatorTraits operator_traits", "OPERATOR_TRAITS_COUNT", c_traits);
    define_index(out, "operator_traits", traits->children);
    compile_array(out, yaml_get(load_input(out, "remedies/rewrites.yaml"), "entries"),
                  "Rewrite rewrites", "REWRITE_COUNT", c_rewrite);
}
