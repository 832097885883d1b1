// .exportlint.yaml: schemas/config.schema.json.
#pragma once

#include "base/map.h"
#include "base/path.h"
#include "read/config/pattern.h"
#include "read/config/team.h"

enum { LEVEL_IGNORED = LEVEL_ERROR + 1, LEVEL_UNSET };

// What may differ from path to path.
typedef struct {
    Setup setup;
    bool names_runtime;
    Release runtime;
} Choices;

typedef struct {
    Patterns paths; // None in the first scope, which holds everywhere.
    Choices choices;
    Map levels; // From a rule's id to an int: a Level, or LEVEL_IGNORED.
} Scope;

// A zeroed Config changes nothing.
typedef struct {
    const char *path;  // As messages show it.
    Vec(Scope) scopes; // The later ones win.
    Patterns excludes;
    PathMaps maps;
    Strings exported_classes;
    Vec(uint32_t) exported_class_lines; // One for each.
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
