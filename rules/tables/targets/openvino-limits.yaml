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
  Det:
    - {releases: 2024.6-2026.5, outcome: refused}
  Dropout:
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode: '1'}, unless: {training_mode: none 0}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {training_mode.source: computed}, unless: {training_mode.source: constant none}}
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
  GlobalLpPool:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.shape: dynamic}, unless: {X.shape: static}}
  Greater:
    - {releases: 2024.6-2024.6, outcome: differs, when: {A.rank: 7+, B.rank: 7+ 1, A.shape: dynamic}, unless: {A.rank: 1 2 3 4 5 6, B.rank: '0', A.shape: static}}
  GridSample:
    - {releases: 2024.6-2025.4, outcome: refused, when: {mode: cubic linear none}, unless: {mode: bilinear nearest}}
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
  HammingWindow:
    - {releases: 2024.6-2026.5, outcome: differs, when: {output.type: double float, version: '29'}, unless: {output.type: float16, version: '17'}}
  Identity:
    - {releases: 2024.6-2024.6, outcome: refused, when: {input.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
    - {releases: 2025.4-2026.5, outcome: refused, when: {input.type: float8e4m3fnuz float8e5m2fnuz}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  If:
    - {releases: 2024.6-2026.5, outcome: refused, when: {outputs.branches: unlike-ranks}, unless: {outputs.branches: alike unlike-sizes}}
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
  NonZero:
    - {releases: 2024.6-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  OneHot:
    - {releases: 2026.5-2026.5, outcome: refused, when: {values.type: string, values.source: constant}, unless: {values.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8, values.source: computed}}
  OptionalGetElement:
    - {releases: 2026.5-2026.5, outcome: refused}
  OptionalHasElement:
    - {releases: 2026.5-2026.5, outcome: refused}
  Pad:
    - {releases: 2024.6-2026.5, outcome: refused, when: {data.type: string}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2024.6-2026.5, outcome: refused, when: {mode: wrap}, unless: {mode: constant edge reflect}}
    - {releases: 2024.6-2025.4, outcome: refused, when: {axes.type: int64}}
  QLinearConv:
    - {releases: 2026.5-2026.5, outcome: refused, when: {x.rank: '6', w.rank: '6'}, unless: {x.rank: 3 4 5}}
  QLinearMatMul:
    - {releases: 2026.5-2026.5, outcome: refused, when: {a.rank: '1'}, unless: {a.rank: 7+ 2 3 4}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {b.rank: '1'}, unless: {b.rank: 7+ 2 3 4}}
  QuantizeLinear:
    - {releases: 2024.6-2024.6, outcome: refused, when: {y_zero_point.source: none, version: 13 19 21 23 24 25 28}, unless: {y_zero_point.source: computed constant, version: '10'}}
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
    - {releases: 2024.6-2025.4, outcome: differs, when: {layout: '1', initial_h.source: none}, unless: {layout: '0'}, thin: true}
    - {releases: 2026.5-2026.5, outcome: differs, when: {clip: positive, layout: '1'}, unless: {clip: none, layout: '0'}}
  RandomUniform:
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.type: double float16}, unless: {output.type: float}}
  RandomUniformLike:
    - {releases: 2026.5-2026.5, outcome: refused, when: {output.type: double float16, input.type: float}, unless: {output.type: float}}
  ReduceL1:
    - {releases: 2026.5-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: dynamic static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: empty}}
  ReduceL2:
    - {releases: 2026.5-2026.5, outcome: differs, when: {noop_with_empty_axes: '1', axes.source: none}, unless: {noop_with_empty_axes: '0'}}
  ReduceLogSumExp:
    - {releases: 2026.5-2026.5, outcome: differs, when: {data.type: uint32 uint64}, unless: {data.type: bfloat16 double float float16 int32 int64}}
  ReduceMax:
    - {releases: 2026.5-2026.5, outcome: differs, when: {axes.place: inner, data.shape: empty}, unless: {axes.place: first last several, data.shape: dynamic static}}
  ReduceMin:
    - {releases: 2026.5-2026.5, outcome: differs, when: {axes.place: inner last, data.shape: empty}, unless: {axes.place: first several, data.shape: dynamic static}}
  ReduceSum:
    - {releases: 2026.5-2026.5, outcome: refused, when: {axes: given, data.rank: '0', version: '1'}, unless: {axes: none, data.rank: 7+ 2 3 4 5}}
  Reshape:
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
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
  RoiAlign:
    - {releases: 2026.5-2026.5, outcome: differs, when: {mode: max}, unless: {mode: avg}}
  STFT:
    - {releases: 2024.6-2025.4, outcome: refused}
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
    - {releases: 2026.5-2026.5, outcome: refused}
  SequenceInsert:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  SequenceLength:
    - {releases: 2024.6-2025.4, outcome: refused}
    - {releases: 2026.5-2026.5, outcome: refused, when: {input_sequence.maker: input}, unless: {input_sequence.maker: SequenceConstruct SplitToSequence}, thin: true}
  SequenceMap:
    - {releases: 2026.5-2026.5, outcome: refused}
  Shape:
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Size:
    - {releases: 2026.5-2026.5, outcome: refused, when: {data.type: float8e4m3fnuz float8e5m2fnuz}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e5m2 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Slice:
    - {releases: 2026.5-2026.5, outcome: refused, when: {starts.source: constant, axes.source: computed, steps.source: constant none}, unless: {starts.source: computed, axes.source: constant none, steps.source: computed}}
  SplitToSequence:
    - {releases: 2026.5-2026.5, outcome: refused, when: {axis.place: first none, input.shape: dynamic}, unless: {axis.place: last, input.shape: static}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {split.source: computed}, unless: {split.source: constant none}}
    - {releases: 2026.5-2026.5, outcome: refused, when: {output_sequence.use: output}, unless: {output_sequence.use: inner}}
  TensorScatter:
    - {releases: 2026.5-2026.5, outcome: refused, when: {past_cache.type: float8e4m3fnuz float8e5m2fnuz string}, unless: {past_cache.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e5m2 float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}}
  Tile:
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Trilu:
    - {releases: 2026.5-2026.5, outcome: refused, when: {input.type: string}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {input.rank: 7+, input.shape: dynamic}, unless: {input.rank: 2 3 5, input.shape: static}}
  Unique:
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Unsqueeze:
    - {releases: 2026.5-2026.5, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  Upsample:
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: float float16}}
    - {releases: 2026.5-2026.5, outcome: differs, when: {X.type: int32 int8 uint8}, unless: {X.type: float float16}}
  Where:
    - {releases: 2026.5-2026.5, outcome: refused, when: {X.type: string}, unless: {X.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
