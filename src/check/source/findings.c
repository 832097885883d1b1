// Placing findings, and deciding which of those inside a model hold.
#include "check/source/source.h"

Occasion occasion(const Machine *m) { return (Occasion){here(m), is_unsure(m), m->path.guard}; }

Site site_of(const Source *source, Str code) {
    Str text = file_text_of(source->file, code);
    return (Site){source, line_at(source, text.data), text};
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
    finding.is_proven &= !when.guard && !when.is_unsure && !finding.condition;
    if (when.guard && finding_level(&finding) == LEVEL_ERROR)
        finding.condition = when.guard == GUARD_HANDLED ? phrases[PHRASE_EXCEPT_CLAUSE]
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

Suspect *suspect(Machine *m, MessageId message, Facts facts, const Term *subject) {
    static const Flow unused;
    Suspect fresh = {occasion(m), {message, facts}};
    if (subject)
        fresh.subject = subject->flow ? subject->flow : &unused;
    if (m->path.is_hidden)
        fresh.subject = &unused;
    vec_push(m->arena, &m->export->suspects, fresh);
    return &vec_last(m->export->suspects);
}

void mark_used(Machine *m, const Term *term, Use use) {
    Vec(Flow *) pending = {0};
    Flow *root = depend(m, new_unknown(m), term)->flow;
    root->use = use;
    vec_push(m->arena, &pending, root);
    while (pending.count) {
        const Flow *flow = pending.items[--pending.count];
        Use passed = flow->is_loose ? USE_POSSIBLE : flow->use;
        for (uint32_t i = 0; i < flow->sources.count; i++) {
            Flow *source = flow->sources.items[i];
            if (source->use < passed) {
                source->use = passed;
                vec_push(m->arena, &pending, source);
            }
        }
    }
}

void confirm_suspects(Machine *m) {
    for (uint32_t i = 0; i < m->export->suspects.count; i++) {
        Suspect each = m->export->suspects.items[i];
        Use use = each.subject ? each.subject->use : USE_SURE;
        each.when.is_unsure |= use == USE_POSSIBLE;
        if (use != USE_NONE)
            add_source_finding(m, each.when, each.finding);
    }
}
