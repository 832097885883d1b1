#include "report/locate/locate.h"

typedef struct {
    Report *report;
    const Config *config;
    Placer placer;
    Arena *scratch;
    const char *input_path; // Absolute.
    Release release;
    const Source *hashed; // A file may have thousands of fixes.
    uint64_t hash;
} Collector;

static Result *add_result(const Collector *c, const Finding *finding, const Rule *team_rule) {
    Report *report = c->report;
    Arena *arena = report->arena;
    Result *result = arena_new(arena, Result);
    *result = (Result){.rule = team_rule ? team_rule : &rules[messages[finding->message].rule],
                       .level = finding_level(finding),
                       .is_gap = is_about(finding, ABOUT_GAP),
                       .is_beyond_repair = is_about(finding, ABOUT_SETUP)};
    if (team_rule && team_rule->level < result->level)
        result->level = team_rule->level;
    Statement statement = state_finding(arena, finding, c->release);
    statement.inside = state_inside(arena, c->placer.project, finding);
    identify_statement(arena, &statement, finding);
    vec_push(arena, &result->statements, statement);
    vec_push(arena, &report->results, result);
    return result;
}

// One line of Python stands in the input once for each time it ran, and a binary has no lines.
static const char *identity_of(Arena *arena, const Result *result) {
    if (result->is_in_source || (result->place.line && !result->remark))
        return format(arena, "%u:%s", result->place.line, result->place.path);
    return format(arena, "%s\n%s\n%s", result->place.path, result->remark ? result->remark : "",
                  result->statements.items[0].text);
}

// Once it has its place.
static void settle(const Collector *c, Result *result) {
    result->identity = identity_of(c->report->arena, result);
    if (!c->config->scopes.count)
        return;
    const char *path = path_join(c->scratch, c->placer.project->working_folder, result->place.path);
    int level = configured_level(c->config, result->rule->id, path, c->input_path);
    if (level == LEVEL_IGNORED)
        result->is_suppressed = true;
    else if (level != LEVEL_UNSET)
        result->level = (Level)level;
}

static void add_misfit(Collector *c, Misfit misfit) {
    Finding finding = {
        .message = misfit.line > misfit.source->lines.count ? MSG_STALE_SOURCE_TOO_SHORT
                                                            : MSG_STALE_SOURCE_OTHER_TEXT,
        .facts = {.name = misfit.source->path, .line = format(c->scratch, "%u", misfit.line)},
    };
    Result *result = add_result(c, &finding, NULL);
    result->place = place_in_input(&c->placer, misfit.node->input_line, 0);
    settle(c, result);
}

// Where the file is not here, a traceback still quotes the line with its comment.
static Suppression suppression_of(const Collector *c, const Finding *finding, Site site) {
    if (site.source)
        return suppression_at(c->scratch, site);
    Stack stack = stack_of_finding(finding);
    const Frame *frame = user_frame(c->placer.project, stack);
    return suppression_in(c->scratch, str_from(frame && frame->code ? frame->code : ""));
}

static void heed_comment(const Collector *c, Suppression comment, Result *result) {
    enum { MOST_BYTES = 80 };
    Arena *arena = c->report->arena;
    result->is_suppressed = suppresses(comment, result->rule->id);
    for (uint32_t i = 0; i < comment.rules.count; i++) {
        const char *advice = "";
        if (find_any_rule(c->scratch, c->config, comment.rules.items[i], &advice))
            continue;
        const char *name = abbreviate(c->scratch, str_from(comment.rules.items[i]), MOST_BYTES);
        Facts facts = {.name = printable(c->scratch, str_from(name)), .other = advice};
        vec_push(arena, &result->statements.items[0].help,
                 phrase(arena, PHRASE_IGNORES_NO_RULE, facts));
        return;
    }
}

