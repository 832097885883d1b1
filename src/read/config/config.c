#include "read/config/config.h"

#define SCOPE_KEYS "torch exporter opset runtime levels"

typedef struct {
    YamlFile file;
    const char *working_folder, *folder;
    Config *config;
} ConfigLoader;

const Rule *find_any_rule(Arena *arena, const Config *config, const char *id, const char **advice) {
    TeamRules team = config->team_rules;
    for (uint32_t i = 0; i < team.count; i++)
        if (equals(team.items[i]->rule.id, id))
            return &team.items[i]->rule;
    if (find_rule(id))
        return find_rule(id);
    Guess guess = {.word = id};
    for (size_t i = 0; i < RULE_COUNT + team.count; i++)
        consider(&guess, i < RULE_COUNT ? rules[i].id : team.items[i - RULE_COUNT]->rule.id);
    *advice = did_you_mean(arena, guess);
    return NULL;
}

static void read_choice(const YamlFile *file, const char *key, const Yaml *entry,
                        Choices *choices) {
    const char *text = yaml_string(file, entry);
    if (!text)
        return;
    const char *expected = equals(key, "torch")      ? parse_torch(text, &choices->setup)
                           : equals(key, "exporter") ? parse_exporter(text, &choices->setup)
                           : equals(key, "opset")
                               ? parse_opset(text, &choices->setup)
                               : parse_runtime(file->arena, text, &choices->runtimes);
    if (expected)
        yaml_problem(file, entry,
                     format(file->arena, "%s takes %s, not '%s'", key, expected, text));
}

static void read_levels(const ConfigLoader *l, const Yaml *map, Map *levels) {
    Arena *arena = l->file.arena;
    YamlNodes entries = yaml_entries(&l->file, map, NULL);
    for (uint32_t i = 0; i < entries.count; i++) {
        const Yaml *entry = entries.items[i];
        const char *advice = "";
        if (!find_any_rule(arena, l->config, entry->key, &advice))
            yaml_problem(&l->file, entry, format(arena, "unknown rule '%s'%s", entry->key, advice));
        int *level = arena_new(arena, int);
        *level = yaml_choice(&l->file, entry, "note warning error ignore");
        map_put(arena, levels, str_from(entry->key), level);
    }
}

static Patterns read_patterns(const ConfigLoader *l, const Yaml *list) {
    Strings patterns = yaml_strings(&l->file, list);
    for (uint32_t i = 0; i < patterns.count; i++)
        if (patterns.items[i][0] == '!')
            yaml_problem(&l->file, list, "a pattern cannot be negated with '!'");
    return (Patterns){l->folder, patterns};
}

static void read_scope(const ConfigLoader *l, const Yaml *map, const Yaml *paths) {
    static const char *const keys[] = {"torch", "exporter", "opset"};
    ConfigScope scope = {.paths = read_patterns(l, paths)};
    for (size_t i = 0; i < countof(keys); i++)
        read_choice(&l->file, keys[i], yaml_find(map, keys[i]), &scope.choices);
    const Yaml *runtime = yaml_find(map, "runtime");
    if (!runtime || runtime->kind != YAML_LIST)
        read_choice(&l->file, "runtime", runtime, &scope.choices);
    else
        for (uint32_t i = 0; i < runtime->children.count; i++)
            read_choice(&l->file, "runtime", runtime->children.items[i], &scope.choices);
    read_levels(l, yaml_find(map, "levels"), &scope.levels);
    vec_push(l->file.arena, &l->config->scopes, scope);
}

static void read_overrides(const ConfigLoader *l, const Yaml *list) {
    YamlNodes overrides = yaml_items(&l->file, list);
    for (uint32_t i = 0; i < overrides.count; i++) {
        const Yaml *override = overrides.items[i];
        yaml_entries(&l->file, override, "paths " SCOPE_KEYS);
        read_scope(l, override, yaml_required(&l->file, override, "paths"));
    }
}

static void read_path_maps(const ConfigLoader *l, const Yaml *map) {
    YamlNodes entries = yaml_entries(&l->file, map, NULL);
    for (uint32_t i = 0; i < entries.count; i++) {
        const char *target = yaml_string(&l->file, entries.items[i]);
        if (target)
            vec_push(
                l->file.arena, &l->config->maps,
                ((PathMap){entries.items[i]->key, path_join(l->file.arena, l->folder, target)}));
    }
}

static void read_rule_files(const ConfigLoader *l, const Yaml *list) {
    Arena *arena = l->file.arena;
    Strings names = yaml_strings(&l->file, list);
    Map seen = {0};
    for (uint32_t i = 0; i < names.count; i++) {
        const char *path = path_join(arena, l->folder, names.items[i]);
        YamlFile file = {arena, shown_path(arena, l->working_folder, path), l->file.problems};
        vec_push(arena, &l->config->team_rule_files, path);
        if (!is_regular_file(path))
            yaml_problem(&l->file, list, format(arena, "there is no file %s", file.path));
        else if (map_add(arena, &seen, str_from(path)))
            read_team_rules(&file, &l->config->team_rules);
    }
}

const Config *read_config(Arena *arena, const char *working_folder, const char *path) {
    Config *config = arena_new(arena, Config);
    config->path = shown_path(arena, working_folder, path);
    ConfigLoader l = {{arena, config->path, &config->problems},
                      working_folder,
                      path_parent(arena, path_join(arena, working_folder, path)),
                      config};
    const Yaml *root = yaml_read(
        &l.file, "version " SCOPE_KEYS " exclude path-maps exported-classes team-rules overrides");
    if (!root)
        return config;
    read_rule_files(&l, yaml_find(root, "team-rules")); // First, since levels may name them.
    read_scope(&l, root, NULL);
    read_overrides(&l, yaml_find(root, "overrides"));
    read_path_maps(&l, yaml_find(root, "path-maps"));
    config->excludes = read_patterns(&l, yaml_find(root, "exclude"));
    const Yaml *classes = yaml_find(root, "exported-classes");
    config->exported_classes = yaml_strings(&l.file, classes);
    for (uint32_t i = 0; i < config->exported_classes.count; i++) {
        const Yaml *entry = i < classes->children.count ? classes->children.items[i] : classes;
        vec_push(arena, &config->exported_class_lines, (uint32_t)entry->line);
    }
    return config;
}

Choices choices_for(const Config *config, const char *path) {
    Choices chosen = {0};
    for (uint32_t i = 0; i < config->scopes.count; i++) {
        Choices choices = config->scopes.items[i].choices;
        if (i > 0 && !covers_path(config->scopes.items[i].paths, path))
            continue;
        Setup setup = setup_or(choices.setup, chosen.setup);
        chosen = choices.runtimes.count ? choices : chosen;
        chosen.setup = setup;
    }
    return chosen;
}

int configured_level(const Config *config, const char *rule, const char *path,
                     const char *input_path) {
    for (uint32_t i = config->scopes.count; i-- > 0;) {
        const ConfigScope *scope = &config->scopes.items[i];
        const int *level = map_get(&scope->levels, str_from(rule));
        if (level &&
            (i == 0 || covers_path(scope->paths, path) || covers_path(scope->paths, input_path)))
            return *level;
    }
    return LEVEL_UNSET;
}
