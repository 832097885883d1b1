#include "report/locate/locate.h"

Misfits enter_graph(Placer *placer, const Graph *graph) {
    if (graph == placer->graph)
        return (Misfits){0};
    placer->graph = graph;
    placer->locator = locator_for(placer->project, graph);
    return placer->locator.misfits;
}

// A node's line goes on with its scope and source, or with the names that it frees.
static Str without_trailer(Str text) {
    enum { MOST_BYTES = 1000 }; // More than a Place shows.
    static const char *const trailers[] = {"), scope:", ") # ", ");  "};
    for (size_t i = 0; i < countof(trailers); i++) {
        size_t at = str_find(str_take(text, MOST_BYTES), str_from(trailers[i]));
        if (at != STR_NOT_FOUND)
            return str_take(text, at + 1);
    }
    return text;
}

Place place_in_input(Placer *placer, uint32_t line, uint32_t column) {
    Str text = nth_line(&placer->input, line);
    if (!text.data)
        return (Place){.path = str_copy(placer->arena, str_from(placer->input_path)),
                       .is_binary = !placer->input.text.size};
    Str marked = str_trim(str_drop(text, column));
    return make_place(placer->arena, placer->input_path, line, text,
                      without_trailer(marked.size ? marked : str_trim(text)));
}

static Place place_of(Placer *placer, Spot spot, uint32_t input_line, uint32_t input_column) {
    return spot.source ? make_place(placer->arena, spot.source->path, spot.line,
                                    source_line(spot.source, spot.line), spot.marked)
                       : place_in_input(placer, input_line, input_column);
}

static const char *describe_missing(Project *project, const Frame *frame) {
    enum { MOST_CODE_BYTES = 200 };
    Arena *arena = project->arena;
    bool is_here = look_up_recorded(project, frame->file)->source;
    Str code = str_trim(str_from(frame->code ? frame->code : ""));
    Facts facts = {.line = format(arena, "%s:%u", frame->file, frame->line),
                   .value = abbreviate(arena, str_split(&code, '\n'), MOST_CODE_BYTES)};
    facts.other =
        phrase(arena, is_here ? PHRASE_RECORDED_IN_CHANGED_FILE : PHRASE_RECORDED_ELSEWHERE, facts);
    return *facts.value ? phrase(arena, PHRASE_LINE_WAS, facts) : facts.other;
}

static const char *remark_on(Placer *placer, Stack stack, Spot spot) {
    enum { MOST_BYTES = 600 };
    Arena *scratch = placer->project->arena;
    Buf remark = {.arena = scratch};
    if (spot.user_frame && !spot.source) {
        buf_puts(&remark, describe_missing(placer->project, spot.user_frame));
    } else if (stack.count && !spot.user_frame && !library_frame(placer->project, stack)) {
        const char *file = library_relative(scratch, stack.items[0].file);
        Facts facts = {.line = format(scratch, "%s:%u", file, stack.items[0].line)};
        buf_puts(&remark, phrase(scratch, PHRASE_REACHED_THROUGH, facts));
    }
    if (spot.is_approximate) {
        buf_separate(&remark, "; ");
        buf_puts(&remark, phrases[PHRASE_NEAREST_LINE]);
    }
    return remark.size ? printable(placer->arena,
                                   str_from(abbreviate(scratch, buf_str(&remark), MOST_BYTES)))
                       : NULL;
}

static void add_steps(Placer *placer, Result *result, Steps steps) {
    for (uint32_t i = 0; i < steps.count; i++) {
        Step step = steps.items[i];
        Place place = step.node ? place_of(placer, locate_node(&placer->locator, step.node),
                                           step.node->input_line, 0)
                                : place_in_input(placer, placer->graph->input_line, 0);
        vec_push(placer->arena, &result->flow, ((FlowStep){place, step.what}));
    }
}

// The user's calls that lead to the result's line, outermost first.
static void add_callers(Placer *placer, Result *result, Stack stack, const Frame *innermost) {
    enum { MOST_CALLERS = 8 };
    Spot callers[MOST_CALLERS];
    size_t count = 0;
    for (const Frame *frame = innermost + 1;
         frame < stack.items + stack.count && count < MOST_CALLERS; frame++) {
        callers[count] = locate_frame(placer->project, frame, NULL);
        count += callers[count].source != NULL;
    }
    while (count)
        vec_push(placer->arena, &result->flow,
                 ((FlowStep){place_of(placer, callers[--count], 0, 0),
                             phrases[PHRASE_CALLED_FROM_HERE]}));
    if (result->flow.count)
        vec_push(placer->arena, &result->flow,
                 ((FlowStep){result->place, phrases[PHRASE_RUNS_HERE]}));
}

static Spot spot_of(Placer *placer, const Finding *finding) {
    Site site = finding->site;
    if (site.source && site.line >= 1 && site.line <= site.source->lines.count)
        return (Spot){site.source, site.marked, site.line};
    if (finding->node && !finding->stack.count)
        return locate_node(&placer->locator, finding->node);
    const char *op = finding->facts.op;
    Str name = str_after_last(str_from(op ? op : ""), ':');
    return locate_frame(placer->project, user_frame(placer->project, finding->stack),
                        op ? str_copy(placer->project->arena, str_split(&name, '.')) : NULL);
}

const Source *place_finding(Placer *placer, const Finding *finding, Result *result) {
    const Node *node = finding->node;
    Stack stack = stack_of_finding(finding);
    uint32_t input_line = node && !finding->stack.count ? node->input_line : finding->input_line;
    Spot spot = spot_of(placer, finding);
    result->place = place_of(placer, spot, input_line, finding->input_column);
    result->remark = finding->site.source ? NULL : remark_on(placer, stack, spot);
    if (spot.source && !finding->site.source && input_line && placer->input.text.size)
        result->in_input = place_in_input(placer, input_line, finding->input_column);
    result->is_in_source = spot.source != NULL;
    if (node && finding->flow.count)
        add_steps(placer, result, finding->flow);
    else if (spot.source && spot.user_frame)
        add_callers(placer, result, stack, spot.user_frame);
    return spot.source;
}
