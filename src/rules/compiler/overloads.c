// The signatures of TorchScript's operators.
#include "rules/compiler/output.h"

static const char *c_overload(Arena *arena, const Yaml *row) {
    yaml_allow_keys(row, "signature added");
    const char *text = c_string(arena, yaml_text(row, "signature"));
    const char *added = yaml_optional_text(row, "added");
    if (!added)
        return format(arena, "{%s}", text);
    Strings releases = {0};
    for (Str rest = str_from(added); rest.size;)
        vec_push(arena, &releases, c_release(arena, row, str_split(&rest, ' ')));
    return format(arena, "{%s, (const Release[]){%s}, %u}", text,
                  join(arena, releases, releases.count), releases.count);
}

void compile_overloads(Output *out) {
    const Yaml *table = yaml_get(load_input(out, "tables/torchscript-signatures.yaml"), "entries");
    buf_printf(&out->header, "enum { OPERATOR_SIGNATURES_COUNT = %u };\n", table->children.count);
    buf_puts(&out->source, "#include \"rules/overloads.h\"\n\n");
    buf_puts(&out->source, "const OperatorSignatures operator_signatures[] = {\n");
    for (uint32_t i = 0; i < table->children.count; i++) {
        const Yaml *entry = table->children.items[i];
        if (i && strcmp(table->children.items[i - 1]->key, entry->key) > 0)
            yaml_fail(entry, "out of order, which breaks the binary search", entry->key);
        buf_printf(&out->source, "    {%s, (const OperatorSignature[]){",
                   c_string(out->arena, entry->key));
        for (uint32_t j = 0; j < entry->children.count; j++)
            buf_printf(&out->source, "\n        %s,",
                       c_overload(out->arena, entry->children.items[j]));
        buf_printf(&out->source, "}, %u},\n", entry->children.count);
    }
    buf_puts(&out->source, "};\n\n");
}
