#include "rules/compiler/document.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

_Noreturn void yaml_fail(const Yaml *node, const char *problem, const char *subject) {
    fprintf(stderr, "%s:%zu: error: %s: %s\n", node->path, node->line, problem, subject);
    _Exit(1);
}

static Yaml *convert(Arena *arena, const char *path, yaml_document_t *document, int index);

static void convert_pair(Arena *arena, Yaml *mapping, yaml_document_t *document,
                         const yaml_node_pair_t *pair) {
    const char *key = convert(arena, mapping->path, document, pair->key)->text;
    Yaml *child = convert(arena, mapping->path, document, pair->value);
    if (!key || yaml_find(mapping, key))
        yaml_fail(child, "a key must be a scalar, and appear once", key ? key : "?");
    child->key = key;
    vec_push(arena, &mapping->children, child);
}

static Yaml *convert(Arena *arena, const char *path, yaml_document_t *document, int index) {
    const yaml_node_t *source = yaml_document_get_node(document, index);
    Yaml *node = arena_new(arena, Yaml);
    *node = (Yaml){.path = path, .line = source ? source->start_mark.line + 1 : 1};
    if (!source)
        yaml_fail(node, "cannot parse", "the file is empty");
    if (source->type == YAML_SCALAR_NODE) {
        Str text = {(const char *)source->data.scalar.value, source->data.scalar.length};
        node->text = str_copy(arena, str_trim(text));
    } else if (source->type == YAML_SEQUENCE_NODE) {
        const yaml_node_item_t *item = source->data.sequence.items.start;
        for (; item < source->data.sequence.items.top; item++)
            vec_push(arena, &node->children, convert(arena, path, document, *item));
    } else {
        const yaml_node_pair_t *pair = source->data.mapping.pairs.start;
        for (; pair < source->data.mapping.pairs.top; pair++)
            convert_pair(arena, node, document, pair);
    }
    return node;
}

const Yaml *yaml_load(Arena *arena, const char *path) {
    File file;
    int error = file_open(path, &file);
    if (error)
        yaml_fail(&(Yaml){.path = path, .line = 1}, "cannot read", strerror(error));
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser))
        out_of_memory();
    yaml_parser_set_input_string(&parser, (const yaml_char_t *)file.bytes.data, file.bytes.size);
    if (!yaml_parser_load(&parser, &document))
        yaml_fail(&(Yaml){.path = path, .line = parser.problem_mark.line + 1}, "cannot parse",
                  parser.problem);
    const Yaml *root = convert(arena, path, &document, 1);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    file_close(&file);
    if (!equals(yaml_text(root, "version"), "1"))
        yaml_fail(root, "unknown format version", yaml_text(root, "version"));
    return root;
}

const Yaml *yaml_find(const Yaml *mapping, const char *key) {
    for (uint32_t i = 0; i < mapping->children.count; i++)
        if (mapping->children.items[i]->key && equals(mapping->children.items[i]->key, key))
            return mapping->children.items[i];
    return NULL;
}

const Yaml *yaml_get(const Yaml *mapping, const char *key) {
    const Yaml *child = yaml_find(mapping, key);
    if (!child)
        yaml_fail(mapping, "missing key", key);
    return child;
}

const char *yaml_text(const Yaml *mapping, const char *key) {
    const Yaml *child = yaml_get(mapping, key);
    if (!child->text || !*child->text)
        yaml_fail(child, "expected text", key);
    return child->text;
}

const char *yaml_optional_text(const Yaml *mapping, const char *key) {
    return yaml_find(mapping, key) ? yaml_text(mapping, key) : NULL;
}

int yaml_int(const Yaml *node, Str digits) {
    int64_t number = 0;
    if (!str_to_int(digits, &number) || number < 0 || number > INT16_MAX)
        yaml_fail(node, "expected a small whole number", node->key ? node->key : "in this row");
    return (int)number;
}

void yaml_allow_keys(const Yaml *mapping, const char *keys) {
    for (uint32_t i = 0; i < mapping->children.count; i++) {
        const Yaml *child = mapping->children.items[i];
        if (!child->key || !is_one_of(str_from(child->key), keys))
            yaml_fail(child, "unknown key", child->key ? child->key : "(a list item)");
    }
}
