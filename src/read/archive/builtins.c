// The nodes that the printer writes as calls of a bare name.
#include "read/archive/archive.h"

// annotate(List[List[int]], x.tolist()) is prim::tolist(x, rank, code of the element's type).
static Value *lower_tolist(Lowering *l, const PyNode *call, const Type *type) {
    Values inputs = {0};
    vec_push(l->arena, &inputs, lower_expression(l, call->call.callee->attribute.value, NULL));
    int64_t rank = 0;
    const Type *element = type;
    for (; element->kind == TYPE_LIST; element = element_type(element, 0))
        rank++;
    int64_t code = element->kind == TYPE_INT ? 0 : element->kind == TYPE_FLOAT ? 1 : 2;
    vec_push(l->arena, &inputs, emit_int(l, &int_type, rank));
    vec_push(l->arena, &inputs, emit_int(l, &int_type, code));
    return emit_output(l, emit(l, "prim::tolist", origin_of(call), inputs), type);
}

// annotate(type, value) types a display, or converts a tensor where a number is wanted.
static Value *lower_annotate(Lowering *l, const PyNode *call, const PyNode *first) {
    const Type *type = type_of_annotation(l->reader, first);
    const PyNode *operand = first->next;
    if (operand->kind == PY_CALL && operand->call.callee->kind == PY_ATTRIBUTE &&
        str_ends_with(operand->text, STR(".tolist()")))
        return lower_tolist(l, operand, type);
    Value *value = lower_expression(l, operand, type);
    const char *op = py_is_name(first, "int")      ? "aten::IntImplicit"
                     : py_is_name(first, "float")  ? "aten::FloatImplicit"
                     : py_is_name(first, "number") ? "aten::ScalarImplicit"
                                                   : NULL;
    return op ? emit_unary(l, op, origin_of(call), value, type) : value;
}

static Value *lower_cast(Lowering *l, const PyNode *call, const PyNode *first) {
    Value *value = lower_expression(l, first->next, NULL);
    const Type *type = type_of_annotation(l->reader, first);
    bool keeps_instance = type->kind == TYPE_OBJECT && value->type->kind == TYPE_OBJECT;
    return emit_unary(l, "prim::unchecked_cast", origin_of(call), value,
                      keeps_instance ? value->type : type);
}

static Value *lower_uninitialized(Lowering *l, const PyNode *call, const PyNode *first) {
    return emit_output(l, emit(l, "prim::Uninitialized", origin_of(call), (Values){0}),
                       type_of_annotation(l->reader, first));
}

static Value *lower_getattr(Lowering *l, const PyNode *call, const PyNode *first) {
    Str name = py_string_value(l->arena, first->next);
    return name.data ? read_attribute(l, lower_expression(l, first, NULL), name, origin_of(call))
                     : refuse(l, call);
}

// isinstance(value, type) or isinstance(value, (types...))
static Value *lower_isinstance(Lowering *l, const PyNode *call, const PyNode *first) {
    Value *value = lower_expression(l, first, NULL);
    Value *answer = emit_unary(l, "prim::isinstance", origin_of(call), value, &bool_type);
    Literal *names = arena_new(l->arena, Literal);
    names->kind = LITERAL_SEQUENCE;
    const PyNode *types = first->next;
    py_each(type, types->kind == PY_TUPLE ? types->sequence.items : types) {
        vec_push(l->arena, &names->items, quote_text(l, type->text));
    }
    set_attribute(l, answer->node, "types", names);
    return answer;
}

// fork(closure). The closure reads the caller's variables, so its block needs no parameters.
static Value *lower_fork(Lowering *l, const PyNode *call, const PyNode *first) {
    const Variable *closure = find_variable(l->call.scope, first->text);
    if (!closure || !closure->closure)
        return refuse(l, call);
    Node *node = emit(l, "prim::fork", origin_of(call), (Values){0});
    Block *outer = l->block;
    l->block = graph_add_block(l->graph, node);
    Value *result = inline_function(l, l->call, closure->closure, (Values){0});
    vec_push(l->arena, &l->block->results, result);
    l->block = outer;
    return emit_output(l, node, result->type);
}

// Written like a fork, but no pass inlines it.
static Value *lower_awaitable(Lowering *l, const PyNode *call, const PyNode *first) {
    Value *value = lower_fork(l, call, first);
    value->node->op = "prim::awaitable";
    value->node->kind = OP_OTHER;
    return value;
}

Value *lower_builtin(Lowering *l, const PyNode *call) {
    static const struct {
        const char *name, *op;
        Value *(*lower)(Lowering *l, const PyNode *call, const PyNode *first_argument);
        uint32_t argument_count;
    } builtins[] = {
        {"int", "aten::Int"},
        {"float", "aten::Float"},
        {"bool", "aten::Bool"},
        {"str", "aten::str"},
        {"sorted", "aten::sorted"},
        {"print", "prim::Print"},
        {"annotate", NULL, lower_annotate, 2},
        {"unchecked_cast", NULL, lower_cast, 2},
        {"uninitialized", NULL, lower_uninitialized, 1},
        {"getattr", NULL, lower_getattr, 2},
        {"isinstance", NULL, lower_isinstance, 2},
        {"fork", NULL, lower_fork, 1},
        {"awaitable", NULL, lower_awaitable, 1},
    };
    for (size_t i = 0; i < countof(builtins); i++) {
        if (!py_is_name(call->call.callee, builtins[i].name))
            continue;
        if (builtins[i].op)
            return lower_operator_call(l, builtins[i].op, call);
        if (py_count(call->call.arguments) == builtins[i].argument_count)
            return builtins[i].lower(l, call, call->call.arguments);
    }
    return refuse(l, call);
}
