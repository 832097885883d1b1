// What `explain` and `rules` print, and the help that SARIF carries.
#pragma once

#include "report/report.h"

// Ours, then the team's that the report holds.
void write_rule_list(Buf *out, const Report *report);
void write_rule_page(Buf *out, const Rule *rule);
const char *rule_markdown(Arena *arena, const Rule *rule);
