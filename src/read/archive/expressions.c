// Constants, displays and subscripts. Operators are all written as calls.
#include "read/archive/archive.h"

#include <math.h>

Values lower_each(Lowering *l, const PyNode *expressions) {
    Values values = {0};
    for (const PyNode *item = expressions; item && !l->reader->problem; item = item->next) {
        const PyNode *value = item->kind == PY_KEYWORD ? item->attribute.value : item;
        vec_push(l->arena, &values, lower_expression(l, value, NULL));
    }
    return values;
}

// 3, -2., -inf, nan or 0.+2.j
static Value *lower_number(Lowering *l, const PyNode *number) {
    const char *origin = number->text.data;
    Str word = py_is(number, PY_UNARY) ? number->operand->text : number->text;
    int64_t integer = 0;
    double real = 0;
    if (py_int_value(number, &integer))
        return emit_constant(l, origin, &int_type, literal_int(l->arena, integer));
    if (str_ends_with(word, STR("j")))
        return emit_constant(l, origin, &complex_type, &opaque_literal);
    if (is_one_of(word, "inf nan"))
        real = word.data[0] == 'n' ? NAN : number->op == PY_NEGATE ? -INFINITY : INFINITY;
    else if (!py_real_value(number, &real))
        return refuse(l, number);
    return emit_constant(l, origin, &float_type, literal_float(l->arena, real));
}

static Value *lower_name(Lowering *l, const PyNode *name) {
    const Variable *variable = find_variable(l->call.scope, name->text);
    return variable && variable->value ? variable->value : lower_number(l, name);
}

Value *lower_tuple(Lowering *l, const PyNode *items, const char *origin) {
    Node *node = emit(l, "prim::TupleConstruct", origin, lower_each(l, items));
    locate_in_excerpt(l, node);
    Type *type = arena_new(l->arena, Type);
    type->kind = TYPE_TUPLE;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        vec_push(l->arena, &type->elements, node->inputs.items[i]->type);
    return emit_output(l, node, type);
}

// Of every `stride`-th value from `first` on. An empty display holds tensors.
static const Type *common_type(Lowering *l, Values values, uint32_t first, uint32_t stride) {
    const Type *type = first < values.count ? values.items[first]->type : &tensor_type;
    for (uint32_t i = first; i < values.count; i += stride)
        type = unify_types(l->reader, type, values.items[i]->type);
    return type;
}

static Value *lower_list(Lowering *l, const PyNode *list, const Type *expected) {
    Values items = lower_each(l, list->sequence.items);
    if (!expected || expected->kind != TYPE_LIST)
        expected = container_type(l->arena, TYPE_LIST, common_type(l, items, 0, 1), NULL);
    // The compiler makes lists of numbers and tensors that the user did not write as such.
    TypeKind element = element_type(expected, 0)->kind;
    Node *node = emit(l, "prim::ListConstruct", origin_of(list), items);
    if (element == TYPE_TUPLE || element == TYPE_LIST || element == TYPE_DICT)
        locate_in_excerpt(l, node);
    return emit_output(l, node, expected);
}

static Value *lower_dict(Lowering *l, const PyNode *dict, const Type *expected) {
    Values items = {0};
    py_each(pair, dict->sequence.items) {
        if (pair->kind != PY_PAIR || l->reader->problem)
            return refuse(l, pair);
        vec_push(l->arena, &items, lower_expression(l, pair->pair.key, NULL));
        vec_push(l->arena, &items, lower_expression(l, pair->pair.value, NULL));
    }
    if (!expected || expected->kind != TYPE_DICT)
        expected =
            container_type(l->arena, TYPE_DICT, items.count ? items.items[0]->type : &string_type,
                           common_type(l, items, 1, 2));
    Node *node = emit(l, "prim::DictConstruct", origin_of(dict), items);
    locate_in_excerpt(l, node);
    return emit_output(l, node, expected);
}

// Only old releases write these; later ones build the shorter tuple.
static Value *lower_tuple_slice(Lowering *l, const PyNode *subscript, Value *tuple) {
    const PyNode *slice = subscript->subscript.index;
    int64_t first = 0, end = 0;
    if (!py_int_value(slice->slice.lower, &first) || !py_int_value(slice->slice.upper, &end) ||
        first < 0 || end > tuple->type->elements.count)
        return refuse(l, subscript);
    Type *type = arena_new(l->arena, Type);
    type->kind = TYPE_TUPLE;
    for (int64_t i = first; i < end; i++)
        vec_push(l->arena, &type->elements, tuple->type->elements.items[i]);
    Value *part = emit_unary(l, "prim::TupleSlice", origin_of(subscript), tuple, type);
    set_attribute(l, part->node, "beg", literal_int(l->arena, first));
    return part;
}

// An index that is not written as a number needs all the elements to be of one type.
static const Type *indexed_type(Lowering *l, const Type *tuple, const PyNode *index) {
    int64_t position = 0;
    if (py_int_value(index, &position))
        return element_type(tuple,
                            (uint32_t)(position + (position < 0 ? tuple->elements.count : 0)));
    return unify_types(l->reader, element_type(tuple, 0), element_type(tuple, 0));
}

static Value *lower_subscript(Lowering *l, const PyNode *subscript, const Type *expected) {
    const PyNode *index = subscript->subscript.index;
    Value *container = lower_expression(l, subscript->subscript.value, NULL);
    if (index->kind == PY_SLICE)
        return lower_tuple_slice(l, subscript, container);
    Values inputs = {0};
    vec_push(l->arena, &inputs, container);
    vec_push(l->arena, &inputs, lower_expression(l, index, NULL));
    const char *origin = origin_of(subscript);
    if (container->type->kind == TYPE_TUPLE) {
        Node *node = emit(l, "prim::TupleIndex", origin, inputs);
        if (!made_by(inputs.items[1], OP_CONSTANT))
            locate_in_excerpt(l, node);
        return emit_output(l, node, indexed_type(l, container->type, index));
    }
    if (container->type->kind == TYPE_OBJECT)
        return emit_output(l, emit(l, "prim::ModuleContainerIndex", origin, inputs),
                           expected ? expected : &unknown_type);
    return lower_operator(l, "aten::__getitem__", origin, inputs, NULL);
}

static Value *lower_by_kind(Lowering *l, const PyNode *e, const Type *expected) {
    switch (e->kind) {
    case PY_NAME:
        return lower_name(l, e);
    case PY_NONE:
        return emit_none(l);
    case PY_TRUE:
    case PY_FALSE:
        return emit_int(l, &bool_type, e->kind == PY_TRUE);
    case PY_STRING:
        reader_spend(l->reader, e->text.size / BYTES_PER_STEP);
        return emit_constant(l, e->text.data, &string_type,
                             quote_text(l, py_string_value(l->arena, e)));
    case PY_TUPLE:
        return lower_tuple(l, e->sequence.items, origin_of(e));
    case PY_LIST:
        return lower_list(l, e, expected);
    case PY_DICT:
        return lower_dict(l, e, expected);
    case PY_SUBSCRIPT:
        return lower_subscript(l, e, expected);
    case PY_ATTRIBUTE:
        return lower_attribute(l, e);
    case PY_CALL:
        return lower_call(l, e);
    default:
        return lower_number(l, e);
    }
}

Value *lower_expression(Lowering *l, const PyNode *expression, const Type *expected) {
    if (!reader_enter(l->reader))
        return emit_none(l);
    if (expected && expected->kind == TYPE_OPTIONAL)
        expected = element_type(expected, 0);
    Value *value = lower_by_kind(l, expression, expected);
    reader_leave(l->reader);
    return value;
}
