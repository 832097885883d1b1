#include "check/passes/evaluate.h"

// NULL if the literal is unknown, or may no longer hold.
static const Literal *operand(const Node *node, uint32_t index) {
    const Value *input = node_input(node, index);
    return input && !input->mutated ? input->literal : NULL;
}

int64_t position_in(const Literal *index, uint32_t count) {
    if (!literal_is(index, LITERAL_INT))
        return -1;
    int64_t position = index->integer < 0 ? index->integer + count : index->integer;
    return position >= 0 && position < count ? position : -1;
}

static const Literal *compare(Arena *arena, const char *op, const Literal *a, const Literal *b) {
    if (equals(op, "eq") || equals(op, "ne"))
        return literal_int(arena, literal_equals(a, b) == equals(op, "eq"));
    if (!literal_is_number(a) || !literal_is_number(b))
        return NULL;
    if (a->real == b->real)
        return literal_int(arena, op[1] == 'e');
    return literal_int(arena, op[0] == 'l' ? a->real < b->real : a->real > b->real);
}

static const Literal *calculate(Arena *arena, const char *op, int64_t a, int64_t b) {
    int64_t result = 0;
    bool is_exact = false;
    if (equals(op, "add"))
        is_exact = !__builtin_add_overflow(a, b, &result);
    else if (equals(op, "sub"))
        is_exact = !__builtin_sub_overflow(a, b, &result);
    else if (equals(op, "mul"))
        is_exact = !__builtin_mul_overflow(a, b, &result);
    else if (equals(op, "__and__") || equals(op, "__or__"))
        return literal_int(arena, equals(op, "__and__") ? a & b : a | b);
    else if (a >= 0 && b > 0 && is_one_of(str_from(op), "floordiv floor_divide remainder"))
        return literal_int(arena, equals(op, "remainder") ? a % b : a / b);
    return is_exact ? literal_int(arena, result) : NULL;
}

static const Literal *evaluate_binary(Arena *arena, const Node *node) {
    const Literal *a = operand(node, 0);
    const Literal *b = operand(node, 1);
    const Literal *alpha = operand(node, 2); // Of the tensor forms of add and sub.
    if (!literal_is_scalar(a) || !literal_is_scalar(b) ||
        (node->inputs.count > 2 && !(literal_is(alpha, LITERAL_INT) && alpha->integer == 1)))
        return NULL;
    if (node_is_one_of(node, "eq ne lt le gt ge"))
        return compare(arena, node_base_name(node), a, b);
    if (a->kind != LITERAL_INT || b->kind != LITERAL_INT)
        return NULL;
    return calculate(arena, node_base_name(node), a->integer, b->integer);
}

static const Literal *sizes_of(Arena *arena, const Type *type) {
    Literal *sizes = arena_new(arena, Literal);
    sizes->kind = LITERAL_SEQUENCE;
    for (uint32_t i = 0; i < type->sizes.count; i++)
        vec_push(arena, &sizes->items,
                 type->sizes.items[i] < 0 ? NULL : literal_int(arena, type->sizes.items[i]));
    return sizes;
}

static const Literal *item_of(const Literal *container, const Literal *key) {
    if (literal_is(container, LITERAL_SEQUENCE)) {
        int64_t position = position_in(key, container->items.count);
        return position < 0 ? NULL : container->items.items[position];
    }
    for (uint32_t i = 0; literal_is(container, LITERAL_DICT) && i < container->items.count; i += 2)
        if (literal_is_scalar(key) && literal_is_scalar(container->items.items[i]) &&
            literal_equals(key, container->items.items[i]))
            return container->items.items[i + 1];
    return NULL;
}

// prim::dtype gives the number of a c10::ScalarType.
static const Literal *scalar_type_of(Arena *arena, const Type *type) {
    static const DType in_order[] = {DTYPE_UINT8, DTYPE_INT8,    DTYPE_INT16,   DTYPE_INT32,
                                     DTYPE_INT64, DTYPE_FLOAT16, DTYPE_FLOAT32, DTYPE_FLOAT64};
    for (size_t i = 0; i < countof(in_order); i++)
        if (in_order[i] == type->dtype)
            return literal_int(arena, (int64_t)i);
    return NULL;
}

static const Literal *evaluate_shape(Arena *arena, const Node *node) {
    const Value *tensor = node->inputs.items[0];
    if (!tensor->type->has_rank)
        return NULL;
    if (node_is_one_of(node, "dim"))
        return literal_int(arena, tensor->type->sizes.count);
    const Literal *sizes = sizes_of(arena, tensor->type);
    if (node->kind == OP_LEN)
        return item_of(sizes, literal_int(arena, 0));
    return node->inputs.count > 1 ? item_of(sizes, operand(node, 1)) : sizes;
}

static const Literal *evaluate_unary(Arena *arena, const Node *node) {
    const Literal *a = operand(node, 0);
    if (node->kind == OP_LEN && literal_is(a, LITERAL_SEQUENCE))
        return literal_int(arena, a->items.count);
    if (!literal_is_number(a))
        return NULL;
    if (node_is_one_of(node, "Bool __not__"))
        return literal_int(arena, (a->real != 0) == node_is_one_of(node, "Bool"));
    if (node_is_one_of(node, "NumToTensor ScalarImplicit Float") ||
        (a->kind == LITERAL_INT && node_is_one_of(node, "Int IntImplicit")))
        return a;
    return node_is_one_of(node, "neg") && a->kind == LITERAL_INT
               ? calculate(arena, "sub", 0, a->integer)
               : NULL;
}

static const Literal *evaluate_sequence(Arena *arena, const Node *node) {
    Literal *sequence = arena_new(arena, Literal);
    sequence->kind = LITERAL_SEQUENCE;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        vec_push(arena, &sequence->items, operand(node, i));
    return sequence;
}

const Literal *evaluate(Arena *arena, const Node *node) {
    if (node->kind == OP_LIST_CONSTRUCT || node->kind == OP_TUPLE_CONSTRUCT)
        return evaluate_sequence(arena, node);
    if (!node->inputs.count)
        return NULL;
    if (node->inputs.items[0]->type->kind == TYPE_TENSOR && node_is_one_of(node, "size dim len"))
        return evaluate_shape(arena, node);
    if (node_is_one_of(node, "dtype"))
        return scalar_type_of(arena, node->inputs.items[0]->type);
    if (node->kind == OP_GET_ITEM || node->kind == OP_TUPLE_INDEX)
        return item_of(operand(node, 0), operand(node, 1));
    return node->inputs.count == 1 ? evaluate_unary(arena, node) : evaluate_binary(arena, node);
}
