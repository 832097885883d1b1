# The standard's numbers. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  "onnx": {build: 1.24.0, ir-version: 14}
  "opsets": {ai.onnx: 29, ai.onnx.ml: 5, ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.training: 1}
  "elements": {float: 1, uint8: 2, int8: 3, uint16: 4, int16: 5, int32: 6, int64: 7, string: 8, bool: 9, float16: 10, double: 11, uint32: 12, uint64: 13, complex64: 14, complex128: 15, bfloat16: 16, float8e4m3fn: 17, float8e4m3fnuz: 18, float8e5m2: 19, float8e5m2fnuz: 20, uint4: 21, int4: 22, float4e2m1: 23, float8e8m0: 24, uint2: 25, int2: 26, float6e2m3: 27, float6e3m2: 28}
  "groups": {classic: float uint8 int8 uint16 int16 int32 int64 string bool float16 double uint32 uint64, floats: float16 float double, ints: int8 int16 int32 int64, uints: uint8 uint16 uint32 uint64, complexes: complex64 complex128, float8s: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}
