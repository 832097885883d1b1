// dropped-update: an ONNX model has no state, and does not write to its inputs.
#include "check/dynamo/dynamo.h"

// What happens to one of the program's inputs.
typedef struct {
    const Node *writer; // The first.
    bool is_written, is_touched;
    bool is_replaced_unread; // So no run depends on the one before.
} History;

// NULL unless the value is one of the program's inputs, or shares its storage.
static History *history_of(const ProgramCheck *check, History *histories, const Value *value) {
    const Value *storage = storage_of(&check->live, value);
    return !storage->node && storage->block == check->graph->body ? &histories[storage->index]
                                                                  : NULL;
}

static bool replaces_whole(const Node *node, const Value *target) {
    return !target->node && is_one_of(str_from(node->op), "aten::copy_ aten::zero_ "
                                                          "aten::fill_.Scalar aten::fill_.Tensor");
}

static void note_node(const ProgramCheck *check, History *histories, const Node *node) {
    Values written = written_values(check->arena, check->graph, node);
    for (uint32_t i = 0; i < written.count; i++) {
        History *history = history_of(check, histories, written.items[i]);
        if (history && !history->is_written)
            *history = (History){node, true, true,
                                 !history->is_touched && replaces_whole(node, written.items[i])};
    }
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        History *history = history_of(check, histories, node->inputs.items[i]);
        if (history)
            history->is_touched = true;
    }
}

// A program that is already functional returns the new values instead of writing them.
static void note_outputs(const ProgramCheck *check, History *histories) {
    const Program *program = check->graph->program;
    const Block *body = check->graph->body;
    Map by_target = {0};
    for (uint32_t i = 0; i < program->inputs.count; i++) {
        const char *target = program->inputs.items[i].target;
        map_put(check->arena, &by_target,
                str_from(target ? target : body->parameters.items[i]->name), &histories[i]);
    }
    for (uint32_t i = 0; i < program->outputs.count; i++) {
        Port port = program->outputs.items[i];
        History *history = port.target ? map_get(&by_target, str_from(port.target)) : NULL;
        if (history && port.role != ROLE_USER && port.role != ROLE_OTHER)
            *history = (History){body->results.items[i]->node, true,
                                 .is_replaced_unread = !history->is_touched};
    }
}

void check_program_updates(ProgramCheck *check) {
    const Graph *graph = check->graph;
    History *histories = arena_array(check->arena, History, graph->body->parameters.count);
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (check->live.nodes[graph->nodes.items[i]->id])
            note_node(check, histories, graph->nodes.items[i]);
    note_outputs(check, histories);
    for (uint32_t i = 0; i < graph->program->inputs.count; i++) {
        Port port = graph->program->inputs.items[i];
        Facts facts = {.name = port.target ? port.target : graph->body->parameters.items[i]->name};
        if (histories[i].is_written && port.role == ROLE_USER)
            report_in_program(check, histories[i].writer, MSG_DROPPED_UPDATE_PROGRAM_INPUT, facts);
        else if (histories[i].is_written && !histories[i].is_replaced_unread)
            report_in_program(check, histories[i].writer, MSG_DROPPED_UPDATE_PROGRAM_STATE, facts);
    }
}
