// What fails because the model is a ScriptModule: unexportable-model for what freezing refuses,
// and the attributes that it leaves unresolved.
#include "check/torchscript/torchscript.h"

bool check_forward(GraphCheck *check) {
    bool is_absent = check->graph->is_archived && !check->graph->body->results.count;
    if (is_absent)
        report_graph(check, MSG_UNEXPORTABLE_MODEL_NO_FORWARD, (Facts){0});
    return !is_absent;
}

static Facts attribute_facts(GraphCheck *check, const Value *attribute) {
    return (Facts){.name = format(check->arena, "`self.%s`", attribute->name),
                   .type = type_annotation(check->arena, attribute->type)};
}

// Freezing keeps such an object whole, and list_module_parameters then cannot take it apart.
static void check_object_read(GraphCheck *check, const Node *node) {
    const Value *object = node_input(node, 0);
    if (node->kind != OP_GET_ATTR || !object->node || !node_attribute(object->node, "object") ||
        !map_add(check->arena, &check->seen_attributes, str_from(object->name)))
        return;
    Finding *finding = report(check, node, MSG_UNEXPORTABLE_MODEL_OBJECT_ATTRIBUTE,
                              attribute_facts(check, object));
    set_doubt(finding, check->live.nodes[node->id] == LIVE ? DOUBT_NONE : DOUBT_UNSEEN);
}

void check_frozen_node(void *context, Node *node) {
    GraphCheck *check = context;
    if (check->live.nodes[node->id] == DEAD)
        return;
    if (node_is_one_of(node, "ModuleContainerIndex"))
        set_doubt(report(check, node, MSG_UNEXPORTABLE_MODEL_MODULE_INDEX, (Facts){0}), DOUBT_NONE);
    else
        check_object_read(check, node);
}

static bool holds_tensors(const Type *type) {
    return type->kind != TYPE_TENSOR && type->kind != TYPE_TUPLE && type_holds(type, TYPE_TENSOR);
}

// Only a tensor or a number that the module changes can become an input or a constant.
bool check_state(GraphCheck *check, const Node *node) {
    if (node->kind != OP_SET_ATTR && (node->kind != OP_GET_ATTR || !node_attribute(node, "value")))
        return false;
    const char *key =
        format(check->arena, "%s %s", node->inputs.items[0]->name, node_string(node, "name"));
    const Value *read = node->kind == OP_GET_ATTR ? node->outputs.items[0] : NULL;
    if (!map_add(check->arena, &check->seen_attributes, str_from(key)) || !read ||
        read->stage == STAGE_CONSTANT || !holds_tensors(read->type))
        return false;
    report(check, node, MSG_DROPPED_UPDATE_STATE, attribute_facts(check, read));
    return true;
}
