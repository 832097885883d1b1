// The configuration, a team's rules, and patterns of paths.
#pragma once

#include "rules/rules.h"

// pattern.c: patterns for paths, written as in .gitignore. One without a slash matches at any
// depth.

typedef struct {
    const char *folder; // Absolute. The patterns start there.
    Strings patterns;
} Patterns;

// `path` is absolute and normalized.
bool matches_path(Patterns patterns, const char *path);
// Also if a folder above it matches.
bool covers_path(Patterns patterns, const char *path);
// Whether the whole of a relative path matches, part by part.
bool glob_matches(Str glob, Str path);

// What .gitignore files, Git's other lists of excludes and .ignore files say. Each is read once.
// Start with `(Ignores){arena}`. Paths are absolute, with the links among their folders resolved.
typedef struct {
    Arena *arena;
    Map by_folder;
} Ignores;

// Of the path itself: a walk has tested the folders above it already.
bool is_ignored(Ignores *ignores, const char *path, bool names_folder);
// Whether a walk from `folder` would pass over `file`, which lies below it.
bool is_ignored_below(Ignores *ignores, const char *folder, const char *file);

// yaml.c: reading a user's YAML file, with checks of its shape that say where it is wrong.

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

// team.c: a team's own rules: schemas/team-rules.schema.json.

typedef struct {
    Rule rule; // It has no examples.
    Dialect dialect;
    bool allows;       // The operators are the only ones allowed, not those forbidden.
    Strings operators; // With their namespaces. They may hold * and ?.
    const char *message;
    const char *help;   // May be NULL.
    const char *origin; // "rules.yaml:12"
} TeamRule;
typedef Vec(const TeamRule *) TeamRules;

void read_team_rules(const YamlFile *file, TeamRules *team_rules);

// config.c: .exportlint.yaml: schemas/config.schema.json.

enum { LEVEL_IGNORED = LEVEL_ERROR + 1, LEVEL_UNSET };

// What may differ from path to path.
typedef struct {
    Setup setup;
    Runtimes runtimes;
} Choices;

typedef struct {
    Patterns paths; // None in the first scope, which holds everywhere.
    Choices choices;
    Map levels; // From a rule's id to an int: a Level, or LEVEL_IGNORED.
} ConfigScope;

// A zeroed Config changes nothing.
typedef struct {
    const char *path;        // As messages show it.
    Vec(ConfigScope) scopes; // The later ones win.
    Patterns excludes;
    PathMaps maps;
    Strings exported_classes;
    Vec(uint32_t) exported_class_lines; // One for each.
    Strings team_rule_files;            // Also those that are missing or broken.
    TeamRules team_rules;
    Strings problems; // With any, the rest is not to be used.
} Config;

const Config *read_config(Arena *arena, const char *working_folder, const char *path);

// Paths are absolute and normalized.
Choices choices_for(const Config *config, const char *path);
// For a result in the file at `path`, that came from `input_path`. May be LEVEL_UNSET.
int configured_level(const Config *config, const char *rule, const char *path,
                     const char *input_path);
// A rule of ours or of the team, or NULL. Then `advice` is set: "; did you mean ...?", or "".
const Rule *find_any_rule(Arena *arena, const Config *config, const char *id, const char **advice);

// guess.c: which name a mistyped word was meant to be.

// Start with `(Guess){.word = word}`.
typedef struct {
    const char *word;
    const char *best; // NULL if no name so far is near enough.
    size_t distance;
} Guess;

// `name` must outlive the guess.
void consider(Guess *guess, const char *name);
// "; did you mean 'name'?", or "".
const char *did_you_mean(Arena *arena, Guess guess);

// values.c: the values that the command line and the configuration both take.
// Each function returns what the text should have been, or NULL.

const char *parse_torch(const char *text, Setup *setup);
const char *parse_exporter(const char *text, Setup *setup);
const char *parse_opset(const char *text, Setup *setup);
// Adds it, unless the list has it.
const char *parse_runtime(Arena *arena, const char *text, Runtimes *runtimes);
