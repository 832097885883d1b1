// A team's own rules: schemas/team-rules.schema.json.
#pragma once

#include "ir/graph.h"
#include "read/config/yaml.h"
#include "rules/catalog.h"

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
