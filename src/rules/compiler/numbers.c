// rules/tables/numbers-*.yaml
#include "rules/compiler/compiler.h"

static const char *c_fault(Arena *arena, const Yaml *row) {
    yaml_allow_keys(row, "torch opsets fault when usually otherwise outputs");
    const char *outputs = yaml_optional_text(row, "outputs");
    return format(arena, "{%s, FAULT_%s, %s, %s, %s, %u}", c_span(arena, row),
                  c_constant(arena, yaml_text(row, "fault")),
                  c_conditions(arena, yaml_find(row, "when")),
                  c_conditions(arena, yaml_find(row, "usually")),
                  c_string(arena, yaml_optional_text(row, "otherwise")),
                  bits_of(row, str_from(outputs ? outputs : "")));
}

// The first row is the signature.
static const char *c_faulty_overload(Arena *arena, const Yaml *entry) {
    if (entry->children.count < 2)
        yaml_fail(entry, "needs a signature and a fault", entry->key);
    const Yaml *head = entry->children.items[0];
    Buf faults = {.arena = arena};
    for (uint32_t i = 1; i < entry->children.count; i++)
        buf_printf(&faults, "\n        %s,", c_fault(arena, entry->children.items[i]));
    return format(arena, "{%s, %s, %s, (const TranslationFault[]){%s}, %u}",
                  c_string(arena, entry->key), c_string(arena, yaml_get(head, "signature")->text),
                  c_string(arena, yaml_optional_text(head, "kinds")), buf_text(&faults),
                  entry->children.count - 1);
}

static void compile_exporter(Output *out, const char *exporter) {
    Arena *arena = out->arena;
    const Yaml *releases = load_table(out, format(arena, "numbers-%s-releases", exporter));
    const Yaml *overloads = yaml_sorted(load_table(out, format(arena, "numbers-%s", exporter)));
    buf_printf(&out->source, "const FaultTable %s_faults = {(const Release[]){", exporter);
    for (uint32_t i = 0; i < releases->children.count; i++) {
        const Yaml *entry = releases->children.items[i];
        buf_printf(&out->source, "%s, ", c_release(arena, entry, str_from(entry->key)));
    }
    buf_printf(&out->source, "}, %u, {(const FaultyOverload[]){\n", releases->children.count);
    for (uint32_t i = 0; i < overloads->children.count; i++)
        buf_printf(&out->source, "    %s,\n",
                   c_faulty_overload(arena, overloads->children.items[i]));
    buf_printf(&out->source, "}, %u}};\n\n", overloads->children.count);
}

void compile_numbers(Output *out) {
    compile_exporter(out, "dynamo");
    compile_exporter(out, "torchscript");
}
