// Reading a user's YAML file, with checks of its shape that say where it is wrong.
#pragma once

#include "base/yaml.h"

enum {
    LIMIT_CONFIG_KIB = 1024, // An allow-list of every operator takes 60.
    LIMIT_CONFIG_PROBLEMS = 20,
};

typedef struct {
    Arena *arena;
    const char *path;  // As messages show it.
    Strings *problems; // "PATH:LINE: what is wrong"
} YamlFile;

// The file's mapping, whose `version` is 1 and whose keys are among the space-separated `keys`.
// NULL if it has a problem that leaves nothing to read.
const Yaml *yaml_read(const YamlFile *file, const char *keys);
void yaml_problem(const YamlFile *file, const Yaml *node, const char *text);

// These take NULL for an absent node. Each notes a problem if the shape is another.
// A NULL `keys` allows any.
YamlNodes yaml_entries(const YamlFile *file, const Yaml *map, const char *keys);
YamlNodes yaml_items(const YamlFile *file, const Yaml *list);
Strings yaml_strings(const YamlFile *file, const Yaml *list);
const char *yaml_string(const YamlFile *file, const Yaml *node);
// Which of the space-separated `words` it is, or -1.
int yaml_choice(const YamlFile *file, const Yaml *node, const char *words);

// Notes a problem, and returns NULL, if the key is absent.
const Yaml *yaml_required(const YamlFile *file, const Yaml *map, const char *key);
