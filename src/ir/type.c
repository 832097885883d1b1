#include "ir/ir.h"

const Type unknown_type = {.kind = TYPE_UNKNOWN};

static const struct {
    const char *torchscript;
    int32_t onnx;
    uint32_t bytes;
} dtypes[] = {
#define X(id, torchscript, onnx, bytes) {torchscript, onnx, bytes},
    DTYPES(X)
#undef X
};

DType dtype_from_torchscript(Str name) {
    for (size_t i = 0; i < countof(dtypes); i++)
        if (str_equals(name, str_from(dtypes[i].torchscript)))
            return (DType)i;
    return DTYPE_UNKNOWN;
}

DType dtype_from_python(Str name) {
    static const char *const names[] = {
        [DTYPE_BOOL] = "bool",           [DTYPE_UINT8] = "uint8",
        [DTYPE_INT8] = "int8",           [DTYPE_INT16] = "int16",
        [DTYPE_INT32] = "int32",         [DTYPE_INT64] = "int64",
        [DTYPE_FLOAT16] = "float16",     [DTYPE_BFLOAT16] = "bfloat16",
        [DTYPE_FLOAT32] = "float32",     [DTYPE_FLOAT64] = "float64",
        [DTYPE_COMPLEX64] = "complex64", [DTYPE_COMPLEX128] = "complex128"};
    for (size_t i = 0; i < countof(names); i++)
        if (names[i] && str_equals(name, str_from(names[i])))
            return (DType)i;
    return DTYPE_UNKNOWN;
}

DType dtype_from_onnx(int64_t number) {
    for (size_t i = 0; i < countof(dtypes); i++)
        if (dtypes[i].onnx == number)
            return (DType)i;
    return DTYPE_UNKNOWN;
}

int32_t dtype_to_onnx(DType dtype) { return dtypes[dtype].onnx; }

uint32_t dtype_bytes(DType dtype) { return dtypes[dtype].bytes; }

int64_t type_size(const Type *type, int64_t axis) {
    int64_t rank = type->sizes.count;
    int64_t index = axis < 0 ? axis + rank : axis;
    return index >= 0 && index < rank ? type->sizes.items[index] : SIZE_UNKNOWN;
}

uint64_t type_bytes(const Type *type) {
    uint64_t bytes = type->has_rank ? dtypes[type->dtype].bytes : 0;
    for (uint32_t i = 0; i < type->sizes.count; i++) {
        if (type->sizes.items[i] < 0)
            return 0;
        if (__builtin_mul_overflow(bytes, (uint64_t)type->sizes.items[i], &bytes))
            bytes = UINT64_MAX;
    }
    return bytes;
}

bool type_holds(const Type *type, TypeKind kind) {
    for (uint32_t i = 0; i < type->elements.count; i++)
        if (type_holds(type->elements.items[i], kind))
            return true;
    return type->kind == kind;
}

const char *type_annotation(Arena *arena, const Type *type) {
    static const char *const names[] = {
        [TYPE_UNKNOWN] = "Any",       [TYPE_TENSOR] = "Tensor", [TYPE_NONE] = "None",
        [TYPE_BOOL] = "bool",         [TYPE_INT] = "int",       [TYPE_FLOAT] = "float",
        [TYPE_COMPLEX] = "complex",   [TYPE_STRING] = "str",    [TYPE_LIST] = "List",
        [TYPE_OPTIONAL] = "Optional", [TYPE_DICT] = "Dict",     [TYPE_TUPLE] = "Tuple",
        [TYPE_OBJECT] = "object",
    };
    enum { MOST_ELEMENTS = 6 };
    const char *name =
        type->name ? str_after_last(str_from(type->name), '.').data : names[type->kind];
    if (!type->elements.count)
        return name;
    Strings elements = {0};
    for (uint32_t i = 0; i < type->elements.count; i++)
        vec_push(arena, &elements, type_annotation(arena, type->elements.items[i]));
    return format(arena, "%s[%s]", name, join(arena, elements, MOST_ELEMENTS));
}

Type *new_tensor_type(Arena *arena, DType dtype, bool has_rank) {
    Type *type = arena_new(arena, Type);
    *type = (Type){.kind = TYPE_TENSOR, .dtype = dtype, .has_rank = has_rank};
    return type;
}
