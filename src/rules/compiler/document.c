#include "rules/compiler/compiler.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void yaml_fail(const Yaml *node, const char *problem, const char *subject) {
    fprintf(stderr, "%s:%zu: error: %s: %s\n", node->path, node->line, problem, subject);
    _Exit(1);
}

const Yaml *yaml_load(Arena *arena, const char *path) {
    File file;
    int error = file_open(path, &file);
    if (error)
        yaml_fail(&(Yaml){.path = path, .line = 1}, "cannot read", strerror(error));
    YamlError syntax = {0};
    const Yaml *root = yaml_parse(arena, path, file.bytes, &syntax);
    file_close(&file);
    if (!root)
        yaml_fail(&(Yaml){.path = path, .line = syntax.line}, "cannot parse", syntax.text);
    if (!equals(yaml_text(root, "version"), "1"))
        yaml_fail(root, "unknown format version", yaml_text(root, "version"));
    return root;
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
        yaml_fail(node, "expected a small whole number", node->key);
    return (int)number;
}

void yaml_allow_keys(const Yaml *mapping, const char *keys) {
    for (uint32_t i = 0; i < mapping->children.count; i++) {
        const Yaml *child = mapping->children.items[i];
        if (mapping->kind != YAML_MAP)
            yaml_fail(mapping, "expected keys", keys);
        if (!is_one_of(str_from(child->key), keys))
            yaml_fail(child, "unknown key", child->key);
    }
}

const Yaml *yaml_sorted(const Yaml *mapping) {
    for (uint32_t i = 1; i < mapping->children.count; i++) {
        const Yaml *entry = mapping->children.items[i];
        if (strcmp(mapping->children.items[i - 1]->key, entry->key) > 0)
            yaml_fail(entry, "out of order, which breaks the binary search", entry->key);
    }
    return mapping;
}
