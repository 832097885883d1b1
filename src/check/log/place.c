#include "check/log/log.h"

bool is_of_export(LoggedExport export, const Graph *graph) {
    return !graph || !export.input ||
           (graph->input_line > export.since && graph->input_line <= export.until);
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

static bool find_node(LoggedExport export, Diagnosis *diagnosis, bool must_be_sole) {
    const Node *first = NULL;
    const Graph *owner = NULL;
    for (uint32_t i = 0; export.input && i < export.input->graphs.count; i++) {
        const Graph *graph = export.input->graphs.items[i];
        for (uint32_t j = 0; j < graph->nodes.count && is_of_export(export, graph); j++) {
            const Node *node = graph->nodes.items[j];
            if (!is_same_operator(node->op, diagnosis->facts.op))
                continue;
            if (first && must_be_sole && !is_on_same_line(first, node))
                return false;
            owner = first ? owner : graph;
            first = first ? first : node;
        }
    }
    diagnosis->node = first;
    diagnosis->graph = owner;
    return first != NULL;
}

bool place_failure(Project *project, LoggedExport export, Diagnosis *diagnosis,
                   const Failure *failure, Stack hints) {
    Trail trail = {project->arena};
    follow(&trail, hints);
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        follow(&trail, failure->chain.items[i].quoted);
        follow(&trail, failure->chain.items[i].stack);
    }
    bool is_placed = reaches_model(project, trail.stack, failure);
    if (diagnosis->facts.op && find_node(export, diagnosis, is_placed)) {
        // A node knows its innermost frame only, which may be PyTorch's.
        Stack own = diagnosis->node->stack;
        if (!is_placed || (own.count && !look_up_recorded(project, own.items[0].file)->is_library))
            return true;
    }
    diagnosis->stack = trail.stack;
    return is_placed;
}
