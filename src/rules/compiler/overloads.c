// The signatures of TorchScript's operators.
#include "rules/compiler/compiler.h"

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

static const char *c_signatures(Arena *arena, const Yaml *entry) {
    Buf rows = {.arena = arena};
    for (uint32_t i = 0; i < entry->children.count; i++)
        buf_printf(&rows, "\n        %s,", c_overload(arena, entry->children.items[i]));
    return format(arena, "{%s, (const OperatorSignature[]){%s}, %u}", c_string(arena, entry->key),
                  buf_text(&rows), entry->children.count);
}

void compile_overloads(Output *out) {
    compile_array(out, yaml_sorted(load_table(out, "torchscript-signatures")),
                  "OperatorSignatures operator_signatures", "OPERATOR_SIGNATURES_COUNT",
                  c_signatures);
}
