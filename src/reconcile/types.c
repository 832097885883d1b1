#include "reconcile/reconcile.h"

static bool is_about_bfloat16(const Finding *finding) {
    const char *const types[] = {finding->facts.found, finding->facts.operand, finding->facts.op};
    for (size_t i = 0; i < countof(types); i++)
        if (finding->node && types[i] && strstr(types[i], "bfloat16"))
            return true;
    return false;
}

// The most severe one stands for all.
void merge_bfloat16_findings(Verdict *verdict, uint32_t first) {
    Findings *findings = &verdict->findings;
    Finding *kept = NULL;
    uint32_t end = findings->list.count;
    uint32_t merged = 0;
    findings->list.count = first;
    for (uint32_t i = first; i < end; i++) {
        Finding *finding = findings->list.items[i];
        if (!is_about_bfloat16(finding))
            findings->list.items[findings->list.count++] = finding;
        else if (merged++ == 0)
            kept = findings->list.items[findings->list.count++] = finding;
        else if (finding_level(finding) > finding_level(kept))
            *kept = *finding;
    }
    if (kept)
        vec_push(findings->arena, &kept->more_help,
                 phrase(findings->arena, PHRASE_LEAVE_BFLOAT16,
                        (Facts){.count = format_count(findings->arena, merged, "place")}));
}
