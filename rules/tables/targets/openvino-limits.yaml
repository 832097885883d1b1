# What openvino does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  AffineGrid:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2026.5, outcome: refused, when: {theta.type: bfloat16 double float16}, unless: {theta.type: float}}
  Attention:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {Q.type: float, V.type: bfloat16 double float16}, unless: {Q.type: bfloat16 double float16, V.type: float}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {left_window_size: positive 0 1, version: '25'}, unless: {left_window_size: negative}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {right_window_size: positive 0 1, version: '25'}, unless: {right_window_size: negative}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {present_key.type: float, is_causal: '1', past_key.source: computed constant, past_value.source: computed constant}, unless: {present_key.type: none, is_causal: '0'}}
  AveragePool:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {dilations: positive}, unless: {dilations: none 1}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {ceil_mode: '1', pads: '1', strides: positive, kernel_shape.parity: even}, unless: {ceil_mode: '0', pads: none positive 0, strides: none 1, kernel_shape.parity: odd}}
  BatchNormalization:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: bfloat16 double float16, version: 14 15, input_mean.type: float, input_var.type: float}, unless: {X.type: float, version: 7 9}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: float, scale.type: bfloat16 double float16}, unless: {X.type: float16, scale.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {running_mean.type: float, training_mode: '1'}, unless: {running_mean.type: none}}
  Bernoulli:
    - {releases: 2024.6-2025.4, outcome: refused, when: {input.type: bfloat16 double float16, output.type: float}, unless: {input.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {output.type: bfloat16 bool double float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}, unless: {output.type: float}}
    - {releases: 2026.5-2026.5, outcome: refused}
  BitCast:
    - {releases: 2024.6-2026.5, outcome: refused}
  BitShift:
    - {releases: 2024.6-2025.4, outcome: differs, when: {X.type: int16 int32 int64 int8, version: '28'}, unless: {X.type: uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {X.rank: 7+ 0, Y.rank: 7+ 0}, unless: {X.rank: 1 2 3 4 5 6}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {X.type: uint8, direction: RIGHT, X.shape: dynamic}, unless: {X.type: uint16 uint32 uint64, direction: LEFT, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {X.type: uint8, direction: RIGHT, X.shape: dynamic}, unless: {X.type: int64 uint16 uint32 uint64, direction: LEFT, X.shape: static}}
  BitwiseNot:
    - {releases: 2024.6-2024.6, outcome: differs, when: {X.type: uint16 uint32 uint64}, unless: {X.type: int16 int32 int64 int8 uint8}}
  Cast:
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {output.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.type: float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz int2 string uint2}, unless: {output.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  CastLike:
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {target_type.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {target_type.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {target_type.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {target_type.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz int2 string uint2}, unless: {input.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {target_type.type: float8e4m3fnuz float8e5m2fnuz int2 string uint2}, unless: {target_type.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  CausalConvWithState:
    - {releases: 2024.6-2026.5, outcome: refused}
  Celu:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: bfloat16 double float16, version: '28'}, unless: {X.type: float}}
  CenterCropPad:
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes: given}, unless: {axes: none}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input_data.type: string, axes: none}, unless: {input_data.type: float}, thin: true}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input_data.type: string}, unless: {input_data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Col2Im:
    - {releases: 2024.6-2025.4, outcome: refused}
  ConcatFromSequence:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
  ConstantOfShape:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.shape: dynamic}, unless: {input.shape: static}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {output.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 int4 uint2 uint4}, unless: {output.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {output.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.type: float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {output.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  Conv:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
  ConvInteger:
    - {releases: 2024.6-2026.5, outcome: refused, when: {x_zero_point.source: none, w_zero_point.source: computed constant}, unless: {x_zero_point.source: computed constant, w_zero_point.source: none}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {x.rank: '5', w_zero_point.rank: '1', w.rank: '5'}, unless: {x.rank: '4', w_zero_point.rank: '0'}}
  ConvTranspose:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {auto_pad: SAME_LOWER SAME_UPPER, output_padding: none 0, kernel_shape.parity: odd, pads: none}, unless: {auto_pad: NOTSET VALID, output_padding: '1', kernel_shape.parity: even}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {auto_pad: NOTSET VALID none, output_shape: positive, kernel_shape.parity: odd, pads: none}, unless: {auto_pad: SAME_LOWER SAME_UPPER, output_shape: none, kernel_shape.parity: even}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {auto_pad: SAME_LOWER SAME_UPPER, output_padding: '1', output_shape: none, pads: none}, unless: {auto_pad: NOTSET VALID, output_padding: none, output_shape: positive}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {output_padding: none 0, output_shape: positive, kernel_shape.parity: odd, pads: none}, unless: {output_padding: '1', output_shape: none, kernel_shape.parity: even}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {auto_pad: SAME_LOWER SAME_UPPER, kernel_shape.parity: odd, X.shape: dynamic, pads: none}, unless: {auto_pad: NOTSET VALID, kernel_shape.parity: even, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {output_shape: positive, X.shape: dynamic, pads: none}, unless: {output_shape: none, X.shape: static}}
  CumProd:
    - {releases: 2024.6-2026.5, outcome: refused}
  DFT:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: double}, unless: {input.type: bfloat16 float float16}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {onesided: none 0, input.shape: dynamic}, unless: {input.shape: static}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {dft_length.source: computed constant}, unless: {dft_length.source: none}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {onesided: '1'}, unless: {onesided: '0'}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {input.rank: 4 5, axis.sign: negative}, unless: {input.rank: '3', axis.sign: positive}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axis.source: none, input.rank: 4 5}, unless: {axis.source: computed constant, input.rank: '3'}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {version: '20', axis.place: first}, unless: {version: '17', axis.place: inner}}
  DeformConv:
    - {releases: 2024.6-2025.4, outcome: refused}
  DequantizeLinear:
    - {releases: 2024.6-2024.6, outcome: refused, when: {x.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int2 uint2}, unless: {x.type: int16 int32 int4 int8 uint16 uint4 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {x_scale.type: bfloat16 float16}, unless: {x_scale.type: float}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {block_size: positive, version: 21 23 24 25 28, x_scale.rank: '3'}, unless: {block_size: '0'}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {x.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {x.type: float8e4m3fn float8e5m2 int16 int32 int4 int8 uint16 uint4 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {block_size: positive, axis.sign: negative, version: 21 23 24 25 28, x_scale.rank: '3'}, unless: {block_size: '0', axis.sign: positive}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {block_size: positive, x.shape: dynamic, version: 21 23 24 25 28, x_scale.rank: '3'}, unless: {block_size: '0', x.shape: static}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {x.type: float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {x.type: float4e2m1 float8e4m3fn float8e5m2 int16 int32 int4 int8 uint16 uint4 uint8}}
  DequantizePacked:
    - {releases: 2024.6-2026.5, outcome: refused}
  Det:
    - {releases: 2024.6-2026.5, outcome: refused}
  DisentangledAttention_TRT:
    - {releases: 2024.6-2026.5, outcome: refused}
  Dropout:
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode: '1'}, unless: {training_mode: none 0}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, version: '22'}, unless: {data.type: bfloat16 double float float16}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {ratio.type: float8e4m3fnuz float8e5m2fnuz, version: '22'}, unless: {ratio.type: bfloat16 double float float16 float8e4m3fn float8e5m2}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode.source: computed}, unless: {training_mode.source: constant none}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz, version: '22'}, unless: {data.type: bfloat16 double float float16 float8e4m3fn float8e5m2}}
  DynamicSlice:
    - {releases: 2024.6-2026.5, outcome: refused}
  EfficientNMS_TRT:
    - {releases: 2024.6-2026.5, outcome: refused}
  Einsum:
    - {releases: 2024.6-2024.6, outcome: refused, when: {equation.form: diagonal ellipsis}, unless: {equation.form: capitals implicit plain scalar}}
  Equal:
    - {releases: 2024.6-2024.6, outcome: refused, when: {A.type: string}, unless: {A.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {A.type: string, A.shape: static}, unless: {A.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, A.shape: dynamic}}
  Erf:
    - {releases: 2024.6-2026.5, outcome: differs, when: {input.type: int16 int32 int64 int8 uint16 uint32 uint64 uint8, version: '9'}, unless: {input.type: bfloat16 double float float16}}
  Expand:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Expm1:
    - {releases: 2024.6-2026.5, outcome: refused}
  Flatten:
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz int2 uint2, version: 21 25}, unless: {input.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  GRU:
    - {releases: 2024.6-2025.4, outcome: refused, when: {initial_h.source: computed constant, layout: '1'}, unless: {layout: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {activations: 'Sigmoid,Softsign'}, unless: {activations: 'Sigmoid,Relu Sigmoid,Tanh none'}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {layout: '1', initial_h.source: none}, unless: {layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {sequence_lens.source: computed constant, initial_h.source: constant, layout: '1'}, unless: {sequence_lens.source: none, initial_h.source: computed none, layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {layout: '1', activations: 'Sigmoid,Relu'}, unless: {layout: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  GRUUnit:
    - {releases: 2024.6-2026.5, outcome: refused}
  GatherElements:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {indices.source: constant, data.rank: 7+ 1 3 5 6}, unless: {indices.source: computed, data.rank: '4'}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 2 6, axis.place: first last none, indices.rank: 2 6}, unless: {data.rank: 7+ 1 3 4 5, axis.place: inner}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 7+ 4 5, axis.sign: none positive, axis.place: last, indices.rank: 7+ 4 5}, unless: {data.rank: 1 3, axis.sign: negative, axis.place: first inner}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 1 5 6, axis.sign: negative, indices.rank: 1 5 6}, unless: {data.rank: 7+ 3 4, axis.sign: positive}}
  GatherND:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  GeGLU:
    - {releases: 2024.6-2026.5, outcome: refused}
  GivenTensorFill:
    - {releases: 2024.6-2026.5, outcome: refused}
  GlobalLpPool:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.shape: dynamic}, unless: {X.shape: static}}
  GridSample:
    - {releases: 2024.6-2025.4, outcome: refused, when: {mode: cubic linear}, unless: {mode: bilinear nearest}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: 3 5, grid.rank: 3 5, mode: nearest}, unless: {X.rank: '4'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: 3 5, grid.rank: 3 5}, unless: {X.rank: '4'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 double float float16}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {X.type: bool int16 int32 int64 int8 uint16 uint32 uint64 uint8}, unless: {X.type: bfloat16 double float float16}}
  GroupNormalization:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: bfloat16 double float16}, unless: {X.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {num_groups: '1'}, unless: {num_groups: positive}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {scale.source: computed, X.rank: 5 6}, unless: {scale.source: constant, X.rank: 2 3 4}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {bias.source: computed, X.rank: 5 6}, unless: {bias.source: constant, X.rank: 2 3 4}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: '2', X.shape: dynamic}, unless: {X.rank: 3 4, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: '2', X.shape: dynamic}, unless: {X.rank: 3 4 5 6, X.shape: static}}
  GroupedMatMul:
    - {releases: 2024.6-2026.5, outcome: refused}
  HammingWindow:
    - {releases: 2024.6-2026.5, outcome: differs, when: {output.type: double float, version: '29'}, unless: {output.type: float16, version: '17'}}
  Identity:
    - {releases: 2024.6-2025.4, outcome: refused, when: {output.use: inner output}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {input.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.use: output, input.maker: SequenceConstruct}, unless: {output.use: inner, input.maker: input}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.use: inner, input.maker: input}, unless: {output.use: output, input.maker: SequenceConstruct}}
  If:
    - {releases: 2024.6-2025.4, outcome: refused, when: {outputs.use: inner output}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {outputs.branches: unlike-ranks}, unless: {outputs.branches: alike unlike-sizes}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {outputs.use: output}, unless: {outputs.use: inner}}
  ImageDecoder:
    - {releases: 2024.6-2026.5, outcome: refused}
  InstanceNormalization:
    - {releases: 2024.6-2026.5, outcome: differs, when: {input.rank: '2'}, unless: {input.rank: 3 4 5 6}}
  IsInf:
    - {releases: 2024.6-2024.6, outcome: refused, when: {X.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {X.type: bfloat16 float float16}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {X.type: double}, unless: {X.type: bfloat16 float float16}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {X.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, X.shape: static}, unless: {X.type: bfloat16 float float16, X.shape: dynamic}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {X.type: double}, unless: {X.type: bfloat16 float float16 float8e4m3fn}}
  IsNaN:
    - {releases: 2024.6-2024.6, outcome: refused, when: {X.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {X.type: bfloat16 double float float16}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {X.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, X.shape: static}, unless: {X.type: bfloat16 double float float16, X.shape: dynamic}}
  LSTM:
    - {releases: 2024.6-2025.4, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {P.source: computed constant}, unless: {P.source: none}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {activations: 'Sigmoid,Tanh,Softsign'}, unless: {activations: 'Sigmoid,Tanh Sigmoid,Tanh,Relu none'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input_forget: '1'}, unless: {input_forget: '0'}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {P.source: computed constant}, unless: {P.source: none}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {sequence_lens.source: computed constant, input_forget: '1', X.shape: static}, unless: {sequence_lens.source: none, input_forget: '0', X.shape: dynamic}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {input_forget: '1', activations: 'Sigmoid,Tanh,Relu'}, unless: {input_forget: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {clip: positive, input_forget: '1'}, unless: {clip: none, input_forget: '0'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {R.source: constant, P.source: constant, layout: '1', X.shape: dynamic}, unless: {P.source: none}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {B.source: constant, direction: bidirectional reverse, layout: '1', X.shape: dynamic}, unless: {B.source: computed, direction: forward, layout: '0', X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {layout: '1', activations: 'Sigmoid,Tanh,Relu'}, unless: {layout: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {sequence_lens.source: constant, layout: '1'}, unless: {sequence_lens.source: none, layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  LayerNormalization:
    - {releases: 2024.6-2025.4, outcome: refused, when: {Mean.type: float}, unless: {Mean.type: none}}
  LeakyRelu:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: '0'}, unless: {X.rank: 7+ 1 2 3 4 5 6}}
  LinearAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  Log1p:
    - {releases: 2024.6-2026.5, outcome: refused}
  LogCumSumExp:
    - {releases: 2024.6-2026.5, outcome: refused}
  Loop:
    - {releases: 2024.6-2025.4, outcome: refused, when: {v_final_and_scan_outputs.use: inner output, body.scope: outer}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {v_final_and_scan_outputs.use: output, body.scope: outer}, unless: {v_final_and_scan_outputs.use: inner}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {v_initial.maker: SequenceConstruct, body.scope: outer}, unless: {v_initial.maker: SequenceEmpty}}
  LpPool:
    - {releases: 2024.6-2025.4, outcome: refused, when: {version: '1'}}
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {pads: '0', ceil_mode: '1', strides: positive, X.rank: 4 5}, unless: {pads: none positive 1, ceil_mode: '0', strides: '1', X.rank: '3'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {pads: none, auto_pad: NOTSET none, ceil_mode: '1', dilations: none positive}, unless: {pads: positive 1, auto_pad: SAME_LOWER SAME_UPPER, ceil_mode: '0', dilations: '1'}}
  MatMulInteger:
    - {releases: 2024.6-2026.5, outcome: refused, when: {a_zero_point.source: none, b_zero_point.source: computed constant}, unless: {a_zero_point.source: computed constant, b_zero_point.source: none}}
  MaxPool:
    - {releases: 2024.6-2026.5, outcome: differs, when: {storage_order: '1', X.rank: 4 5}, unless: {storage_order: '0', X.rank: '3'}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {dilations: positive, auto_pad: SAME_LOWER, strides: positive, pads: none}, unless: {dilations: none 1, auto_pad: NOTSET SAME_UPPER VALID, strides: none 1}}
  MaxUnpool:
    - {releases: 2024.6-2025.4, outcome: refused}
  MelWeightMatrix:
    - {releases: 2024.6-2026.5, outcome: refused}
  MemcpyFromHost:
    - {releases: 2024.6-2026.5, outcome: refused}
  MemcpyToHost:
    - {releases: 2024.6-2026.5, outcome: refused}
  Mod:
    - {releases: 2024.6-2026.5, outcome: refused, when: {A.type: bfloat16 double float float16, fmod: none 0, version: '28'}, unless: {A.type: int16 int32 int64 int8 uint16 uint32 uint64 uint8, fmod: '1'}}
  MultilevelCropAndResize_TRT:
    - {releases: 2024.6-2026.5, outcome: refused}
  NonZero:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  OneHot:
    - {releases: 2024.6-2024.6, outcome: refused, when: {values.type: string, values.source: constant, indices.shape: dynamic}, unless: {values.type: float, values.source: computed, indices.shape: static}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {values.type: string, values.source: constant, depth.rank: '1'}, unless: {values.type: float, values.source: computed, depth.rank: '0'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {values.type: string, indices.rank: '1'}, unless: {values.type: float, indices.rank: '2'}, thin: true}
    - {releases: 2024.6-2024.6, outcome: differs, when: {version: '11', indices.rank: '4', indices.shape: dynamic}, unless: {version: '9', indices.rank: 2 3, indices.shape: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {version: '11', axis.size: dynamic}, unless: {version: '9', axis.size: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {version: 11 28, indices.rank: 3 4, axis.sign: positive}, unless: {version: '9', indices.rank: 1 2, axis.sign: negative}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {depth.source: computed, indices.rank: '4'}, unless: {depth.source: constant, indices.rank: 1 2 3}, thin: true}
    - {releases: 2024.6-2024.6, outcome: differs, when: {values.source: computed, indices.rank: '4'}, unless: {values.source: constant, indices.rank: 1 2 3}, thin: true}
    - {releases: 2025.4-2025.4, outcome: refused, when: {values.type: string, values.source: constant, depth.rank: '0'}, unless: {values.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, values.source: computed, depth.rank: '1'}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {values.type: string, depth.source: computed}, unless: {values.type: float, depth.source: constant}, thin: true}
    - {releases: 2026.5-2026.5, outcome: refused, when: {values.type: string, values.source: constant}, unless: {values.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, values.source: computed}}
  Optional:
    - {releases: 2024.6-2026.5, outcome: refused}
  OptionalGetElement:
    - {releases: 2024.6-2026.5, outcome: refused}
  OptionalHasElement:
    - {releases: 2024.6-2026.5, outcome: refused}
  Pack:
    - {releases: 2024.6-2026.5, outcome: refused}
  Pad:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {mode: wrap}, unless: {mode: constant edge reflect}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes.source: computed constant, data.rank: 7+ 2 3 4 5 6}, unless: {axes.source: none, data.rank: '1'}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {pads.source: constant, constant_value.source: computed, data.shape: static}, unless: {pads.source: computed, constant_value.source: constant none, data.shape: dynamic}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {pads.source: constant, constant_value.source: computed, data.shape: static}, unless: {pads.source: computed, constant_value.source: constant none, data.shape: dynamic}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 string uint2}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {pads: '1', data.rank: 7+ 2 3 4 5 6, axes.source: computed constant}, unless: {pads: negative positive, data.rank: '1'}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {axes.source: constant, pads: negative positive}, unless: {axes.source: none, pads: '1'}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {pads.source: constant, constant_value.source: computed}, unless: {pads.source: computed, constant_value.source: constant none}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {pads.source: computed, axes.source: constant}, unless: {pads.source: constant, axes.source: none}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {pads.source: computed, version: '11'}, unless: {pads.source: constant, version: 13 18 19 21 23 24 25}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 string uint2}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  ParametricSoftplus:
    - {releases: 2024.6-2026.5, outcome: refused}
  PyramidROIAlign_TRT:
    - {releases: 2024.6-2026.5, outcome: refused}
  QLinearConv:
    - {releases: 2024.6-2025.4, outcome: refused, when: {w_scale.source: computed, y_scale.source: constant, y_zero_point.source: constant, group: none 1}, unless: {w_scale.source: constant, y_scale.source: computed, y_zero_point.source: computed, group: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {group: positive, w_scale.rank: '1', w_zero_point.rank: '1'}, unless: {group: '1', w_scale.rank: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {x.rank: '6', w.rank: '6'}, unless: {x.rank: 3 4 5}}
  QLinearMatMul:
    - {releases: 2024.6-2026.5, outcome: refused, when: {a.rank: '1'}, unless: {a.rank: 7+ 2 3 4}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {b.rank: '1'}, unless: {b.rank: 7+ 2 3 4}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {a.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, version: '21'}, unless: {a.type: int8 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {b.type: float8e4m3fnuz float8e5m2fnuz, version: '21'}, unless: {b.type: float8e4m3fn float8e5m2 int8 uint8}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {a_scale.type: bfloat16 float16, version: '21'}, unless: {a_scale.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {y_zero_point.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, version: '21'}, unless: {y_zero_point.type: int8 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {a.type: float8e4m3fnuz float8e5m2fnuz, version: '21'}, unless: {a.type: float8e4m3fn float8e5m2 int8 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {y_zero_point.type: float8e4m3fnuz float8e5m2fnuz, version: '21'}, unless: {y_zero_point.type: float8e4m3fn float8e5m2 int8 uint8}}
  QuantizeLinear:
    - {releases: 2024.6-2024.6, outcome: refused, when: {y_zero_point.source: none, version: 13 19 21 23 24 25 28}, unless: {y_zero_point.source: computed constant, version: '10'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {y_zero_point.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int2 int4 uint2 uint4}, unless: {y_zero_point.type: int16 int8 uint16 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {block_size: positive, version: 21 23 24 25 28, y_scale.rank: '3', y_zero_point.rank: '3'}, unless: {block_size: '0'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {y_scale.type: float8e8m0, version: '24'}, unless: {y_scale.type: bfloat16 float float16 int32}, thin: true}
    - {releases: 2025.4-2025.4, outcome: refused, when: {y_zero_point.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int2 uint2}, unless: {y_zero_point.type: int16 int4 int8 uint16 uint4 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {y_scale.type: float8e8m0, version: '24'}, unless: {y_scale.type: bfloat16 float float16 int32}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {y_zero_point.source: none, y_scale.rank: 1 3}, unless: {y_zero_point.source: computed constant, y_scale.rank: '0'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {y_zero_point.type: float4e2m1 float6e2m3 float6e3m2 float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {y_zero_point.type: float8e4m3fn float8e5m2 int16 int4 int8 uint16 uint4 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {block_size: positive, x.shape: dynamic, version: 21 23 24 25 28, y_scale.rank: '3'}, unless: {block_size: '0', x.shape: static}}
  RMSNormalization:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {scale.type: bfloat16 double float16, X.type: float}, unless: {scale.type: float}}
  RNN:
    - {releases: 2024.6-2025.4, outcome: refused, when: {initial_h.source: computed constant, layout: '1'}, unless: {layout: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {activations: Softsign}, unless: {activations: Relu Tanh}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {sequence_lens.source: constant, layout: '1', initial_h.source: none}, unless: {layout: '0'}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {layout: '1', initial_h.source: none}, unless: {layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {sequence_lens.source: computed constant, initial_h.source: constant, layout: '1'}, unless: {sequence_lens.source: none, initial_h.source: computed none, layout: '0'}}
  RandomUniform:
    - {releases: 2024.6-2026.5, outcome: refused, when: {output.type: bfloat16 double float16}, unless: {output.type: float}}
  RandomUniformLike:
    - {releases: 2024.6-2026.5, outcome: refused, when: {output.type: bfloat16 double float16, input.type: float}, unless: {output.type: float}}
  ReduceL1:
    - {releases: 2024.6-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0', data.shape: empty}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {version: '13', axes: given}, unless: {version: 1 11 18, axes: none}}
  ReduceL2:
    - {releases: 2024.6-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
  ReduceLogSum:
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.type: int32 int64}, unless: {data.type: bfloat16 double float float16}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
  ReduceLogSumExp:
    - {releases: 2024.6-2024.6, outcome: refused, when: {keepdims: none 1, data.rank: '0', axes.shape: static}, unless: {keepdims: '0', data.rank: 7+ 2 3 4 5 6, axes.shape: empty}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes: given, data.rank: '0', version: '1'}, unless: {axes: none, data.rank: 7+ 2 3 4 5 6}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.type: uint32 uint64}, unless: {data.type: bfloat16 double float float16 int32 int64}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {keepdims: none 1, data.rank: 0 6, axes.shape: static}, unless: {keepdims: '0', data.rank: 7+ 2 3 4 5, axes.shape: empty}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {keepdims: '0', data.rank: '0', axes.shape: static}, unless: {data.rank: 7+ 2 3 4 5 6, axes.shape: empty}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {data.rank: '0', axes.shape: static}, unless: {data.rank: 7+ 2 3 4 5 6, axes.shape: empty}}
  ReduceMax:
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes.source: computed, data.rank: '0'}, unless: {axes.source: constant none, data.rank: 7+ 3}, thin: true}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes.place: inner, data.shape: empty}, unless: {axes.place: first last several, data.shape: dynamic static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes: empty none, noop_with_empty_axes: none 0, data.shape: empty}, unless: {axes: given, noop_with_empty_axes: '1', data.shape: static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.rank: '2', axes.place: last, data.shape: empty}, unless: {data.rank: '3', axes.place: first, data.shape: static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {version: 1 11 12 13, axes: none, data.shape: empty}, unless: {version: '20', axes: given, data.shape: static}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {axes.source: computed, data.rank: 0 2}, unless: {axes.source: constant none, data.rank: 7+ 3}}
  ReduceMin:
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes.place: inner, data.shape: empty}, unless: {axes.place: first last several, data.shape: dynamic static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes: empty none, noop_with_empty_axes: none 0, data.shape: empty}, unless: {axes: given, noop_with_empty_axes: '1', data.shape: static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.rank: '2', axes.place: last, data.shape: empty}, unless: {data.rank: '3', axes.place: first, data.shape: static}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {version: 1 11 12 13, axes: none, data.shape: empty}, unless: {version: '20', axes: given, data.shape: static}}
  ReduceSum:
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes: given, data.rank: '0', version: '1'}, unless: {axes: none, data.rank: 7+ 2 3 4 5 6}}
  ReduceSumSquare:
    - {releases: 2024.6-2024.6, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
  RegexFullMatch:
    - {releases: 2024.6-2026.5, outcome: refused}
  Reshape:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  Resize:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: double int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 float float16 int32 int64 int8 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {coordinate_transformation_mode: half_pixel_symmetric tf_crop_and_resize}, unless: {coordinate_transformation_mode: align_corners asymmetric half_pixel pytorch_half_pixel tf_half_pixel_for_nn}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {mode: linear nearest none, Y.changes: leading}, unless: {mode: cubic, Y.changes: trailing}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes: given, X.rank: 3 4 5}, unless: {axes: none, X.rank: '2'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {X.rank: 3 4, Y.changes: leading, mode: cubic}, unless: {X.rank: '5', Y.changes: trailing}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {antialias: '1', mode: linear, Y.growth: smaller}, unless: {antialias: '0', mode: cubic nearest, Y.growth: larger}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {exclude_outside: '1', coordinate_transformation_mode: half_pixel none pytorch_half_pixel, mode: cubic}, unless: {exclude_outside: '0', coordinate_transformation_mode: align_corners asymmetric}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {sizes: none positive, mode: nearest none, X.rank: '5', Y.changes: leading}, unless: {sizes: '1', mode: cubic, X.rank: '4', Y.changes: trailing}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {antialias: '1', mode: linear, Y.growth: smaller, Y.changes: trailing}, unless: {antialias: '0', mode: nearest, Y.growth: larger, Y.changes: leading}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {keep_aspect_ratio_policy: not_larger not_smaller, axes: given}, unless: {keep_aspect_ratio_policy: stretch}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {version: 11 13, mode: cubic, Y.changes: leading}, unless: {version: 18 19, mode: linear nearest, Y.changes: trailing}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {axes: none, mode: linear nearest none, X.rank: '5', Y.changes: leading}, unless: {axes: given, mode: cubic, X.rank: 3 4, Y.changes: trailing}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {antialias: '1', mode: cubic, X.rank: '4'}, unless: {antialias: '0', mode: linear nearest, X.rank: '5'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 double float float16 int32 int64 int8 uint8}}
  ReverseSequence:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  RoiAlign:
    - {releases: 2024.6-2026.5, outcome: differs, when: {mode: max}, unless: {mode: avg}}
  RotaryEmbedding:
    - {releases: 2024.6-2025.4, outcome: refused}
  STFT:
    - {releases: 2024.6-2025.4, outcome: refused}
  Scale:
    - {releases: 2024.6-2026.5, outcome: refused}
  ScaledTanh:
    - {releases: 2024.6-2026.5, outcome: refused}
  Scan:
    - {releases: 2024.6-2026.5, outcome: refused, when: {body.typing: untyped}, unless: {body.typing: typed}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {body.scope: outer}, unless: {body.scope: local}}
  Scatter:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  ScatterElements:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {reduction: mean, version: '29'}, unless: {reduction: add max min mul none}}
  ScatterND:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {reduction: add max mean min mul}, unless: {reduction: none}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {reduction: mean, version: '29'}, unless: {reduction: add max min mul none}}
  SequenceAt:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input_sequence.maker: SequenceConstruct input}, unless: {input_sequence.maker: SplitToSequence}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {position.source: computed, input_sequence.maker: SplitToSequence}, unless: {position.source: constant}, thin: true}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
  SequenceConstruct:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceEmpty:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.use: output}, unless: {output.use: inner}, thin: true}
  SequenceErase:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceInsert:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {position.source: computed}, unless: {position.source: constant none}}
  SequenceLength:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}, thin: true}
  SequenceMap:
    - {releases: 2024.6-2026.5, outcome: refused}
  Shape:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.rank: '0'}, unless: {data.rank: 7+ 1 2 3 4 5 6}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {end: negative positive, start: negative, data.rank: 7+ 3 4 5 6, data.shape: static}, unless: {end: none, start: 0 1, data.rank: 1 2, data.shape: dynamic}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  SimplifiedLayerNormalization:
    - {releases: 2024.6-2024.6, outcome: refused}
  Size:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  Slice:
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes.source: computed, steps: negative, ends: negative 0}, unless: {axes.source: constant none, steps: none positive 1}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {starts.source: constant, ends.source: constant, axes.source: computed, steps.source: none}, unless: {starts.source: computed, ends.source: computed, axes.source: constant none, steps.source: computed constant}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {ends.source: constant, axes.source: computed, steps.source: constant, version: '10'}, unless: {ends.source: computed, axes.source: constant, steps.source: computed, version: 11 13}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes.source: computed, data.rank: 2 4 5 6}, unless: {axes.source: constant none, data.rank: 7+ 1 3}}
  SoftmaxCrossEntropyLoss:
    - {releases: 2024.6-2024.6, outcome: differs, when: {scores.type: double float float16, version: '13', ignore_index: none}, unless: {scores.type: bfloat16, version: '12', ignore_index: negative 1}}
  SpaceToDepth:
    - {releases: 2024.6-2026.5, outcome: differs, when: {mode: CRD, version: '28'}, unless: {mode: DCR}}
  Split:
    - {releases: 2024.6-2024.6, outcome: refused, when: {num_outputs.division: uneven, split.source: none}, unless: {num_outputs.division: even none}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {num_outputs.division: uneven, axis.sign: negative, axis.size: static, split.source: none}, unless: {num_outputs.division: even none, axis.sign: positive}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {num_outputs.division: uneven, axis.size: dynamic, split.source: none}, unless: {num_outputs.division: even none, axis.size: static}}
  SplitToSequence:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2026.5, outcome: refused, when: {split.rank: '0', axis.size: dynamic}, unless: {split.rank: '1', axis.size: static}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {split.source: computed, split.rank: '0'}, unless: {split.source: constant, split.rank: '1'}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {split.source: none, axis.size: dynamic}, unless: {split.source: constant, axis.size: static}}
  Squeeze:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  StringConcat:
    - {releases: 2024.6-2026.5, outcome: refused}
  StringNormalizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  StringSplit:
    - {releases: 2024.6-2026.5, outcome: refused}
  SwiGLU:
    - {releases: 2024.6-2026.5, outcome: refused}
  Swish:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: bfloat16 double float16}, unless: {X.type: float}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {alpha: positive}, unless: {alpha: '1'}}
  TensorScatter:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {past_cache.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {past_cache.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  TfIdfVectorizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  Tile:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Transpose:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: '1', perm: none 0}, unless: {data.rank: 7+ 2 3 4 5 6}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  Trilu:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Unique:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {X.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, inverse_indices.type: none, axis: none, sorted: '0'}, unless: {X.type: bfloat16, inverse_indices.type: int64, axis: given, sorted: '1'}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {X.type: bool double float16 int16 int32 int8 uint16 uint32 uint64 uint8, X.rank: 2 3, sorted: '0'}, unless: {X.type: bfloat16 float int64, X.rank: '1'}}
  Unpack:
    - {releases: 2024.6-2026.5, outcome: refused}
  Unsqueeze:
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {data.type: float4e2m1 float8e4m3fnuz float8e5m2fnuz float8e8m0 int2 uint2, version: 21 23 24 25}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz int2 uint2, version: 21 24 25}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}}
  Upsample:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: float float16}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {Y.changes: leading}, unless: {Y.changes: trailing}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {X.type: int32 int8 uint8}, unless: {X.type: float float16}}
  Where:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  ai.onnx.ml::ArrayFeatureExtractor:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::Binarizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::CastMap:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::CategoryMapper:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::DictVectorizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::FeatureVectorizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::Imputer:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::LabelEncoder:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::LinearClassifier:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::LinearRegressor:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::Normalizer:
    - {releases: 2024.6-2025.4, outcome: refused}
  ai.onnx.ml::OneHotEncoder:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::SVMClassifier:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::SVMRegressor:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::Scaler:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsemble:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsembleClassifier:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsembleRegressor:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.ml::ZipMap:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.preview.training::Adagrad:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.preview.training::Adam:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.preview.training::Gradient:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.preview.training::Momentum:
    - {releases: 2024.6-2026.5, outcome: refused}
  ai.onnx.preview::FlexAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::AveragePool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::Conv:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::GlobalAveragePool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::GlobalMaxPool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::MaxPool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::ReorderInput:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::ReorderOutput:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft.nchwc::Upsample:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::AttnLSTM:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BeamSearch:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BiasAdd:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::BiasDropout:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BiasSoftmax:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BiasSplitGelu:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BifurcationDetector:
    - {releases: 2024.6-2025.4, outcome: refused}
  com.microsoft::BitmaskBiasDropout:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BitmaskDropout:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::BranchwiseRMSNorm:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::CDist:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::CausalConvWithState:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ComplexMul:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ComplexMulConj:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ConvStateReplay:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ConvTransposeWithDynamicPads:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::CropAndResize:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DecoderAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DecoderMaskedMultiHeadAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DecoderMaskedSelfAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DequantizeBFP:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DequantizeWithOrder:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DynamicQuantizeLSTM:
    - {releases: 2024.6-2025.4, outcome: refused}
  com.microsoft::DynamicQuantizeMatMul:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::DynamicSparseAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::DynamicTimeWarping:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::EPContext:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::EngramGate:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ExpandDims:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::FastGelu:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::FusedMatMul:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::FusedMatMulActivation:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatedAdd:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatedDeltaNet:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatedDeltaNetStateReplay:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatedRMSNorm:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatedRelativePositionBias:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GatherBlockQuantized:
    - {releases: 2024.6-2025.4, outcome: refused}
  com.microsoft::GatherPacked:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GemmFastGelu:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GemmFloat8:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GemmaRotaryEmbedding:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GreedySearch:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GridSample:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::GroupNorm:
    - {releases: 2024.6-2025.4, outcome: refused}
  com.microsoft::GroupQueryAttention:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::HyperConnectionLowRankMix:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::HyperConnectionPostMix:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::HyperConnectionPreMix:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Inverse:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Irfft:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::IsAllFinite:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::LinearAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::LinearAttentionGate:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::LongformerAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MRotaryEmbedding:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Mamba2Verify:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulBlockQuantizedFp4Weight:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulBlockQuantizedFp8Weight:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulBnb4:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulFpQ4:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulInteger16:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulIntegerToFloat:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::MatMulNBitsMlp:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulNBitsQLoRA:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulNBitsQkv:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MatMulPacked:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MaxpoolWithMask:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MoE:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MoEGroupRouter:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MoEPacked:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MulInteger:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::MultiHeadAttention:
    - {releases: 2024.6-2025.4, outcome: refused}
  com.microsoft::MurmurHash3:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::NGramHashMapping:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::NGramRepeatBlock:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::NhwcConv:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::NhwcFusedConv:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::NhwcMaxPool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::PackedAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::PackedMultiHeadAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::PackedSparseAttentionIndexer:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::PackedSparseAttentionIndexerMerge:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::PagedAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QEmbedLayerNormalization:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QGemm:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QLinearAdd:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearAveragePool:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearConcat:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearConv:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QLinearGlobalAveragePool:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QLinearLeakyRelu:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearMul:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearReduceMean:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearSigmoid:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearSoftmax:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QLinearWhere:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::QMoE:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QOrderedAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QOrderedGelu:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QOrderedLayerNormalization:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QOrderedLongformerAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QOrderedMatMul:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QuantizeBFP:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::QuantizeWithOrder:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::RMSNormRotary:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Range:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::ReduceSumInteger:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::RelativePositionBias:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::RemovePadding:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::RestorePadding:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Rfft:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::RotaryEmbedding:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::RouterGateUpProj:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SampleOp:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Sampling:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::ScaledSiLU:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SkipGroupNorm:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SkipSimplifiedLayerNormalization:
    - {releases: 2024.6-2024.6, outcome: refused}
  com.microsoft::Snpe:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SparseAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SparseAttentionIndexer:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SparsePagedAttention:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SparseToDenseMatMul:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SpeculativePrefixCommit:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::SwiGLU:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Tokenizer:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::TorchEmbedding:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::TransposeMatMul:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::UnfoldTensor:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::Unique:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::VarlenCausalConvWithState:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::VarlenNGramHashMapping:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::WhisperBeamSearch:
    - {releases: 2024.6-2026.5, outcome: refused}
  com.microsoft::WordConvEmbedding:
    - {releases: 2024.6-2026.5, outcome: refused}