static Fix fix_of(Collector *c, const Finding *finding) {
    const Source *source = finding->edits.count ? finding->edits.items[0].site.source : NULL;
    if (source && source != c->hashed) {
        c->hashed = source;
        c->hash = str_hash(source->text);
    }
    return make_fix(c->report->arena, finding->edits, c->hash);
}

// A graph with no findings never has its sources looked for.
static void add_located(Collector *c, const Finding *finding, const Rule *team_rule) {
    Result *result = add_result(c, finding, team_rule);
    Misfits misfits = finding->node ? enter_graph(&c->placer, finding->graph) : (Misfits){0};
    for (uint32_t i = 0; i < misfits.count; i++)
        add_misfit(c, misfits.items[i]);
    Site site = {.source = place_finding(&c->placer, finding, result)};
    site.line = result->place.line;
    site.marked = site.source == finding->site.source ? finding->site.marked : (Str){0};
    heed_comment(c, suppression_of(c, finding, site), result);
    if (site.marked.data && site.source->file->offsets)
        result->cell_line =
            str_copy(c->report->arena, str_trim(code_line_at(site.source, site.marked.data)));
    result->fix = fix_of(c, finding);
    if (finding->unless_followed)
        result->unless_followed = str_copy(c->report->arena, str_from(finding->unless_followed));
    settle(c, result);
}

static void collect_coverage(Report *report, const Checked *checked) {
    const Verdict *verdict = &checked->verdict;
    Strings matched = verdict->matched_classes;
    report->inputs++;
    report->coverage.models +=
        !checked->input->file || verdict->exports.count || verdict->settings.count;
    for (uint32_t i = 0; i < verdict->exports.count; i++)
        report_add_export(report, verdict->exports.items[i]);
    for (uint32_t i = 0; i < matched.count; i++)
        vec_push(report->arena, &report->coverage.matched_classes,
                 str_copy(report->arena, str_from(matched.items[i])));
}

static const char *kept_text(Arena *arena, const char *text) {
    return str_copy(arena, str_from(printable(arena, str_from(text))));
}

static void collect_account(Report *report, const ExportAccount *account) {
    Arena *arena = report->arena;
    ExportAccount kept = {kept_text(arena, account->subject), kept_text(arena, account->outcome),
                          kept_text(arena, account->verification)};
    for (uint32_t i = 0; i < account->trials.count; i++) {
        TrialAccount trial = account->trials.items[i];
        vec_push(arena, &kept.trials,
                 ((TrialAccount){kept_text(arena, trial.occasion), kept_text(arena, trial.shapes),
                                 kept_text(arena, trial.outcome)}));
    }
    vec_push(arena, &report->accounts, kept);
}

void collect_results(Report *report, const Checked *checked) {
    const Verdict *verdict = &checked->verdict;
    Project *project = verdict->project;
    Arena *scratch = project->arena;
    collect_coverage(report, checked);
    for (uint32_t i = 0; i < verdict->accounts.count; i++)
        collect_account(report, &verdict->accounts.items[i]);
    for (uint32_t i = 0; i < verdict->settings.count; i++)
        report_add_setting(report, state_setting(scratch, verdict->settings.items[i],
                                                 verdict->request.onnxscript));
    for (uint32_t i = 0; i < verdict->assumptions.count; i++)
        report_add_setting(report, verdict->assumptions.items[i]);
    const char *path = checked->path;
    const char *shown =
        equals(path, "-") ? "stdin" : shown_path(scratch, project->working_folder, path);
    Collector c = {report,
                   checked->config,
                   {report->arena, project, shown, {scratch, checked->input->text}},
                   scratch,
                   path_join(scratch, project->working_folder, shown),
                   verdict->release};
    for (uint32_t i = 0; i < verdict->findings.list.count; i++)
        add_located(&c, verdict->findings.list.items[i], NULL);
    for (uint32_t i = 0; i < checked->breaches.count; i++)
        add_located(&c, checked->breaches.items[i].finding, checked->breaches.items[i].rule);
}
