# Its CPU kernels. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  Abs:
    - {releases: 1.16-1.32, since: 6, in0: ints uints float double}
    - {releases: 1.16-1.32, since: 13, in0: ints uints float double}
  Acos:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Acosh:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Add:
    - {releases: 1.16-1.20, since: 7, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 7, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 13, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 14, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 14, in0: ints uints float double}
  Affine:
    - {releases: 1.16-1.32, since: 1, in0: float}
  AffineGrid:
    - {releases: 1.17-1.32, since: 20, in0: float double, in1: int64}
  And:
    - {releases: 1.16-1.32, since: 7, in0: bool, out0: bool}
  ArgMax:
    - {releases: 1.16-1.19, since: 1, in0: float uint8 int8 int32}
    - {releases: 1.20-1.32, since: 1, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float uint8 int8 int32 double}
    - {releases: 1.20-1.32, since: 11, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 12, in0: float uint8 int8 int32 double}
    - {releases: 1.20-1.32, since: 12, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float uint8 int8 int32 double}
    - {releases: 1.20-1.32, since: 13, in0: float uint8 int8 int32 int64 double}
  ArgMin:
    - {releases: 1.16-1.19, since: 1, in0: float int32}
    - {releases: 1.20-1.32, since: 1, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 double}
    - {releases: 1.20-1.32, since: 11, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 12, in0: float int32 double}
    - {releases: 1.20-1.32, since: 12, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 double}
    - {releases: 1.20-1.32, since: 13, in0: float uint8 int8 int32 int64 double}
  Asin:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Asinh:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Atan:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Atanh:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Attention:
    - {releases: 1.23-1.32, since: 23, in0: float, in2: float, in3: float bool}
    - {releases: 1.23-1.32, since: 23, in0: float16, in2: float16, in3: bool float16}
    - {releases: 1.24-1.32, since: 24, in0: float, in2: float, in3: float bool}
    - {releases: 1.24-1.32, since: 24, in0: float16, in2: float16, in3: bool float16}
    - {releases: 1.24-1.31, since: 25, in0: float, in2: float, in3: float bool}
    - {releases: 1.24-1.31, since: 25, in0: float16, in2: float16, in3: bool float16}
  AveragePool:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.16-1.32, since: 10, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.16-1.32, since: 19, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  BatchNormalization:
    - {releases: 1.16-1.32, since: 7, in0: float double}
    - {releases: 1.16-1.32, since: 9, in0: float double}
    - {releases: 1.16-1.32, since: 14, in0: double, in3: double}
    - {releases: 1.16-1.32, since: 14, in0: float, in3: float}
    - {releases: 1.16-1.32, since: 15, in0: double, in1: double, in3: double}
    - {releases: 1.16-1.32, since: 15, in0: float, in1: float, in3: float}
  BitCast:
    - {releases: 1.25-1.32, since: 26, in0: floats ints uints bfloat16, out0: floats ints uints bfloat16}
  BitShift:
    - {releases: 1.16-1.31, since: 11, in0: uint8 uint32 uint64}
    - {releases: 1.32-1.32, since: 11, in0: uints}
    - {releases: 1.32-1.32, since: 28, in0: ints uints}
  BitwiseAnd:
    - {releases: 1.16-1.32, since: 18, in0: ints uints}
  BitwiseNot:
    - {releases: 1.16-1.32, since: 18, in0: ints uints}
  BitwiseOr:
    - {releases: 1.16-1.32, since: 18, in0: ints uints}
  BitwiseXor:
    - {releases: 1.16-1.32, since: 18, in0: ints uints}
  BlackmanWindow:
    - {releases: 1.16-1.32, since: 17, in0: int32 int64, out0: ints uints float double}
  Cast:
    - {releases: 1.16-1.22, since: 6, in0: classic float8s bfloat16, out0: classic float8s bfloat16}
    - {releases: 1.23-1.23, since: 6, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 6, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.16-1.22, since: 9, in0: classic float8s bfloat16, out0: classic float8s bfloat16}
    - {releases: 1.23-1.23, since: 9, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 9, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.16-1.22, since: 13, in0: classic float8s bfloat16, out0: classic float8s bfloat16}
    - {releases: 1.23-1.23, since: 13, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 13, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.16-1.22, since: 19, in0: classic float8s bfloat16, out0: classic float8s bfloat16}
    - {releases: 1.23-1.23, since: 19, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 19, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.18-1.22, since: 21, in0: classic float8s bfloat16, out0: classic float8s bfloat16}
    - {releases: 1.23-1.23, since: 21, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 21, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.23-1.23, since: 23, in0: classic float8s bfloat16 uint4 int4, out0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 23, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.24-1.26, since: 24, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.27-1.32, since: 24, in0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2, out0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2}
    - {releases: 1.24-1.26, since: 25, in0: classic float8s bfloat16 uint4 int4 uint2 int2, out0: classic float8s bfloat16 uint4 int4 uint2 int2}
    - {releases: 1.27-1.32, since: 25, in0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2, out0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2}
    - {releases: 1.32-1.32, since: 28, in0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2, out0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2}
  Ceil:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Celu:
    - {releases: 1.16-1.32, since: 12, in0: float}
    - {releases: 1.32-1.32, since: 28, in0: floats bfloat16}
  Clip:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.16-1.18, since: 12, in0: float uint8 int8 int32 int64 double uint32 uint64}
    - {releases: 1.19-1.32, since: 12, in0: floats uint8 int8 int32 int64 uint32 uint64}
    - {releases: 1.16-1.18, since: 13, in0: float uint8 int8 int32 int64 double uint32 uint64}
    - {releases: 1.19-1.32, since: 13, in0: floats uint8 int8 int32 int64 uint32 uint64}
  Col2Im:
    - {releases: 1.16-1.32, since: 18, in0: float}
  Compress:
    - {releases: 1.16-1.32, since: 9, in0: classic bfloat16, in1: bool}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: bool}
    - {releases: 1.32-1.32, since: 28, in0: classic bfloat16, in1: bool}
  Concat:
    - {releases: 1.16-1.32, since: 4, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
  ConcatFromSequence:
    - {releases: 1.16-1.32, since: 11, in0: seq classic bfloat16}
  ConstantOfShape:
    - {releases: 1.16-1.17, since: 9, in0: int64, out0: floats ints uints bool}
    - {releases: 1.18-1.32, since: 9, in0: int64, out0: floats ints uints bool bfloat16}
    - {releases: 1.17-1.32, since: 20, in0: int64, out0: floats ints uints float8s bool bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: int64, out0: floats ints uints float8s bool bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: int64, out0: floats ints uints float8s bool bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: int64, out0: floats ints uints float8s bool bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: int64, out0: floats ints uints float8s bool bfloat16}
  Conv:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  ConvInteger:
    - {releases: 1.16-1.23, since: 10, in0: uint8, in1: uint8, out0: int32}
    - {releases: 1.24-1.32, since: 10, in0: uint8 int8, in1: uint8 int8, out0: int32}
  ConvTranspose:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Cos:
    - {releases: 1.16-1.28, since: 7, in0: float}
    - {releases: 1.29-1.32, since: 7, in0: float double}
    - {releases: 1.21-1.28, since: 22, in0: float}
    - {releases: 1.29-1.32, since: 22, in0: float double}
  Cosh:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Crop:
    - {releases: 1.16-1.32, since: 1, in0: float}
  CumProd:
    - {releases: 1.25-1.32, since: 26, in0: float int32 int64 double uint32 uint64, in1: int32 int64}
  CumSum:
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double, in1: int32 int64}
    - {releases: 1.16-1.32, since: 14, in0: float int32 int64 double, in1: int32 int64}
  DFT:
    - {releases: 1.16-1.32, since: 17, in0: float double, in1: int32 int64}
    - {releases: 1.17-1.32, since: 20, in0: float double, in1: int32 int64}
  DeformConv:
    - {releases: 1.25-1.32, since: 19, in0: float double}
    - {releases: 1.25-1.32, since: 22, in0: float double}
  DepthToSpace:
    - {releases: 1.16-1.32, since: 1, in0: float double}
    - {releases: 1.16-1.20, since: 11, in0: float double}
    - {releases: 1.21-1.27, since: 11, in0: float uint8 double}
    - {releases: 1.28-1.32, since: 11, in0: float uint8 int8 double}
    - {releases: 1.16-1.20, since: 13, in0: float double}
    - {releases: 1.21-1.27, since: 13, in0: float uint8 double}
    - {releases: 1.28-1.32, since: 13, in0: float uint8 int8 double}
    - {releases: 1.32-1.32, since: 28, in0: float uint8 int8 double}
  DequantizeLinear:
    - {releases: 1.16-1.32, since: 10, in0: uint8 int8 int32}
    - {releases: 1.16-1.32, since: 13, in0: uint8 int8 int32}
    - {releases: 1.16-1.32, since: 19, in0: float8s uint8 int8 int32, in1: float float16}
    - {releases: 1.18-1.18, since: 21, in0: float8s uint8 int8 uint16 int16 int32, in1: float float16}
    - {releases: 1.19-1.32, since: 21, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4, in1: float float16}
    - {releases: 1.23-1.30, since: 23, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4, in1: float float16}
    - {releases: 1.31-1.32, since: 23, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4, in1: float float16, out0: float float16}
    - {releases: 1.24-1.30, since: 24, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4, in1: float float16}
    - {releases: 1.31-1.32, since: 24, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4, in1: float float16, out0: float float16}
    - {releases: 1.24-1.30, since: 25, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4 uint2 int2, in1: float float16}
    - {releases: 1.31-1.32, since: 25, in0: float8s uint8 int8 uint16 int16 int32 uint4 int4 uint2 int2, in1: float float16, out0: float float16}
  Det:
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Div:
    - {releases: 1.16-1.20, since: 7, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 7, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 13, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 14, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 14, in0: ints uints float double}
  Dropout:
    - {releases: 1.16-1.32, since: 7, in0: floats}
    - {releases: 1.16-1.32, since: 10, in0: floats, out1: bool}
    - {releases: 1.16-1.32, since: 12, in0: float double, in1: float double, in2: bool}
    - {releases: 1.16-1.32, since: 13, in0: float double, in1: float double, in2: bool}
    - {releases: 1.21-1.32, since: 22, in0: float double, in1: float double, in2: bool}
  DynamicQuantizeLinear:
    - {releases: 1.16-1.32, since: 11, out0: uint8}
  DynamicSlice:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, in1: int32 int64}
  Einsum:
    - {releases: 1.16-1.32, since: 12, in0: float int32 int64 double}
    - {releases: 1.32-1.32, since: 28, in0: float int32 int64 double bfloat16}
  Elu:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Equal:
    - {releases: 1.16-1.32, since: 7, in0: float int32 int64 bool double, out0: bool}
    - {releases: 1.16-1.20, since: 11, in0: float int32 int64 bool double, out0: bool}
    - {releases: 1.21-1.32, since: 11, in0: ints uints float bool double, out0: bool}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 bool double, out0: bool}
    - {releases: 1.21-1.32, since: 13, in0: ints uints float bool double, out0: bool}
    - {releases: 1.16-1.20, since: 19, in0: float int32 int64 string bool double, out0: bool}
    - {releases: 1.21-1.32, since: 19, in0: ints uints float string bool double, out0: bool}
  Erf:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.16-1.32, since: 13, in0: float}
  Exp:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Expand:
    - {releases: 1.16-1.32, since: 8, in0: classic}
    - {releases: 1.16-1.32, since: 13, in0: classic}
  EyeLike:
    - {releases: 1.16-1.32, since: 9, in0: float int32 int64 double uint64, out0: float int32 int64 double uint64}
    - {releases: 1.21-1.32, since: 22, in0: float int32 int64 double uint64, out0: float int32 int64 double uint64}
  Flatten:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 9, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: classic bfloat16}
  Floor:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  GRU:
    - {releases: 1.16-1.32, since: 7, in0: float double, in4: int32}
    - {releases: 1.16-1.32, since: 14, in0: float double, in4: int32}
    - {releases: 1.21-1.32, since: 22, in0: float double, in4: int32}
  Gather:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int32 int64}
  GatherElements:
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int32 int64}
  GatherND:
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: int64}
    - {releases: 1.16-1.32, since: 12, in0: classic bfloat16, in1: int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int64}
  Gelu:
    - {releases: 1.18-1.32, since: 20, in0: float}
  Gemm:
    - {releases: 1.16-1.28, since: 7, in0: float double}
    - {releases: 1.29-1.29, since: 7, in0: floats}
    - {releases: 1.30-1.32, since: 7, in0: float double}
    - {releases: 1.16-1.28, since: 9, in0: float double}
    - {releases: 1.29-1.29, since: 9, in0: floats}
    - {releases: 1.30-1.32, since: 9, in0: float double}
    - {releases: 1.16-1.28, since: 11, in0: float double}
    - {releases: 1.29-1.29, since: 11, in0: floats}
    - {releases: 1.30-1.32, since: 11, in0: float double}
    - {releases: 1.16-1.28, since: 13, in0: float double}
    - {releases: 1.29-1.29, since: 13, in0: floats}
    - {releases: 1.30-1.32, since: 13, in0: float double}
  GlobalAveragePool:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  GlobalLpPool:
    - {releases: 1.16-1.32, since: 2, in0: float}
  GlobalMaxPool:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Greater:
    - {releases: 1.16-1.32, since: 7, in0: float double, out0: bool}
    - {releases: 1.16-1.20, since: 9, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 9, in0: ints uints float double, out0: bool}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 13, in0: ints uints float double, out0: bool}
  GreaterOrEqual:
    - {releases: 1.16-1.20, since: 12, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 12, in0: ints uints float double, out0: bool}
    - {releases: 1.16-1.20, since: 16, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 16, in0: ints uints float double, out0: bool}
  GridSample:
    - {releases: 1.16-1.32, since: 16, in0: float, in1: float}
    - {releases: 1.17-1.32, since: 20, in0: double, in1: double}
    - {releases: 1.17-1.32, since: 20, in0: float, in1: float}
    - {releases: 1.21-1.32, since: 22, in0: double, in1: double}
    - {releases: 1.21-1.32, since: 22, in0: float, in1: float}
  HammingWindow:
    - {releases: 1.16-1.32, since: 17, in0: int32 int64, out0: ints uints float double}
  HannWindow:
    - {releases: 1.16-1.32, since: 17, in0: int32 int64, out0: ints uints float double}
  HardSigmoid:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Hardmax:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.16-1.32, since: 13, in0: float}
  Identity:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 14, in0: classic bfloat16 seq classic bfloat16}
    - {releases: 1.16-1.32, since: 16, in0: classic bfloat16 seq classic bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.16-1.32, since: 19, in0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
  If:
    - {releases: 1.16-1.32, since: 1, in0: bool, out0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: bool, out0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: bool, out0: classic bfloat16 seq classic bfloat16}
    - {releases: 1.16-1.32, since: 16, in0: bool, out0: classic bfloat16 seq classic bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.16-1.32, since: 19, in0: bool, out0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: bool, out0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: bool, out0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: bool, out0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: bool, out0: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
  ImageScaler:
    - {releases: 1.16-1.32, since: 1, in0: float}
  InstanceNormalization:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  IsInf:
    - {releases: 1.16-1.32, since: 10, in0: float double, out0: bool}
    - {releases: 1.17-1.17, since: 20, in0: float8s float double, out0: bool}
    - {releases: 1.18-1.32, since: 20, in0: floats float8s bfloat16, out0: bool}
  IsNaN:
    - {releases: 1.16-1.32, since: 9, in0: floats, out0: bool}
    - {releases: 1.16-1.32, since: 13, in0: floats, out0: bool}
    - {releases: 1.17-1.17, since: 20, in0: floats float8s, out0: bool}
    - {releases: 1.18-1.32, since: 20, in0: floats float8s bfloat16, out0: bool}
  LRN:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 13, in0: float}
  LSTM:
    - {releases: 1.16-1.32, since: 7, in0: float double, in4: int32}
    - {releases: 1.16-1.32, since: 14, in0: float double, in4: int32}
    - {releases: 1.21-1.32, since: 22, in0: float double, in4: int32}
  LayerNormalization:
    - {releases: 1.16-1.29, since: 1, in0: double, in1: double, out1: double}
    - {releases: 1.16-1.32, since: 1, in0: float, in1: float, out1: float}
    - {releases: 1.20-1.29, since: 1, in0: float16, in1: float16, out1: float16}
    - {releases: 1.30-1.32, since: 1, in0: bfloat16, in1: bfloat16, out1: float}
    - {releases: 1.30-1.32, since: 1, in0: double, in1: double, out1: float}
    - {releases: 1.30-1.32, since: 1, in0: float16, in1: float16, out1: float}
    - {releases: 1.16-1.19, since: 17, in0: float double, out1: float}
    - {releases: 1.20-1.29, since: 17, in0: floats, out1: float}
    - {releases: 1.30-1.32, since: 17, in0: floats bfloat16, out1: float}
  LeakyRelu:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.16-1.32, since: 16, in0: float}
  Less:
    - {releases: 1.16-1.32, since: 7, in0: float double, out0: bool}
    - {releases: 1.16-1.20, since: 9, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 9, in0: ints uints float double, out0: bool}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 13, in0: ints uints float double, out0: bool}
  LessOrEqual:
    - {releases: 1.16-1.20, since: 12, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 12, in0: ints uints float double, out0: bool}
    - {releases: 1.16-1.20, since: 16, in0: float int32 int64 double, out0: bool}
    - {releases: 1.21-1.32, since: 16, in0: ints uints float double, out0: bool}
  Log:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  LogSoftmax:
    - {releases: 1.16-1.32, since: 1, in0: float double}
    - {releases: 1.16-1.32, since: 11, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Loop:
    - {releases: 1.16-1.32, since: 1, in0: int64, in1: bool, in2: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: int64, in1: bool, in2: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: int64, in1: bool, in2: classic bfloat16 seq classic bfloat16}
    - {releases: 1.16-1.32, since: 16, in0: int64, in1: bool, in2: classic bfloat16 seq classic bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.16-1.32, since: 19, in0: int64, in1: bool, in2: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: int64, in1: bool, in2: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: int64, in1: bool, in2: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: int64, in1: bool, in2: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: int64, in1: bool, in2: classic float8s bfloat16 seq classic float8s bfloat16 optional classic bfloat16 optional-seq classic bfloat16}
  LpNormalization:
    - {releases: 1.16-1.32, since: 1, in0: float double}
    - {releases: 1.25-1.32, since: 22, in0: float double}
  LpPool:
    - {releases: 1.16-1.32, since: 2, in0: float}
    - {releases: 1.16-1.32, since: 11, in0: float}
    - {releases: 1.16-1.32, since: 18, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  MatMul:
    - {releases: 1.16-1.28, since: 1, in0: float double}
    - {releases: 1.29-1.29, since: 1, in0: floats}
    - {releases: 1.30-1.32, since: 1, in0: float double}
    - {releases: 1.16-1.28, since: 9, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.29-1.29, since: 9, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.30-1.32, since: 9, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.28, since: 13, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.29-1.29, since: 13, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.30-1.32, since: 13, in0: float int32 int64 double uint32 uint64}
  MatMulInteger:
    - {releases: 1.16-1.23, since: 10, in0: int8, in1: int8, out0: int32}
    - {releases: 1.16-1.23, since: 10, in0: uint8, in1: uint8 int8, out0: int32}
    - {releases: 1.24-1.32, since: 10, in0: uint8 int8, in1: uint8 int8, out0: int32}
  Max:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.16-1.32, since: 8, in0: float double}
    - {releases: 1.16-1.23, since: 12, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.24-1.32, since: 12, in0: floats uint8 int8 int32 int64 uint32 uint64}
    - {releases: 1.16-1.23, since: 13, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.24-1.32, since: 13, in0: floats uint8 int8 int32 int64 uint32 uint64}
  MaxPool:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 8, in0: float double, out1: int64}
    - {releases: 1.16-1.32, since: 10, in0: float double, out1: int64}
    - {releases: 1.16-1.32, since: 11, in0: float double, out1: int64}
    - {releases: 1.16-1.32, since: 12, in0: float uint8 int8 double, out1: int64}
    - {releases: 1.21-1.32, since: 22, in0: float uint8 int8 double, out1: int64}
  MaxRoiPool:
    - {releases: 1.16-1.32, since: 1, in0: float}
  MaxUnpool:
    - {releases: 1.16-1.32, since: 9, in0: float, in1: int64}
    - {releases: 1.16-1.32, since: 11, in0: float, in1: int64}
    - {releases: 1.21-1.32, since: 22, in0: float, in1: int64}
  Mean:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.16-1.32, since: 8, in0: float}
    - {releases: 1.16-1.32, since: 13, in0: float}
  MeanVarianceNormalization:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.16-1.32, since: 13, in0: float}
  MelWeightMatrix:
    - {releases: 1.16-1.32, since: 17, in0: int32 int64, in3: float, out0: ints uints float double}
  MemcpyFromHost:
    - {releases: 1.23-1.32, since: 1, in0: floats ints uints float8s bool bfloat16 seq floats ints uints float8s bool bfloat16}
  MemcpyToHost:
    - {releases: 1.23-1.32, since: 1, in0: floats ints uints float8s bool bfloat16 seq floats ints uints float8s bool bfloat16}
  Min:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.16-1.32, since: 8, in0: float double}
    - {releases: 1.16-1.23, since: 12, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.24-1.32, since: 12, in0: floats uint8 int8 int32 int64 uint32 uint64}
    - {releases: 1.16-1.23, since: 13, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.24-1.32, since: 13, in0: floats uint8 int8 int32 int64 uint32 uint64}
  Mod:
    - {releases: 1.16-1.32, since: 10, in0: floats ints uints}
    - {releases: 1.16-1.32, since: 13, in0: floats ints uints}
    - {releases: 1.32-1.32, since: 28, in0: floats ints uints}
  Mul:
    - {releases: 1.16-1.20, since: 7, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 7, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 13, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 14, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 14, in0: ints uints float double}
  Multinomial:
    - {releases: 1.16-1.32, since: 7, in0: float, out0: int32 int64}
  Neg:
    - {releases: 1.16-1.20, since: 6, in0: float int8 int32 int64 double}
    - {releases: 1.21-1.32, since: 6, in0: ints float double}
    - {releases: 1.16-1.20, since: 13, in0: float int8 int32 int64 double}
    - {releases: 1.21-1.32, since: 13, in0: ints float double}
  NonMaxSuppression:
    - {releases: 1.16-1.32, since: 10}
    - {releases: 1.16-1.32, since: 11}
  NonZero:
    - {releases: 1.16-1.32, since: 9, in0: float uint8 int32 int64 bool}
    - {releases: 1.16-1.32, since: 13, in0: float uint8 int32 int64 bool}
  Not:
    - {releases: 1.16-1.32, since: 1, in0: bool}
  OneHot:
    - {releases: 1.16-1.32, since: 9, in0: float int32 int64, in1: float, in2: float}
    - {releases: 1.16-1.32, since: 9, in0: float int64, in1: int64, in2: int64 string}
    - {releases: 1.16-1.32, since: 9, in0: int32 int64, in1: int32, in2: float}
    - {releases: 1.16-1.32, since: 9, in0: int64, in1: float, in2: int32}
    - {releases: 1.16-1.32, since: 9, in0: int64, in1: int64, in2: float}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64, in1: float, in2: float}
    - {releases: 1.16-1.32, since: 11, in0: float int64, in1: int64, in2: int64 string}
    - {releases: 1.16-1.32, since: 11, in0: int32 int64, in1: int32, in2: float}
    - {releases: 1.16-1.32, since: 11, in0: int64, in1: float, in2: int32}
    - {releases: 1.16-1.32, since: 11, in0: int64, in1: int64, in2: float}
    - {releases: 1.32-1.32, since: 28, in0: float int32 int64, in1: float, in2: float}
    - {releases: 1.32-1.32, since: 28, in0: float int64, in1: int64, in2: int64 string}
    - {releases: 1.32-1.32, since: 28, in0: int32 int64, in1: int32, in2: float}
    - {releases: 1.32-1.32, since: 28, in0: int32, in1: int32, in2: bfloat16}
    - {releases: 1.32-1.32, since: 28, in0: int64, in1: float, in2: int32}
    - {releases: 1.32-1.32, since: 28, in0: int64, in1: int64, in2: float bfloat16}
  Optional:
    - {releases: 1.16-1.32, since: 15, in0: classic bfloat16 seq classic bfloat16, out0: optional classic bfloat16 optional-seq classic bfloat16}
  OptionalGetElement:
    - {releases: 1.16-1.32, since: 15, in0: optional classic bfloat16 optional-seq classic bfloat16, out0: classic bfloat16 seq classic bfloat16}
    - {releases: 1.16-1.32, since: 18, in0: classic bfloat16 seq classic bfloat16 optional classic bfloat16 optional-seq classic bfloat16, out0: classic bfloat16 seq classic bfloat16}
  OptionalHasElement:
    - {releases: 1.16-1.32, since: 15, in0: optional classic bfloat16 optional-seq classic bfloat16, out0: bool}
    - {releases: 1.16-1.32, since: 18, in0: classic bfloat16 seq classic bfloat16 optional classic bfloat16 optional-seq classic bfloat16, out0: bool}
  Or:
    - {releases: 1.16-1.32, since: 7, in0: bool, out0: bool}
  PRelu:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.16-1.32, since: 16, in0: float}
  Pad:
    - {releases: 1.16-1.32, since: 2, in0: float double}
    - {releases: 1.16-1.32, since: 11, in0: float uint8 int8 int32 int64 double uint32 uint64}
    - {releases: 1.16-1.32, since: 13, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.16-1.32, since: 18, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.16-1.32, since: 19, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.18-1.31, since: 21, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.32-1.32, since: 21, in0: float uint8 int8 int32 int64 bool double uint32 uint64 bfloat16}
    - {releases: 1.23-1.31, since: 23, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.32-1.32, since: 23, in0: float uint8 int8 int32 int64 bool double uint32 uint64 bfloat16}
    - {releases: 1.24-1.31, since: 24, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.32-1.32, since: 24, in0: float uint8 int8 int32 int64 bool double uint32 uint64 bfloat16}
    - {releases: 1.24-1.31, since: 25, in0: float uint8 int8 int32 int64 bool double uint32 uint64}
    - {releases: 1.32-1.32, since: 25, in0: float uint8 int8 int32 int64 bool double uint32 uint64 bfloat16}
  ParametricSoftplus:
    - {releases: 1.16-1.32, since: 1, in0: float}
  Pow:
    - {releases: 1.16-1.32, since: 7, in0: float double}
    - {releases: 1.16-1.32, since: 12, in0: float int32 int64 double, in1: float int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float int32 int64 double, in1: float int32 int64 double}
    - {releases: 1.16-1.32, since: 15, in0: float int32 int64 double, in1: float int32 int64 double}
  QLinearConv:
    - {releases: 1.16-1.32, since: 10, in0: int8, in3: int8, in7: int8, in8: int32}
    - {releases: 1.16-1.32, since: 10, in0: uint8, in3: uint8 int8, in7: uint8, in8: int32}
  QLinearMatMul:
    - {releases: 1.16-1.32, since: 10, in0: int8, in3: int8, in7: int8}
    - {releases: 1.16-1.32, since: 10, in0: uint8, in3: uint8 int8, in7: uint8}
    - {releases: 1.20-1.32, since: 21, in0: int8, in1: float, in3: int8, in7: int8}
    - {releases: 1.20-1.32, since: 21, in0: uint8, in1: float, in3: uint8 int8, in7: uint8}
  QuantizeLinear:
    - {releases: 1.16-1.32, since: 10, in0: float, in2: uint8 int8}
    - {releases: 1.16-1.32, since: 13, in0: float, in2: uint8 int8}
    - {releases: 1.16-1.32, since: 19, in0: float float16, in2: float8s uint8 int8}
    - {releases: 1.18-1.18, since: 21, in0: float float16, in2: float8s uint8 int8 uint16 int16}
    - {releases: 1.19-1.32, since: 21, in0: float float16, in2: float8s uint8 int8 uint16 int16 uint4 int4}
    - {releases: 1.23-1.23, since: 23, in0: float float16, in1: float8s uint8 int8 uint16 int16 uint4 int4}
    - {releases: 1.24-1.32, since: 23, in0: float float16, in1: float float16, in2: float8s uint8 int8 uint16 int16 uint4 int4}
    - {releases: 1.24-1.32, since: 24, in0: float float16, in1: float float16, in2: float8s uint8 int8 uint16 int16 uint4 int4}
    - {releases: 1.24-1.32, since: 25, in0: float float16, in1: float float16, in2: float8s uint8 int8 uint16 int16 uint4 int4 uint2 int2}
  RMSNormalization:
    - {releases: 1.23-1.32, since: 23, in0: double, in1: double}
    - {releases: 1.23-1.32, since: 23, in0: float, in1: float}
    - {releases: 1.23-1.32, since: 23, in0: float16, in1: float16}
  RNN:
    - {releases: 1.16-1.32, since: 7, in0: float, in4: int32}
    - {releases: 1.16-1.32, since: 14, in0: float, in4: int32}
    - {releases: 1.21-1.32, since: 22, in0: float, in4: int32}
  RandomNormal:
    - {releases: 1.16-1.32, since: 1, out0: float double}
  RandomNormalLike:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, out0: float double}
  RandomUniform:
    - {releases: 1.16-1.32, since: 1, out0: float double}
  RandomUniformLike:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, out0: float double}
  Range:
    - {releases: 1.16-1.32, since: 11, in0: float int16 int32 int64 double}
    - {releases: 1.28-1.32, since: 27, in0: float int16 int32 int64 double}
  Reciprocal:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  ReduceL1:
    - {releases: 1.16-1.19, since: 1, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 18, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 18, in0: float int32 int64 double}
  ReduceL2:
    - {releases: 1.16-1.19, since: 1, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 18, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 18, in0: float int32 int64 double}
  ReduceLogSum:
    - {releases: 1.16-1.19, since: 1, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 18, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 18, in0: float int32 int64 double}
  ReduceLogSumExp:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 18, in0: float int32 int64 double}
  ReduceMax:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 12, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.32, since: 18, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.17-1.32, since: 20, in0: float uint8 int8 int32 int64 bool double}
  ReduceMean:
    - {releases: 1.16-1.19, since: 1, in0: float int32 double}
    - {releases: 1.20-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 double}
    - {releases: 1.20-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 double}
    - {releases: 1.20-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 18, in0: float int32 double}
    - {releases: 1.20-1.32, since: 18, in0: float int32 int64 double}
  ReduceMin:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 12, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.16-1.32, since: 18, in0: float uint8 int8 int32 int64 double}
    - {releases: 1.17-1.32, since: 20, in0: float uint8 int8 int32 int64 bool double}
  ReduceProd:
    - {releases: 1.16-1.19, since: 1, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 11, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 13, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.19, since: 18, in0: float int32 int64}
    - {releases: 1.20-1.32, since: 18, in0: float int32 int64 double}
  ReduceSum:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float int32 int64 double}
  ReduceSumSquare:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 11, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 13, in0: float int32 int64 double}
    - {releases: 1.16-1.32, since: 18, in0: float int32 int64 double}
  RegexFullMatch:
    - {releases: 1.17-1.32, since: 20, in0: string, out0: bool}
  Relu:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
    - {releases: 1.16-1.32, since: 14, in0: float int8 int32 double}
  Reshape:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 5, in0: classic bfloat16, in1: int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int64}
    - {releases: 1.16-1.32, since: 14, in0: classic bfloat16, in1: int64}
    - {releases: 1.16-1.17, since: 19, in0: classic float8s bfloat16, in1: int64}
    - {releases: 1.18-1.32, since: 19, in0: classic bfloat16, in1: int64}
    - {releases: 1.18-1.32, since: 21, in0: classic float8s bfloat16, in1: int64}
    - {releases: 1.23-1.32, since: 23, in0: classic float8s bfloat16, in1: int64}
    - {releases: 1.24-1.32, since: 24, in0: classic float8s bfloat16, in1: int64}
    - {releases: 1.24-1.32, since: 25, in0: classic float8s bfloat16, in1: int64}
  Resize:
    - {releases: 1.16-1.32, since: 10, in0: float uint8 int8 int32}
    - {releases: 1.16-1.32, since: 11, in0: float uint8 int8 int32}
    - {releases: 1.16-1.32, since: 13, in0: float uint8 int8 int32}
    - {releases: 1.16-1.32, since: 18, in0: float uint8 int8 int32}
    - {releases: 1.16-1.32, since: 19, in0: float uint8 int8 int32}
  ReverseSequence:
    - {releases: 1.16-1.32, since: 10, in0: classic bfloat16}
    - {releases: 1.32-1.32, since: 28, in0: classic bfloat16}
  RoiAlign:
    - {releases: 1.16-1.32, since: 10, in0: float double, in2: int64}
    - {releases: 1.16-1.32, since: 16, in0: float double, in2: int64}
  RotaryEmbedding:
    - {releases: 1.23-1.32, since: 23, in0: float float16, in3: int64}
  Round:
    - {releases: 1.16-1.32, since: 11, in0: floats}
    - {releases: 1.21-1.32, since: 22, in0: floats}
  STFT:
    - {releases: 1.16-1.32, since: 17, in0: float double, in1: int32 int64}
  Scale:
    - {releases: 1.16-1.32, since: 1, in0: float}
  ScaledTanh:
    - {releases: 1.16-1.32, since: 1, in0: float}
  Scan:
    - {releases: 1.16-1.32, since: 8, in0: int64, in1: classic bfloat16}
    - {releases: 1.16-1.32, since: 9, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 16, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 19, in0: classic float8s bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: classic float8s bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: classic float8s bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: classic float8s bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: classic float8s bfloat16}
  Scatter:
    - {releases: 1.16-1.32, since: 9, in0: classic bfloat16, in1: int32 int64}
  ScatterElements:
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 16, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 18, in0: classic bfloat16, in1: int32 int64}
  ScatterND:
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 16, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 18, in0: classic bfloat16}
  Selu:
    - {releases: 1.16-1.32, since: 6, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  SequenceAt:
    - {releases: 1.16-1.32, since: 11, in0: seq classic bfloat16, in1: int32 int64, out0: classic bfloat16}
  SequenceConstruct:
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, out0: seq classic bfloat16}
  SequenceEmpty:
    - {releases: 1.16-1.32, since: 11, out0: seq classic bfloat16}
  SequenceErase:
    - {releases: 1.16-1.32, since: 11, in0: seq classic bfloat16, in1: int32 int64}
  SequenceInsert:
    - {releases: 1.16-1.32, since: 11, in0: seq classic bfloat16, in2: int32 int64}
  SequenceLength:
    - {releases: 1.16-1.32, since: 11, in0: seq classic bfloat16, out0: int64}
  Shape:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, out0: int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, out0: int64}
    - {releases: 1.16-1.32, since: 15, in0: classic bfloat16, out0: int64}
    - {releases: 1.16-1.17, since: 19, in0: classic float8s bfloat16, out0: int64}
    - {releases: 1.18-1.32, since: 19, in0: classic bfloat16, out0: int64}
    - {releases: 1.18-1.32, since: 21, in0: classic float8s bfloat16, out0: int64}
    - {releases: 1.23-1.32, since: 23, in0: classic float8s bfloat16, out0: int64}
    - {releases: 1.24-1.32, since: 24, in0: classic float8s bfloat16, out0: int64}
    - {releases: 1.24-1.32, since: 25, in0: classic float8s bfloat16, out0: int64}
  Shrink:
    - {releases: 1.16-1.32, since: 9, in0: floats ints uints bfloat16}
  Sigmoid:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Sign:
    - {releases: 1.16-1.32, since: 9, in0: floats ints uints bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: floats ints uints bfloat16}
  SimplifiedLayerNormalization:
    - {releases: 1.16-1.29, since: 1, in0: double, in1: double, out1: double}
    - {releases: 1.16-1.32, since: 1, in0: float, in1: float, out1: float}
    - {releases: 1.20-1.29, since: 1, in0: float16, in1: float16, out1: float16}
    - {releases: 1.30-1.32, since: 1, in0: bfloat16, in1: bfloat16, out1: float}
    - {releases: 1.30-1.32, since: 1, in0: double, in1: double, out1: float}
    - {releases: 1.30-1.32, since: 1, in0: float16, in1: float16, out1: float}
  Sin:
    - {releases: 1.16-1.32, since: 7, in0: float double}
    - {releases: 1.21-1.32, since: 22, in0: float double}
  Sinh:
    - {releases: 1.16-1.32, since: 9, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Size:
    - {releases: 1.16-1.32, since: 1, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.16-1.32, since: 13, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.16-1.32, since: 19, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.18-1.32, since: 21, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.23-1.32, since: 23, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.24-1.32, since: 24, in0: ints uints float string bool double, out0: int64}
    - {releases: 1.24-1.32, since: 25, in0: ints uints float string bool double, out0: int64}
  Slice:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 10, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16, in1: int32 int64}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16, in1: int32 int64}
  Softmax:
    - {releases: 1.16-1.32, since: 1, in0: float double}
    - {releases: 1.16-1.32, since: 11, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Softplus:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Softsign:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  SpaceToDepth:
    - {releases: 1.16-1.27, since: 1, in0: float double}
    - {releases: 1.28-1.32, since: 1, in0: float uint8 int8 double}
    - {releases: 1.16-1.27, since: 13, in0: float double}
    - {releases: 1.28-1.32, since: 13, in0: float uint8 int8 double}
    - {releases: 1.32-1.32, since: 28, in0: float uint8 int8 double}
  Split:
    - {releases: 1.16-1.32, since: 2, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 18, in0: classic bfloat16}
  SplitToSequence:
    - {releases: 1.16-1.16, since: 11, in0: float int32 int64 string double, in1: int32 int64, out0: seq classic bfloat16}
    - {releases: 1.17-1.22, since: 11, in0: floats int32 int64 string, in1: int32 int64, out0: seq classic bfloat16}
    - {releases: 1.23-1.32, since: 11, in0: floats int32 int64 string bool, in1: int32 int64, out0: seq classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: floats int32 int64 string bool, in1: int32 int64, out0: seq classic bfloat16}
  Sqrt:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Squeeze:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: classic bfloat16}
  StringConcat:
    - {releases: 1.17-1.32, since: 20, in0: string}
  StringNormalizer:
    - {releases: 1.16-1.32, since: 10, in0: string}
  StringSplit:
    - {releases: 1.17-1.32, since: 20, in0: string, out0: string, out1: int64}
  Sub:
    - {releases: 1.16-1.20, since: 7, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 7, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 13, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 13, in0: float int32 int64 double uint32 uint64}
    - {releases: 1.16-1.20, since: 14, in0: float int32 int64 double}
    - {releases: 1.21-1.32, since: 14, in0: ints uints float double}
  Sum:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 8, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  Tan:
    - {releases: 1.16-1.32, since: 7, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Tanh:
    - {releases: 1.16-1.32, since: 6, in0: float double}
    - {releases: 1.16-1.32, since: 13, in0: float double}
  TensorScatter:
    - {releases: 1.25-1.28, since: 24, in0: classic bfloat16}
    - {releases: 1.29-1.32, since: 24, in0: floats ints uints bool bfloat16}
  TfIdfVectorizer:
    - {releases: 1.16-1.32, since: 9, in0: int32 int64 string, out0: float}
  ThresholdedRelu:
    - {releases: 1.16-1.32, since: 1, in0: float}
    - {releases: 1.16-1.32, since: 10, in0: float}
    - {releases: 1.21-1.32, since: 22, in0: float}
  Tile:
    - {releases: 1.16-1.32, since: 6, in0: ints uints float string bool double, in1: int64}
    - {releases: 1.16-1.32, since: 13, in0: ints uints float string bool double, in1: int64}
  TopK:
    - {releases: 1.16-1.32, since: 1, in0: float double, out1: int64}
    - {releases: 1.16-1.32, since: 10, in0: float double, out1: int64}
    - {releases: 1.16-1.25, since: 11, in0: float int32 int64 double, out1: int64}
    - {releases: 1.26-1.32, since: 11, in0: ints float uint8 double, out1: int64}
    - {releases: 1.24-1.25, since: 24, in0: float int32 int64 double, out1: int64}
    - {releases: 1.26-1.32, since: 24, in0: ints float uint8 double, out1: int64}
  Transpose:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.18-1.18, since: 21, in0: classic bfloat16}
    - {releases: 1.19-1.32, since: 21, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.23-1.32, since: 23, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 24, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 25, in0: classic float8s bfloat16 uint4 int4 uint2 int2}
  Trilu:
    - {releases: 1.16-1.18, since: 14, in0: float int64 double}
    - {releases: 1.19-1.28, since: 14, in0: float int64 bool double}
    - {releases: 1.29-1.32, since: 14, in0: float int32 int64 bool double}
  Unique:
    - {releases: 1.16-1.32, since: 11, in0: float int8 int64 string double}
    - {releases: 1.32-1.32, since: 28, in0: float int8 int64 string double bfloat16}
  Unsqueeze:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 11, in0: classic bfloat16}
    - {releases: 1.16-1.32, since: 13, in0: classic bfloat16}
    - {releases: 1.18-1.32, since: 21, in0: classic bfloat16}
    - {releases: 1.23-1.32, since: 23, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 24, in0: classic bfloat16}
    - {releases: 1.24-1.32, since: 25, in0: classic bfloat16}
  Upsample:
    - {releases: 1.16-1.32, since: 7, in0: float uint8 int8 int32}
    - {releases: 1.16-1.32, since: 9, in0: float uint8 int8 int32}
  Where:
    - {releases: 1.16-1.30, since: 9, in1: float uint8 int32 int64 string double}
    - {releases: 1.31-1.32, since: 9, in1: float uint8 int8 int32 int64 string double uint32}
    - {releases: 1.16-1.30, since: 16, in1: float uint8 int32 int64 string double}
    - {releases: 1.31-1.32, since: 16, in1: float uint8 int8 int32 int64 string double uint32}
  Xor:
    - {releases: 1.16-1.32, since: 7, in0: bool, out0: bool}
  ai.onnx.ml::ArrayFeatureExtractor:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 string double}
  ai.onnx.ml::Binarizer:
    - {releases: 1.16-1.32, since: 1, in0: float}
  ai.onnx.ml::CastMap:
    - {releases: 1.16-1.32, since: 1, in0: map-int64 float string, out0: float int64 string}
  ai.onnx.ml::CategoryMapper:
    - {releases: 1.16-1.32, since: 1, in0: int64 string, out0: int64 string}
  ai.onnx.ml::DictVectorizer:
    - {releases: 1.16-1.32, since: 1, in0: map-int64 double map-string double, out0: double}
    - {releases: 1.16-1.32, since: 1, in0: map-int64 float map-string float, out0: float}
    - {releases: 1.16-1.32, since: 1, in0: map-int64 string, out0: string}
    - {releases: 1.16-1.32, since: 1, in0: map-string int64, out0: int64}
  ai.onnx.ml::FeatureVectorizer:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
  ai.onnx.ml::Imputer:
    - {releases: 1.16-1.32, since: 1, in0: float int64}
  ai.onnx.ml::LabelEncoder:
    - {releases: 1.16-1.32, since: 1, in0: int64 string, out0: int64 string}
    - {releases: 1.16-1.32, since: 2, in0: float int64 string, out0: float int64 string}
    - {releases: 1.17-1.32, since: 4, in0: float int64 string double, out0: int64 string}
    - {releases: 1.17-1.32, since: 4, in0: float int64 string, out0: float}
    - {releases: 1.17-1.32, since: 4, in0: int64 string double, out0: double}
    - {releases: 1.17-1.32, since: 4, in0: string, out0: int16}
  ai.onnx.ml::LinearClassifier:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double, out0: int64 string}
  ai.onnx.ml::LinearRegressor:
    - {releases: 1.16-1.32, since: 1, in0: float}
  ai.onnx.ml::Normalizer:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
  ai.onnx.ml::OneHotEncoder:
    - {releases: 1.16-1.32, since: 1, in0: float int64 string double}
  ai.onnx.ml::SVMClassifier:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double, out0: int64 string}
  ai.onnx.ml::SVMRegressor:
    - {releases: 1.16-1.32, since: 1, in0: float}
  ai.onnx.ml::Scaler:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double}
  ai.onnx.ml::TreeEnsemble:
    - {releases: 1.21-1.32, since: 5, in0: float double}
  ai.onnx.ml::TreeEnsembleClassifier:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 double, out0: int64 string}
    - {releases: 1.16-1.32, since: 3, in0: float int32 int64 double, out0: int64 string}
  ai.onnx.ml::TreeEnsembleRegressor:
    - {releases: 1.16-1.32, since: 1, in0: float double}
    - {releases: 1.16-1.32, since: 3, in0: float double}
  ai.onnx.ml::ZipMap:
    - {releases: 1.16-1.32, since: 1, out0: seq-map-int64 float seq-map-string float}
  com.microsoft.nchwc::AveragePool:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::Conv:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::GlobalAveragePool:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::GlobalMaxPool:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::MaxPool:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::ReorderInput:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::ReorderOutput:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft.nchwc::Upsample:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::Attention:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::AttnLSTM:
    - {releases: 1.16-1.32, since: 1, in0: float double, in4: int32}
  com.microsoft::BeamSearch:
    - {releases: 1.16-1.32, since: 1, in5: float}
  com.microsoft::BiasGelu:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::BifurcationDetector:
    - {releases: 1.16-1.32, since: 1, in0: int64}
  com.microsoft::BranchwiseRMSNorm:
    - {releases: 1.31-1.32, since: 1, in0: float float16 bfloat16, in1: float float16 bfloat16}
  com.microsoft::CDist:
    - {releases: 1.16-1.32, since: 1, in0: float double}
  com.microsoft::CausalConvWithState:
    - {releases: 1.25-1.32, since: 1, in0: float}
  com.microsoft::ConvTransposeWithDynamicPads:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::CropAndResize:
    - {releases: 1.16-1.32, since: 1, in0: float, in2: int32}
  com.microsoft::DecoderMaskedMultiHeadAttention:
    - {releases: 1.20-1.32, since: 1, in0: float}
  com.microsoft::DequantizeLinear:
    - {releases: 1.16-1.16, since: 1, in0: uint8 int8, in1: float}
    - {releases: 1.17-1.18, since: 1, in0: uint8 int8 uint16 int16 int32, in1: float}
    - {releases: 1.19-1.32, since: 1, in0: uint8 int8 uint16 int16 int32 uint4 int4, in1: float}
  com.microsoft::DynamicQuantizeLSTM:
    - {releases: 1.16-1.32, since: 1, in0: float, in1: uint8 int8, in4: int32}
  com.microsoft::DynamicQuantizeMatMul:
    - {releases: 1.16-1.32, since: 1, in0: float, in1: uint8 int8}
  com.microsoft::DynamicTimeWarping:
    - {releases: 1.20-1.32, since: 1, in0: float, out0: int32}
  com.microsoft::EmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, in2: float}
  com.microsoft::EngramGate:
    - {releases: 1.30-1.32, since: 1, in0: float float16}
  com.microsoft::ExpandDims:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, in1: int32}
  com.microsoft::FastGelu:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::FusedConv:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::FusedGemm:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::FusedMatMul:
    - {releases: 1.16-1.25, since: 1, in0: float}
    - {releases: 1.26-1.32, since: 1, in0: float double}
  com.microsoft::GatedAdd:
    - {releases: 1.30-1.32, since: 1, in0: float float16}
  com.microsoft::GatedDeltaNet:
    - {releases: 1.32-1.32, since: 1, in0: float float16 bfloat16, in3: int32, in4: float float16 bfloat16, in6: float}
  com.microsoft::GatedRMSNorm:
    - {releases: 1.30-1.31, since: 1, in0: float float16}
    - {releases: 1.32-1.32, since: 1, in0: float float16 bfloat16}
  com.microsoft::GatherBlockQuantized:
    - {releases: 1.20-1.21, since: 1, in0: uint4 int4, in1: int32 int64, in2: float float16}
    - {releases: 1.22-1.30, since: 1, in0: uint8 uint4 int4, in1: int32 int64, in2: float float16}
    - {releases: 1.31-1.32, since: 1, in0: float8s uint8 uint4 int4 float4e2m1, in1: int32 int64, in2: float float16}
  com.microsoft::GatherND:
    - {releases: 1.16-1.32, since: 1, in0: classic bfloat16, in1: int32 int64}
  com.microsoft::GatherPacked:
    - {releases: 1.32-1.32, since: 1, in0: uint8, in1: int32 int64, out0: float float16 bfloat16}
  com.microsoft::Gelu:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::GreedySearch:
    - {releases: 1.16-1.32, since: 1, in3: float}
  com.microsoft::GridSample:
    - {releases: 1.16-1.32, since: 1, in0: float, out0: float}
  com.microsoft::GroupQueryAttention:
    - {releases: 1.18-1.19, since: 1, in0: float, in5: int32}
    - {releases: 1.20-1.26, since: 1, in0: float float16, in5: int32}
    - {releases: 1.27-1.32, since: 1, in0: float, in12: float, in3: float uint8 int8, in5: int32}
    - {releases: 1.27-1.32, since: 1, in0: float16, in12: float, in3: uint8 int8 float16, in5: int32}
  com.microsoft::HyperConnectionPostMix:
    - {releases: 1.31-1.32, since: 1, in0: float float16 bfloat16, in2: float float16 bfloat16}
  com.microsoft::HyperConnectionPreMix:
    - {releases: 1.31-1.32, since: 1, in0: float float16 bfloat16, in1: float float16 bfloat16}
  com.microsoft::Inverse:
    - {releases: 1.16-1.32, since: 1, in0: floats}
  com.microsoft::LinearAttention:
    - {releases: 1.25-1.32, since: 1, in0: float}
  com.microsoft::LinearAttentionGate:
    - {releases: 1.30-1.31, since: 1, in0: float float16, in1: float}
    - {releases: 1.32-1.32, since: 1, in0: float float16 bfloat16, in1: float}
  com.microsoft::MRotaryEmbedding:
    - {releases: 1.29-1.32, since: 1, in0: float float16, in1: int64}
  com.microsoft::MatMulBnb4:
    - {releases: 1.16-1.32, since: 1, in0: float, in1: uint8}
  com.microsoft::MatMulFpQ4:
    - {releases: 1.16-1.32, since: 1, in0: float, in1: uint8, in2: int64}
  com.microsoft::MatMulInteger16:
    - {releases: 1.16-1.32, since: 1, in0: int16, in1: int16, out0: int32}
  com.microsoft::MatMulIntegerToFloat:
    - {releases: 1.16-1.32, since: 1, in0: int8, in1: int8, in2: float}
    - {releases: 1.16-1.32, since: 1, in0: uint8, in1: uint8 int8, in2: float}
  com.microsoft::MatMulNBits:
    - {releases: 1.16-1.17, since: 1, in0: float, in1: uint8}
    - {releases: 1.18-1.19, since: 1, in0: float, in1: uint8, in3: float uint8, in4: int32}
    - {releases: 1.20-1.22, since: 1, in0: float float16, in1: uint8, in3: float uint8 float16, in4: int32}
    - {releases: 1.23-1.32, since: 1, in0: float, in1: uint8, in3: float uint8, in4: int32}
    - {releases: 1.23-1.32, since: 1, in0: float16, in1: uint8, in3: uint8 float16, in4: int32}
  com.microsoft::MaxpoolWithMask:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::MoE:
    - {releases: 1.23-1.32, since: 1, in0: float}
  com.microsoft::MoEGroupRouter:
    - {releases: 1.32-1.32, since: 1, in0: float float16 bfloat16, in1: float}
  com.microsoft::MultiHeadAttention:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::MurmurHash3:
    - {releases: 1.16-1.32, since: 1, in0: float int32 int64 string double uint32 uint64, out0: int32 uint32}
  com.microsoft::NGramHashMapping:
    - {releases: 1.30-1.32, since: 1, in0: int32 int64}
  com.microsoft::NGramRepeatBlock:
    - {releases: 1.16-1.32, since: 1, in0: int64, in1: float}
  com.microsoft::NhwcMaxPool:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::Pad:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::QAttention:
    - {releases: 1.16-1.32, since: 1, in0: uint8, in1: uint8 int8, in2: float, in5: int32}
  com.microsoft::QEmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, in8: float}
  com.microsoft::QGemm:
    - {releases: 1.16-1.32, since: 1, in0: int8, in1: float, in3: int8, in6: int32, in8: int8, out0: float int8}
    - {releases: 1.16-1.32, since: 1, in0: uint8, in1: float, in3: uint8 int8, in6: int32, in8: uint8, out0: float uint8}
  com.microsoft::QLinearAdd:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::QLinearAveragePool:
    - {releases: 1.16-1.32, since: 1}
  com.microsoft::QLinearConcat:
    - {releases: 1.16-1.32, since: 1}
  com.microsoft::QLinearConv:
    - {releases: 1.16-1.32, since: 1, in0: int8, in3: int8, in7: int8, in8: int32}
    - {releases: 1.16-1.32, since: 1, in0: uint8, in3: uint8 int8, in7: uint8, in8: int32}
  com.microsoft::QLinearGlobalAveragePool:
    - {releases: 1.16-1.32, since: 1}
  com.microsoft::QLinearLeakyRelu:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::QLinearMul:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::QLinearSigmoid:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::QLinearSoftmax:
    - {releases: 1.16-1.32, since: 1, in0: uint8 int8}
  com.microsoft::QLinearWhere:
    - {releases: 1.16-1.32, since: 1, in1: uint8 int8}
  com.microsoft::QMoE:
    - {releases: 1.23-1.31, since: 1, in0: float, in2: uint8, in3: float}
    - {releases: 1.23-1.31, since: 1, in0: float16, in2: uint8, in3: float16}
    - {releases: 1.32-1.32, since: 1, in0: bfloat16, in15: float, in2: uint8, in3: bfloat16 float8e4m3fn float8e8m0}
    - {releases: 1.32-1.32, since: 1, in0: float, in15: float, in2: uint8, in3: float float8e4m3fn float8e8m0}
    - {releases: 1.32-1.32, since: 1, in0: float16, in15: float, in2: uint8, in3: float16 float8e4m3fn float8e8m0}
  com.microsoft::QuantizeLinear:
    - {releases: 1.16-1.16, since: 1, in0: float, in2: uint8 int8}
    - {releases: 1.17-1.18, since: 1, in0: float, in2: uint8 int8 uint16 int16}
    - {releases: 1.19-1.32, since: 1, in0: float, in2: uint8 int8 uint16 int16 uint4 int4}
  com.microsoft::QuickGelu:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::Range:
    - {releases: 1.16-1.32, since: 1, in0: float int16 int32 int64 double}
  com.microsoft::RotaryEmbedding:
    - {releases: 1.16-1.19, since: 1, in0: float, in1: int64}
    - {releases: 1.20-1.32, since: 1, in0: float float16, in1: int64}
  com.microsoft::SampleOp:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::Sampling:
    - {releases: 1.16-1.32, since: 1, in3: float}
  com.microsoft::ScaledSiLU:
    - {releases: 1.31-1.32, since: 1, in0: float float16 bfloat16, in1: float float16 bfloat16}
  com.microsoft::SkipLayerNormalization:
    - {releases: 1.16-1.19, since: 1, in0: float double}
    - {releases: 1.20-1.29, since: 1, in0: floats}
    - {releases: 1.30-1.32, since: 1, in0: floats bfloat16}
  com.microsoft::SkipSimplifiedLayerNormalization:
    - {releases: 1.16-1.19, since: 1, in0: float double}
    - {releases: 1.20-1.29, since: 1, in0: floats}
    - {releases: 1.30-1.32, since: 1, in0: floats bfloat16}
  com.microsoft::SparseAttention:
    - {releases: 1.19-1.21, since: 1, in0: float, in5: int32}
    - {releases: 1.22-1.32, since: 1, in0: float float16, in5: int32}
  com.microsoft::SparseToDenseMatMul:
    - {releases: 1.16-1.32, since: 1, in0: sparse float int32 int64 double uint32 uint64, in1: float int32 int64 double uint32 uint64}
  com.microsoft::Tokenizer:
    - {releases: 1.16-1.32, since: 1, in0: string}
  com.microsoft::TransposeMatMul:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::Trilu:
    - {releases: 1.16-1.32, since: 1, in0: float int64 double}
  com.microsoft::UnfoldTensor:
    - {releases: 1.20-1.32, since: 1, in0: classic bfloat16}
  com.microsoft::Unique:
    - {releases: 1.16-1.32, since: 1, in0: float}
  com.microsoft::VarlenCausalConvWithState:
    - {releases: 1.32-1.32, since: 1, in0: float float16 bfloat16, in2: int32}
  com.microsoft::VarlenNGramHashMapping:
    - {releases: 1.31-1.32, since: 1, in0: int32 int64, in3: int32}
  com.microsoft::WhisperBeamSearch:
    - {releases: 1.17-1.32, since: 1, in5: float}
  com.microsoft::WordConvEmbedding:
    - {releases: 1.16-1.32, since: 1, in0: int32, in1: float}
