// What the analysis could not cover: unsupported-opset, and incomplete-analysis for calls.
#include "check/torchscript/torchscript.h"

static bool takes_opset(const void *context, Target target) {
    (void)context;
    (void)target;
    return true; // lowest_upgrade() offers only the opsets that a release takes.
}

void check_opset(GraphCheck *check) {
    Setup request = check->setting.asked;
    if (request.opset <= check->target.opset || request.release > check->target.release)
        return; // A release that we have not measured may take more.
    Facts facts = {.opset = format(check->arena, "%d", request.opset),
                   .release = release_name(check->arena, check->target.release),
                   .limit = format(check->arena, "%d", check->target.opset)};
    report_graph(check, MSG_UNSUPPORTED_OPSET_TOO_NEW, facts)->upgrade =
        lowest_upgrade((Target){check->target.release, request.opset}, takes_opset, NULL);
}

typedef struct {
    GraphCheck *check;
    const Node *first;
    Strings callees;
    Map seen;
} Calls;

static const char *callee_of(Arena *arena, const Node *call) {
    const Value *receiver = call->inputs.items[0];
    if (call->kind == OP_CALL_FUNCTION)
        return receiver->node ? node_string(receiver->node, "name") : phrases[PHRASE_A_FUNCTION];
    return format(arena, "%s.%s", type_annotation(arena, receiver->type),
                  node_string(call, "name"));
}

// Indexing a module container at run time has an error of its own.
static bool is_picked_module(const Value *receiver) {
    return receiver->node && node_is_one_of(receiver->node, "ModuleContainerIndex");
}

static void note_call(void *context, Node *node) {
    Calls *calls = context;
    Arena *arena = calls->check->arena;
    if (!is_call(node) || is_picked_module(node->inputs.items[0]))
        return;
    const char *callee = callee_of(arena, node);
    calls->first = calls->first ? calls->first : node;
    if (map_add(arena, &calls->seen, str_from(callee)))
        vec_push(arena, &calls->callees, callee);
}

void check_uninlined_calls(GraphCheck *check) {
    enum { MOST_CALLEES = 8 };
    Calls calls = {.check = check};
    block_walk(check->graph->body, note_call, &calls);
    if (!calls.first)
        return;
    Facts facts = {.name = join(check->arena, calls.callees, MOST_CALLEES)};
    set_doubt(report(check, calls.first, MSG_INCOMPLETE_ANALYSIS_UNINLINED_CALLS, facts),
              DOUBT_NONE);
}
