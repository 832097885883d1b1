// The signatures of TorchScript's operators.
#include "rules/compiler/compiler.h"

static const char *c_added(Arena *arena, Pool *releases, const Yaml *row) {
    const char *added = yaml_optional_text(row, "added");
    Buf rows = {.arena = arena};
    uint32_t count = 0;
    for (Str rest = str_from(added ? added : ""); rest.size; count++)
        buf_printf(&rows, "    %s,\n", c_release(arena, row, str_split(&rest, ' ')));
    return c_slice(releases, &rows, count);
}

static const char *c_overloads(Output *out, Pool *signatures, Pool *releases, const Yaml *entry) {
    Buf rows = {.arena = out->arena};
    for (uint32_t i = 0; i < entry->children.count; i++) {
        const Yaml *row = entry->children.items[i];
        yaml_allow_keys(row, "signature added");
        buf_printf(&rows, "    {%s, %s},\n", c_table_text(out, yaml_text(row, "signature")),
                   c_added(out->arena, releases, row));
    }
    return c_slice(signatures, &rows, entry->children.count);
}

void compile_overloads(Output *out) {
    YamlNodes entries = yaml_sorted(load_table(out, "torchscript-signatures"))->children;
    Buf rows = {.arena = out->arena};
    Pool signatures = {rows}, releases = {rows};
    for (uint32_t i = 0; i < entries.count; i++)
        buf_printf(&rows, "    {%s, %s},\n", c_table_text(out, entries.items[i]->key),
                   c_overloads(out, &signatures, &releases, entries.items[i]));
    buf_printf(&out->header, "enum { OPERATOR_SIGNATURES_COUNT = %u };\n", entries.count);
    define_array(out, "OperatorSignatures operator_signatures[]", &rows);
    define_index(out, "operator_signatures", entries);
    define_array(out, "OperatorSignature overload_signatures[]", &signatures.rows);
    define_array(out, "Release parameter_releases[]", &releases.rows);
}
