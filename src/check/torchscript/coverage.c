// What the analysis could not cover: unsupported-opset, and incomplete-analysis for calls.
#include "check/passes/effects.h"
#include "check/torchscript/checks.h"

static bool takes_opset(const void *context, Target target) {
    (void)context;
    (void)target;
    return true; // lowest_upgrade() offers only the opsets that a release takes.
}

void check_opset(Lint *lint) {
    Setup request = lint->setting.asked;
    if (request.opset <= lint->target.opset || request.release > lint->target.release)
        return; // A release that we have not measured may take more.
    Facts facts = {.opset = format(lint->arena, "%d", request.opset),
                   .release = release_name(lint->arena, lint->target.release),
                   .limit = format(lint->arena, "%d", lint->target.opset)};
    report_graph(lint, MSG_UNSUPPORTED_OPSET_TOO_NEW, facts)->upgrade =
        lowest_upgrade((Target){lint->target.release, request.opset}, takes_opset, NULL);
}

typedef struct {
    Lint *lint;
    const Node *first;
    Strings callees;
    Map seen;
} Calls;

static const char *callee_of(Arena *arena, const Node *call) {
    const Value *receiver = call->inputs.items[0];
    if (call->kind == OP_CALL_FUNCTION)
        return receiver->node ? node_string(receiver->node, "name") : "a function";
    return format(arena, "%s.%s", type_annotation(arena, receiver->type),
                  node_string(call, "name"));
}

// That has an error of its own.
static bool is_picked_module(const Value *receiver) {
    return receiver->node && node_is_one_of(receiver->node, "ModuleContainerIndex");
}

static void note_call(void *context, Node *node) {
    Calls *calls = context;
    Arena *arena = calls->lint->arena;
    if (!is_call(node) || is_picked_module(node->inputs.items[0]))
        return;
    const char *callee = callee_of(arena, node);
    calls->first = calls->first ? calls->first : node;
    if (map_add(arena, &calls->seen, str_from(callee)))
        vec_push(arena, &calls->callees, callee);
}

void check_uninlined_calls(Lint *lint) {
    enum { MOST_CALLEES = 8 };
    Calls calls = {.lint = lint};
    block_walk(lint->graph->body, note_call, &calls);
    if (calls.first)
        report(lint, calls.first, MSG_INCOMPLETE_ANALYSIS_UNINLINED_CALLS,
               (Facts){.name = join(lint->arena, calls.callees, MOST_CALLEES)})
            ->doubt = DOUBT_NONE;
}
