#include "check/check.h"

Finding *add_finding(Findings *findings, MessageId message, Facts facts) {
    Finding *finding = arena_new(findings->arena, Finding);
    *finding = (Finding){.message = message, .facts = facts};
    vec_push(findings->arena, &findings->list, finding);
    return finding;
}

Level finding_level(const Finding *finding) {
    if (finding->is_proven)
        return LEVEL_ERROR;
    Level level = messages[finding->message].level;
    return level == LEVEL_ERROR && (finding->doubt || finding->condition) ? LEVEL_WARNING : level;
}

bool has_error(const Findings *findings) {
    for (uint32_t i = 0; i < findings->list.count; i++)
        if (finding_level(findings->list.items[i]) == LEVEL_ERROR)
            return true;
    return false;
}
