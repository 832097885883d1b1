#include "reconcile/reconcile.h"

// Each is analysed with all that it imports, and weighed against every export.
enum { LIMIT_SCRIPTS = 8, LIMIT_WEIGHED_EXPORTS = 64 };
// How far below its first line a call may have an argument.
enum { LONGEST_CALL = 40 };

typedef struct {
    Verdict *verdict;
    const Record *record;
    const RunExport *runs;
    uint32_t recorded; // The findings before this one are the record's own.
    Map scripts;
    bool has_blind_spot; // Some of the code was never captured, so the run cannot speak for it.
    bool was_cut_short;  // The script has more exports than it got to.
} Merge;

// How many lines below the recorded finding the site is. Negative if it is above, or elsewhere.
static int64_t distance(const Merge *m, const Finding *recorded, Site site) {
    Site own = recorded->site;
    const Frame *frame = user_frame(m->verdict->project, stack_of_finding(recorded));
    if (!own.source && frame)
        own = (Site){look_up_recorded(m->verdict->project, frame->file)->source, frame->line};
    bool is_same_file = own.source && equals(own.source->path, site.source->path);
    return is_same_file ? (int64_t)site.line - own.line : -1;
}

static bool has_same_subject(const Finding *a, const Finding *b) {
    const char *left = a->facts.name ? a->facts.name : "";
    return a->message == b->message && equals(left, b->facts.name ? b->facts.name : "");
}

// The source knows the very argument, and how to mend it.
static bool lend_site(Merge *m, const Finding *read) {
    Finding *nearest = NULL;
    int64_t least = LONGEST_CALL;
    for (uint32_t i = 0; i < m->recorded; i++) {
        Finding *finding = finding_at(m->verdict, i);
        int64_t below = distance(m, finding, read->site);
        // An exception has a message of its own for what the source shows on the same line.
        bool is_mended = read->edits.count && below == 0 && rule_of(finding) == rule_of(read);
        bool is_same = has_same_subject(finding, read) || is_mended;
        if (is_same && below >= 0 && below < least && !finding->site.source) {
            nearest = finding;
            least = below;
        }
    }
    if (nearest) {
        nearest->site = read->site;
        nearest->edits = read->edits;
    }
    return nearest;
}

// A scripted graph gives no line for a dict or a tuple, so the locator would have to guess.
static bool lend_line(Merge *m, const Finding *read) {
    Finding *sole = NULL;
    for (uint32_t i = 0; i < m->recorded; i++) {
        Finding *finding = finding_at(m->verdict, i);
        if (rule_of(finding) != rule_of(read) || !finding->node || finding->site.source ||
            stack_of_finding(finding).count)
            continue;
        if (sole)
            return false;
        sole = finding;
    }
    if (sole)
        sole->site = read->site;
    return sole;
}

static bool is_on_line(const Merge *m, Stack stack, Site site) {
    return distance(m, &(Finding){.stack = stack}, site) == 0;
}

static bool was_captured(const Merge *m, Site site) {
    for (uint32_t i = 0; i < m->record->exports.count && i < LIMIT_WEIGHED_EXPORTS; i++) {
        const RecordedExport *export = &m->record->exports.items[i];
        if (is_on_line(m, export->stack, site))
            return true;
        for (uint32_t j = 0; j < export->attempts.count; j++) {
            const Graph *graph = export->attempts.items[j].graph;
            for (uint32_t k = 0; graph && k < graph->nodes.count; k++)
                if (is_on_line(m, graph->nodes.items[k]->stack, site))
                    return true;
        }
    }
    return false;
}

static bool is_said_already(const Merge *m, const Finding *read) {
    for (uint32_t i = 0; i < count_findings(m->verdict); i++) {
        const Finding *finding = finding_at(m->verdict, i);
        bool covers = rule_of(finding) == rule_of(read) || finding_level(finding) == LEVEL_ERROR;
        if (covers && finding_level(finding) > LEVEL_NOTE && distance(m, finding, read->site) == 0)
            return true;
    }
    return false;
}

static bool is_seen_to_be_constant(const Merge *m, Site site) {
    Stack line = {&(Frame){site.source->path, site.line}, 1};
    for (uint32_t i = 0; i < m->record->exports.count && i < LIMIT_WEIGHED_EXPORTS; i++)
        if (converts_only_constants(&m->runs[i], m->runs[i].export->attempts.items, line))
            return true;
    return false;
}

static bool adds_something(const Merge *m, const Finding *read) {
    if (is_said_already(m, read))
        return false;
    if (m->was_cut_short && finding_level(read) == LEVEL_ERROR && !was_captured(m, read->site))
        return true;
    if (is_about(read, ABOUT_CALL))
        return !m->record->exports.count;
    if (rule_of(read) == RULE_FROZEN_VALUE)
        return !is_seen_to_be_constant(m, read->site);
    return is_hazard(read) || (m->has_blind_spot && !is_about(read, ABOUT_GAP));
}

static void merge_script(Merge *m, const char *script, Release release) {
    Arena *arena = m->verdict->findings.arena;
    const Recorded *found = script ? look_up_recorded(m->verdict->project, script) : NULL;
    if (!found || !found->source || !release || m->scripts.count >= LIMIT_SCRIPTS ||
        !map_add(arena, &m->scripts, str_from(found->source->path)))
        return;
    Verdict read = {{.given = {release}}, m->verdict->project, .findings = {arena}};
    check_source(&read, found->source);
    m->was_cut_short = m->record->exit_status && read.settings.count > m->record->exports.count;
    for (uint32_t i = 0; i < count_findings(&read); i++) {
        Finding *finding = finding_at(&read, i);
        if (!finding->site.source || finding_level(finding) == LEVEL_NOTE)
            continue;
        bool is_in_call = is_about(finding, ABOUT_CALL) || finding->edits.count;
        bool is_recorded = is_in_call ? lend_site(m, finding) : lend_line(m, finding);
        if (!is_recorded && adds_something(m, finding))
            vec_push(arena, &m->verdict->findings.list, finding);
    }
}

static bool was_never_captured(const RecordedExport *export) {
    return !has_graph(export) && export->outcome != OUTCOME_EXPORTED &&
           export->call.callee != CALL_TORCH_EXPORT;
}

void weigh_scripts(Verdict *verdict, const Record *record, const RunExport *runs) {
    Merge m = {verdict, record, runs, count_findings(verdict)};
    bool has_failed = has_error(&verdict->findings);
    m.has_blind_spot = has_failed && !record->exports.count;
    for (uint32_t i = 0; i < record->exports.count; i++)
        m.has_blind_spot |= has_failed && was_never_captured(&record->exports.items[i]);
    for (uint32_t i = 0; i < record->exports.count; i++) {
        const RecordedExport *export = &record->exports.items[i];
        const Frame *call = user_frame(verdict->project, export->stack);
        merge_script(&m, export->script, export->setup.release);
        if (call && !(export->script && look_up_recorded(verdict->project, export->script)->source))
            merge_script(&m, call->file, export->setup.release); // As under pytest.
    }
    for (uint32_t i = 0; i < record->failures.count && has_failed; i++)
        merge_script(&m, record->failures.items[i].script, record->failures.items[i].release);
}
