// Reading the files in rules/. Every fault ends the build with its file and line.
#pragma once

#include "base/yaml.h"

// Also checks the file's `version`.
const Yaml *yaml_load(Arena *arena, const char *path);
_Noreturn void yaml_fail(const Yaml *node, const char *problem, const char *subject);

const Yaml *yaml_get(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_text(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_optional_text(const Yaml *mapping, const char *key);
int yaml_int(const Yaml *node, Str digits);
// Fails on a key that is not one of the space-separated `keys`.
void yaml_allow_keys(const Yaml *mapping, const char *keys);
// Returns the mapping, whose keys must be in the order that bsearch() needs.
const Yaml *yaml_sorted(const Yaml *mapping);
