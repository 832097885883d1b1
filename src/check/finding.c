#include "check/finding.h"

Finding *add_finding(Findings *findings, MessageId message, Facts facts) {
    Finding *finding = arena_new(findings->arena, Finding);
    *finding = (Finding){.message = message, .facts = facts};
    vec_push(findings->arena, &findings->list, finding);
    return finding;
}

Level finding_level(const Finding *finding) {
    Level level = messages[finding->message].level;
    return level == LEVEL_ERROR && finding->doubt != DOUBT_NONE ? LEVEL_WARNING : level;
}
