// YAML files as trees. Every fault ends the build with its file and line.
#pragma once

#include "base/buf.h"

typedef struct Yaml Yaml;
struct Yaml {
    const char *path;
    size_t line;
    const char *key;  // In its mapping, or NULL.
    const char *text; // NULL unless it is a scalar.
    Vec(const Yaml *) children;
};

// Also checks the file's `version`.
const Yaml *yaml_load(Arena *arena, const char *path);
_Noreturn void yaml_fail(const Yaml *node, const char *problem, const char *subject);

// NULL if absent.
const Yaml *yaml_find(const Yaml *mapping, const char *key);
const Yaml *yaml_get(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_text(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_optional_text(const Yaml *mapping, const char *key);
int yaml_int(const Yaml *node, Str digits);
// Fails on a key that is not one of the space-separated `keys`.
void yaml_allow_keys(const Yaml *mapping, const char *keys);
