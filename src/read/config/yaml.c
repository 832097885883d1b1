#include "read/config/config.h"

void yaml_problem(const YamlFile *file, const Yaml *node, const char *text) {
    enum { MOST_BYTES = 400 };
    if (file->problems->count < LIMIT_CONFIG_PROBLEMS)
        vec_push(file->arena, file->problems,
                 format(file->arena, "%s:%zu: %s", file->path, node->line,
                        abbreviate(file->arena, str_from(text), MOST_BYTES)));
}

// A key with no value stands for an empty list or mapping, as when its entries are commented out.
static bool has_kind(const YamlFile *file, const Yaml *node, YamlKind kind) {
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

YamlNodes yaml_entries(const YamlFile *file, const Yaml *map, const char *keys) {
    if (!has_kind(file, map, YAML_MAP))
        return (YamlNodes){0};
    for (uint32_t i = 0; keys && i < map->children.count; i++) {
        const Yaml *entry = map->children.items[i];
        if (!is_one_of(str_from(entry->key), keys))
            yaml_problem(file, entry,
                         format(file->arena, "unknown key '%s'%s", entry->key,
                                advice(file->arena, entry->key, keys)));
    }
    return map->children;
}

YamlNodes yaml_items(const YamlFile *file, const Yaml *list) {
    return has_kind(file, list, YAML_LIST) ? list->children : (YamlNodes){0};
}

const char *yaml_string(const YamlFile *file, const Yaml *node) {
    return has_kind(file, node, YAML_TEXT) ? node->text : NULL;
}

Strings yaml_strings(const YamlFile *file, const Yaml *list) {
    YamlNodes items = yaml_items(file, list);
    Strings strings = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const char *text = yaml_string(file, items.items[i]);
        if (text)
            vec_push(file->arena, &strings, text);
    }
    return strings;
}

int yaml_choice(const YamlFile *file, const Yaml *node, const char *words) {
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

const Yaml *yaml_required(const YamlFile *file, const Yaml *map, const char *key) {
    const Yaml *child = yaml_find(map, key);
    if (!child && map->kind != YAML_TEXT && map->kind != YAML_LIST) // Those are reported already.
        yaml_problem(file, map, format(file->arena, "this entry of %s needs '%s'", map->key, key));
    return child;
}

static const Yaml *parse_or_complain(const YamlFile *file, Str bytes) {
    YamlError error = {0};
    const Yaml *root = yaml_parse(file->arena, file->path, bytes, &error);
    if (!root)
        yaml_problem(file, &(Yaml){.line = error.line}, error.text);
    return root;
}

static const Yaml *read_file(const YamlFile *file) {
    File opened;
    int error = file_open(file->path, &opened);
    const char *cause = error                                         ? strerror(error)
                        : opened.bytes.size >> 10 >= LIMIT_CONFIG_KIB ? "it is over 1 MiB"
                                                                      : NULL;
    const Yaml *root = cause ? NULL : parse_or_complain(file, opened.bytes);
    if (cause)
        vec_push(file->arena, file->problems,
                 format(file->arena, "cannot read %s: %s", file->path, cause));
    file_close(&opened);
    return root;
}

const Yaml *yaml_read(const YamlFile *file, const char *keys) {
    const Yaml *root = read_file(file);
    if (!root)
        return NULL;
    const Yaml *version = yaml_find(root, "version");
    if (version && !(version->kind == YAML_TEXT && equals(version->text, "1"))) {
        yaml_problem(file, version, "this exportlint reads only `version: 1`");
        return NULL;
    }
    if (!version)
        yaml_problem(file, &(Yaml){.line = 1}, "the file needs the line `version: 1`");
    yaml_entries(file, root, keys);
    return root->kind == YAML_MAP ? root : NULL;
}
