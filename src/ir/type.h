// The types of values, in any dialect. What an input does not say is explicitly unknown.
#pragma once

#include "base/str.h"
#include "base/vec.h"

// X(id, TorchScript's name, ONNX's TensorProto.DataType or 0, whole bytes or 0)
#define DTYPES(X)                                                                                  \
    X(UNKNOWN, "Tensor", 0, 0)                                                                     \
    X(BOOL, "Bool", 9, 1)                                                                          \
    X(UINT8, "Byte", 2, 1)                                                                         \
    X(UINT16, "UInt16", 4, 2)                                                                      \
    X(UINT32, "UInt32", 12, 4)                                                                     \
    X(UINT64, "UInt64", 13, 8)                                                                     \
    X(INT8, "Char", 3, 1)                                                                          \
    X(INT16, "Short", 5, 2)                                                                        \
    X(INT32, "Int", 6, 4)                                                                          \
    X(INT64, "Long", 7, 8)                                                                         \
    X(FLOAT8_E4M3, "Float8_e4m3fn", 17, 1)                                                         \
    X(FLOAT8_E5M2, "Float8_e5m2", 19, 1)                                                           \
    X(FLOAT16, "Half", 10, 2)                                                                      \
    X(BFLOAT16, "BFloat16", 16, 2)                                                                 \
    X(FLOAT32, "Float", 1, 4)                                                                      \
    X(FLOAT64, "Double", 11, 8)                                                                    \
    X(COMPLEX32, "ComplexHalf", 0, 4)                                                              \
    X(COMPLEX64, "ComplexFloat", 14, 8)                                                            \
    X(COMPLEX128, "ComplexDouble", 15, 16)                                                         \
    X(QUINT8, "QUInt8", 0, 1)                                                                      \
    X(QINT8, "QInt8", 0, 1)                                                                        \
    X(QINT32, "QInt32", 0, 4)                                                                      \
    X(STRING, "String", 8, 0)                                                                      \
    X(FLOAT8_E4M3_FNUZ, "Float8_e4m3fnuz", 18, 1)                                                  \
    X(FLOAT8_E5M2_FNUZ, "Float8_e5m2fnuz", 20, 1)                                                  \
    X(FLOAT8_E8M0, "Float8_e8m0fnu", 24, 1)                                                        \
    X(FLOAT6_E2M3, "Float6_e2m3", 27, 0)                                                           \
    X(FLOAT6_E3M2, "Float6_e3m2", 28, 0)                                                           \
    X(FLOAT4_E2M1, "Float4_e2m1", 23, 0)                                                           \
    X(UINT4, "UInt4", 21, 0)                                                                       \
    X(INT4, "Int4", 22, 0)                                                                         \
    X(UINT2, "UInt2", 25, 0)                                                                       \
    X(INT2, "Int2", 26, 0)

typedef enum {
#define X(id, ...) DTYPE_##id,
    DTYPES(X)
#undef X
} DType;

DType dtype_from_torchscript(Str name);
DType dtype_from_onnx(int64_t number);
int32_t dtype_to_onnx(DType dtype);
uint32_t dtype_bytes(DType dtype);

static inline bool dtype_is_integer(DType t) { return t >= DTYPE_UINT8 && t <= DTYPE_INT64; }
static inline bool dtype_is_float(DType t) { return t >= DTYPE_FLOAT8_E4M3 && t <= DTYPE_FLOAT64; }
static inline bool dtype_is_complex(DType t) {
    return t >= DTYPE_COMPLEX32 && t <= DTYPE_COMPLEX128;
}

typedef enum {
    TYPE_UNKNOWN,
    TYPE_TENSOR,
    TYPE_NONE,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_COMPLEX,
    TYPE_STRING,
    TYPE_LIST,     // One element type.
    TYPE_OPTIONAL, // One element type.
    TYPE_DICT,     // Key and value types.
    TYPE_TUPLE,
    TYPE_OBJECT, // A module, or an instance of a scripted class.
} TypeKind;

// In an ONNX graph, a size below this one is a symbol: see ir/onnx.h.
enum { SIZE_UNKNOWN = -1 };

typedef struct Type Type;
struct Type {
    TypeKind kind;
    DType dtype;
    bool has_rank;
    bool requires_grad;
    bool is_sparse;
    Vec(int64_t) sizes;
    Vec(const Type *) elements;
    const char *name; // Of every object's class, and of some types that we do not model.
};

// Its rank, if it has one, is 0 until sizes are added.
Type *new_tensor_type(Arena *arena, DType dtype, bool has_rank);

extern const Type unknown_type;

// A negative axis counts from the end. SIZE_UNKNOWN if the type does not say.
int64_t type_size(const Type *type, int64_t axis);
// 0 unless every size and the dtype are known. Saturates.
uint64_t type_bytes(const Type *type);
// Whether the type is, or holds at any depth, one of this kind.
bool type_holds(const Type *type, TypeKind kind);
// As a Python annotation: "List[Tuple[Tensor, int]]".
const char *type_annotation(Arena *arena, const Type *type);
