// remedies/changes.yaml and remedies/faults.yaml. The recorder and the tests read the other keys.
#include "rules/compiler/compiler.h"

// "2.6-2.9", "2.6-" or "-2.9"
static const char *c_releases(Arena *arena, const Yaml *entry) {
    const char *range = yaml_optional_text(entry, "torch");
    Str last = str_from(range ? range : "-");
    Str first = str_split(&last, '-');
    return format(arena, "{%s, %s}", first.size ? c_release(arena, entry, first) : "0",
                  last.size ? c_release(arena, entry, last) : "UINT32_MAX");
}

static const char *c_text(Arena *arena, const Yaml *entry, const char *key) {
    return c_string(arena, yaml_optional_text(entry, key));
}

static const char *c_change(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "help mention why needs code call sample alters torch example");
    const Yaml *call = yaml_find(entry, "call");
    const char *dynamo = call ? yaml_optional_text(call, "dynamo") : NULL;
    const char *exporter = !dynamo                  ? "UNSPECIFIED"
                           : equals(dynamo, "true") ? "DYNAMO"
                                                    : "TORCHSCRIPT";
    bool is_by_hand = !call && !yaml_find(entry, "code");
    return format(arena, "{%s, %s, %s, %s, EXPORTER_%s, %d, %d}", c_string(arena, entry->key),
                  c_string(arena, yaml_text(entry, "help")), c_text(arena, entry, "mention"),
                  c_releases(arena, entry), exporter, yaml_find(entry, "sample") != NULL,
                  is_by_hand);
}

static const char *c_signs(Arena *arena, const Yaml *signs) {
    Buf rows = {.arena = arena};
    for (uint32_t i = 0; i < signs->children.count; i++) {
        const Yaml *sign = signs->children.items[i];
        yaml_allow_keys(sign, "op says through rule");
        buf_printf(&rows, "{%s, %s, %s, %s}, ", c_text(arena, sign, "op"),
                   c_text(arena, sign, "says"), c_text(arena, sign, "through"),
                   c_text(arena, sign, "rule"));
    }
    return format(arena, "(const FaultSign[]){%s}, %u", buf_text(&rows), signs->children.count);
}

static const char *c_fault(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(
        entry, "exporter torch signs only-if-tried cause advice changes install example advised");
    const char *exporter = yaml_optional_text(entry, "exporter");
    const Yaml *changes = yaml_find(entry, "changes");
    Buf names = {.arena = arena};
    for (uint32_t i = 0; changes && i < changes->children.count; i++) {
        buf_separate(&names, " ");
        buf_puts(&names, changes->children.items[i]->text);
    }
    return format(arena, "{%s, %s, %s, %s, %s, EXPORTER_%s, %s, %d}", c_string(arena, entry->key),
                  c_signs(arena, yaml_get(entry, "signs")), c_text(arena, entry, "cause"),
                  c_text(arena, entry, "advice"), c_string(arena, buf_text(&names)),
                  c_constant(arena, exporter ? exporter : "unspecified"), c_releases(arena, entry),
                  yaml_find(entry, "only-if-tried") != NULL);
}

void compile_remedies(Output *out) {
    compile_array(out, yaml_get(load_input(out, "remedies/changes.yaml"), "entries"),
                  "KnownChange known_changes", "KNOWN_CHANGE_COUNT", c_change);
    compile_array(out, yaml_get(load_input(out, "remedies/faults.yaml"), "entries"),
                  "KnownFault known_faults", "KNOWN_FAULT_COUNT", c_fault);
}
