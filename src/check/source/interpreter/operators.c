// Python's operators, on numbers, strings, containers and tensors.
#include "check/source/interpreter/interpreter.h"

static Term *from_operands(Machine *m, Term *result, const Term *left, const Term *right) {
    result->axis = left->axis ? left->axis : right ? right->axis : NULL;
    result->tensor_axis = left->tensor_axis ? left->tensor_axis : right ? right->tensor_axis : NULL;
    result->is_computed =
        result->kind == TERM_UNKNOWN && (left->is_computed || (right && right->is_computed));
    return depend(m, depend(m, result, left), right);
}

// NULL unless the operator is one that can fail to export.
static Term *call_operator_method(Machine *m, PyOp op, Term *tensor, Term *other) {
    static const char *const names[PY_POWER + 1] = {
        [PY_INVERT] = "__invert__", [PY_BIT_OR] = "__or__",         [PY_BIT_XOR] = "__xor__",
        [PY_BIT_AND] = "__and__",   [PY_SHIFT_LEFT] = "__lshift__", [PY_SHIFT_RIGHT] = "__rshift__",
        [PY_MATMUL] = "matmul"};
    Args args = {0};
    if (other)
        add_arg(m, &args, NULL, other);
    return tensor->kind == TERM_TENSOR && names[op]
               ? call_tensor_method(m, tensor, names[op], &args)
               : NULL;
}

static Term *tensor_arithmetic(Machine *m, PyOp op, Term *left, Term *right) {
    Term *result = depend(m, depend(m, new_tensor(m), left), right);
    if (op != PY_MATMUL)
        infer_broadcast(result, left, right);
    if (op >= PY_EQUAL)
        result->dtype = DTYPE_BOOL;
    else if (op == PY_DIVIDE && !dtype_is_float(result->dtype) && !dtype_is_complex(result->dtype))
        result->dtype = DTYPE_UNKNOWN;
    return result;
}

Term *apply_unary(Machine *m, PyOp op, Term *operand) {
    if (op == PY_NOT) {
        Answer truth = truth_of(operand);
        Term *result = new_answer(m, truth ? answer(truth == ANSWER_NO) : truth);
        from_operands(m, result, operand, NULL);
        // The operand was the test, and has been reported as such.
        if (!m->path.is_scripted && result->origin > FROM_SIZE)
            result->origin = FROM_UNKNOWN;
        return result;
    }
    Term *result = call_operator_method(m, op, operand, NULL);
    if (result || op == PY_INVERT)
        return result ? result : unknown_from(m, operand);
    return op == PY_NEGATE ? apply_binary(m, PY_SUBTRACT, new_int(m, 0), operand) : operand;
}

static bool compute_int(PyOp op, int64_t a, int64_t b, int64_t *result) {
    bool is_inexact = b > 0 && a % b < 0; // Python rounds down.
    switch (op) {
    case PY_ADD:
        return !__builtin_add_overflow(a, b, result);
    case PY_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case PY_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case PY_FLOOR_DIVIDE:
        *result = b > 0 ? a / b - is_inexact : 0;
        return b > 0;
    case PY_MODULO:
        *result = b > 0 ? a % b + (is_inexact ? b : 0) : 0;
        return b > 0;
    case PY_POWER:
        *result = 1;
        for (int64_t i = 0; i < b; i++)
            if (i > 62 || __builtin_mul_overflow(*result, a, result))
                return false;
        return b >= 0;
    default:
        return false;
    }
}

static Term *number_arithmetic(Machine *m, PyOp op, const Term *left, const Term *right) {
    bool is_real = left->kind == TERM_FLOAT || right->kind == TERM_FLOAT || op == PY_DIVIDE;
    double a = left->real, b = right->real;
    Term *result = new_term(m, is_real ? TERM_FLOAT : TERM_INT);
    result->is_known = left->is_known && right->is_known;
    if (!is_real) {
        result->is_known &= compute_int(op, left->integer, right->integer, &result->integer);
        result->real = (double)result->integer;
    } else if (op == PY_ADD || op == PY_SUBTRACT) {
        result->real = op == PY_ADD ? a + b : a - b;
    } else if (op == PY_MULTIPLY || (op == PY_DIVIDE && b != 0)) {
        result->real = op == PY_MULTIPLY ? a * b : a / b;
    } else {
        result->is_known = false;
    }
    result->may_be_empty = op == PY_SUBTRACT || op == PY_MODULO;
    return from_operands(m, result, left, right);
}

static Term *sequence_arithmetic(Machine *m, PyOp op, Term *sequence, Term *other) {
    Term *result = new_term(m, sequence->kind);
    bool is_counted = op == PY_MULTIPLY && is_known_int(other) && other->integer <= LIMIT_ITEMS;
    if (op == PY_MULTIPLY && is_known_int(other) && !is_counted)
        result->gap = gap_of_bound(m, BOUND_SIZE);
    for (int64_t i = 0; i < (is_counted ? other->integer : 1) && !(i && result->is_open); i++)
        extend_items(m, result, sequence);
    if (op == PY_ADD)
        extend_items(m, result, other);
    else if (!is_counted) {
        result->sure_count = is_positive_count(other) ? sure_items(result) : 0;
        result->is_open = true;
    }
    return result;
}

