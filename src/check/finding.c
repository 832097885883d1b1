#include "check/check.h"

Site site_of(const Source *source, Str code) {
    Str text = file_text_of(source->file, code);
    return (Site){source, line_at(source, text.data), text};
}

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

Stack stack_of_finding(const Finding *finding) {
    return finding->node && !finding->stack.count ? finding->node->stack : finding->stack;
}

Finding *place_in_graph(Finding *finding, const Graph *graph, const Node *node) {
    if (finding) {
        finding->graph = graph;
        finding->node = node;
        finding->input_line = graph->input_line;
    }
    return finding;
}

bool has_error(const Findings *findings) {
    for (uint32_t i = 0; i < findings->list.count; i++)
        if (finding_level(findings->list.items[i]) == LEVEL_ERROR)
            return true;
    return false;
}
