// rules/tables/dynamo-*.yaml
#include "rules/compiler/compiler.h"

typedef struct {
    Output *out;
    Arena *arena;
    const Yaml *releases;
    Map failures; // Of Yaml, by overload.
    Pool *failure_rows;
} Tables;

static bool is_set(const Yaml *mapping, const char *key) {
    const char *text = yaml_optional_text(mapping, key);
    return text && equals(text, "true");
}

static const char *c_optional(Arena *arena, const Yaml *mapping, const char *key) {
    return c_string(arena, yaml_optional_text(mapping, key));
}

static const char *c_dynamo_release(const Tables *t, const Yaml *entry) {
    return format(t->arena, "{%s, %s, %d, %d, %d, %d}", c_optional(t->arena, entry, "onnxscript"),
                  c_release(t->arena, entry, str_from(entry->key)),
                  yaml_int(entry, str_from(yaml_text(entry, "default-opset"))),
                  yaml_int(entry, str_from(yaml_text(entry, "newest-opset"))),
                  is_set(entry, "lowers-opset"), is_set(entry, "refuses-newer-opset"));
}

static uint32_t release_index(const Tables *t, const Yaml *row, Str name) {
    for (uint32_t i = 0; i < t->releases->children.count; i++)
        if (str_equals(name, str_from(t->releases->children.items[i]->key)))
            return i;
    yaml_fail(row, "not a measured release", str_copy(t->arena, name));
}

// Designated initializers that give `value` to each release of a range such as "2.6-2.13".
static void add_for_releases(const Tables *t, Buf *out, const Yaml *row, Str range,
                             const char *value) {
    uint32_t first = release_index(t, row, str_split(&range, '-'));
    for (uint32_t i = first; i <= release_index(t, row, range); i++)
        buf_printf(out, "[%u] = %s, ", i, value);
}

uint32_t bits_of(const Yaml *row, Str numbers) {
    uint32_t bits = 0;
    while (numbers.size)
        bits |= 1U << (yaml_int(row, str_split(&numbers, ',')) & 31);
    return bits;
}

// standing := status ("lowest=" opset | "ignores=" numbers | "real-only" | "torchscript")*
static const char *c_standing(Arena *arena, const Yaml *row) {
    Str words = str_from(row->text);
    Buf fields = {.arena = arena};
    buf_printf(&fields, "{OVERLOAD_%s", c_constant(arena, str_copy(arena, str_split(&words, ' '))));
    while (words.size) {
        Str value = str_split(&words, ' ');
        Str key = str_split(&value, '=');
        if (str_equals(key, STR("lowest")))
            buf_printf(&fields, ", .lowest_opset = %d", yaml_int(row, value));
        else if (str_equals(key, STR("ignores")))
            buf_printf(&fields, ", .ignored = %u", bits_of(row, value));
        else if (is_one_of(key, "real-only torchscript"))
            buf_printf(&fields, ", .%s = 1", key.data[0] == 'r' ? "is_real_only" : "has_symbolic");
        else
            yaml_fail(row, "unknown word", str_copy(arena, key));
    }
    return format(arena, "%s}", buf_text(&fields));
}

const char *c_conditions(Arena *arena, const Yaml *mapping) {
    Buf rows = {.arena = arena};
    for (uint32_t i = 0; mapping && i < mapping->children.count; i++)
        buf_printf(&rows, "{%s, %s}, ", c_string(arena, mapping->children.items[i]->key),
                   c_string(arena, mapping->children.items[i]->text));
    return format(arena, "(const Condition[]){%s{0}}", buf_text(&rows));
}

