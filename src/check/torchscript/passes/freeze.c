#include "check/torchscript/passes/passes.h"

static Str attribute_key(Arena *arena, const Node *node) {
    const char *class = node->inputs.items[0]->type->name;
    return str_from(format(arena, "%s %s", class ? class : "", node_string(node, "name")));
}

static void note_change(void *context, Node *node) {
    Freezer *freezer = context;
    bool is_written = node->kind == OP_GET_ATTR && node->outputs.items[0]->mutated &&
                      node_attribute(node, "value");
    if (node->kind == OP_SET_ATTR || is_written)
        map_add(freezer->arena, &freezer->changed, attribute_key(freezer->arena, node));
}

Freezer survey_attributes(const Graph *graph, bool is_traced) {
    Freezer freezer = {graph->arena, .reads_only_weights = is_traced && !graph->is_archived};
    block_walk(graph->body, note_change, &freezer);
    return freezer;
}

// Printed IR does not say which tensors are weights; an archive does.
static bool is_kept(const Freezer *freezer, const Node *node) {
    return node->inputs.items[0]->stage == STAGE_RUN_TIME || node_attribute(node, "weight") ||
           node_attribute(node, "object") ||
           (freezer->reads_only_weights && node->outputs.items[0]->type->kind == TYPE_TENSOR) ||
           (freezer->changed.count &&
            map_get(&freezer->changed, attribute_key(freezer->arena, node)));
}

static bool is_plain(const Type *type) {
    return type->kind == TYPE_BOOL || type->kind == TYPE_INT || type->kind == TYPE_FLOAT ||
           type->kind == TYPE_STRING || type->kind == TYPE_OPTIONAL;
}

// Freezing keeps parameters, buffers, objects and what the module changes, and folds the rest. A
// kept number or flag may still end as a constant: its first value, if no assignment precedes.
void freeze_attribute(const Freezer *freezer, const Node *node) {
    Value *output = node->outputs.items[0];
    const Literal *value = node_attribute(node, "value");
    bool is_weight = node_attribute(node, "weight");
    bool kept = is_kept(freezer, node);
    if (equals(node_string(node, "name"), "training")) // The exporter calls eval().
        value = literal_int(freezer->arena, false);
    bool is_present = is_weight || (!kept && value && value->kind != LITERAL_NONE);
    if (is_present && output->type->kind == TYPE_OPTIONAL)
        output->type = output->type->elements.items[0];
    output->literal = kept ? NULL : value;
    output->stage = kept && !is_plain(output->type) ? STAGE_RUN_TIME
                    : output->literal               ? STAGE_CONSTANT
                                                    : STAGE_ATTRIBUTE;
}
