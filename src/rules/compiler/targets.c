// rules/tables/targets, whose notation docs/contributing/targets.md describes.
#include "rules/compiler/compiler.h"

typedef struct {
    Output *out;
    Arena *arena;
    Buf text, limits, releases;
    Map offsets;
    uint32_t text_size, limit_count, release_count;
} TargetCompiler;

// Its offset in `runtime_text`, which holds equal texts once.
static uint32_t intern(TargetCompiler *c, const char *text) {
    uint32_t *offset = map_get(&c->offsets, str_from(text));
    if (!offset) {
        offset = arena_new(c->arena, uint32_t);
        *offset = c->text_size;
        c->text_size += (uint32_t)strlen(text) + 1;
        buf_printf(&c->text, "    %s \"\\0\"\n", c_string(c->arena, text));
        map_put(c->arena, &c->offsets, str_from(text), offset);
    }
    return *offset;
}

// "mode=linear cubic;X.rank=5"
static const char *conditions_text(Arena *arena, const Yaml *mapping) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; mapping && i < mapping->children.count; i++) {
        const Yaml *condition = mapping->children.items[i];
        buf_separate(&text, ";");
        buf_printf(&text, "%s=%s", condition->key, yaml_text(mapping, condition->key));
    }
    return buf_text(&text);
}

static void compile_limit(TargetCompiler *c, const char *op, const Yaml *row) {
    yaml_allow_keys(row, "releases outcome when unless thin");
    Str last = str_from(yaml_text(row, "releases"));
    Str first = str_split(&last, '-');
    uint32_t name = intern(c, op);
    uint32_t when = intern(c, conditions_text(c->arena, yaml_find(row, "when")));
    uint32_t unless = intern(c, conditions_text(c->arena, yaml_find(row, "unless")));
    buf_printf(&c->limits, "    {%u, %u, %u, %s, %s, NODE_%s, %d},\n", name, when, unless,
               c_release(c->arena, row, first), c_release(c->arena, row, last),
               c_constant(c->arena, yaml_text(row, "outcome")), yaml_find(row, "thin") != NULL);
    c->limit_count++;
}

static const Yaml *load_part(TargetCompiler *c, const Yaml *runtime, const char *part) {
    return load_table(c->out, format(c->arena, "targets/%s-%s", runtime->key, part));
}

static const char *c_limits(TargetCompiler *c, const Yaml *runtime) {
    const Yaml *entries = yaml_sorted(load_part(c, runtime, "limits"));
    uint32_t first = c->limit_count;
    for (uint32_t i = 0; i < entries->children.count; i++) {
        const Yaml *entry = entries->children.items[i];
        for (uint32_t j = 0; j < entry->children.count; j++)
            compile_limit(c, entry->key, entry->children.items[j]);
    }
    return format(c->arena, "{%u, %u}", first, c->limit_count - first);
}

static const char *c_releases(TargetCompiler *c, const Yaml *runtime) {
    const Yaml *entries = load_part(c, runtime, "releases");
    uint32_t first = c->release_count;
    for (uint32_t i = 0; i < entries->children.count; i++, c->release_count++) {
        const Yaml *row = entries->children.items[i];
        yaml_allow_keys(row, "build own-operators oldest-gpu-opset sorts-nodes");
        const char *own = yaml_optional_text(row, "own-operators");
        const char *opset = yaml_optional_text(row, "oldest-gpu-opset");
        uint32_t build = intern(c, yaml_text(row, "build"));
        buf_printf(&c->releases, "    {%s, %u, %u, %s, %d},\n",
                   c_release(c->arena, row, str_from(row->key)), build, intern(c, own ? own : ""),
                   opset ? opset : "0", yaml_find(row, "sorts-nodes") != NULL);
    }
    return format(c->arena, "{%u, %u}", first, entries->children.count);
}

static const char *c_runtime(TargetCompiler *c, const Yaml *entry) {
    yaml_allow_keys(entry, "title extension is");
    const Yaml *kinds = yaml_find(entry, "is");
    Buf mask = {.arena = c->arena};
    for (uint32_t i = 0; kinds && i < kinds->children.count; i++)
        buf_printf(&mask, " | RUNTIME_IS_%s", c_constant(c->arena, kinds->children.items[i]->text));
    return format(c->arena, "{%s, %s, %s, 0%s, %s, %s}", c_string(c->arena, entry->key),
                  c_string(c->arena, yaml_text(entry, "title")),
                  c_string(c->arena, yaml_optional_text(entry, "extension")), buf_text(&mask),
                  c_releases(c, entry), c_limits(c, entry));
}

static const char *c_rewrite(Arena *arena, const Yaml *entry) {
    yaml_allow_keys(entry, "operator when runtimes original rewrite where exporter");
    return format(arena, "{%s, %s, %s, %s, %s, %s}", c_string(arena, yaml_text(entry, "operator")),
                  c_string(arena, conditions_text(arena, yaml_find(entry, "when"))),
                  c_string(arena, yaml_text(entry, "runtimes")),
                  c_string(arena, yaml_text(entry, "original")),
                  c_string(arena, yaml_text(entry, "rewrite")),
                  c_string(arena, yaml_optional_text(entry, "where")));
}

void compile_targets(Output *out) {
    Buf empty = {.arena = out->arena};
    TargetCompiler c = {out, out->arena, empty, empty, empty};
    const Yaml *runtimes = load_table(out, "targets/runtimes");
    Buf rows = empty;
    for (uint32_t i = 0; i < runtimes->children.count; i++)
        buf_printf(&rows, "    %s,\n", c_runtime(&c, runtimes->children.items[i]));
    buf_printf(&out->header, "enum { RUNTIME_TABLE_COUNT = %u };\n", runtimes->children.count);
    buf_printf(&out->source,
               "const RuntimeTable runtime_tables[] = {\n%s};\n\n"
               "const TabledRelease tabled_releases[] = {\n%s};\n\n"
               "const NodeLimit node_limits[] = {\n%s};\n\n"
               "const char runtime_text[] =\n%s;\n\n",
               buf_text(&rows), buf_text(&c.releases), buf_text(&c.limits), buf_text(&c.text));
    compile_array(out, yaml_get(load_input(out, "remedies/targets.yaml"), "entries"),
                  "NodeRewrite node_rewrites", "NODE_REWRITE_COUNT", c_rewrite);
}
