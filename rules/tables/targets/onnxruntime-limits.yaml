# What onnxruntime does not take. Written by tools/measure_targets.py; see docs/contributing/targets.md.
version: 1
entries:
  Attention:
    - {releases: 1.24-1.32, outcome: refused, when: {Q.type: float, V.type: bfloat16 double float16}, unless: {Q.type: double float16, V.type: float}}
    - {releases: 1.24-1.30, outcome: refused, when: {left_window_size: positive 0 1, version: '25'}, unless: {left_window_size: negative}}
    - {releases: 1.24-1.30, outcome: refused, when: {right_window_size: positive 0 1, version: '25'}, unless: {right_window_size: negative}}
    - {releases: 1.24-1.24, outcome: differs, when: {nonpad_kv_seqlen.source: computed constant, version: 24 25}, unless: {nonpad_kv_seqlen.source: none}}
    - {releases: 1.24-1.26, outcome: differs, when: {softcap: positive, is_causal: '1'}, unless: {softcap: '0', is_causal: '0'}}
    - {releases: 1.24-1.26, outcome: differs, when: {attn_mask.source: computed, softcap: positive}, unless: {attn_mask.source: none, softcap: '0'}}
    - {releases: 1.24-1.26, outcome: differs, when: {attn_mask.source: computed, qk_matmul_output_mode: '1'}, unless: {attn_mask.source: none, qk_matmul_output_mode: positive 0}}
    - {releases: 1.24-1.26, outcome: differs, when: {qk_matmul_output_mode: '1', is_causal: '1'}, unless: {qk_matmul_output_mode: positive 0, is_causal: '0'}}
    - {releases: 1.24-1.26, outcome: differs, when: {qk_matmul_output_mode: '1', softcap: positive}, unless: {qk_matmul_output_mode: positive 0, softcap: '0'}}
    - {releases: 1.26-1.26, outcome: differs, when: {nonpad_kv_seqlen.source: computed constant, is_causal: '1', version: 24 25}, unless: {nonpad_kv_seqlen.source: none, is_causal: '0'}}
    - {releases: 1.26-1.26, outcome: differs, when: {nonpad_kv_seqlen.source: computed constant, softcap: positive, version: 24 25}, unless: {nonpad_kv_seqlen.source: none, softcap: '0'}}
  AveragePool:
    - {releases: 1.20-1.32, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
  BitCast:
    - {releases: 1.26-1.26, outcome: refused, when: {input.type: float8e8m0}, unless: {input.type: bfloat16 double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}, thin: true}
  Cast:
    - {releases: 1.24-1.26, outcome: refused, when: {input.type: float8e8m0, version: '24'}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
    - {releases: 1.24-1.26, outcome: refused, when: {output.type: float8e8m0, version: 24 25}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
    - {releases: 1.32-1.32, outcome: refused, when: {input.type: float6e2m3 float6e3m2, version: '28'}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
    - {releases: 1.32-1.32, outcome: refused, when: {output.type: float6e2m3 float6e3m2, version: '28'}, unless: {output.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
  CastLike:
    - {releases: 1.24-1.26, outcome: refused, when: {input.type: float8e8m0, version: 24 25}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
    - {releases: 1.24-1.26, outcome: refused, when: {target_type.type: float8e8m0, version: 24 25}, unless: {target_type.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
  CenterCropPad:
    - {releases: 1.20-1.32, outcome: refused, when: {shape.type: int32}, unless: {shape.type: int64}}
  Clip:
    - {releases: 1.20-1.32, outcome: refused, when: {input.type: bfloat16}, unless: {input.type: double float float16 int32 int64 int8 uint32 uint64 uint8}, thin: true}
  ConstantOfShape:
    - {releases: 1.20-1.22, outcome: refused, when: {output.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {output.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 1.28-1.32, outcome: refused, when: {output.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}, unless: {output.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
    - {releases: 1.24-1.26, outcome: refused, when: {output.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0}, unless: {output.type: bfloat16 bool double float float16 int16 int32 int64 int8 uint16 uint32 uint64 uint8}}
  Conv:
    - {releases: 1.20-1.32, outcome: refused, when: {auto_pad: SAME_LOWER SAME_UPPER, dilations: positive, pads: none}, unless: {auto_pad: NOTSET VALID, dilations: none 1}}
  ConvInteger:
    - {releases: 1.20-1.20, outcome: refused, when: {x_zero_point.source: none, w_zero_point.source: computed constant}, unless: {x_zero_point.source: computed constant, w_zero_point.source: none}}
    - {releases: 1.20-1.32, outcome: refused, when: {w_zero_point.rank: '1'}, unless: {w_zero_point.rank: '0'}}
    - {releases: 1.20-1.32, outcome: refused, when: {dilations: positive, auto_pad: SAME_LOWER SAME_UPPER, pads: none}, unless: {dilations: none 1, auto_pad: NOTSET VALID}}
  DFT:
    - {releases: 1.20-1.24, outcome: refused, when: {inverse: '1', onesided: '1'}, unless: {inverse: '0', onesided: '0'}}
    - {releases: 1.26-1.26, outcome: differs, when: {inverse: '1', onesided: '1'}, unless: {inverse: '0', onesided: '0'}}
  DequantizeLinear:
    - {releases: 1.32-1.32, outcome: refused, when: {x.type: float6e2m3 float6e3m2, version: '28'}, unless: {x.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int8 uint16 uint2 uint4 uint8}, thin: true}
  Flatten:
    - {releases: 1.24-1.26, outcome: refused, when: {input.type: float8e8m0, version: 24 25}, unless: {input.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
  GRU:
    - {releases: 1.20-1.32, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
    - {releases: 1.20-1.32, outcome: refused, when: {X.type: double}, unless: {X.type: float float16}}
    - {releases: 1.20-1.32, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
  GlobalLpPool:
    - {releases: 1.22-1.22, outcome: refused, when: {X.type: bfloat16, version: '22'}, unless: {X.type: float float16}}
  GridSample:
    - {releases: 1.20-1.32, outcome: refused, when: {mode: cubic, X.rank: 3 5, grid.rank: 3 5}, unless: {mode: linear nearest, X.rank: '4'}}
  Identity:
    - {releases: 1.24-1.26, outcome: refused, when: {input.type: float8e8m0, version: '24'}, unless: {input.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
  InstanceNormalization:
    - {releases: 1.20-1.32, outcome: refused, when: {input.rank: '2'}, unless: {input.rank: 3 4 5 6}}
  LRN:
    - {releases: 1.20-1.32, outcome: refused, when: {X.rank: 3 5}, unless: {X.rank: '4'}}
    - {releases: 1.20-1.32, outcome: refused, when: {size.parity: even}, unless: {size.parity: odd}}
  LSTM:
    - {releases: 1.20-1.32, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
    - {releases: 1.20-1.32, outcome: refused, when: {X.type: double}, unless: {X.type: float float16}}
    - {releases: 1.20-1.32, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
  LpPool:
    - {releases: 1.20-1.32, outcome: refused, when: {X.rank: '6'}, unless: {X.rank: 3 4 5}}
  OptionalGetElement:
    - {releases: 1.32-1.32, outcome: refused, when: {input.type: float4e2m1 float6e2m3 float6e3m2, version: '28'}, unless: {input.type: bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  OptionalHasElement:
    - {releases: 1.32-1.32, outcome: refused, when: {input.type: float4e2m1 float6e2m3 float6e3m2, version: '28'}, unless: {input.type: bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Pad:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: 24 25}, unless: {data.type: bool double float float16 int32 int64 int8 uint32 uint64 uint8}}
  QLinearConv:
    - {releases: 1.20-1.32, outcome: refused, when: {dilations: positive, auto_pad: SAME_LOWER SAME_UPPER, pads: none}, unless: {dilations: none 1, auto_pad: NOTSET VALID}}
  QuantizeLinear:
    - {releases: 1.24-1.26, outcome: refused, when: {x.type: float, y_scale.type: float16 float8e8m0, y.type: int16 int8 uint16 uint8, version: 23 24 25}, unless: {x.type: float16, y_scale.type: float, y.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4}}
    - {releases: 1.28-1.30, outcome: refused, when: {x.type: float, y_scale.type: float16, y.type: int16 int8 uint16 uint8, version: 23 24 25}, unless: {x.type: float16, y_scale.type: float, y.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4}}
    - {releases: 1.32-1.32, outcome: refused, when: {y_zero_point.type: float6e2m3 float6e3m2, version: '28'}, unless: {y_zero_point.type: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int4 int8 uint16 uint2 uint4 uint8}}
  RMSNormalization:
    - {releases: 1.24-1.32, outcome: refused, when: {scale.type: bfloat16 double float16, X.type: float}, unless: {scale.type: float}}
  RNN:
    - {releases: 1.20-1.32, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
    - {releases: 1.20-1.32, outcome: refused, when: {hidden_size: none}, unless: {hidden_size: positive}}
  ReduceL1:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 2 3 4 5 6, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {axes.source: computed, data.rank: 7+ 4 6, data.shape: empty}, unless: {axes.source: constant, data.rank: 0 1 2 3 5}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.28, outcome: differs, when: {data.rank: 7+ 4 6, data.shape: empty, axes.source: computed}, unless: {data.rank: 2 3 5, data.shape: static}}
    - {releases: 1.30-1.30, outcome: differs, when: {axes.source: computed, data.rank: 7+ 4 6, data.shape: empty}, unless: {axes.source: constant none, data.rank: 0 1 2 3 5}}
  ReduceL2:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 2 3 4 5 6, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {axes.source: computed, data.rank: 2 4 5 6, data.shape: empty}, unless: {axes.source: constant, data.rank: 7+ 0 3}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 4 5 6, data.shape: empty}, unless: {axes.source: constant none, data.rank: 7+ 0 3}}
  ReduceLogSum:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 2 3 4 5 6, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {axes.source: computed, data.rank: 2 4 5 6, data.shape: empty}, unless: {axes.source: constant, data.rank: 7+ 0 3}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 4 5 6, data.shape: empty}, unless: {axes.source: constant none, data.rank: 7+ 0 3}}
  ReduceLogSumExp:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 5, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {data.rank: 2 4 6, data.shape: empty, axes.source: computed none}, unless: {data.rank: 7+ 0 3 5}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 4 6, data.shape: empty}, unless: {axes.source: none, data.rank: 7+ 0 3 5}}
  ReduceMax:
    - {releases: 1.20-1.20, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.20, outcome: refused, when: {axes: none, data.shape: empty}, unless: {axes: given, data.shape: static}}
    - {releases: 1.20-1.20, outcome: refused, when: {axes.sign: positive, axes.place: inner last, data.shape: empty}, unless: {axes.place: first several, data.shape: static}}
    - {releases: 1.20-1.20, outcome: refused, when: {data.shape: empty, axes.shape: empty}, unless: {data.shape: static, axes.shape: static}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.20, outcome: differs, when: {axes.source: computed, data.rank: 7+ 5 6, data.shape: empty}, unless: {axes.source: constant, data.rank: 0 2 3 4}}
    - {releases: 1.22-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.22-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 2 3 4 5 6, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.22-1.30, outcome: differs, when: {axes.source: computed, data.rank: 7+ 5 6, axes.shape: static, data.shape: empty}, unless: {axes.source: constant, data.rank: 0 2 3 4, axes.shape: empty}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
  ReduceMean:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 5, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {data.rank: 2 4 6, data.shape: empty, axes.source: computed none}, unless: {data.rank: 7+ 0 1 3 5}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 4 6, data.shape: empty}, unless: {axes.source: none, data.rank: 7+ 0 3 5}}
  ReduceMin:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 4, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {data.rank: 2 5 6, data.shape: empty, axes.source: computed none}, unless: {data.rank: 7+ 0 3 4}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 5 6, data.shape: empty}, unless: {axes.source: none, data.rank: 7+ 0 3 4}}
  ReduceProd:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 4 5, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {data.rank: 2 6, data.shape: empty, axes.source: computed none}, unless: {data.rank: 7+ 0 3 4 5}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 6, data.shape: empty}, unless: {axes.source: none, data.rank: 7+ 0 3 4 5}}
  ReduceSum:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 5, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {data.rank: 2 4 6, data.shape: empty, axes.source: computed none}, unless: {data.rank: 7+ 0 1 3 5}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 4 6, data.shape: empty}, unless: {axes.source: none, data.rank: 7+ 0 3 5}}
  ReduceSumSquare:
    - {releases: 1.20-1.22, outcome: refused, when: {noop_with_empty_axes: '1', data.rank: 7+ 1 2 3 4 5 6, data.shape: static, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.30, outcome: differs, when: {axes.sign: negative, data.shape: empty}, unless: {axes.sign: positive, data.shape: static}}
    - {releases: 1.20-1.22, outcome: differs, when: {noop_with_empty_axes: '1', data.rank: 7+ 3 4, data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.rank: '0'}}
    - {releases: 1.20-1.22, outcome: differs, when: {version: '18', data.rank: 2 5 6, data.shape: empty, axes.source: computed none}, unless: {version: '11', data.rank: 7+ 0 3 4}}
    - {releases: 1.24-1.28, outcome: differs, when: {noop_with_empty_axes: '1', data.shape: empty, axes.source: none}, unless: {noop_with_empty_axes: '0', data.shape: static}}
    - {releases: 1.24-1.30, outcome: differs, when: {axes.source: computed, data.rank: 2 5 6, data.shape: empty}, unless: {axes.source: none, data.rank: 0 3 4}}
  Reshape:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: '24'}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}}
  Resize:
    - {releases: 1.20-1.32, outcome: refused, when: {antialias: '1', mode: nearest none}, unless: {antialias: '0', mode: cubic linear}}
    - {releases: 1.20-1.32, outcome: refused, when: {mode: cubic, X.rank: 3 5}, unless: {mode: linear nearest, X.rank: 2 4}}
    - {releases: 1.20-1.32, outcome: refused, when: {mode: linear, X.rank: '5', Y.changes: leading}, unless: {mode: nearest, X.rank: 3 4, Y.changes: trailing}}
    - {releases: 1.20-1.20, outcome: refused, when: {antialias: none 0, mode: cubic, Y.changes: leading}, unless: {antialias: '1', mode: linear nearest, Y.changes: trailing}}
    - {releases: 1.20-1.20, outcome: refused, when: {version: 11 13, mode: cubic, Y.changes: leading}, unless: {version: '19', mode: linear nearest, Y.changes: trailing}}
    - {releases: 1.22-1.32, outcome: refused, when: {antialias: none 0, mode: cubic, Y.growth: smaller, Y.changes: leading}, unless: {antialias: '1', mode: linear nearest, Y.growth: larger, Y.changes: trailing}}
    - {releases: 1.22-1.32, outcome: refused, when: {version: 11 13, mode: cubic, Y.growth: smaller, Y.changes: leading}, unless: {version: '19', mode: linear nearest, Y.growth: larger, Y.changes: trailing}}
  Shape:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: '24'}, unless: {data.type: bfloat16 bool double float float16 float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}, thin: true}
  Size:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: '24'}, unless: {data.type: bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
  SoftmaxCrossEntropyLoss:
    - {releases: 1.20-1.32, outcome: refused, when: {scores.type: bfloat16}, unless: {scores.type: double float float16}, thin: true}
  Squeeze:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: 24 25}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
  TensorScatter:
    - {releases: 1.24-1.24, outcome: refused}
    - {releases: 1.26-1.26, outcome: refused, when: {past_cache.type: float8e8m0}, unless: {past_cache.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
  Transpose:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: 24 25}, unless: {data.type: bfloat16 bool double float float16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}}
  Unsqueeze:
    - {releases: 1.24-1.26, outcome: refused, when: {data.type: float8e8m0, version: 24 25}, unless: {data.type: bfloat16 bool double float float16 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}, thin: true}
