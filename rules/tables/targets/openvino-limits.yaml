# What openvino does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  AffineGrid:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2026.5, outcome: refused, when: {theta.type: bfloat16 double float16}, unless: {theta.type: float}}
  Attention:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {Q.type: float, V.type: bfloat16 double float16}, unless: {Q.type: bfloat16 double float16, V.type: float}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {left_window_size: '1'}, unless: {left_window_size: negative}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {right_window_size: '1', is_causal: none 0}, unless: {right_window_size: negative, is_causal: '1'}}
  AveragePool:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {dilations: positive}, unless: {dilations: none 1}}
  BatchNormalization:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: bfloat16 double float16, version: 14 15, input_mean.type: float, input_var.type: float}, unless: {X.type: float, version: 7 9}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: float, scale.type: bfloat16 double float16}, unless: {X.type: float16, scale.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {running_mean.type: float, training_mode: '1'}, unless: {running_mean.type: none}}
  Bernoulli:
    - {releases: 2024.6-2025.4, outcome: refused, when: {input.type: double float16, output.type: float}, unless: {input.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {output.type: bfloat16 bool double float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}, unless: {output.type: float}}
    - {releases: 2026.5-2026.5, outcome: refused}
  BitCast:
    - {releases: 2024.6-2026.5, outcome: refused}
  BitShift:
    - {releases: 2024.6-2025.4, outcome: differs, when: {X.type: int64, version: '28'}, unless: {X.type: uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {X.rank: 7+ 0, Y.rank: 7+ 0}, unless: {X.rank: 1 2 3 4 5 6}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {direction: RIGHT, X.shape: dynamic}, unless: {direction: LEFT, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {X.type: uint8, direction: RIGHT, X.shape: dynamic}, unless: {X.type: int64, direction: LEFT, X.shape: static}}
  BitwiseNot:
    - {releases: 2024.6-2024.6, outcome: differs, when: {X.type: uint16 uint32 uint64}, unless: {X.type: int16 int32 int64 int8 uint8}}
  Cast:
    - {releases: 2024.6-2026.5, outcome: refused, when: {output.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  CastLike:
    - {releases: 2024.6-2024.6, outcome: refused, when: {target_type.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz string}, unless: {target_type.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {target_type.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {target_type.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  CausalConvWithState:
    - {releases: 2026.5-2026.5, outcome: refused}
  CenterCropPad:
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes: given}, unless: {axes: none}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {input_data.type: bfloat16 bool double float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8, axes: none}, unless: {input_data.type: float}, thin: true}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input_data.type: string}, unless: {input_data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Col2Im:
    - {releases: 2024.6-2025.4, outcome: refused}
  ConcatFromSequence:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
  ConstantOfShape:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.shape: dynamic}, unless: {input.shape: static}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {output.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {output.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {output.type: float8e4m3fnuz float8e5m2fnuz}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Conv:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
  ConvInteger:
    - {releases: 2024.6-2026.5, outcome: refused, when: {x_zero_point.source: none, w_zero_point.source: computed constant}, unless: {x_zero_point.source: computed constant, w_zero_point.source: none}}
  ConvTranspose:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.rank: '6', W.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {auto_pad: SAME_LOWER SAME_UPPER, output_padding: none 0, kernel_shape.parity: odd, pads: none}, unless: {auto_pad: NOTSET VALID, output_padding: '1', kernel_shape.parity: even}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {auto_pad: NOTSET VALID none, output_shape: positive, kernel_shape.parity: odd, pads: none}, unless: {auto_pad: SAME_LOWER SAME_UPPER, output_shape: none, kernel_shape.parity: even}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {output_padding: none 0, output_shape: positive, kernel_shape.parity: odd, pads: none}, unless: {output_padding: '1', output_shape: none, kernel_shape.parity: even}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {auto_pad: SAME_LOWER SAME_UPPER, kernel_shape.parity: odd, X.shape: dynamic, pads: none}, unless: {auto_pad: NOTSET VALID, kernel_shape.parity: even, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {output_shape: positive, kernel_shape.parity: odd, X.shape: dynamic, pads: none}, unless: {output_shape: none, kernel_shape.parity: even, X.shape: static}}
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
    - {releases: 2024.6-2024.6, outcome: refused, when: {x.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {x.type: int32 int8 uint8}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {x_scale.type: bfloat16 float16}, unless: {x_scale.type: float}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {x.type: float8e4m3fnuz float8e5m2fnuz}, unless: {x.type: float8e4m3fn float8e5m2 int32 int8 uint8}}
  DequantizePacked:
    - {releases: 2026.5-2026.5, outcome: refused}
  Det:
    - {releases: 2024.6-2026.5, outcome: refused}
  DisentangledAttention_TRT:
    - {releases: 2026.5-2026.5, outcome: refused}
  Dropout:
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode: '1'}, unless: {training_mode: none 0}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode.source: computed}, unless: {training_mode.source: constant none}}
  DynamicSlice:
    - {releases: 2026.5-2026.5, outcome: refused}
  EfficientNMS_TRT:
    - {releases: 2026.5-2026.5, outcome: refused}
  Einsum:
    - {releases: 2024.6-2024.6, outcome: refused, when: {equation.form: diagonal ellipsis}, unless: {equation.form: capitals implicit plain scalar}}
  Equal:
    - {releases: 2024.6-2024.6, outcome: refused, when: {A.type: string}, unless: {A.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {A.type: string, A.shape: static}, unless: {A.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, A.shape: dynamic}}
  Expand:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Expm1:
    - {releases: 2024.6-2026.5, outcome: refused}
  GRU:
    - {releases: 2024.6-2025.4, outcome: refused, when: {initial_h.source: computed constant, layout: '1'}, unless: {layout: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {activations: 'Sigmoid,Softsign'}, unless: {activations: 'Sigmoid,Relu Sigmoid,Tanh none'}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {sequence_lens.source: computed constant, layout: '1', initial_h.source: none}, unless: {layout: '0'}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {layout: '1', initial_h.source: none}, unless: {layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {direction: reverse, X.shape: dynamic, layout: '1'}, unless: {direction: bidirectional forward, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {sequence_lens.source: computed constant, layout: '1', X.shape: static}, unless: {sequence_lens.source: none, layout: '0', X.shape: dynamic}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {layout: '1', activations: 'Sigmoid,Relu'}, unless: {layout: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  GRUUnit:
    - {releases: 2026.5-2026.5, outcome: refused}
  GatherElements:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 5 6, indices.rank: 5 6}, unless: {data.rank: 7+ 1 2 3 4}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {indices.source: constant, data.rank: 1 2 3 5 6, axis.sign: none positive}, unless: {indices.source: computed, data.rank: '4', axis.sign: negative}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 7+ 4 5, axis.place: first none, indices.rank: 7+ 4}, unless: {data.rank: 2 3, axis.place: inner last}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: 7+ 1 2 4 5, axis.sign: none positive, data.shape: dynamic, indices.rank: '4'}, unless: {data.rank: '3', axis.sign: negative, data.shape: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {axis.place: first last none, data.shape: dynamic}, unless: {axis.place: inner, data.shape: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {version: '11', axis.place: first none}, unless: {version: '13', axis.place: inner last}}
  GatherND:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  GeGLU:
    - {releases: 2026.5-2026.5, outcome: refused}
  GivenTensorFill:
    - {releases: 2026.5-2026.5, outcome: refused}
  GlobalLpPool:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.shape: dynamic}, unless: {X.shape: static}}
  Greater:
    - {releases: 2024.6-2024.6, outcome: differs, when: {A.rank: 7+, B.rank: 7+ 1, A.shape: dynamic}, unless: {A.rank: 1 2 3 4 5 6, B.rank: '0', A.shape: static}}
  GridSample:
    - {releases: 2024.6-2025.4, outcome: refused, when: {mode: cubic linear}, unless: {mode: bilinear nearest}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: 3 5, grid.rank: 3 5, mode: nearest}, unless: {X.rank: '4'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: 3 5, grid.rank: 3 5}, unless: {X.rank: '4'}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: double float float16}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {X.type: bool int16 int32 int64 int8 uint16 uint32 uint64 uint8}, unless: {X.type: double float float16}}
  GroupNormalization:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: bfloat16 double float16}, unless: {X.type: float}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {num_groups: '1'}, unless: {num_groups: positive}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {bias.source: computed, X.rank: 2 6}, unless: {bias.source: constant, X.rank: 3 4 5}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {scale.source: computed, X.rank: 5 6}, unless: {scale.source: constant, X.rank: 2 3 4}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: 2 6, X.shape: dynamic}, unless: {X.rank: 3 4 5, X.shape: static}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: '2', X.shape: dynamic}, unless: {X.rank: 3 4 5 6, X.shape: static}}
  GroupedMatMul:
    - {releases: 2026.5-2026.5, outcome: refused}
  HammingWindow:
    - {releases: 2024.6-2026.5, outcome: differs, when: {output.type: double float, version: '29'}, unless: {output.type: float16, version: '17'}}
  Identity:
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  If:
    - {releases: 2024.6-2026.5, outcome: refused, when: {outputs.branches: unlike-ranks}, unless: {outputs.branches: alike unlike-sizes}}
  ImageDecoder:
    - {releases: 2026.5-2026.5, outcome: refused}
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
    - {releases: 2025.4-2026.5, outcome: differs, when: {P.source: constant}, unless: {P.source: none}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {clip: positive, input_forget: '1'}, unless: {clip: none, input_forget: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {layout: '1', activations: 'Sigmoid,Tanh,Relu'}, unless: {layout: '0', activations: 'Sigmoid,Tanh none'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {sequence_lens.source: constant, layout: '1'}, unless: {sequence_lens.source: none, layout: '0'}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  LayerNormalization:
    - {releases: 2024.6-2025.4, outcome: refused, when: {Mean.type: float}, unless: {Mean.type: none}}
  LeakyRelu:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.rank: '0'}, unless: {X.rank: 7+ 1 2 3 4 5 6}}
  LinearAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  Log1p:
    - {releases: 2024.6-2026.5, outcome: refused}
  LogCumSumExp:
    - {releases: 2024.6-2026.5, outcome: refused}
  LpPool:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {pads: '0', ceil_mode: '1', strides: positive, X.rank: 4 5}, unless: {pads: none positive 1, ceil_mode: '0', strides: none 1, X.rank: '3'}}
  MatMulInteger:
    - {releases: 2024.6-2026.5, outcome: refused, when: {a_zero_point.source: none, b_zero_point.source: computed constant}, unless: {a_zero_point.source: computed constant, b_zero_point.source: none}}
  MaxUnpool:
    - {releases: 2024.6-2025.4, outcome: refused}
  MelWeightMatrix:
    - {releases: 2024.6-2026.5, outcome: refused}
  MemcpyFromHost:
    - {releases: 2026.5-2026.5, outcome: refused}
  MemcpyToHost:
    - {releases: 2026.5-2026.5, outcome: refused}
  MultilevelCropAndResize_TRT:
    - {releases: 2026.5-2026.5, outcome: refused}
  NonZero:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  OneHot:
    - {releases: 2025.4-2026.5, outcome: refused, when: {values.type: string, values.source: constant}, unless: {values.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, values.source: computed}}
  Optional:
    - {releases: 2026.5-2026.5, outcome: refused}
  OptionalGetElement:
    - {releases: 2024.6-2026.5, outcome: refused}
  OptionalHasElement:
    - {releases: 2024.6-2026.5, outcome: refused}
  Pack:
    - {releases: 2026.5-2026.5, outcome: refused}
  Pad:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {mode: wrap}, unless: {mode: constant edge reflect}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {axes.type: int64}}
  ParametricSoftplus:
    - {releases: 2026.5-2026.5, outcome: refused}
  PyramidROIAlign_TRT:
    - {releases: 2026.5-2026.5, outcome: refused}
  QLinearConv:
    - {releases: 2024.6-2025.4, outcome: refused, when: {w_scale.source: computed, group: none 1}, unless: {w_scale.source: constant, group: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {x.rank: '6', w.rank: '6'}, unless: {x.rank: 3 4 5}}
  QLinearMatMul:
    - {releases: 2024.6-2026.5, outcome: refused, when: {a.rank: '1'}, unless: {a.rank: 7+ 2 3 4}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {b.rank: '1'}, unless: {b.rank: 7+ 2 3 4}}
  QuantizeLinear:
    - {releases: 2024.6-2024.6, outcome: refused, when: {y_zero_point.source: none}, unless: {y_zero_point.source: computed constant}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {y_zero_point.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {y_zero_point.type: int8 uint8}}
    - {releases: 2025.4-2025.4, outcome: refused, when: {y_zero_point.source: none, y_scale.rank: '1'}, unless: {y_zero_point.source: constant, y_scale.rank: '0'}, thin: true}
    - {releases: 2026.5-2026.5, outcome: refused, when: {y_zero_point.type: float8e4m3fnuz float8e5m2fnuz}, unless: {y_zero_point.type: float8e4m3fn float8e5m2 int8 uint8}}
  RMSNormalization:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {scale.type: bfloat16 double float16, X.type: float}, unless: {scale.type: float}}
  RNN:
    - {releases: 2024.6-2025.4, outcome: refused, when: {initial_h.source: constant, layout: '1'}, unless: {layout: '0'}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {activations: Softsign}, unless: {activations: Relu Tanh}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  RandomUniform:
    - {releases: 2024.6-2026.5, outcome: refused, when: {output.type: double float16}, unless: {output.type: float}}
  RandomUniformLike:
    - {releases: 2024.6-2026.5, outcome: refused, when: {output.type: double float16, input.type: float}, unless: {output.type: float}}
  ReduceL1:
    - {releases: 2024.6-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
    - {releases: 2025.4-2025.4, outcome: differs, when: {version: '13'}, unless: {version: 1 11 18}}
  ReduceL2:
    - {releases: 2024.6-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', axes.source: none}, unless: {noop_with_empty_axes: '0'}}
  ReduceLogSum:
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.type: int32 int64}, unless: {data.type: bfloat16 double float float16}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', axes.source: none}, unless: {noop_with_empty_axes: '0'}}
  ReduceLogSumExp:
    - {releases: 2024.6-2026.5, outcome: differs, when: {data.type: uint32 uint64}, unless: {data.type: bfloat16 double float float16 int32 int64}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {noop_with_empty_axes: '1', axes.source: none}, unless: {noop_with_empty_axes: '0'}}
  ReduceMax:
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes.place: inner, data.shape: empty}, unless: {axes.place: first last several, data.shape: dynamic static}}
  ReduceMin:
    - {releases: 2024.6-2026.5, outcome: differs, when: {axes.place: inner last, data.shape: empty}, unless: {axes.place: first several, data.shape: dynamic static}}
  ReduceSum:
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes: given, data.rank: '0', version: '1'}, unless: {axes: none, data.rank: 7+ 2 3 4 5}}
  ReduceSumSquare:
    - {releases: 2024.6-2024.6, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
  RegexFullMatch:
    - {releases: 2026.5-2026.5, outcome: refused}
  Reshape:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Resize:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: double int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 float float16 int32 int64 int8 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {coordinate_transformation_mode: half_pixel_symmetric tf_crop_and_resize}, unless: {coordinate_transformation_mode: align_corners asymmetric half_pixel pytorch_half_pixel}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {axes: given, X.rank: 3 4 5}, unless: {axes: none, X.rank: '2'}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {Y.changes: leading}, unless: {Y.changes: trailing}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {scales.source: computed constant, X.shape: dynamic, version: '10'}, unless: {scales.source: none, X.shape: static}}
    - {releases: 2024.6-2024.6, outcome: differs, when: {antialias: '1', Y.growth: smaller}, unless: {antialias: '0', Y.growth: larger}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {antialias: '1', coordinate_transformation_mode: align_corners asymmetric pytorch_half_pixel, sizes.source: computed}, unless: {antialias: '0', coordinate_transformation_mode: half_pixel}}
    - {releases: 2025.4-2026.5, outcome: differs, when: {antialias: '1', Y.growth: smaller, Y.changes: trailing}, unless: {antialias: '0', Y.growth: larger, Y.changes: leading}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: int16 string uint16 uint32 uint64}, unless: {X.type: bfloat16 double float float16 int32 int64 int8 uint8}}
  ReverseSequence:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  RoiAlign:
    - {releases: 2024.6-2026.5, outcome: differs, when: {mode: max}, unless: {mode: avg}}
  RotaryEmbedding:
    - {releases: 2024.6-2025.4, outcome: refused}
  STFT:
    - {releases: 2024.6-2025.4, outcome: refused}
  Scale:
    - {releases: 2026.5-2026.5, outcome: refused}
  ScaledTanh:
    - {releases: 2026.5-2026.5, outcome: refused}
  Scatter:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  ScatterElements:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  ScatterND:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {reduction: add max min mul}, unless: {reduction: none}}
  SequenceAt:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2025.4, outcome: refused, when: {input_sequence.maker: SequenceConstruct input}, unless: {input_sequence.maker: SplitToSequence}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
  SequenceConstruct:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceEmpty:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.use: output}, unless: {output.use: inner}}
  SequenceErase:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceInsert:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceLength:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}, thin: true}
  SequenceMap:
    - {releases: 2024.6-2026.5, outcome: refused}
  Shape:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.rank: '0'}, unless: {data.rank: 7+ 1 3 4 6}}
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Size:
    - {releases: 2024.6-2024.6, outcome: refused, when: {data.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Slice:
    - {releases: 2024.6-2026.5, outcome: refused, when: {starts.source: constant, axes.source: computed, steps.source: constant none}, unless: {starts.source: computed, axes.source: constant none, steps.source: computed}}
  SoftmaxCrossEntropyLoss:
    - {releases: 2024.6-2024.6, outcome: differs, when: {scores.type: double float float16, version: '13', ignore_index: none}, unless: {scores.type: bfloat16, version: '12', ignore_index: negative 1}}
  SplitToSequence:
    - {releases: 2024.6-2024.6, outcome: refused}
    - {releases: 2025.4-2026.5, outcome: refused, when: {axis.place: first none, input.shape: dynamic}, unless: {axis.place: last, input.shape: static}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {split.source: computed, split.rank: '0'}, unless: {split.source: constant none}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  StringConcat:
    - {releases: 2026.5-2026.5, outcome: refused}
  StringNormalizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  StringSplit:
    - {releases: 2026.5-2026.5, outcome: refused}
  SwiGLU:
    - {releases: 2026.5-2026.5, outcome: refused}
  Swish:
    - {releases: 2024.6-2025.4, outcome: refused, when: {X.type: bfloat16 double float16}, unless: {X.type: float}}
    - {releases: 2024.6-2025.4, outcome: differs, when: {alpha: positive}, unless: {alpha: '1'}}
  TensorScatter:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {past_cache.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {past_cache.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  TfIdfVectorizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  Tile:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Transpose:
    - {releases: 2024.6-2024.6, outcome: differs, when: {data.rank: '1', perm: none 0}, unless: {data.rank: 7+ 2 3 4 5 6}}
  Trilu:
    - {releases: 2024.6-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {input.rank: 7+, input.shape: dynamic}, unless: {input.rank: 2 3 5, input.shape: static}}
  Unique:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Unpack:
    - {releases: 2026.5-2026.5, outcome: refused}
  Unsqueeze:
    - {releases: 2024.6-2026.5, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  Upsample:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: float float16}}
    - {releases: 2024.6-2026.5, outcome: differs, when: {X.type: int32 int8 uint8}, unless: {X.type: float float16}}
  Where:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  ai.onnx.ml::ArrayFeatureExtractor:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::Binarizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::CastMap:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::CategoryMapper:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::DictVectorizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::FeatureVectorizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::Imputer:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::LabelEncoder:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::LinearClassifier:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::LinearRegressor:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::OneHotEncoder:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::SVMClassifier:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::SVMRegressor:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::Scaler:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsemble:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsembleClassifier:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::TreeEnsembleRegressor:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.ml::ZipMap:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.preview.training::Adagrad:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.preview.training::Adam:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.preview.training::Gradient:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.preview.training::Momentum:
    - {releases: 2026.5-2026.5, outcome: refused}
  ai.onnx.preview::FlexAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::AveragePool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::Conv:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::GlobalAveragePool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::GlobalMaxPool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::MaxPool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::ReorderInput:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::ReorderOutput:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft.nchwc::Upsample:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::AttnLSTM:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BeamSearch:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BiasDropout:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BiasSoftmax:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BiasSplitGelu:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BitmaskBiasDropout:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BitmaskDropout:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::BranchwiseRMSNorm:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::CDist:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::CausalConvWithState:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ComplexMul:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ComplexMulConj:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ConvStateReplay:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ConvTransposeWithDynamicPads:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::CropAndResize:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DecoderAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DecoderMaskedMultiHeadAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DecoderMaskedSelfAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DequantizeBFP:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DequantizeWithOrder:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DynamicSparseAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::DynamicTimeWarping:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::EPContext:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::EngramGate:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ExpandDims:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::FusedMatMulActivation:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatedAdd:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatedDeltaNet:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatedDeltaNetStateReplay:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatedRMSNorm:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatedRelativePositionBias:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GatherPacked:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GemmFastGelu:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GemmFloat8:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GemmaRotaryEmbedding:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GreedySearch:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::GridSample:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::HyperConnectionLowRankMix:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::HyperConnectionPostMix:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::HyperConnectionPreMix:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Inverse:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Irfft:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::IsAllFinite:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::LinearAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::LinearAttentionGate:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::LongformerAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MRotaryEmbedding:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Mamba2Verify:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulBlockQuantizedFp4Weight:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulBlockQuantizedFp8Weight:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulBnb4:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulFpQ4:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulInteger16:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulNBitsMlp:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulNBitsQLoRA:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulNBitsQkv:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MatMulPacked:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MaxpoolWithMask:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MoE:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MoEGroupRouter:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MoEPacked:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MulInteger:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::MurmurHash3:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::NGramHashMapping:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::NGramRepeatBlock:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::NhwcConv:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::NhwcFusedConv:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::NhwcMaxPool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::PackedAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::PackedMultiHeadAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::PackedSparseAttentionIndexer:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::PackedSparseAttentionIndexerMerge:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::PagedAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QEmbedLayerNormalization:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QGemm:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QLinearConv:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QLinearGlobalAveragePool:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QMoE:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QOrderedAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QOrderedGelu:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QOrderedLayerNormalization:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QOrderedLongformerAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QOrderedMatMul:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QuantizeBFP:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::QuantizeWithOrder:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::RMSNormRotary:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ReduceSumInteger:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::RelativePositionBias:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::RemovePadding:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::RestorePadding:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Rfft:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::RouterGateUpProj:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SampleOp:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Sampling:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::ScaledSiLU:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SkipGroupNorm:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Snpe:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SparseAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SparseAttentionIndexer:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SparsePagedAttention:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SparseToDenseMatMul:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SpeculativePrefixCommit:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::SwiGLU:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Tokenizer:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::TorchEmbedding:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::TransposeMatMul:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::UnfoldTensor:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::Unique:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::VarlenCausalConvWithState:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::VarlenNGramHashMapping:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::WhisperBeamSearch:
    - {releases: 2026.5-2026.5, outcome: refused}
  com.microsoft::WordConvEmbedding:
    - {releases: 2026.5-2026.5, outcome: refused}
