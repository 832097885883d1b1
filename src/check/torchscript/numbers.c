// wrong-translation
#include "check/overload/overload.h"
#include "check/torchscript/torchscript.h"

// What is known before the model runs is arithmetic on sizes, or is computed by PyTorch itself.
static bool runs_in_the_model(const Node *node) {
    return node->outputs.count && node->outputs.items[0]->stage == STAGE_RUN_TIME;
}

static const bool *live_values(GraphCheck *check) {
    if (!check->live_values) {
        check->live_values = arena_array(check->arena, bool, check->graph->value_count);
        for (uint32_t i = 0; i < check->graph->value_count; i++)
            check->live_values[i] = check->live.values[i] != DEAD;
    }
    return check->live_values;
}

bool check_translated_numbers(GraphCheck *check, const Node *node) {
    if (!runs_in_the_model(node))
        return false;
    NodeCall subject = {check->arena, .node = node, .live_values = live_values(check)};
    return place_in_graph(check_numbers(check->findings, &subject, check->setting), check->graph,
                          node);
}
