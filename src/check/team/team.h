// A team's own rules, over the live nodes of an input's graphs.
#pragma once

#include "check/finding.h"
#include "read/config/team.h"
#include "read/input.h"

// A finding that is reported under the team's id and level.
typedef struct {
    const Finding *finding;
    const Rule *rule;
} Breach;
typedef Vec(Breach) Breaches;

// After check_input, so that the exporter's passes have folded what they would.
Breaches check_team_rules(Arena *arena, const Input *input, TeamRules team_rules);
