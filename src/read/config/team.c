#include "read/config/config.h"

static bool is_kebab_case(const char *id) {
    return !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] && !is_digit(id[0]) &&
           id[0] != '-' && !ends_with(id, "-") && !strstr(id, "--");
}

// Several entries may share an id, so that one rule covers several dialects.
static const char *read_id(const YamlFile *file, const Yaml *node) {
    const char *id = yaml_string(file, node);
    const Rule *own = &rules[RULE_FORBIDDEN_OPERATOR];
    if (id && !is_kebab_case(id))
        yaml_problem(file, node, "an id is lower-case words joined by hyphens, as in npu-only");
    else if (id && find_rule(id) && find_rule(id) != own)
        yaml_problem(file, node, format(file->arena, "exportlint has a rule '%s' already", id));
    return id ? id : own->id;
}

static bool is_one_word(const char *name) {
    for (; *name; name++)
        if (*name <= ' ' || *name > '~' || *name == ',')
            return false;
    return true;
}

static void read_operators(const YamlFile *file, const Yaml *entry, TeamRule *rule) {
    const Yaml *allowed = yaml_find(entry, "allow-only");
    const Yaml *forbidden = yaml_find(entry, "forbid");
    const Yaml *list = allowed ? allowed : forbidden;
    if (!allowed == !forbidden)
        yaml_problem(file, entry, "a rule needs either 'forbid' or 'allow-only'");
    else if (list->kind != YAML_TEXT && !list->children.count)
        yaml_problem(file, list, format(file->arena, "%s names no operator", list->key));
    rule->allows = allowed;
    rule->operators = yaml_strings(file, list);
    for (uint32_t i = 0; i < rule->operators.count; i++) {
        const char **name = &rule->operators.items[i];
        if (!is_one_word(*name))
            yaml_problem(file, list, format(file->arena, "'%s' is not one operator's name", *name));
        if (!strstr(*name, "::"))
            *name = format(file->arena, "%s::%s", rule->dialect == DIALECT_ONNX ? "onnx" : "aten",
                           *name);
    }
}

// A folded block leaves line ends in the text.
static const char *read_prose(const YamlFile *file, const Yaml *node) {
    enum { MOST_BYTES = 480 }; // Two make a description, which GitHub limits to 1,024.
    const char *text = yaml_string(file, node);
    if (!text)
        return NULL;
    char *line = str_copy(file->arena, str_from(text));
    for (char *at = strchr(line, '\n'); at; at = strchr(at, '\n'))
        *at = ' ';
    return abbreviate(file->arena, str_from(printable(file->arena, str_from(line))), MOST_BYTES);
}

static void describe(Arena *arena, TeamRule *rule) {
    Facts any = {.op = "an operator"};
    const Rule *own = &rules[RULE_FORBIDDEN_OPERATOR];
    rule->rule.summary = fill_placeholders(arena, rule->message ? rule->message : "", &any);
    rule->rule.explanation =
        format(arena, "Your team's rule, at %s: %s.", rule->origin, rule->rule.summary);
    rule->rule.remedy = rule->help ? fill_placeholders(arena, rule->help, &any) : own->remedy;
}

static const TeamRule *read_rule(const YamlFile *file, const Yaml *entry) {
    static const Dialect dialects[] = {DIALECT_TORCHSCRIPT, DIALECT_PROGRAM, DIALECT_ONNX};
    yaml_entries(file, entry, "id level graph forbid allow-only message help");
    int level = yaml_choice(file, yaml_find(entry, "level"), "note warning error");
    int graph = yaml_choice(file, yaml_required(file, entry, "graph"), "torchscript program onnx");
    TeamRule *rule = arena_new(file->arena, TeamRule);
    rule->rule.id = read_id(file, yaml_find(entry, "id"));
    rule->rule.level = level < 0 ? LEVEL_ERROR : (Level)level;
    rule->dialect = dialects[graph < 0 ? 0 : graph];
    rule->message = read_prose(file, yaml_required(file, entry, "message"));
    rule->help = read_prose(file, yaml_find(entry, "help"));
    rule->origin =
        format(file->arena, "%s:%zu", printable(file->arena, str_from(file->path)), entry->line);
    read_operators(file, entry, rule);
    describe(file->arena, rule);
    return rule;
}

void read_team_rules(const YamlFile *file, TeamRules *team_rules) {
    const Yaml *root = yaml_read(file, "version rules");
    YamlNodes entries = yaml_items(file, root ? yaml_find(root, "rules") : NULL);
    for (uint32_t i = 0; i < entries.count; i++)
        vec_push(file->arena, team_rules, read_rule(file, entries.items[i]));
}
