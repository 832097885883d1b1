# What onnxruntime-web does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  Abs:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 uint16}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int32 int64 int8 uint32 uint64 uint8}, unless: {X.type: float float16}}
  Acos:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Acosh:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '9'}}
  Add:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  AffineGrid:
    - {releases: 1.31-1.31, outcome: refused, when: {theta.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  And:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
  ArgMax:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 uint16 uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64 int8 uint8}, unless: {data.type: float float16 int32 uint32}}
  ArgMin:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 uint16 uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64 int8 uint8}, unless: {data.type: float float16 int32 uint32}}
  Asin:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Asinh:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '9'}}
  Atan:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Atanh:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '9'}}
  Attention:
    - {releases: 1.31-1.31, outcome: refused, when: {Q.type: bfloat16 double float, V.type: bfloat16 double float16}}
    - {releases: 1.31-1.31, outcome: refused, when: {left_window_size: positive 0 1, version: '25'}}
    - {releases: 1.31-1.31, outcome: refused, when: {right_window_size: positive 0 1, version: '25'}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  AveragePool:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  BatchNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {running_mean.type: float, training_mode: '1'}, unless: {running_mean.type: none}}
  Bernoulli:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: double, output.type: float}, thin: true}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: bfloat16 double int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitCast:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 bool float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitShift:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: uint16}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitwiseAnd:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitwiseNot:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitwiseOr:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BitwiseXor:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  BlackmanWindow:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Cast:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 string uint16 uint2 uint4}, unless: {input.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 string uint16 uint2 uint4}, unless: {output.type: bool float float16 int32 int64 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: int64 int8 uint64}, unless: {input.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {output.type: int8 uint64}, unless: {output.type: bool float float16 int32 int64 uint32 uint8}}
  CastLike:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 string uint16 uint2 uint4}, unless: {input.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {target_type.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 string uint16 uint2 uint4}, unless: {target_type.type: bool float float16 int32 int64 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: int64 int8 uint64}, unless: {input.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {target_type.type: int8 uint64}, unless: {target_type.type: bool float float16 int32 int64 uint32 uint8}}
  Ceil:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Celu:
    - {releases: 1.31-1.31, outcome: on-cpu}
  CenterCropPad:
    - {releases: 1.31-1.31, outcome: refused, when: {input_data.type: bfloat16 double int16 string uint16}}
    - {releases: 1.31-1.31, outcome: refused, when: {shape.type: int32}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Clip:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double int16 uint16}, unless: {input.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '6'}, unless: {version: 11 12 13}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: int64 int8 uint64 uint8}, unless: {input.type: float float16 int32 uint32}}
  Col2Im:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 bool double int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Compress:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Concat:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {inputs.type: bfloat16}, unless: {inputs.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {inputs.type: bool double int16 int64 int8 string uint16 uint64 uint8}, unless: {inputs.type: float float16 int32 uint32}}
  ConcatFromSequence:
    - {releases: 1.31-1.31, outcome: on-cpu}
  ConstantOfShape:
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 uint16 uint2 uint4}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Conv:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 1.31-1.31, outcome: refused, when: {auto_pad: SAME_LOWER SAME_UPPER, dilations: positive, pads: none}, unless: {auto_pad: NOTSET VALID, dilations: none 1}}
    - {releases: 1.31-1.31, outcome: refused, when: {group: positive, X.rank: '5', W.rank: '5'}, unless: {group: '1', X.rank: 3 4}}
  ConvInteger:
    - {releases: 1.31-1.31, outcome: refused, when: {w_zero_point.rank: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {dilations: positive, auto_pad: SAME_LOWER SAME_UPPER, pads: none}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  ConvTranspose:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 11, X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: 1 11}}
  Cos:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Cosh:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '9'}}
  CumProd:
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  CumSum:
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: bfloat16 double uint64}, unless: {x.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {x.type: int64}, unless: {x.type: float float16 int32 uint32}}
  DFT:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: double}, unless: {input.type: float float16}}
  DeformConv:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  DepthToSpace:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 bool int16 int32 int64 string uint16 uint32 uint64}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '1'}, unless: {version: 11 13}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: double int8 uint8}, unless: {input.type: float float16}}
  DequantizeLinear:
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int2 uint2}, unless: {x.type: int32 int4 int8 uint4 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {x_scale.type: bfloat16}, unless: {x_scale.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 24 25}, unless: {version: 10 13 19 21 23}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {x.type: int16 uint16, version: '21'}, unless: {x.type: int32 int4 int8 uint4 uint8}, thin: true}
  Det:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  DisentangledAttention_TRT:
    - {releases: 1.31-1.31, outcome: refused}
  Div:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  Dropout:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: 12 13 22}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  DynamicQuantizeLinear:
    - {releases: 1.31-1.31, outcome: on-cpu}
  EfficientNMS_TRT:
    - {releases: 1.31-1.31, outcome: refused}
  Einsum:
    - {releases: 1.31-1.31, outcome: refused, when: {Inputs.type: int16 int8 uint16 uint32 uint64 uint8}, unless: {Inputs.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {Inputs.type: double int32 int64}, unless: {Inputs.type: float float16}}
  Elu:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '6'}}
  Equal:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 string uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: bool int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  Erf:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double int16 int32 int64 int8 uint16 uint32 uint64 uint8}, unless: {input.type: float float16}}
  Exp:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  Expand:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double int16 string uint16}, unless: {input.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: int64 int8 uint64}, unless: {input.type: bool float float16 int32 uint32 uint8}}
  EyeLike:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 bool double int16 int8 uint16 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: bfloat16 bool double float16 int16 int8 uint16 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Flatten:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {input.type: bool float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 23 24 25}, unless: {version: 1 9 11 13 21}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: double int16 int64 int8 string uint16 uint64 uint8}, unless: {input.type: bool float float16 int32 uint32}}
  Floor:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  GRU:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 3}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: 7 14, activations: 'Sigmoid,Softsign'}, unless: {activations: 'Sigmoid,Relu Sigmoid,Tanh none'}}
    - {releases: 1.31-1.31, outcome: refused, when: {Y_h.type: float16 none, layout: '1'}, unless: {Y_h.type: float, layout: '0'}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22', layout: '1'}, unless: {version: '14'}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: 7 14}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: float16}, unless: {X.type: float}}
  GRUUnit:
    - {releases: 1.31-1.31, outcome: refused}
  Gather:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16}, unless: {data.type: bool float float16 int32 uint32 uint8}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: double int16 int64 int8 string uint16 uint64}, unless: {data.type: bool float float16 int32 uint32 uint8}}
  GatherElements:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16}, unless: {data.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool double int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, unless: {data.type: float float16}}
  GatherND:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16}, unless: {data.type: float float16 int32 uint32}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool double int16 int64 int8 string uint16 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  Gelu:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Gemm:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int64 uint64}, unless: {A.type: float float16 int32 uint32}}
  GlobalAveragePool:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22', X.rank: '6'}, unless: {version: '1'}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '1'}}
  GlobalLpPool:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: double}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu}
  GlobalMaxPool:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22', X.rank: '6'}, unless: {version: '1'}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '1'}}
  Greater:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  GreaterOrEqual:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  GridSample:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bool int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {grid.type: bfloat16 double}, unless: {grid.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.rank: '3', grid.rank: '3'}, unless: {X.rank: '4'}}
    - {releases: 1.31-1.31, outcome: refused, when: {mode: cubic, X.rank: '5', grid.rank: '5'}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 20 22}, unless: {version: '16'}}
  GroupNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  HammingWindow:
    - {releases: 1.31-1.31, outcome: on-cpu}
  HannWindow:
    - {releases: 1.31-1.31, outcome: on-cpu}
  HardSigmoid:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '6'}}
  HardSwish:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '14'}}
  Hardmax:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Identity:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {input.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {output.use: inner output}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: bool double int16 int64 int8 string uint16 uint64 uint8}, unless: {input.type: float float16 int32 uint32}}
  If:
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 23 24 25}, unless: {version: 1 11 13 16 19 21}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {outputs.type: bool double int64}, unless: {outputs.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {outputs.use: inner output}}
  ImageDecoder:
    - {releases: 1.31-1.31, outcome: refused}
  InstanceNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.rank: '2'}, unless: {input.rank: 3 4 5 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  IsInf:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  IsNaN:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  LRN:
    - {releases: 1.31-1.31, outcome: refused, when: {X.rank: 3 5}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: refused, when: {size.parity: even}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  LSTM:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 1.31-1.31, outcome: refused, when: {activations: 'Sigmoid,Tanh,Softsign'}, unless: {activations: 'Sigmoid,Tanh Sigmoid,Tanh,Relu none'}}
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22', layout: '1'}, unless: {version: '14'}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: 7 14}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: float16}, unless: {X.type: float}}
    - {releases: 1.31-1.31, outcome: differs, when: {layout: '1', activations: 'Sigmoid,Tanh,Relu'}, unless: {layout: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 1.31-1.31, outcome: differs, when: {sequence_lens.source: constant, layout: '1'}, unless: {sequence_lens.source: none, layout: '0'}}
    - {releases: 1.31-1.31, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  LayerNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  LeakyRelu:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Less:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  LessOrEqual:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  Log:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  LogSoftmax:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: float}, unless: {input.type: float16}}
  Loop:
    - {releases: 1.31-1.31, outcome: on-cpu}
  LpNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  LpPool:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.rank: '6'}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  MatMul:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double}, unless: {A.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int32 int64 uint32 uint64}, unless: {A.type: float float16}}
  MatMulInteger:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Max:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {data_0.type: bfloat16 double int16 uint16}, unless: {data_0.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '6'}, unless: {version: 8 12 13}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data_0.type: int64 int8 uint64 uint8}, unless: {data_0.type: float float16 int32 uint32}}
  MaxPool:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: float, Indices.type: int64, version: 8 10 11 12}, unless: {X.type: float16, Indices.type: none}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: 1 8 10 11 12}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int8 uint8}, unless: {X.type: float float16}}
  MaxRoiPool:
    - {releases: 1.31-1.31, outcome: on-cpu}
  MaxUnpool:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Mean:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {data_0.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  MeanVarianceNormalization:
    - {releases: 1.31-1.31, outcome: on-cpu}
  MelWeightMatrix:
    - {releases: 1.31-1.31, outcome: refused, when: {lower_edge_hertz.type: bfloat16 double}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Min:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {data_0.type: bfloat16 double int16 uint16}, unless: {data_0.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '6'}, unless: {version: 8 12 13}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data_0.type: int64 int8 uint64 uint8}, unless: {data_0.type: float float16 int32 uint32}}
  Mish:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Mod:
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Mul:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  MultilevelCropAndResize_TRT:
    - {releases: 1.31-1.31, outcome: refused}
  Multinomial:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Neg:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int32 int64 int8}, unless: {X.type: float float16}}
  NegativeLogLikelihoodLoss:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {target.type: int64}, unless: {target.type: int32}}
  NonMaxSuppression:
    - {releases: 1.31-1.31, outcome: on-cpu}
  NonZero:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 int8 string uint16 uint32 uint64}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  OneHot:
    - {releases: 1.31-1.31, outcome: refused, when: {indices.type: double int16 int8 uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {depth.type: double int16 int8 uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {depth.type: float float16 int32, values.type: bool double int16 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  OptionalGetElement:
    - {releases: 1.31-1.31, outcome: refused}
  OptionalHasElement:
    - {releases: 1.31-1.31, outcome: refused}
  Or:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  PRelu:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double uint64}, unless: {X.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: int32 int64 uint32, version: '9'}, unless: {X.type: float float16, version: '16'}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int64}, unless: {X.type: float float16 int32 uint32}}
  Pad:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int4 string uint16 uint2 uint4}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: 24 25}, unless: {version: 2 11 13 18 19 21 23}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  Pow:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {Y.type: bfloat16 double int16 int8 uint16 uint64 uint8}, unless: {Y.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {Y.type: int64}, unless: {Y.type: float float16 int32 uint32}}
  PyramidROIAlign_TRT:
    - {releases: 1.31-1.31, outcome: refused}
  QLinearConv:
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: int8, w.type: uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: uint8, y_zero_point.type: int8}}
    - {releases: 1.31-1.31, outcome: refused, when: {dilations: positive, auto_pad: SAME_LOWER SAME_UPPER, pads: none}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  QLinearMatMul:
    - {releases: 1.31-1.31, outcome: refused, when: {a.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int8, y_zero_point.type: uint8}}
    - {releases: 1.31-1.31, outcome: refused, when: {a.type: uint8, y_zero_point.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int8}}
    - {releases: 1.31-1.31, outcome: refused, when: {b.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, version: '21'}}
    - {releases: 1.31-1.31, outcome: refused, when: {a_scale.type: bfloat16, version: '21'}, thin: true}
    - {releases: 1.31-1.31, outcome: refused, when: {a.type: int8, b.type: uint8}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu}
  QuantizeLinear:
    - {releases: 1.31-1.31, outcome: refused, when: {x.type: int32}}
    - {releases: 1.31-1.31, outcome: refused, when: {y_zero_point.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int2 uint2}}
    - {releases: 1.31-1.31, outcome: refused, when: {y_scale.type: bfloat16 float8e8m0 int32}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RMSNormalization:
    - {releases: 1.31-1.31, outcome: refused, when: {scale.type: bfloat16 double, X.type: float}, unless: {scale.type: float float16}}
  RNN:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {layout: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: refused, when: {hidden_size: none}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RandomNormal:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: double float16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RandomNormalLike:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: double float16, input.type: float}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RandomUniform:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: double float16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RandomUniformLike:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {output.type: double float16, input.type: float}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Range:
    - {releases: 1.31-1.31, outcome: refused, when: {start.type: double int16}, unless: {start.type: float int32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {start.type: int64}, unless: {start.type: float int32}, thin: true}
  Reciprocal:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  ReduceL1:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0', data.shape: empty}}
  ReduceL2:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0', data.shape: empty}}
  ReduceLogSum:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double}, unless: {data.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0', data.shape: empty}}
  ReduceLogSumExp:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 uint32}}
    - {releases: 1.31-1.31, outcome: differs, when: {data.type: int32}, unless: {data.type: float float16 uint32}}
  ReduceMax:
    - {releases: 1.31-1.31, outcome: refused, when: {data.shape: empty}, unless: {data.shape: static}}
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint8}, unless: {data.type: float float16 int32 uint32}}
  ReduceMean:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
  ReduceMin:
    - {releases: 1.31-1.31, outcome: refused, when: {data.shape: empty}, unless: {data.shape: static}}
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint8}, unless: {data.type: float float16 int32 uint32}}
  ReduceProd:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
  ReduceSum:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: refused, when: {axes: given, data.rank: '0', version: '1'}, unless: {axes: none, data.rank: 7+ 2 3 4 5 6}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
  ReduceSumSquare:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double uint64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: int64}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0', data.shape: empty}}
  RegexFullMatch:
    - {releases: 1.31-1.31, outcome: refused}
  Relu:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 int64}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int32 int8}, unless: {X.type: float float16}}
  Reshape:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {data.type: bool float float16 int32 uint32 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: double int16 int64 int8 string uint16 uint64}, unless: {data.type: bool float float16 int32 uint32 uint8}}
  Resize:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 int64 string uint16 uint64}, unless: {X.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: float int32 uint32, antialias: '1'}, unless: {X.type: float16, antialias: '0'}}
    - {releases: 1.31-1.31, outcome: refused, when: {mode: cubic linear, X.rank: '5', Y.changes: leading}, unless: {mode: nearest, X.rank: 3 4, Y.changes: trailing}}
    - {releases: 1.31-1.31, outcome: refused, when: {mode: cubic, Y.growth: smaller, Y.changes: leading}, unless: {mode: linear nearest, Y.changes: trailing}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: int32 int8 uint32 uint8, antialias: none 0, mode: cubic}, unless: {X.type: float float16, mode: linear}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int8 uint8}, unless: {X.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: differs, when: {X.type: uint32}, unless: {X.type: float float16 int32}}
    - {releases: 1.31-1.31, outcome: differs, when: {coordinate_transformation_mode: half_pixel half_pixel_symmetric none tf_crop_and_resize, mode: linear, X.rank: '4', Y.changes: leading}, unless: {coordinate_transformation_mode: align_corners asymmetric pytorch_half_pixel, mode: nearest, X.rank: '3', Y.changes: trailing}}
    - {releases: 1.31-1.31, outcome: differs, when: {mode: cubic linear, Y.growth: larger, Y.changes: leading}, unless: {mode: nearest, Y.growth: smaller, Y.changes: trailing}}
  ReverseSequence:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: double int16 string uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RoiAlign:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '22'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  RotaryEmbedding:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16}, unless: {X.type: float float16}}
  Round:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  STFT:
    - {releases: 1.31-1.31, outcome: refused, when: {signal.type: bfloat16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Scan:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Scatter:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: double int16 string uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  ScatterElements:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 string uint16}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  ScatterND:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 string uint16}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int64 int8 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  Selu:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceAt:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceConstruct:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceEmpty:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceErase:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceInsert:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceLength:
    - {releases: 1.31-1.31, outcome: on-cpu}
  SequenceMap:
    - {releases: 1.31-1.31, outcome: on-cpu}
  Shape:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  Shrink:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: double int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Sigmoid:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Sign:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double int16 uint16}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Sin:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Sinh:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '9'}}
  Size:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Slice:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 double int16 string uint16}, unless: {data.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool int32 int64 int8 uint32 uint64 uint8}, unless: {data.type: float float16}}
  Softmax:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  SoftmaxCrossEntropyLoss:
    - {releases: 1.31-1.31, outcome: refused, when: {scores.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Softplus:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Softsign:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  SpaceToDepth:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 bool int16 int32 int64 string uint16 uint32 uint64}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Split:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double int16 string uint16}, unless: {input.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: bool int64 int8 uint64 uint8}, unless: {input.type: float float16 int32 uint32}}
  SplitToSequence:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: int16 int8 uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Sqrt:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Squeeze:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '25'}, unless: {version: 1 11 13 21 23 24}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool double int16 int64 int8 string uint16 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  StringConcat:
    - {releases: 1.31-1.31, outcome: refused}
  StringNormalizer:
    - {releases: 1.31-1.31, outcome: refused}
  StringSplit:
    - {releases: 1.31-1.31, outcome: refused}
  Sub:
    - {releases: 1.31-1.31, outcome: refused, when: {version: 1 6}}
    - {releases: 1.31-1.31, outcome: refused, when: {A.type: bfloat16 double int16 uint16}, unless: {A.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {A.type: int64 int8 uint64 uint8}, unless: {A.type: float float16 int32 uint32}}
  Sum:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {data_0.type: bfloat16 double}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Swish:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
  Tan:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '7'}}
  Tanh:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 double}, unless: {input.type: float float16}}
  TensorScatter:
    - {releases: 1.31-1.31, outcome: refused, when: {past_cache.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int4 string uint4}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  TfIdfVectorizer:
    - {releases: 1.31-1.31, outcome: refused}
  ThresholdedRelu:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '22'}, unless: {version: '10'}}
  Tile:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16}, unless: {input.type: float float16 int32 uint32}, thin: true}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: bool double int16 int64 int8 string uint16 uint64 uint8}, unless: {input.type: float float16 int32 uint32}}
  TopK:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 uint16 uint32 uint64}, unless: {X.type: float float16}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int32 int64 int8 uint8}, unless: {X.type: float float16}}
  Transpose:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {version: '25'}, unless: {version: 1 13 21 23 24}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: bool double int16 int4 int64 int8 string uint16 uint4 uint64 uint8}, unless: {data.type: float float16 int32 uint32}}
  Trilu:
    - {releases: 1.31-1.31, outcome: refused, when: {input.type: bfloat16 int16 int8 string uint16 uint64 uint8}, unless: {input.type: float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {input.type: bool double int64}, unless: {input.type: float float16 int32 uint32}}
  Unique:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bool double int16 int32 string uint16 uint32 uint64 uint8}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Unsqueeze:
    - {releases: 1.31-1.31, outcome: refused, when: {data.type: bfloat16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {data.type: bool float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {data.type: double int16 int64 int8 string uint16 uint64 uint8}, unless: {data.type: bool float float16 int32 uint32}}
  Upsample:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: string}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  Where:
    - {releases: 1.31-1.31, outcome: refused, when: {X.type: bfloat16 double int16 string uint16 uint64}, unless: {X.type: bool float float16 int32 uint32}}
    - {releases: 1.31-1.31, outcome: on-cpu, when: {X.type: int64 int8 uint8}, unless: {X.type: bool float float16 int32 uint32}}
  Xor:
    - {releases: 1.31-1.31, outcome: refused, when: {version: '1'}}
    - {releases: 1.31-1.31, outcome: on-cpu}
  ai.onnx.ml::ArrayFeatureExtractor:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::Binarizer:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::CastMap:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::CategoryMapper:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::DictVectorizer:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::FeatureVectorizer:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::Imputer:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::LabelEncoder:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::LinearClassifier:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::LinearRegressor:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::Normalizer:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::OneHotEncoder:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::SVMClassifier:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::SVMRegressor:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::Scaler:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::TreeEnsemble:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::TreeEnsembleClassifier:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::TreeEnsembleRegressor:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.ml::ZipMap:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.preview.training::Adagrad:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.preview.training::Adam:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.preview.training::Gradient:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.preview.training::Momentum:
    - {releases: 1.31-1.31, outcome: refused}
  ai.onnx.preview::FlexAttention:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::AveragePool:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::Conv:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::GlobalAveragePool:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::GlobalMaxPool:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::MaxPool:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::ReorderInput:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::ReorderOutput:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft.nchwc::Upsample:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::ConvStateReplay:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::GatedDeltaNetStateReplay:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::GatherPacked:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::HyperConnectionLowRankMix:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::Mamba2Verify:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::MatMulNBitsQLoRA:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::MatMulPacked:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::MoEGroupRouter:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::MoEPacked:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::PackedSparseAttentionIndexerMerge:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::RMSNormRotary:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::RouterGateUpProj:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::SpeculativePrefixCommit:
    - {releases: 1.31-1.31, outcome: refused}
  com.microsoft::SwiGLU:
    - {releases: 1.31-1.31, outcome: refused}
