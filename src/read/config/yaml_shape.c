#include "base/unicode.h"
#include "read/config/guess.h"
#include "read/config/yaml.h"

void yaml_problem(const YamlFile *file, const YamlNode *node, const char *text) {
    enum { MOST_BYTES = 400 };
    if (file->problems->count < LIMIT_CONFIG_PROBLEMS)
        vec_push(file->arena, file->problems,
                 format(file->arena, "%s:%zu: %s", file->path, node->line,
                        abbreviate(file->arena, str_from(text), MOST_BYTES)));
}

// A key with no value stands for an empty list or mapping, as when its entries are commented out.
static bool has_kind(const YamlFile *file, const YamlNode *node, YamlKind kind) {
    static const char *const shapes[] = {
        [YAML_TEXT] = "one value", [YAML_LIST] = "a list", [YAML_MAP] = "`key: value` pairs"};
    if (!node || (node->kind == YAML_NOTHING && kind != YAML_TEXT))
        return false;
    bool fits = node->kind == kind && (kind != YAML_TEXT || *node->text);
    if (!fits)
        yaml_problem(file, node, format(file->arena, "%s takes %s here", node->key, shapes[kind]));
    return fits;
}

// "; did you mean ...?", or else all that there are.
static const char *advice(Arena *arena, const char *word, const char *words) {
    Guess guess = {.word = word};
    Strings all = {0};
    for (Str rest = str_from(words); rest.size;) {
        vec_push(arena, &all, str_copy(arena, str_split(&rest, ' ')));
        consider(&guess, vec_last(all));
    }
    return guess.best ? did_you_mean(arena, guess)
                      : format(arena, "; there are %s", join(arena, all, all.count));
}

YamlNodes yaml_entries(const YamlFile *file, const YamlNode *map, const char *keys) {
    if (!has_kind(file, map, YAML_MAP))
        return (YamlNodes){0};
    for (uint32_t i = 0; keys && i < map->children.count; i++) {
        const YamlNode *entry = map->children.items[i];
        if (!is_one_of(str_from(entry->key), keys))
            yaml_problem(file, entry,
                         format(file->arena, "unknown key '%s'%s", entry->key,
                                advice(file->arena, entry->key, keys)));
    }
    return map->children;
}

YamlNodes yaml_items(const YamlFile *file, const YamlNode *list) {
    return has_kind(file, list, YAML_LIST) ? list->children : (YamlNodes){0};
}

const char *yaml_string(const YamlFile *file, const YamlNode *node) {
    return has_kind(file, node, YAML_TEXT) ? node->text : NULL;
}

Strings yaml_strings(const YamlFile *file, const YamlNode *list) {
    YamlNodes items = yaml_items(file, list);
    Strings strings = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const char *text = yaml_string(file, items.items[i]);
        if (text)
            vec_push(file->arena, &strings, text);
    }
    return strings;
}

int yaml_choice(const YamlFile *file, const YamlNode *node, const char *words) {
    const char *text = yaml_string(file, node);
    if (!text)
        return -1;
    Str rest = str_from(words);
    for (int choice = 0; rest.size; choice++)
        if (str_equals(str_split(&rest, ' '), str_from(text)))
            return choice;
    yaml_problem(file, node,
                 format(file->arena, "%s cannot be '%s'%s", node->key, text,
                        advice(file->arena, text, words)));
    return -1;
}

const YamlNode *yaml_child(const YamlNode *map, const char *key) {
    for (uint32_t i = 0; map->kind == YAML_MAP && i < map->children.count; i++)
        if (equals(map->children.items[i]->key, key))
            return map->children.items[i];
    return NULL;
}

const YamlNode *yaml_required(const YamlFile *file, const YamlNode *map, const char *key) {
    const YamlNode *child = yaml_child(map, key);
    if (!child && map->kind != YAML_TEXT && map->kind != YAML_LIST) // Those are reported already.
        yaml_problem(file, map, format(file->arena, "this entry of %s needs '%s'", map->key, key));
    return child;
}
