#include "report/collect.h"

#include "report/locate/placer.h"
#include "report/wording.h"

static Result *add_result(Report *report, const Finding *finding) {
    Arena *arena = report->arena;
    Result *result = arena_new(arena, Result);
    *result = (Result){.rule = messages[finding->message].rule,
                       .level = finding_level(finding),
                       .sequence = report->results.count};
    vec_push(arena, &result->statements, state_finding(arena, finding));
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

static void add_misfit(Report *report, Placer *placer, Misfit misfit) {
    Arena *scratch = placer->finder->arena;
    Finding finding = {
        .message = misfit.line > misfit.source->lines.count ? MSG_STALE_SOURCE_TOO_SHORT
                                                            : MSG_STALE_SOURCE_OTHER_TEXT,
        .facts = {.name = misfit.source->path, .line = format(scratch, "%u", misfit.line)},
    };
    Result *result = add_result(report, &finding);
    result->place = place_in_input(placer, misfit.node->input_line, 0);
    result->identity = identity_of(report->arena, result);
}

// A graph with no findings never has its sources looked for.
static void add_located(Report *report, Placer *placer, const Finding *finding) {
    Result *result = add_result(report, finding);
    Misfits misfits = finding->node ? enter_graph(placer, finding->graph) : (Misfits){0};
    for (uint32_t i = 0; i < misfits.count; i++)
        add_misfit(report, placer, misfits.items[i]);
    place_finding(placer, finding, result);
    result->identity = identity_of(report->arena, result);
}

static void add_setting(Report *report, const char *text) {
    for (uint32_t i = 0; i < report->settings.count; i++)
        if (equals(report->settings.items[i], text))
            return;
    vec_push(report->arena, &report->settings, str_copy(report->arena, str_from(text)));
}

void collect_results(Report *report, SourceFinder *finder, const char *path, const Input *input,
                     const Verdict *verdict) {
    Arena *scratch = finder->arena;
    report->inputs++;
    for (uint32_t i = 0; i < verdict->settings.count; i++)
        add_setting(report, state_setting(scratch, verdict->settings.items[i]));
    for (uint32_t i = 0; i < verdict->assumptions.count; i++)
        add_setting(report, verdict->assumptions.items[i]);
    const char *shown =
        equals(path, "-") ? "stdin" : shown_path(scratch, finder->working_folder, path);
    Placer placer = {report->arena, finder, shown, {scratch, input->text}};
    for (uint32_t i = 0; i < verdict->findings.list.count; i++)
        add_located(report, &placer, verdict->findings.list.items[i]);
}
