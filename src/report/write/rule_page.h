// What `explain` and `rules` print, and the help that SARIF carries.
#pragma once

#include "base/buf.h"
#include "rules/catalog.h"

void write_rule_list(Buf *out);
void write_rule_page(Buf *out, const Rule *rule);
const char *rule_markdown(Arena *arena, const Rule *rule);
