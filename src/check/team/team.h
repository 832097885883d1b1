// A team's own rules, over the live nodes of an input's graphs.
#pragma once

#include "check/verdict.h"
#include "read/config/team.h"

// A finding that is reported under the team's id and level.
typedef struct {
    const Finding *finding;
    const Rule *rule;
} Breach;
typedef Vec(Breach) Breaches;

// After check_input, so that the exporter's passes have folded what they would.
Breaches check_team_rules(const Input *input, const Verdict *verdict, TeamRules team_rules);
