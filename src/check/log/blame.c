#include "check/log/log.h"

static bool is_of_export(LoggedExport export, const Graph *graph) {
    return !graph || !export.input ||
           (graph->input_line > export.since && graph->input_line <= export.until);
}

static bool is_same_operator(const char *a, const char *b) {
    return a && b && str_equals(base_name(a), base_name(b));
}

// The exporter words several faults of tuples alike, and of dicts too.
static bool is_same_family(RuleId a, RuleId b) {
    const char *id = rules[a].id;
    return a == b || (starts_with(id, "tuple-") && starts_with(rules[b].id, "tuple-")) ||
           (starts_with(id, "dict-") && starts_with(rules[b].id, "dict-"));
}

static bool says_the_same(const Finding *logged, const Finding *other) {
    if (is_same_operator(logged->facts.op, other->node ? other->node->op : other->facts.op) ||
        is_same_operator(logged->facts.op, other->facts.culprit))
        return true;
    // The dynamo exporter names an operator as it is after the decompositions.
    bool tells_operators_apart = logged->facts.op && other->graph &&
                                 other->graph->dialect == DIALECT_TORCHSCRIPT &&
                                 messages[other->message].rule == RULE_UNSUPPORTED_OPERATOR;
    return is_same_family(messages[logged->message].rule, messages[other->message].rule) &&
           !tells_operators_apart &&
           messages[other->message].level == messages[logged->message].level;
}

const Finding *confirm(Verdict *verdict, LoggedExport export, const Finding *finding) {
    Finding *best = NULL;
    for (uint32_t i = export.first_finding; i < export.end_finding; i++) {
        Finding *other = verdict->findings.list.items[i];
        if (is_of_export(export, other->graph) && says_the_same(finding, other) &&
            (!best || finding_level(other) > finding_level(best)))
            best = other;
    }
    if (!best || !finding->is_proven)
        return best;
    // A warning's words name a condition that the log has settled, so the log's words replace them.
    if (messages[best->message].level != LEVEL_ERROR) {
        best->message = finding->message;
        best->facts = finding->facts;
        best->facts.op = best->node ? best->node->op : best->facts.op;
    }
    best->is_proven = true;
    best->doubt = DOUBT_NONE;
    best->condition = NULL;
    return best;
}

bool has_error_in(const Verdict *verdict, LoggedExport export) {
    for (uint32_t i = export.first_finding; i < export.end_finding; i++) {
        const Finding *finding = verdict->findings.list.items[i];
        if (is_of_export(export, finding->graph) && finding_level(finding) == LEVEL_ERROR)
            return true;
    }
    return false;
}

typedef struct {
    Arena *arena;
    Stack stack;
    Map seen;
} Trail;

// A saved model's regenerated code is nobody's file.
static void follow(Trail *trail, Stack more) {
    for (uint32_t i = 0; i < more.count; i++) {
        Frame frame = more.items[i];
        Str place = str_from(format(trail->arena, "%u:%s", frame.line, frame.file));
        if (frame.line && !starts_with(frame.file, "code/__torch__") &&
            map_add(trail->arena, &trail->seen, place))
            vec_push(trail->arena, &trail->stack, frame);
    }
}

// Whether the innermost line of the user's is one of the model's, not the call of the exporter.
static bool reaches_model(Project *project, Stack stack, const Failure *failure) {
    Stack outermost = vec_last(failure->chain).stack;
    const Frame *call = NULL;
    for (uint32_t i = 0; i + 1 < outermost.count; i++)
        if (frame_is_in(&outermost.items[i], "torch/onnx/"))
            call = &outermost.items[i + 1];
    for (uint32_t i = 0; i < stack.count; i++) {
        const Frame *frame = &stack.items[i];
        if (call && frame->line == call->line && equals(frame->file, call->file))
            return false;
        if (!look_up_recorded(project, frame->file)->is_library)
            return true;
    }
    return false;
}

static bool blame_node(LoggedExport export, Finding *finding, bool must_be_sole) {
    const Node *first = NULL;
    const Graph *owner = NULL;
    for (uint32_t i = 0; export.input && i < export.input->graphs.count; i++) {
        const Graph *graph = export.input->graphs.items[i];
        for (uint32_t j = 0; j < graph->nodes.count && is_of_export(export, graph); j++) {
            const Node *node = graph->nodes.items[j];
            if (!is_same_operator(node->op, finding->facts.op))
                continue;
            if (first && must_be_sole && !is_on_same_line(first, node))
                return false;
            owner = first ? owner : graph;
            first = first ? first : node;
        }
    }
    finding->node = first;
    finding->graph = owner;
    return first != NULL;
}

bool blame_line(Verdict *verdict, LoggedExport export, Finding *finding, const Failure *failure,
                Stack hints) {
    Trail trail = {verdict->findings.arena};
    follow(&trail, hints);
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        follow(&trail, failure->chain.items[i].quoted);
        follow(&trail, failure->chain.items[i].stack);
    }
    bool is_placed = reaches_model(verdict->project, trail.stack, failure);
    if (finding->facts.op && blame_node(export, finding, is_placed)) {
        // A node knows its innermost frame only, which may be PyTorch's.
        Stack own = finding->node->stack;
        if (!is_placed ||
            (own.count && !look_up_recorded(verdict->project, own.items[0].file)->is_library))
            return true;
    }
    finding->stack = trail.stack;
    return is_placed;
}
