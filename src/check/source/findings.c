// Placing findings in the source.
#include "check/source/source.h"

// In scripted code the arms of a branch all count, so their values do not tell which were certain.
Occasion occasion(const Machine *m) {
    return (Occasion){here(m), m->path.is_scripted ? is_unsure(m) : m->path.is_unsure,
                      m->path.guard, is_branched(m)};
}

const char *quote(Arena *arena, Str code) {
    enum { MOST_BYTES = 60 };
    return abbreviate(arena, str_trim(str_split(&code, '\n')), MOST_BYTES);
}

// In a chain of calls over several lines, the last one is what the finding is about.
static Str marked_code(const PyNode *node) {
    if (node->kind == PY_CALL && node->call.callee->kind == PY_ATTRIBUTE &&
        str_contains(node->call.callee->text, STR("\n")))
        return str_between(node->call.callee->attribute.name.data, str_end(node->text));
    bool is_block = node->kind >= PY_IF && node->kind <= PY_ERROR;
    Str text = node->text;
    return is_block ? str_trim(str_split(&text, '\n')) : text;
}

Finding *add_source_finding(Machine *m, Occasion when, Finding finding) {
    const Message *message = &messages[finding.message];
    if (when.guard == GUARD_EXPECTED || (when.guard && is_about(&finding, ABOUT_API)))
        return NULL;
    when.is_unsure |= when.is_branched;
    finding.is_proven &= !when.guard && !when.is_unsure && !finding.condition;
    if (when.guard && finding_level(&finding) == LEVEL_ERROR)
        finding.condition = when.guard <= GUARD_HANDLED ? phrases[PHRASE_EXCEPT_CLAUSE]
                                                        : phrases[PHRASE_VERSION_TEST];
    if (when.is_unsure && !finding.doubt)
        finding.doubt = DOUBT_UNREACHED;
    if (when.guard)
        finding.edits = (Edits){0};
    finding.site = site_of(when.at.source, marked_code(when.at.node));
    const PyNode *call = m->export ? m->export->call.node : NULL;
    const char *key = format(m->arena, "%p %p %d %d %s", (const void *)call,
                             (const void *)when.at.node, finding.message, finding_level(&finding),
                             fill_placeholders(m->arena, message->text, &finding.facts));
    if (!map_add(m->arena, &m->check->said, str_from(key)))
        return NULL;
    Finding *copy = arena_new(m->arena, Finding);
    *copy = finding;
    vec_push(m->arena, &m->check->findings, ((ExportFinding){copy, call}));
    return copy;
}
