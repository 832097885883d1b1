// A YAML document as a tree.
#pragma once

#include "base/buf.h"

enum {
    LIMIT_YAML_NESTING = 16,
    LIMIT_YAML_ALIASES = 100, // Each may repeat the whole file.
};

typedef enum { YAML_NOTHING, YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct Yaml Yaml;
typedef Vec(const Yaml *) YamlNodes;
struct Yaml {
    YamlKind kind;
    const char *path;
    size_t line;
    const char *key;  // Its own, or that of the list that holds it. For messages, never NULL.
    const char *text; // Of a scalar, else NULL. Nothing is converted, so 2.10 is not 2.1.
    YamlNodes children;
};

typedef struct {
    size_t line;
    const char *text;
} YamlError;

// `path` only labels the nodes. Returns NULL, and sets `error`, unless `bytes` are one document.
const Yaml *yaml_parse(Arena *arena, const char *path, Str bytes, YamlError *error);

// NULL if absent.
const Yaml *yaml_find(const Yaml *map, const char *key);
