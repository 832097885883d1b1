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

const char *finding_text(Arena *arena, const Finding *finding) {
    enum { MOST_LISTED = 5 };
    Facts facts = finding->facts;
    if (finding->other_subjects.count) {
        Facts parts = {.subject = facts.subject,
                       .names = join(arena, finding->other_subjects, MOST_LISTED)};
        facts.subject = phrase(arena, PHRASE_SUBJECT_LIKE_OTHERS, parts);
    }
    return fill_placeholders(arena, messages[finding->message].text, &facts);
}

bool has_error(const Findings *findings) {
    for (uint32_t i = 0; i < findings->list.count; i++)
        if (finding_level(findings->list.items[i]) == LEVEL_ERROR)
            return true;
    return false;
}
