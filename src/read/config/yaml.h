// A user's YAML file as a tree, and checks of its shape that say where it is wrong.
#pragma once

#include "base/buf.h"

enum {
    LIMIT_CONFIG_KIB = 1024, // An allow-list of every operator takes 60.
    LIMIT_CONFIG_NESTING = 16,
    LIMIT_CONFIG_ALIASES = 100, // Each may repeat the whole file.
    LIMIT_CONFIG_PROBLEMS = 20,
};

typedef enum { YAML_NOTHING, YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode YamlNode;
typedef Vec(const YamlNode *) YamlNodes;
struct YamlNode {
    YamlKind kind;
    size_t line;
    const char *key;  // Its own, or that of the list that holds it. For messages, never NULL.
    const char *text; // Nothing is converted, so 2.10 is not 2.1.
    YamlNodes children;
};

typedef struct {
    Arena *arena;
    const char *path;  // As messages show it.
    Strings *problems; // "PATH:LINE: what is wrong"
} YamlFile;

// The file's mapping, whose `version` is 1 and whose keys are among the space-separated `keys`.
// NULL if it has a problem that leaves nothing to read.
const YamlNode *yaml_read(const YamlFile *file, const char *keys);
void yaml_problem(const YamlFile *file, const YamlNode *node, const char *text);

// These take NULL for an absent node. Each notes a problem if the shape is another.
// A NULL `keys` allows any.
YamlNodes yaml_entries(const YamlFile *file, const YamlNode *map, const char *keys);
YamlNodes yaml_items(const YamlFile *file, const YamlNode *list);
Strings yaml_strings(const YamlFile *file, const YamlNode *list);
const char *yaml_string(const YamlFile *file, const YamlNode *node);
// Which of the space-separated `words` it is, or -1.
int yaml_choice(const YamlFile *file, const YamlNode *node, const char *words);

// NULL if absent.
const YamlNode *yaml_child(const YamlNode *map, const char *key);
const YamlNode *yaml_required(const YamlFile *file, const YamlNode *map, const char *key);
