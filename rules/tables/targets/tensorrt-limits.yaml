# What TensorRT's ONNX parser does not take, read by hand from the commits in tensorrt-releases.yaml.
# tools/check_tensorrt.py compares the rows that have no conditions with a checkout.
version: 1
entries:
  Add:
    - {releases: 8.6-10.1, outcome: refused, when: {A.type: uint8}, unless: {A.type: float int32}}
  AffineGrid:
    - {releases: 8.6-10.15, outcome: refused}
  Attention:
    - {releases: 8.6-10.1, outcome: refused}
    - {releases: 10.15-10.15, outcome: refused, when: {Q.rank: '3'}, unless: {Q.rank: '4'}}
    - {releases: 10.15-10.15, outcome: refused, when: {attn_mask.rank: 1 2 3}, unless: {attn_mask.rank: '4'}}
    - {releases: 10.15-10.15, outcome: refused, when: {past_key.source: computed constant}, unless: {past_key.source: none}}
    - {releases: 10.15-10.15, outcome: refused, when: {nonpad_kv_seqlen.source: computed constant}, unless: {nonpad_kv_seqlen.source: none}}
    - {releases: 10.15-10.15, outcome: refused, when: {softcap: 1 positive}, unless: {softcap: '0'}}
    - {releases: 10.15-10.15, outcome: refused, when: {softmax_precision: 1 positive}, unless: {softmax_precision: none}}
  AveragePool:
    - {releases: 8.6-10.15, outcome: refused, when: {dilations: positive}, unless: {dilations: '1'}}
    - {releases: 8.6-10.15, outcome: refused, when: {X.rank: 6 7+}, unless: {X.rank: 3 4 5}}
  BatchNormalization:
    - {releases: 8.6-10.15, outcome: refused, when: {training_mode: '1'}, unless: {training_mode: '0'}}
  Bernoulli:
    - {releases: 8.6-10.15, outcome: refused}
  BitCast:
    - {releases: 8.6-10.15, outcome: refused}
  BitShift:
    - {releases: 8.6-10.15, outcome: refused}
  BitwiseAnd:
    - {releases: 8.6-10.15, outcome: refused}
  BitwiseNot:
    - {releases: 8.6-10.15, outcome: refused}
  BitwiseOr:
    - {releases: 8.6-10.15, outcome: refused}
  BitwiseXor:
    - {releases: 8.6-10.15, outcome: refused}
  BlackmanWindow:
    - {releases: 8.6-10.1, outcome: refused}
  Cast:
    - {releases: 8.6-10.15, outcome: refused, when: {output.type: complex128 complex64 int16 string uint16 uint32 uint64}}
    - {releases: 8.6-8.6, outcome: refused, when: {output.type: bfloat16}}
  CastLike:
    - {releases: 8.6-8.6, outcome: refused}
  CausalConvWithState:
    - {releases: 8.6-10.15, outcome: refused}
  CenterCropPad:
    - {releases: 8.6-10.15, outcome: refused}
  Clip:
    - {releases: 8.6-10.1, outcome: refused, when: {input.type: uint8}, unless: {input.type: float int32}}
  Col2Im:
    - {releases: 8.6-10.15, outcome: refused}
  Compress:
    - {releases: 8.6-10.15, outcome: refused}
  Concat:
    - {releases: 8.6-10.1, outcome: refused, when: {inputs.type: uint8}, unless: {inputs.type: float int32}}
  ConcatFromSequence:
    - {releases: 8.6-10.15, outcome: refused}
  ConstantOfShape:
    - {releases: 8.6-10.15, outcome: refused, when: {output.type: uint8}}
  ConvInteger:
    - {releases: 8.6-10.15, outcome: refused}
  ConvTranspose:
    - {releases: 8.6-10.1, outcome: refused, when: {X.rank: 6 7+}, unless: {X.rank: 3 4 5}}
  CumProd:
    - {releases: 8.6-10.15, outcome: refused}
  CumSum:
    - {releases: 8.6-10.15, outcome: refused, when: {axis.source: computed}, unless: {axis.source: constant}}
  DFT:
    - {releases: 8.6-10.15, outcome: refused}
  DeformConv:
    - {releases: 8.6-10.0, outcome: refused}
    - {releases: 10.1-10.15, outcome: refused, when: {X.rank: 5 6 7+}, unless: {X.rank: 3 4}}
    - {releases: 10.1-10.15, outcome: refused, when: {pads.halves: unequal}, unless: {pads.halves: equal}}
  DequantizeLinear:
    - {releases: 8.6-10.15, outcome: refused, when: {x_zero_point: 1 negative positive}, unless: {x_zero_point: '0'}}
    - {releases: 8.6-8.6, outcome: refused, when: {x.type: int32 uint8}, unless: {x.type: int8}}
  DequantizePacked:
    - {releases: 8.6-10.15, outcome: refused}
  Det:
    - {releases: 8.6-10.15, outcome: refused}
  Div:
    - {releases: 8.6-10.1, outcome: refused, when: {A.type: uint8}, unless: {A.type: float int32}}
  Dropout:
    - {releases: 8.6-10.15, outcome: refused, when: {training_mode: '1'}, unless: {training_mode: '0'}}
    - {releases: 8.6-10.15, outcome: refused, when: {training_mode.source: computed}, unless: {training_mode.source: constant}}
  DynamicQuantizeLinear:
    - {releases: 8.6-10.15, outcome: refused}
  Einsum:
    - {releases: 8.6-8.6, outcome: refused, when: {equation.form: diagonal ellipsis}, unless: {equation.form: plain}}
    - {releases: 10.0-10.15, outcome: refused, when: {equation.form: capitals}, unless: {equation.form: plain}}
  Expand:
    - {releases: 8.6-10.1, outcome: refused, when: {input.type: uint8}, unless: {input.type: float int32}}
  Expm1:
    - {releases: 8.6-10.15, outcome: refused}
  EyeLike:
    - {releases: 8.6-10.15, outcome: refused, when: {input.shape: dynamic}, unless: {input.shape: static}}
  Gather:
    - {releases: 8.6-10.1, outcome: refused, when: {data.type: uint8}, unless: {data.type: float int32}}
  GatherElements:
    - {releases: 8.6-10.1, outcome: refused, when: {data.type: uint8}, unless: {data.type: float int32}}
  GatherND:
    - {releases: 8.6-10.1, outcome: refused, when: {data.type: uint8}, unless: {data.type: float int32}}
  GeGLU:
    - {releases: 8.6-10.15, outcome: refused}
  Gelu:
    - {releases: 8.6-8.6, outcome: refused}
  Gemm:
    - {releases: 8.6-8.6, outcome: refused, when: {A.type: int32 int64}, unless: {A.type: float float16}}
  GridSample:
    - {releases: 8.6-10.15, outcome: refused, when: {X.rank: 3 5 6 7+}, unless: {X.rank: '4'}}
  GroupedMatMul:
    - {releases: 8.6-10.15, outcome: refused}
  HammingWindow:
    - {releases: 8.6-10.1, outcome: refused}
  HannWindow:
    - {releases: 8.6-10.1, outcome: refused}
  Hardmax:
    - {releases: 8.6-8.6, outcome: refused}
  If:
    - {releases: 8.6-10.15, outcome: refused, when: {outputs.branches: unlike-ranks}}
    - {releases: 8.6-10.0, outcome: refused, when: {outputs.branches: unlike-sizes}}
  ImageDecoder:
    - {releases: 8.6-10.15, outcome: refused}
  LSTM:
    - {releases: 8.6-10.15, outcome: refused, when: {input_forget: '1'}, unless: {input_forget: '0'}}
    - {releases: 8.6-10.15, outcome: refused, when: {layout: '1'}, unless: {layout: '0'}}
  LayerNormalization:
    - {releases: 10.1-10.15, outcome: refused, when: {Mean.type: bfloat16 float}, unless: {Mean.type: none}}
  LinearAttention:
    - {releases: 8.6-10.15, outcome: refused}
  Log1p:
    - {releases: 8.6-10.15, outcome: refused}
  LogCumSumExp:
    - {releases: 8.6-10.15, outcome: refused}
  LpPool:
    - {releases: 8.6-10.15, outcome: refused, when: {dilations: positive}, unless: {dilations: '1'}}
  MatMul:
    - {releases: 8.6-8.6, outcome: refused, when: {A.type: int32 int64}, unless: {A.type: float float16}}
  MatMulInteger:
    - {releases: 8.6-10.15, outcome: refused}
  MaxPool:
    - {releases: 8.6-10.15, outcome: refused, when: {dilations: positive}, unless: {dilations: '1'}}
    - {releases: 8.6-10.15, outcome: refused, when: {X.rank: 6 7+}, unless: {X.rank: 3 4 5}}
    - {releases: 8.6-10.15, outcome: refused, when: {Indices.type: int64}, unless: {Indices.type: none}}
  MaxRoiPool:
    - {releases: 8.6-10.15, outcome: refused}
  MaxUnpool:
    - {releases: 8.6-10.15, outcome: refused}
  MelWeightMatrix:
    - {releases: 8.6-10.15, outcome: refused}
  Mish:
    - {releases: 8.6-8.6, outcome: refused}
  Mul:
    - {releases: 8.6-10.1, outcome: refused, when: {A.type: uint8}, unless: {A.type: float int32}}
  Multinomial:
    - {releases: 8.6-10.15, outcome: refused}
  NegativeLogLikelihoodLoss:
    - {releases: 8.6-10.15, outcome: refused}
  OneHot:
    - {releases: 8.6-10.15, outcome: refused, when: {depth.source: computed}, unless: {depth.source: constant}}
  Optional:
    - {releases: 8.6-10.15, outcome: refused}
  OptionalGetElement:
    - {releases: 8.6-10.15, outcome: refused}
  OptionalHasElement:
    - {releases: 8.6-10.15, outcome: refused}
  Pack:
    - {releases: 8.6-10.15, outcome: refused}
  Pad:
    - {releases: 8.6-8.6, outcome: refused, when: {mode: wrap}, unless: {mode: constant edge reflect}}
    - {releases: 8.6-10.1, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
    - {releases: 8.6-10.1, outcome: refused, when: {data.type: uint8}, unless: {data.type: float int32}}
  QLinearConv:
    - {releases: 8.6-10.15, outcome: refused}
  QLinearMatMul:
    - {releases: 8.6-10.15, outcome: refused}
  QuantizeLinear:
    - {releases: 8.6-10.15, outcome: refused, when: {y_zero_point: 1 negative positive}, unless: {y_zero_point: '0'}}
    - {releases: 8.6-8.6, outcome: refused, when: {y.type: uint8}, unless: {y.type: int8}}
  RMSNormalization:
    - {releases: 8.6-10.1, outcome: refused}
  Range:
    - {releases: 8.6-10.1, outcome: refused, when: {start.type: int16}}
  ReduceL1:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceL2:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceLogSum:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceLogSumExp:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceMax:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceMean:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceMin:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceProd:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceSum:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  ReduceSumSquare:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  RegexFullMatch:
    - {releases: 8.6-10.15, outcome: refused}
  Resize:
    - {releases: 8.6-10.15, outcome: refused, when: {coordinate_transformation_mode: half_pixel_symmetric tf_crop_and_resize}, unless: {coordinate_transformation_mode: align_corners asymmetric half_pixel pytorch_half_pixel}}
    - {releases: 8.6-8.6, outcome: differs, when: {antialias: '1', Y.growth: smaller}, unless: {antialias: '0'}}
    - {releases: 8.6-10.1, outcome: refused, when: {X.type: bool uint8}, unless: {X.type: float float16}}
    - {releases: 10.0-10.15, outcome: refused, when: {antialias: '1'}, unless: {antialias: '0'}}
    - {releases: 10.0-10.15, outcome: refused, when: {keep_aspect_ratio_policy: not_larger not_smaller}, unless: {keep_aspect_ratio_policy: stretch}}
  RotaryEmbedding:
    - {releases: 8.6-10.1, outcome: refused}
  STFT:
    - {releases: 8.6-10.1, outcome: refused}
    - {releases: 10.15-10.15, outcome: refused, when: {window.source: computed}, unless: {window.source: constant}}
    - {releases: 10.15-10.15, outcome: refused, when: {frame_step.source: computed}, unless: {frame_step.source: constant}}
  Scan:
    - {releases: 8.6-10.1, outcome: refused, when: {sequence_lens.source: computed constant}}
  ScatterElements:
    - {releases: 8.6-8.6, outcome: differs, when: {reduction: add max min mul}}
  ScatterND:
    - {releases: 8.6-8.6, outcome: differs, when: {reduction: add max min mul}}
    - {releases: 10.0-10.15, outcome: refused, when: {reduction: add max min mul}}
  SequenceAt:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceConstruct:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceEmpty:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceErase:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceInsert:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceLength:
    - {releases: 8.6-10.15, outcome: refused}
  SequenceMap:
    - {releases: 8.6-10.15, outcome: refused}
  Slice:
    - {releases: 8.6-10.1, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
    - {releases: 8.6-10.1, outcome: refused, when: {data.type: uint8}, unless: {data.type: float int32}}
  SoftmaxCrossEntropyLoss:
    - {releases: 8.6-10.15, outcome: refused}
  Split:
    - {releases: 8.6-10.1, outcome: refused, when: {input.type: uint8}, unless: {input.type: float int32}}
  SplitToSequence:
    - {releases: 8.6-10.15, outcome: refused}
  Squeeze:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
    - {releases: 8.6-10.1, outcome: refused, when: {axes: none, data.shape: dynamic}, unless: {axes: given}}
  StringConcat:
    - {releases: 8.6-10.15, outcome: refused}
  StringNormalizer:
    - {releases: 8.6-10.15, outcome: refused}
  StringSplit:
    - {releases: 8.6-10.15, outcome: refused}
  Sub:
    - {releases: 8.6-10.1, outcome: refused, when: {A.type: uint8}, unless: {A.type: float int32}}
  SwiGLU:
    - {releases: 8.6-10.15, outcome: refused}
  Swish:
    - {releases: 8.6-10.15, outcome: refused}
  TensorScatter:
    - {releases: 8.6-10.1, outcome: refused}
  TfIdfVectorizer:
    - {releases: 8.6-10.15, outcome: refused}
  Tile:
    - {releases: 8.6-10.1, outcome: refused, when: {input.type: uint8}, unless: {input.type: float int32}}
  TopK:
    - {releases: 8.6-10.1, outcome: refused, when: {X.type: uint8}, unless: {X.type: float int32}}
    - {releases: 10.1-10.15, outcome: refused, when: {sorted: '0'}, unless: {sorted: '1'}}
  Trilu:
    - {releases: 8.6-10.1, outcome: refused, when: {input.type: uint8}, unless: {input.type: float int32}}
  Unique:
    - {releases: 8.6-10.15, outcome: refused}
  Unpack:
    - {releases: 8.6-10.15, outcome: refused}
  Unsqueeze:
    - {releases: 8.6-10.15, outcome: refused, when: {axes.source: computed}, unless: {axes.source: constant}}
  Where:
    - {releases: 8.6-10.1, outcome: refused, when: {X.type: uint8}, unless: {X.type: float int32}}
