#include "read/program/spelling.h"

#include "read/python/parser.h"

static const struct {
    const char *source, *abbreviation;
    DType dtype;
} dtypes[] = {
    [1] = {"torch.uint8", "u8", DTYPE_UINT8},
    [2] = {"torch.int8", "i8", DTYPE_INT8},
    [3] = {"torch.int16", "i16", DTYPE_INT16},
    [4] = {"torch.int32", "i32", DTYPE_INT32},
    [5] = {"torch.int64", "i64", DTYPE_INT64},
    [6] = {"torch.float16", "f16", DTYPE_FLOAT16},
    [7] = {"torch.float32", "f32", DTYPE_FLOAT32},
    [8] = {"torch.float64", "f64", DTYPE_FLOAT64},
    [9] = {"torch.complex32", "c32", DTYPE_COMPLEX32},
    [10] = {"torch.complex64", "c64", DTYPE_COMPLEX64},
    [11] = {"torch.complex128", "c128", DTYPE_COMPLEX128},
    [12] = {"torch.bool", "b8", DTYPE_BOOL},
    [13] = {"torch.bfloat16", "bf16", DTYPE_BFLOAT16},
    [28] = {"torch.uint16", "u16", DTYPE_UINT16},
    [29] = {"torch.float8_e4m3fn", "f8e4m3fn", DTYPE_FLOAT8_E4M3},
    [30] = {"torch.float8_e5m2", "f8e5m2", DTYPE_FLOAT8_E5M2},
    [31] = {"torch.float8_e4m3fnuz", "f8e4m3fnuz", DTYPE_FLOAT8_E4M3},
    [32] = {"torch.float8_e5m2fnuz", "f8e5m2fnuz", DTYPE_FLOAT8_E5M2},
    [34] = {"torch.uint32", "u32", DTYPE_UINT32},
    [35] = {"torch.uint64", "u64", DTYPE_UINT64},
};

DType dtype_from_serialized(int64_t number) {
    return (uint64_t)number < countof(dtypes) ? dtypes[number].dtype : DTYPE_UNKNOWN;
}

const char *dtype_source(int64_t number) {
    return (uint64_t)number < countof(dtypes) ? dtypes[number].source : NULL;
}

const char *layout_source(int64_t number) {
    static const char *const names[] = {NULL,
                                        "torch.sparse_coo",
                                        "torch.sparse_csr",
                                        "torch.sparse_csc",
                                        "torch.sparse_bsr",
                                        "torch.sparse_bsc",
                                        "torch._mkldnn",
                                        "torch.strided"};
    return (uint64_t)number < countof(names) ? names[number] : NULL;
}

const char *memory_format_source(int64_t number) {
    static const char *const names[] = {NULL, "torch.contiguous_format", "torch.channels_last",
                                        "torch.channels_last_3d", "torch.preserve_format"};
    return (uint64_t)number < countof(names) ? names[number] : NULL;
}

DType dtype_from_abbreviation(Str name) {
    for (size_t i = 0; i < countof(dtypes); i++)
        if (dtypes[i].source && str_equals(name, str_from(dtypes[i].abbreviation)))
            return dtypes[i].dtype;
    return DTYPE_UNKNOWN;
}

static void write_expression(Buf *out, const PyNode *node, bool is_factor);

static void write_operands(Buf *out, const PyNode *call, const char *separator, bool is_bracketed) {
    buf_repeat(out, '(', is_bracketed);
    py_each(operand, call->call.arguments) {
        write_expression(out, operand, equals(separator, "*"));
        buf_puts(out, operand->next ? separator : "");
    }
    buf_repeat(out, ')', is_bracketed);
}

static void write_expression(Buf *out, const PyNode *node, bool is_factor) {
    const PyNode *callee = py_is(node, PY_CALL) ? node->call.callee : NULL;
    if (!callee) {
        buf_add(out, node->text);
    } else if (py_is_name(callee, "Symbol") && py_is(node->call.arguments, PY_STRING)) {
        buf_add(out, py_string_value(out->arena, node->call.arguments));
    } else if (py_is_name(callee, "Integer") || py_is_name(callee, "Mul")) {
        write_operands(out, node, "*", false);
    } else if (py_is_name(callee, "Add")) {
        write_operands(out, node, " + ", is_factor);
    } else {
        buf_add(out, callee->text);
        write_operands(out, node, ", ", true);
    }
}

const char *plain_expression(Arena *arena, Str serialized) {
    const PyNode *tree = py_parse_expression(arena, serialized, 1);
    if (!tree)
        return str_copy(arena, serialized);
    Buf text = {.arena = arena};
    write_expression(&text, tree, false);
    return buf_text(&text);
}
