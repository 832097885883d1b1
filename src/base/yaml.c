// From libyaml's events to a tree. Its own loader sets no bound on depth.
#include "base/base.h"

#include <yaml.h>

#define STAR_ADVICE "; a pattern that starts with * needs quotes"

typedef struct {
    Arena *arena;
    const char *path;
    Str bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    Map anchors;
    size_t aliases;
    YamlError error; // The first.
} YamlReader;

static void fail_at(YamlReader *r, size_t line, const char *text) {
    if (!r->error.text)
        r->error = (YamlError){line, text};
}

// libyaml's own words do not name the two commonest causes.
static const char *syntax_advice(const YamlReader *r) {
    Str rest = r->bytes;
    for (size_t line = 0; line < r->parser.problem_mark.line; line++)
        str_split(&rest, '\n');
    if (r->parser.context && strstr(r->parser.context, "alias"))
        return STAR_ADVICE;
    return str_starts_with(rest, STR("\t")) ? "; indent with spaces, not tabs" : "";
}

static yaml_event_type_t next_event(YamlReader *r) {
    yaml_event_delete(&r->event);
    if (!r->error.text && !yaml_parser_parse(&r->parser, &r->event))
        fail_at(r, r->parser.problem_mark.line + 1,
                format(r->arena, "this is not YAML: %s%s",
                       r->parser.problem ? r->parser.problem : "out of memory", syntax_advice(r)));
    return r->event.type;
}

static void read_scalar(YamlReader *r, Yaml *node) {
    Str text = {(const char *)r->event.data.scalar.value, r->event.data.scalar.length};
    bool is_null = r->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   (!text.size || is_one_of(text, "~ null Null NULL"));
    node->kind = is_null ? YAML_NOTHING : YAML_TEXT;
    node->text = str_copy(r->arena, str_trim(text));
}

static void read_alias(YamlReader *r, Yaml *node) {
    const char *name = (const char *)r->event.data.alias.anchor;
    const Yaml *target = map_get(&r->anchors, str_from(name));
    if (!target)
        fail_at(r, node->line, format(r->arena, "there is no anchor &%s" STAR_ADVICE, name));
    else if (++r->aliases > LIMIT_YAML_ALIASES)
        fail_at(r, node->line, "there are too many aliases");
    else
        *node =
            (Yaml){target->kind, r->path, node->line, node->key, target->text, target->children};
}

static const Yaml *read_node(YamlReader *r, const char *key, int depth);

static void read_list(YamlReader *r, Yaml *list, int depth) {
    list->kind = YAML_LIST;
    while (next_event(r) != YAML_SEQUENCE_END_EVENT && !r->error.text)
        vec_push(r->arena, &list->children, read_node(r, list->key, depth + 1));
}

static void read_map(YamlReader *r, Yaml *map, int depth) {
    Arena *arena = r->arena;
    Map keys = {0};
    map->kind = YAML_MAP;
    while (next_event(r) != YAML_MAPPING_END_EVENT && !r->error.text) {
        const Yaml *key = read_node(r, "a key", depth + 1);
        if (key->kind != YAML_TEXT)
            fail_at(r, key->line, "a key must be text");
        else if (!map_add(arena, &keys, str_from(key->text)))
            fail_at(r, key->line, format(arena, "'%s' is given twice", key->text));
        next_event(r);
        Yaml *value = arena_new(arena, Yaml);
        *value = *read_node(r, key->text ? key->text : "", depth + 1);
        value->line = key->line;
        vec_push(arena, &map->children, value);
    }
}

static const yaml_char_t *anchor_of(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.anchor;
    return event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor : NULL;
}

// The current event starts it.
static const Yaml *read_node(YamlReader *r, const char *key, int depth) {
    Arena *arena = r->arena;
    Yaml *node = arena_new(arena, Yaml);
    *node = (Yaml){.path = r->path, .line = r->event.start_mark.line + 1, .key = key};
    const char *anchor = (const char *)anchor_of(&r->event);
    anchor = anchor ? str_copy(arena, str_from(anchor)) : NULL;
    if (depth > LIMIT_YAML_NESTING)
        fail_at(r, node->line, "this is nested too deeply");
    else if (r->event.type == YAML_SCALAR_EVENT)
        read_scalar(r, node);
    else if (r->event.type == YAML_ALIAS_EVENT)
        read_alias(r, node);
    else if (r->event.type == YAML_SEQUENCE_START_EVENT)
        read_list(r, node, depth);
    else if (r->event.type == YAML_MAPPING_START_EVENT)
        read_map(r, node, depth);
    if (anchor)
        map_put(arena, &r->anchors, str_from(anchor), node);
    return node;
}

// stream-start [document-start node document-end] stream-end
const Yaml *yaml_parse(Arena *arena, const char *path, Str bytes, YamlError *error) {
    YamlReader r = {arena, path, bytes};
    if (!yaml_parser_initialize(&r.parser))
        out_of_memory();
    yaml_parser_set_input_string(&r.parser, (const yaml_char_t *)bytes.data, bytes.size);
    next_event(&r);
    bool has_document = next_event(&r) == YAML_DOCUMENT_START_EVENT;
    next_event(&r);
    const Yaml *root = read_node(&r, "the file", 0);
    next_event(&r);
    if (has_document && next_event(&r) != YAML_STREAM_END_EVENT)
        fail_at(&r, r.event.start_mark.line + 1, "there may be only one document");
    yaml_event_delete(&r.event);
    yaml_parser_delete(&r.parser);
    *error = r.error;
    return r.error.text ? NULL : root;
}

const Yaml *yaml_find(const Yaml *map, const char *key) {
    for (uint32_t i = 0; map->kind == YAML_MAP && i < map->children.count; i++)
        if (equals(map->children.items[i]->key, key))
            return map->children.items[i];
    return NULL;
}
