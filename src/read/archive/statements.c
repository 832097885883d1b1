// Assignments, and the statements that need no block of their own.
#include "read/archive/archive.h"

static void assign_attribute(Lowering *l, const PyNode *target, Value *value) {
    Values inputs = {0};
    vec_push(l->arena, &inputs, lower_expression(l, target->attribute.value, NULL));
    vec_push(l->arena, &inputs, value);
    set_attribute(l, emit(l, "prim::SetAttr", origin_of(target), inputs), "name",
                  quote_text(l, target->attribute.name));
}

static void assign(Lowering *l, const PyNode *target, Value *value) {
    if (target->kind == PY_NAME)
        assign_variable(l, target->text, value);
    else if (target->kind == PY_ATTRIBUTE)
        assign_attribute(l, target, value);
    else
        refuse(l, target);
}

// a, b, = sequence
static Values unpack(Lowering *l, const PyNode *targets, const PyNode *source) {
    Values inputs = {0};
    vec_push(l->arena, &inputs, lower_expression(l, source, NULL));
    const Type *type = inputs.items[0]->type;
    bool is_tuple = type->kind == TYPE_TUPLE;
    Node *node =
        emit(l, is_tuple ? "prim::TupleUnpack" : "prim::ListUnpack", origin_of(targets), inputs);
    for (uint32_t i = 0, count = py_count(targets->sequence.items); i < count; i++)
        emit_output(l, node, element_type(type, is_tuple ? i : 0));
    return node->outputs;
}

// a, b = operator(...). Of an operator that we do not know, this tells the number of outputs.
static Values outputs_of(Lowering *l, const PyNode *call, uint32_t count) {
    Node *node = lower_expression(l, call, NULL)->node;
    if (!node || node->kind != OP_OTHER || node != vec_last(l->graph->nodes))
        return (Values){0};
    while (node->outputs.count < count)
        emit_output(l, node, &unknown_type);
    return node->outputs;
}

// A trailing comma unpacks. Without one, the values are listed, or are the outputs of one node.
static void assign_several(Lowering *l, const PyNode *statement) {
    const PyNode *targets = statement->assign.targets, *source = statement->assign.value;
    uint32_t count = py_count(targets->sequence.items);
    Values values = str_ends_with(targets->text, STR(",")) ? unpack(l, targets, source)
                    : source->kind == PY_TUPLE             ? lower_each(l, source->sequence.items)
                                                           : outputs_of(l, source, count);
    if (values.count != count) {
        refuse(l, statement);
        return;
    }
    const PyNode *target = targets->sequence.items;
    for (uint32_t i = 0; i < count; i++, target = target->next)
        assign(l, target, values.items[i]);
}

static void lower_assignment(Lowering *l, const PyNode *statement) {
    const PyNode *target = statement->assign.targets, *source = statement->assign.value;
    const CodeDefinition *function = find_definition(l->reader, py_dotted_name(l->arena, source));
    if (target->kind == PY_TUPLE)
        assign_several(l, statement);
    else if (function && function->syntax->kind == PY_FUNCTION)
        set_variable(l, target->text, (Variable){.definition = function});
    else
        assign(l, target, lower_expression(l, source, NULL));
}

// name: type = value, where the variable will also hold values of a wider type.
static void lower_declaration(Lowering *l, const PyNode *statement) {
    const PyNode *target = statement->assign.targets;
    if (target->kind != PY_NAME || !statement->assign.value) {
        refuse(l, statement);
        return;
    }
    const Type *type = type_of_annotation(l->reader, statement->assign.annotation);
    assign_variable(l, target->text, lower_expression(l, statement->assign.value, type));
    find_variable(l->call.scope, target->text)->declared = type;
}

static void lower_with(Lowering *l, const PyNode *statement) {
    const PyNode *item = statement->with.items;
    Value *manager = lower_expression(l, item->pair.key, NULL);
    const SavedObject *object = as_object(manager->type);
    const PyNode *enter =
        object && object->class ? map_get(&object->class->methods, STR("__enter__")) : NULL;
    Value *entered =
        emit_unary(l, "prim::Enter", statement->text.data, manager,
                   type_of_annotation(l->reader, enter ? enter->function.returns : NULL));
    if (item->pair.value)
        assign(l, item->pair.value, entered);
    lower_statements(l, statement->with.body);
    emit_unary(l, "prim::Exit", NULL, manager, &tensor_type);
}

static void lower_statement(Lowering *l, const PyNode *statement) {
    switch (statement->kind) {
    case PY_ASSIGN:
        lower_assignment(l, statement);
        break;
    case PY_ANNOTATED:
        lower_declaration(l, statement);
        break;
    case PY_EXPRESSION:
        lower_expression(l, statement->operand, NULL);
        break;
    case PY_IF:
        lower_if(l, statement);
        break;
    case PY_FOR:
    case PY_WHILE:
        lower_loop(l, statement);
        break;
    case PY_WITH:
        lower_with(l, statement);
        break;
    case PY_FUNCTION:
        set_variable(l, statement->function.name, (Variable){.closure = statement});
        break;
    case PY_RETURN: // Early exits were turned into flags before the code was printed.
        l->call.result = statement->operand && !l->call.scope->is_nested
                             ? lower_expression(l, statement->operand, NULL)
                             : refuse(l, statement);
        break;
    case PY_PASS:
        break;
    default:
        refuse(l, statement);
    }
}

void lower_statements(Lowering *l, const PyNode *statements) {
    if (!reader_enter(l->reader))
        return;
    for (const PyNode *next = statements; next && reader_spend(l->reader, 1); next = next->next)
        lower_statement(l, next);
    reader_leave(l->reader);
}
