#include "read/program/program.h"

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

int64_t size_from_source(Str text) {
    int64_t size = 0;
    return str_to_int(text, &size) && size >= 0 ? size : SIZE_UNKNOWN;
}