Term *apply_binary(Machine *m, PyOp op, Term *left, Term *right) {
    left = without_none(left);
    right = without_none(right);
    Term *result = call_operator_method(m, op, left, right);
    if (result)
        return result;
    if (op == PY_MULTIPLY && is_known_int(left) && !left->integer &&
        left->origin == FROM_CONSTANT && right->kind == TERM_INT)
        return left;
    if (left->kind == TERM_TENSOR || (right->kind == TERM_TENSOR && left->kind <= TERM_FLOAT))
        return tensor_arithmetic(m, op, left, right);
    if (is_number(left) && is_number(right))
        return number_arithmetic(m, op, left, right);
    if (is_sequence(left) && right->kind != TERM_ARRAY)
        return sequence_arithmetic(m, op, left, right);
    if (left->kind == TERM_STRING && op == PY_MODULO)
        return interpolate(m, left, right);
    if (is_path(left) && op == PY_DIVIDE)
        return call_path_method(m, left, "joinpath", &(Args){{&(Arg){NULL, right}, 1}});
    if (left->kind == TERM_STRING)
        return new_string(m, op == PY_ADD && left->is_known && string_of(right)
                                 ? format(m->arena, "%s%s", left->text, right->text)
                                 : NULL);
    result = from_operands(m, new_unknown(m), left, right);
    result->may_be_empty |= op == PY_SUBTRACT || op == PY_MODULO;
    if (left->kind == TERM_ARRAY && (is_number(right) || right->kind == TERM_ARRAY))
        result->kind = TERM_ARRAY;
    return result;
}

static Answer is_none(const Term *term) {
    if (term->kind == TERM_EXTERNAL)
        return is_external(term, "torch.") ? ANSWER_NO : ANSWER_UNKNOWN;
    if (term->kind != TERM_CHOICE)
        return term->kind == TERM_UNKNOWN ? ANSWER_UNKNOWN : answer(term->kind == TERM_NONE);
    for (uint32_t i = 0; i < term->items.count; i++)
        if (is_none(term->items.items[i]) != ANSWER_NO)
            return ANSWER_UNKNOWN;
    return ANSWER_NO;
}

static Answer are_identical(const Term *left, const Term *right) {
    if (right->kind == TERM_NONE)
        return is_none(left);
    if (left->kind == TERM_INSTANCE && right->kind == TERM_INSTANCE)
        return answer(left->members == right->members);
    bool is_singleton = right->kind == TERM_BOOL && left->kind == TERM_BOOL;
    return is_singleton || right->kind == TERM_CLASS || right->kind == TERM_EXTERNAL
               ? are_equal(left, right)
               : ANSWER_UNKNOWN;
}

static Answer is_less(const Term *left, const Term *right) {
    return is_number(left) && is_number(right) && left->is_known && right->is_known
               ? answer(left->real < right->real)
               : ANSWER_UNKNOWN;
}

static Answer decide(PyOp op, const Term *left, const Term *right) {
    Answer holds;
    if (op == PY_EQUAL || op == PY_NOT_EQUAL)
        holds = right->kind == TERM_NONE ? is_none(left) : are_equal(left, right);
    else if (op == PY_IS || op == PY_IS_NOT)
        holds = are_identical(left, right);
    else if (op == PY_IN || op == PY_NOT_IN)
        holds = contains(right, left);
    else
        holds =
            op == PY_LESS || op == PY_GREATER_EQUAL ? is_less(left, right) : is_less(right, left);
    bool is_negated = op == PY_NOT_EQUAL || op == PY_IS_NOT || op == PY_NOT_IN ||
                      op == PY_GREATER_EQUAL || op == PY_LESS_EQUAL;
    return holds && is_negated ? answer(holds == ANSWER_NO) : holds;
}

static bool is_operand(const Term *term) {
    return term->kind == TERM_TENSOR || is_number(term) || is_vague(term);
}

Term *apply_comparison(Machine *m, PyOp op, Term *left, Term *right) {
    bool is_by_value = op <= PY_GREATER_EQUAL;
    if (is_by_value && is_operand(left) && is_operand(right) &&
        (left->kind == TERM_TENSOR || right->kind == TERM_TENSOR))
        return tensor_arithmetic(m, op, left, right);
    if (is_by_value && (is_vague(left) || left->kind == TERM_ARRAY) && is_operand(right))
        return from_operands(m, new_unknown(m), left, right); // It may be a tensor.
    Term *result = new_answer(m, decide(op, left, right));
    if (is_by_value && is_number(left) && is_operand(right))
        return from_operands(m, is_vague(right) ? new_unknown(m) : result, left, right);
    if (left->kind == TERM_CHOICE && left->origin == FROM_INPUT) // An Optional of scripted code.
        result->origin = FROM_INPUT;
    result->is_version = unknown_from(m, left)->is_version || right->is_version;
    return result;
}
