#include "check/torchscript/passes/passes.h"

const Literal *known_operand(const Node *node, uint32_t index) {
    const Value *input = node_input(node, index);
    return input && !input->mutated ? input->literal : NULL;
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
    else if (equals(op, "max") || equals(op, "min"))
        return literal_int(arena, (a > b) == equals(op, "max") ? a : b);
    else if (equals(op, "__and__") || equals(op, "__or__"))
        return literal_int(arena, equals(op, "__and__") ? a & b : a | b);
    else if (a >= 0 && b > 0 && is_one_of(str_from(op), "floordiv floor_divide remainder"))
        return literal_int(arena, equals(op, "remainder") ? a % b : a / b);
    return is_exact ? literal_int(arena, result) : NULL;
}

static const Literal *calculate_real(Arena *arena, const char *op, double a, double b) {
    if (equals(op, "add") || equals(op, "sub"))
        return literal_float(arena, equals(op, "add") ? a + b : a - b);
    if (equals(op, "mul") || (equals(op, "div") && b != 0))
        return literal_float(arena, equals(op, "mul") ? a * b : a / b);
    return NULL;
}

static const Literal *evaluate_binary(Arena *arena, const Node *node) {
    const Literal *a = known_operand(node, 0);
    const Literal *b = known_operand(node, 1);
    const Literal *alpha = known_operand(node, 2); // Of the tensor forms of add and sub.
    if (!literal_is_scalar(a) || !literal_is_scalar(b) ||
        (node->inputs.count > 2 && !(literal_is(alpha, LITERAL_INT) && alpha->integer == 1)))
        return NULL;
    if (node_is_one_of(node, "eq ne lt le gt ge"))
        return compare(arena, node_base_name(node), a, b);
    if (!literal_is_number(a) || !literal_is_number(b))
        return NULL;
    // A tensor's arithmetic may be less exact than a number's.
    if (node->outputs.items[0]->type->kind == TYPE_FLOAT)
        return calculate_real(arena, node_base_name(node), a->real, b->real);
    // On a tensor, the second operand of aten::max is an axis.
    if (a->kind != LITERAL_INT || b->kind != LITERAL_INT ||
        (node_is_one_of(node, "max min") && starts_with(node->op, "aten::")))
        return NULL;
    return calculate(arena, node_base_name(node), a->integer, b->integer);
}

// __range_length(low, high, step) and __derive_index(index, low, step), which range() turns into.
static const Literal *evaluate_range(Arena *arena, const Node *node) {
    int64_t operands[3];
    for (uint32_t i = 0; i < countof(operands); i++) {
        const Literal *operand = known_operand(node, i);
        if (!literal_is(operand, LITERAL_INT) || operand->integer != (int32_t)operand->integer)
            return NULL;
        operands[i] = operand->integer;
    }
    int64_t step = operands[2];
    if (node_is_one_of(node, "__derive_index"))
        return literal_int(arena, operands[1] + operands[0] * step);
    int64_t length = step ? (operands[1] - operands[0] + step + (step > 0 ? -1 : 1)) / step : 0;
    return step ? literal_int(arena, length > 0 ? length : 0) : NULL;
}

static const Literal *sizes_of(Arena *arena, const Type *type) {
    Literal *sizes = arena_new(arena, Literal);
    sizes->kind = LITERAL_SEQUENCE;
    for (uint32_t i = 0; i < type->sizes.count; i++)
        vec_push(arena, &sizes->items,
                 type->sizes.items[i] < 0 ? NULL : literal_int(arena, type->sizes.items[i]));
    return sizes;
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
    return node->inputs.count > 1 ? item_of(sizes, known_operand(node, 1)) : sizes;
}

static const Literal *evaluate_unary(Arena *arena, const Node *node) {
    const Literal *a = known_operand(node, 0);
    if (!literal_is_number(a))
        return NULL;
    if (node_is_one_of(node, "Bool __not__"))
        return literal_int(arena, (a->real != 0) == node_is_one_of(node, "Bool"));
    if (node_is_one_of(node, "NumToTensor ScalarImplicit Float") ||
        (a->kind == LITERAL_INT && node_is_one_of(node, "Int IntImplicit")))
        return a;
    if (node_is_one_of(node, "Int") && a->real > INT32_MIN && a->real < INT32_MAX)
        return literal_int(arena, (int64_t)a->real);
    return node_is_one_of(node, "neg") && a->kind == LITERAL_INT
               ? calculate(arena, "sub", 0, a->integer)
               : NULL;
}

static const Literal *evaluate_sequence(Arena *arena, const Node *node) {
    Literal *sequence = arena_new(arena, Literal);
    sequence->kind = LITERAL_SEQUENCE;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        vec_push(arena, &sequence->items, known_operand(node, i));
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
    if (node_is_one_of(node, "__range_length __derive_index"))
        return evaluate_range(arena, node);
    const Literal *of_container = evaluate_container(arena, node);
    if (of_container)
        return of_container;
    return node->inputs.count == 1 ? evaluate_unary(arena, node) : evaluate_binary(arena, node);
}