static const char *c_failure(Arena *arena, const Yaml *row) {
    yaml_allow_keys(
        row, "torch opsets cause culprit when sure-if otherwise untried outputs thin torchscript");
    const char *untried = yaml_optional_text(row, "untried");
    const char *outputs = yaml_optional_text(row, "outputs");
    return format(arena, "{%s, CAUSE_%s, %s, %s, %s, %s, %s, %u, %d, %d}", c_span(arena, row),
                  c_constant(arena, yaml_text(row, "cause")), c_optional(arena, row, "culprit"),
                  c_conditions(arena, yaml_find(row, "when")),
                  c_conditions(arena, yaml_find(row, "sure-if")),
                  c_optional(arena, row, "otherwise"), c_string(arena, untried ? untried : ""),
                  bits_of(row, str_from(outputs ? outputs : "")), is_set(row, "thin"),
                  is_set(row, "torchscript"));
}

// The first row is the signature.
static const char *c_failures(const Tables *t, const Yaml *rows) {
    if (!rows || rows->children.count < 2)
        return "{0}, {0}";
    Buf text = {.arena = t->arena};
    for (uint32_t i = 1; i < rows->children.count; i++)
        buf_printf(&text, "    %s,\n", c_failure(t->arena, rows->children.items[i]));
    return format(t->arena, "%s, %s",
                  c_table_text(t->out, yaml_get(rows->children.items[0], "signature")->text),
                  c_slice(t->failure_rows, &text, rows->children.count - 1));
}

static const char *c_overload(const Tables *t, const Yaml *entry) {
    Arena *arena = t->arena;
    Buf standings = {.arena = arena};
    for (uint32_t i = 0; i < entry->children.count; i++) {
        const Yaml *row = entry->children.items[i];
        if (is_digit(row->key[0]))
            add_for_releases(t, &standings, row, str_from(row->key), c_standing(arena, row));
    }
    return format(arena, "{%s, {%s}, %s, %s, %s}", c_table_text(t->out, entry->key),
                  standings.size ? buf_text(&standings) : "{0}",
                  c_table_text(t->out, yaml_optional_text(entry, "writes")),
                  c_table_text(t->out, yaml_optional_text(entry, "twin")),
                  c_failures(t, map_get(&t->failures, str_from(entry->key))));
}

static const char *c_dynamo_rewrite(const Tables *t, const Yaml *entry) {
    Buf releases = {.arena = t->arena};
    for (Str ranges = str_from(yaml_text(entry, "torch")); ranges.size;)
        add_for_releases(t, &releases, entry, str_split(&ranges, ' '), "true");
    return format(t->arena, "{%s, {%s}}", c_string(t->arena, entry->key), buf_text(&releases));
}

static void write_array(Output *out, const Tables *t, const Yaml *entries, const char *array,
                        const char *count, const char *(*c_entry)(const Tables *, const Yaml *)) {
    buf_printf(&out->header, "enum { %s = %u };\n", count, entries->children.count);
    buf_printf(&out->source, "const %s[] = {\n", array);
    for (uint32_t i = 0; i < entries->children.count; i++)
        buf_printf(&out->source, "    %s,\n", c_entry(t, entries->children.items[i]));
    buf_puts(&out->source, "};\n\n");
}

void compile_dynamo(Output *out) {
    Pool failure_rows = {{.arena = out->arena}};
    Tables t = {out, out->arena, load_table(out, "dynamo-releases"), .failure_rows = &failure_rows};
    const Yaml *failures = load_table(out, "dynamo-failures");
    const Yaml *operators = yaml_sorted(load_table(out, "dynamo-operators"));
    for (uint32_t i = 0; i < failures->children.count; i++)
        map_put(t.arena, &t.failures, str_from(failures->children.items[i]->key),
                (void *)failures->children.items[i]);
    write_array(out, &t, t.releases, "DynamoRelease dynamo_releases", "DYNAMO_RELEASE_COUNT",
                c_dynamo_release);
    write_array(out, &t, operators, "Overload overloads", "OVERLOAD_COUNT", c_overload);
    define_index(out, "overloads", operators->children);
    define_array(out, "DynamoFailure dynamo_failures[]", &failure_rows.rows);
    write_array(out, &t, load_table(out, "dynamo-rewrites"), "DynamoRewrite dynamo_rewrites",
                "DYNAMO_REWRITE_COUNT", c_dynamo_rewrite);
}
