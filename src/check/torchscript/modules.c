// What fails because the model is a ScriptModule: unexportable-model for what freezing refuses,
// and the attributes and ranks that it leaves unresolved.
#include "check/torchscript/checks.h"
#include "check/torchscript/limits/arguments.h"

bool check_forward(Lint *lint) {
    bool is_absent = lint->graph->is_archived && !lint->graph->body->results.count;
    if (is_absent)
        report_graph(lint, MSG_UNEXPORTABLE_MODEL_NO_FORWARD, (Facts){0});
    return !is_absent;
}

static Facts attribute_facts(Lint *lint, const Value *attribute) {
    return (Facts){.name = format(lint->arena, "`self.%s`", attribute->name),
                   .type = type_annotation(lint->arena, attribute->type)};
}

// Freezing keeps such an object whole, and list_module_parameters then cannot take it apart.
static void check_object_read(Lint *lint, const Node *node) {
    const Value *object = node_input(node, 0);
    if (node->kind != OP_GET_ATTR || !object->node || !node_attribute(object->node, "object") ||
        !map_add(lint->arena, &lint->seen_attributes, str_from(object->name)))
        return;
    report(lint, node, MSG_UNEXPORTABLE_MODEL_OBJECT_ATTRIBUTE, attribute_facts(lint, object))
        ->doubt = lint->live.nodes[node->id] == LIVE ? DOUBT_NONE : DOUBT_UNSEEN;
}

void check_frozen_node(void *context, Node *node) {
    Lint *lint = context;
    if (lint->live.nodes[node->id] == DEAD)
        return;
    if (node_is_one_of(node, "ModuleContainerIndex"))
        report(lint, node, MSG_UNEXPORTABLE_MODEL_MODULE_INDEX, (Facts){0})->doubt = DOUBT_NONE;
    else
        check_object_read(lint, node);
}

static bool holds_tensors(const Type *type) {
    return type->kind != TYPE_TENSOR && type->kind != TYPE_TUPLE && type_holds(type, TYPE_TENSOR);
}

// Only a tensor or a number that the module changes can become an input or a constant.
bool check_state(Lint *lint, const Node *node) {
    if (node->kind != OP_SET_ATTR && (node->kind != OP_GET_ATTR || !node_attribute(node, "value")))
        return false;
    const char *key =
        format(lint->arena, "%s %s", node->inputs.items[0]->name, node_string(node, "name"));
    const Value *read = node->kind == OP_GET_ATTR ? node->outputs.items[0] : NULL;
    if (!map_add(lint->arena, &lint->seen_attributes, str_from(key)) || !read ||
        read->stage == STAGE_CONSTANT || !holds_tensors(read->type))
        return false;
    report(lint, node, MSG_DROPPED_UPDATE_STATE, attribute_facts(lint, read));
    return true;
}

// With the same number twice, the translation returns at once.
static bool swaps_two_axes(const Node *transpose) {
    const Literal *first = argument(transpose, 1);
    return first->kind == LITERAL_INT && argument_is_not(transpose, 2, first->real);
}

// The translation of unflatten computes its shape in a way that ONNX's inference cannot follow. A
// trace has the rank anyway, but a ScriptModule loses it.
bool check_lost_rank(Lint *lint, const Node *node) {
    enum { MOST_STEPS = 8 };
    if (!node_is_one_of(node, "transpose") || !swaps_two_axes(node))
        return false;
    const Value *source = node->inputs.items[0];
    for (int i = 0; i < MOST_STEPS && source->node && source->node->inputs.count &&
                    node_is_one_of(source->node, "unsqueeze contiguous");
         i++)
        source = source->node->inputs.items[0];
    bool is_lost = source->node && node_is_one_of(source->node, "unflatten") &&
                   source->stage > STAGE_ATTRIBUTE && !source->type->has_rank &&
                   !may_be_traced_module(lint) && find_translation(source->node->op, lint->target);
    if (is_lost)
        report(lint, node, MSG_UNSUPPORTED_ARGUMENT_UNFLATTENED_RANK, (Facts){0});
    return is_lost;
}

static uint32_t count_index_tensors(const Value *indices) {
    uint32_t count = 0;
    for (uint32_t i = 0; made_by(indices, OP_LIST_CONSTRUCT) && i < indices->node->inputs.count;
         i++)
        count += indices->node->inputs.items[i]->type->kind == TYPE_TENSOR;
    return count;
}

// index(self, indices). Before 2.0, ONNX's inference loses the rank after many operators.
bool check_indexed_rank(Lint *lint, const Node *node) {
    const Value *indexed = node_input(node, 0);
    if (lint->graph->is_archived && lint->target.release < RELEASE(2, 0) &&
        node_is_one_of(node, "index") && count_index_tensors(node_input(node, 1)) > 1 &&
        indexed->node && !indexed->type->has_rank)
        report(lint, node, MSG_NEEDS_STATIC_SIZE_INDEXED_RANK, (Facts){0});
    return false;
}

// The usual words for these doubts speak of what printed IR does not show.
void word_archive_doubts(Lint *lint) {
    for (uint32_t i = 0; lint->graph->is_archived && i < lint->findings->list.count; i++) {
        Finding *finding = lint->findings->list.items[i];
        if (finding->graph != lint->graph || messages[finding->message].level != LEVEL_ERROR)
            continue;
        if (finding->doubt == DOUBT_STATIC_BRANCH)
            finding->condition = "the export fails unless the shapes and dtypes of the inputs, "
                                 "which the archive does not hold, rule this branch out";
        else if (finding->doubt == DOUBT_UNSEEN)
            finding->condition = "the export fails unless freezing removes this code, which "
                                 "depends on a saved value that exportlint does not compute";
    }
}
