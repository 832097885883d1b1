#include "report/collect.h"

#include "base/unicode.h"
#include "report/locate/locator.h"
#include "report/locate/place.h"
#include "report/wording.h"

typedef struct {
    Report *report;
    SourceFinder *finder;
    const Source *input;
    const Graph *graph; // That `locator` is for.
    Locator locator;
} Collector;

static Place place_in_input(const Collector *c, uint32_t line, uint32_t column) {
    Str text = source_line(c->input, line);
    if (line == 0 || line > c->input->lines.count)
        return (Place){.path = str_copy(c->report->arena, str_from(c->input->path))};
    Str marked = str_trim(str_drop(text, column));
    if (!marked.size)
        marked = str_trim(text);
    size_t trailer = str_find(marked, STR("), scope:"));
    if (trailer == STR_NOT_FOUND)
        trailer = str_find(marked, STR(") # "));
    return make_place(c->report->arena, c->input, line,
                      trailer == STR_NOT_FOUND ? marked : str_take(marked, trailer + 1));
}

static Place place_of(const Collector *c, Spot spot, uint32_t input_line) {
    return spot.source ? make_place(c->report->arena, spot.source, spot.line, spot.marked)
                       : place_in_input(c, input_line, 0);
}

static const char *remark_on(Collector *c, const Node *node, Spot spot) {
    Arena *arena = c->finder->arena;
    const Frame *frame = node->stack.count ? &node->stack.items[0] : NULL;
    Buf remark = {.arena = arena};
    if (spot.user_frame && !spot.source)
        buf_printf(&remark, "recorded at %s:%u, which %s", spot.user_frame->file,
                   spot.user_frame->line,
                   look_up_recorded(c->finder, spot.user_frame->file)->source
                       ? "no longer fits"
                       : "is not here (see --path-map)");
    else if (frame && !spot.user_frame)
        buf_printf(&remark, "reached through %s:%u", library_relative(arena, frame->file),
                   frame->line);
    if (spot.is_approximate) {
        buf_separate(&remark, "; ");
        buf_puts(&remark, "the graph has no line of yours for this node, so the nearest is shown");
    }
    enum { MOST_BYTES = 400 };
    return remark.size ? printable(c->report->arena,
                                   str_from(abbreviate(arena, buf_str(&remark), MOST_BYTES)))
                       : NULL;
}

static void add_flow(Collector *c, Result *result, const Finding *finding) {
    for (uint32_t i = 0; i < finding->flow.count; i++) {
        Step step = finding->flow.items[i];
        Place place = step.node
                          ? place_of(c, locate_node(&c->locator, step.node), step.node->input_line)
                          : place_in_input(c, c->graph->input_line, 0);
        vec_push(c->report->arena, &result->flow, ((FlowStep){place, step.what}));
    }
}

static Result *add_result(Collector *c, const Finding *finding) {
    Arena *arena = c->report->arena;
    Result *result = arena_new(arena, Result);
    *result = (Result){.rule = messages[finding->message].rule,
                       .level = finding_level(finding),
                       .sequence = c->report->results.count};
    vec_push(arena, &result->statements, state_finding(arena, finding));
    vec_push(arena, &c->report->results, result);
    return result;
}

static void identify_by_line(Arena *arena, Result *result) {
    result->identity = format(arena, "%u:%s", result->place.line, result->place.path);
}

static void place_at_node(Collector *c, Result *result, const Finding *finding) {
    Arena *arena = c->report->arena;
    const Node *node = finding->node;
    Spot spot = locate_node(&c->locator, node);
    result->place = place_of(c, spot, node->input_line);
    result->remark = remark_on(c, node, spot);
    identify_by_line(arena, result);
    if (spot.source)
        result->in_input = place_in_input(c, node->input_line, 0);
    else if (result->remark) // One line of Python stands in the input once for each time it ran.
        result->identity = format(arena, "%s\n%s\n%s", result->place.path, result->remark,
                                  result->statements.items[0].text);
    add_flow(c, result, finding);
}

static void add_misfit(Collector *c, Misfit misfit) {
    Arena *arena = c->finder->arena;
    Finding finding = {
        .message = misfit.line > misfit.source->lines.count ? MSG_STALE_SOURCE_TOO_SHORT
                                                            : MSG_STALE_SOURCE_OTHER_TEXT,
        .facts = {.name = misfit.source->path, .line = format(arena, "%u", misfit.line)},
    };
    Result *result = add_result(c, &finding);
    result->place = place_in_input(c, misfit.node->input_line, 0);
    identify_by_line(c->report->arena, result);
}

// A graph with no findings never has its sources looked for.
static void enter_graph(Collector *c, const Graph *graph) {
    if (graph == c->graph)
        return;
    c->graph = graph;
    c->locator = locator_for(c->finder, graph);
    for (uint32_t i = 0; i < c->locator.misfits.count; i++)
        add_misfit(c, c->locator.misfits.items[i]);
}

static void add_located(Collector *c, const Finding *finding) {
    Result *result = add_result(c, finding);
    if (finding->node) {
        enter_graph(c, finding->graph);
        place_at_node(c, result, finding);
    } else {
        result->place = place_in_input(c, finding->input_line, finding->input_column);
        identify_by_line(c->report->arena, result);
    }
}

static void add_setting(Report *report, Arena *scratch, Setting setting) {
    const char *text = state_setting(scratch, setting);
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
        add_setting(report, scratch, verdict->settings.items[i]);
    if (!verdict->findings.list.count)
        return;
    const char *shown =
        equals(path, "-") ? "stdin" : shown_path(scratch, finder->working_folder, path);
    Collector collector = {report, finder, .input = source_from_text(scratch, shown, input->text)};
    for (uint32_t i = 0; i < verdict->findings.list.count; i++)
        add_located(&collector, verdict->findings.list.items[i]);
}
