#include "read/program/program.h"

#include <math.h>

// PyTorch names an unbacked float "zuf0".
static const Type *symbolic_type(Str text) {
    static const Type test = {TYPE_BOOL}, real = {TYPE_FLOAT}, integer = {TYPE_INT};
    if (str_contains(text, STR("<")) || str_contains(text, STR(">")) ||
        str_contains(text, STR("Eq(")) || str_contains(text, STR("Ne(")))
        return &test;
    return str_contains(text, STR("zuf")) || str_contains(text, STR(".")) ? &real : &integer;
}

// annotation := dtype "[" sizes "]" [strides device] | "Sym(" expression ")"
const Type *annotated_type(Arena *arena, const PyNode *annotation) {
    Str text = py_string_value(arena, annotation);
    if (!text.size)
        return NULL;
    if (str_starts_with(text, STR("Sym(")))
        return symbolic_type(text);
    DType dtype = dtype_from_abbreviation(str_split(&text, '['));
    if (!text.size)
        return NULL;
    const PyNode *sizes = py_parse_expression(arena, str_split(&text, ']'), 1);
    Type *type = new_tensor_type(arena, dtype, true);
    py_each(size, py_is(sizes, PY_TUPLE) ? sizes->sequence.items : sizes)
        vec_push(arena, &type->sizes, size_from_source(size->text));
    return type;
}

const Literal *printed_constant(Arena *arena, const PyNode *node) {
    int64_t integer = 0;
    double real = 0;
    if (py_is(node, PY_NONE))
        return &none_literal;
    if (py_is(node, PY_TRUE) || py_is(node, PY_FALSE) || py_int_value(node, &integer))
        return literal_int(arena, py_is(node, PY_TRUE) ? 1 : integer);
    if (py_real_value(node, &real))
        return literal_float(arena, real);
    if (is_one_of(node->text, "inf -inf nan"))
        return literal_float(arena, node->text.data[0] == 'n'   ? NAN
                                    : node->text.data[0] == '-' ? -INFINITY
                                                                : INFINITY);
    if (py_is(node, PY_STRING))
        return literal_string(arena, py_string_value(arena, node));
    return py_is(node, PY_ATTRIBUTE) ? literal_string(arena, node->text) : &opaque_literal;
}

// FX gives a function from outside torch a global name of its own, such as math_floor.
const char *call_target(Arena *arena, const PyNode *call) {
    const char *target = str_copy(arena, call->call.callee->text);
    if (starts_with(target, "math_"))
        return format(arena, "math.%s", target + strlen("math_"));
    return starts_with(target, "operator.") ? format(arena, "_%s", target) : target;
}

const char *operator_target(Arena *arena, PyOp op) {
    static const char *const names[] = {
        [PY_NO_OP] = "getitem",     [PY_NOT] = "not_",
        [PY_NEGATE] = "neg",        [PY_PLUS] = "pos",
        [PY_INVERT] = "invert",     [PY_BIT_OR] = "or_",
        [PY_BIT_XOR] = "xor",       [PY_BIT_AND] = "and_",
        [PY_SHIFT_LEFT] = "lshift", [PY_SHIFT_RIGHT] = "rshift",
        [PY_ADD] = "add",           [PY_SUBTRACT] = "sub",
        [PY_MULTIPLY] = "mul",      [PY_MATMUL] = "matmul",
        [PY_DIVIDE] = "truediv",    [PY_FLOOR_DIVIDE] = "floordiv",
        [PY_MODULO] = "mod",        [PY_POWER] = "pow",
        [PY_EQUAL] = "eq",          [PY_NOT_EQUAL] = "ne",
        [PY_LESS] = "lt",           [PY_LESS_EQUAL] = "le",
        [PY_GREATER] = "gt",        [PY_GREATER_EQUAL] = "ge",
    };
    return op < countof(names) && names[op] ? format(arena, "_operator.%s", names[op]) : NULL;
}
