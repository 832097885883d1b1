# What it may load with no kernel. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  AffineGrid:
    - {releases: 1.17-1.32, since: 20, opsets: 20-, in0: floats}
  Attention:
    - {releases: 1.23-1.23, since: 23, opsets: 23-, in0: floats bfloat16}
    - {releases: 1.24-1.32, since: 23, opsets: 23-23, in0: floats bfloat16}
    - {releases: 1.24-1.32, since: 24, opsets: 24-24, in0: floats bfloat16}
    - {releases: 1.24-1.32, since: 25, opsets: 25-, in0: floats bfloat16}
  Bernoulli:
    - {releases: 1.16-1.20, since: 15, opsets: 15-, in0: floats}
    - {releases: 1.21-1.32, since: 15, opsets: 15-21, in0: floats}
  BlackmanWindow:
    - {releases: 1.16-1.32, since: 17, opsets: 17-, in0: int32 int64}
  CastLike:
    - {releases: 1.16-1.32, since: 15, opsets: 15-18, in0: classic bfloat16}
    - {releases: 1.16-1.17, since: 19, opsets: 19-, in0: classic float8s bfloat16}
    - {releases: 1.18-1.32, since: 19, opsets: 19-20, in0: classic float8s bfloat16}
    - {releases: 1.18-1.18, since: 21, opsets: 21-, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.19-1.22, since: 21, opsets: 21-, in0: classic float8s bfloat16}
    - {releases: 1.23-1.32, since: 21, opsets: 21-22, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.23-1.23, since: 23, opsets: 23-, in0: classic float8s bfloat16 uint4 int4 float4e2m1}
    - {releases: 1.24-1.32, since: 23, opsets: 23-23, in0: classic float8s bfloat16 uint4 int4}
    - {releases: 1.24-1.32, since: 24, opsets: 24-24, in0: classic float8s bfloat16 uint4 int4 float8e8m0}
    - {releases: 1.24-1.32, since: 25, opsets: 25-, in0: classic float8s bfloat16 uint4 int4 float8e8m0 uint2 int2}
  CausalConvWithState:
    - {releases: 1.32-1.32, since: 27, opsets: 27-, in0: float float16 bfloat16}
  Celu:
    - {releases: 1.16-1.31, since: 12, opsets: 12-, in0: float}
    - {releases: 1.32-1.32, since: 12, opsets: 12-27, in0: float}
    - {releases: 1.32-1.32, since: 28, opsets: 28-, in0: floats bfloat16}
  CenterCropPad:
    - {releases: 1.16-1.32, since: 18, opsets: 18-, in0: classic complexes bfloat16}
  Clip:
    - {releases: 1.16-1.32, since: 13, opsets: 13-, in0: floats ints uints bfloat16}
  DepthToSpace:
    - {releases: 1.32-1.32, since: 28, opsets: 28-, in0: classic complexes bfloat16}
  DynamicQuantizeLinear:
    - {releases: 1.16-1.32, since: 11, opsets: 11-, in0: float}
  Elu:
    - {releases: 1.16-1.16, since: 6, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 6, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 6, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 6, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  Gelu:
    - {releases: 1.17-1.32, since: 20, opsets: 20-, in0: float float16}
  GreaterOrEqual:
    - {releases: 1.16-1.20, since: 12, opsets: 12-15, in0: floats int32 int64}
    - {releases: 1.21-1.32, since: 12, opsets: 12-15, in0: floats ints uints}
    - {releases: 1.16-1.20, since: 16, opsets: 16-, in0: floats int32 int64}
    - {releases: 1.21-1.32, since: 16, opsets: 16-, in0: floats ints uints}
  GroupNormalization:
    - {releases: 1.16-1.17, since: 18, opsets: 18-, in0: floats}
    - {releases: 1.18-1.32, since: 18, opsets: 18-20, in0: floats}
    - {releases: 1.18-1.32, since: 21, opsets: 21-, in0: floats}
  HammingWindow:
    - {releases: 1.16-1.32, since: 17, opsets: 17-, in0: int32 int64}
  HannWindow:
    - {releases: 1.16-1.32, since: 17, opsets: 17-, in0: int32 int64}
  HardSigmoid:
    - {releases: 1.16-1.16, since: 6, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 6, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 6, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 6, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  HardSwish:
    - {releases: 1.16-1.16, since: 14, opsets: 14-, in0: float float16}
    - {releases: 1.17-1.32, since: 14, opsets: 14-17, in0: float float16}
    - {releases: 1.17-1.32, since: 14, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 14, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 14, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  LayerNormalization:
    - {releases: 1.16-1.16, since: 17, opsets: 17-17, in0: floats}
    - {releases: 1.16-1.16, since: 17, opsets: 18-, in0: floats bfloat16}
    - {releases: 1.17-1.29, since: 17, opsets: 17-, in0: floats}
    - {releases: 1.30-1.32, since: 17, opsets: 17-, in0: floats bfloat16}
  LeakyRelu:
    - {releases: 1.16-1.16, since: 16, opsets: 16-, in0: floats}
    - {releases: 1.17-1.32, since: 16, opsets: 16-18, in0: floats}
    - {releases: 1.17-1.32, since: 16, opsets: 19-, in0: float float16}
  LessOrEqual:
    - {releases: 1.16-1.20, since: 12, opsets: 12-15, in0: floats int32 int64}
    - {releases: 1.21-1.32, since: 12, opsets: 12-15, in0: floats ints uints}
    - {releases: 1.16-1.20, since: 16, opsets: 16-, in0: floats int32 int64}
    - {releases: 1.21-1.32, since: 16, opsets: 16-, in0: floats ints uints}
  LinearAttention:
    - {releases: 1.32-1.32, since: 27, opsets: 27-, in0: float float16 bfloat16}
  LogSoftmax:
    - {releases: 1.16-1.16, since: 13, opsets: 13-17, in0: floats}
    - {releases: 1.16-1.16, since: 13, opsets: 18-, in0: floats bfloat16}
    - {releases: 1.17-1.32, since: 13, opsets: 13-, in0: floats}
  MeanVarianceNormalization:
    - {releases: 1.16-1.16, since: 9, opsets: 9-12, in0: floats}
    - {releases: 1.17-1.32, since: 9, opsets: 11-12, in0: float float16}
    - {releases: 1.17-1.32, since: 9, opsets: 9-10, in0: floats}
    - {releases: 1.16-1.16, since: 13, opsets: 13-, in0: floats bfloat16}
    - {releases: 1.17-1.32, since: 13, opsets: 13-13, in0: floats bfloat16}
    - {releases: 1.17-1.32, since: 13, opsets: 14-17, in0: float float16}
    - {releases: 1.17-1.32, since: 13, opsets: 18-18, in0: floats bfloat16}
    - {releases: 1.17-1.32, since: 13, opsets: 19-, in0: float float16}
  Mish:
    - {releases: 1.16-1.16, since: 18, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 18, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 18, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 18, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  NegativeLogLikelihoodLoss:
    - {releases: 1.16-1.32, since: 12, opsets: 12-12, in0: floats}
    - {releases: 1.16-1.20, since: 13, opsets: 13-, in0: floats}
    - {releases: 1.21-1.32, since: 13, opsets: 13-21, in0: floats}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: floats}
  PRelu:
    - {releases: 1.16-1.16, since: 16, opsets: 16-, in0: floats int32 int64}
    - {releases: 1.17-1.30, since: 16, opsets: 16-18, in0: floats int32 int64}
    - {releases: 1.17-1.32, since: 16, opsets: 19-, in0: float float16}
    - {releases: 1.31-1.32, since: 16, opsets: 16-18, in0: floats int32 int64 uint32}
  RMSNormalization:
    - {releases: 1.23-1.32, since: 23, opsets: 23-, in0: floats bfloat16}
  Range:
    - {releases: 1.16-1.31, since: 11, opsets: 11-, in0: float int16 int32 int64 double}
    - {releases: 1.32-1.32, since: 11, opsets: 11-26, in0: float int16 int32 int64 double}
    - {releases: 1.32-1.32, since: 27, opsets: 27-, in0: floats int16 int32 int64 bfloat16}
  ReduceL1:
    - {releases: 1.16-1.32, since: 18, opsets: 18-, in0: floats int32 int64}
  ReduceL2:
    - {releases: 1.16-1.16, since: 18, opsets: 18-, in0: floats int32 int64}
    - {releases: 1.17-1.19, since: 18, opsets: 18-18, in0: floats int32 int64}
    - {releases: 1.17-1.19, since: 18, opsets: 19-, in0: float int32 int64 float16}
    - {releases: 1.20-1.32, since: 18, opsets: 18-, in0: floats int32 int64}
  ReduceLogSum:
    - {releases: 1.16-1.31, since: 18, opsets: 18-, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.32-1.32, since: 18, opsets: 18-27, in0: floats int32 int64 uint32 uint64}
    - {releases: 1.32-1.32, since: 28, opsets: 28-, in0: floats}
  ReduceLogSumExp:
    - {releases: 1.16-1.16, since: 18, opsets: 18-, in0: floats int32 int64 uint32 uint64 bfloat16}
    - {releases: 1.17-1.32, since: 18, opsets: 18-18, in0: floats int32 int64 uint32 uint64 bfloat16}
    - {releases: 1.17-1.31, since: 18, opsets: 19-, in0: floats int32 int64}
    - {releases: 1.32-1.32, since: 18, opsets: 19-27, in0: floats int32 int64}
    - {releases: 1.32-1.32, since: 28, opsets: 28-, in0: floats bfloat16}
  ReduceSumSquare:
    - {releases: 1.16-1.32, since: 18, opsets: 18-, in0: floats int32 int64}
  Relu:
    - {releases: 1.16-1.16, since: 14, opsets: 18-, in0: floats int8 int32}
    - {releases: 1.17-1.32, since: 14, opsets: 18-18, in0: floats int8 int32 int64}
    - {releases: 1.17-1.32, since: 14, opsets: 19-, in0: floats int8 int32}
  RotaryEmbedding:
    - {releases: 1.23-1.32, since: 23, opsets: 23-, in0: float float16}
  Selu:
    - {releases: 1.16-1.16, since: 6, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 6, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 6, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 6, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  SequenceMap:
    - {releases: 1.16-1.32, since: 17, opsets: 17-, in0: seq classic complexes}
  Shrink:
    - {releases: 1.16-1.32, since: 9, opsets: 18-, in0: floats ints uints}
  Softmax:
    - {releases: 1.16-1.16, since: 13, opsets: 13-17, in0: floats}
    - {releases: 1.16-1.16, since: 13, opsets: 18-, in0: floats bfloat16}
    - {releases: 1.17-1.32, since: 13, opsets: 13-, in0: floats}
  SoftmaxCrossEntropyLoss:
    - {releases: 1.16-1.32, since: 12, opsets: 12-12, in0: floats}
    - {releases: 1.16-1.20, since: 13, opsets: 13-, in0: floats bfloat16}
    - {releases: 1.21-1.32, since: 13, opsets: 13-21, in0: floats bfloat16}
    - {releases: 1.21-1.32, since: 13, opsets: 22-, in0: floats}
  Softplus:
    - {releases: 1.16-1.16, since: 1, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 1, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 1, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 1, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  Softsign:
    - {releases: 1.16-1.16, since: 1, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 1, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 1, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 1, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  SpaceToDepth:
    - {releases: 1.32-1.32, since: 28, opsets: 28-, in0: classic complexes bfloat16}
  Swish:
    - {releases: 1.24-1.32, since: 24, opsets: 24-24, in0: floats}
    - {releases: 1.24-1.32, since: 24, opsets: 25-, in0: floats bfloat16}
  ThresholdedRelu:
    - {releases: 1.16-1.16, since: 10, opsets: 18-, in0: float float16}
    - {releases: 1.17-1.32, since: 10, opsets: 18-18, in0: floats}
    - {releases: 1.17-1.20, since: 10, opsets: 19-, in0: float float16}
    - {releases: 1.21-1.32, since: 10, opsets: 19-21, in0: float float16}
    - {releases: 1.21-1.32, since: 22, opsets: 22-, in0: float float16}
  com.microsoft::Attention:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::BeamSearch:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float int32 float16}
  com.microsoft::BiasGelu:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::CausalConvWithState:
    - {releases: 1.25-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::ConvTransposeWithDynamicPads:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::CropAndResize:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::DecoderMaskedMultiHeadAttention:
    - {releases: 1.20-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::EPContext:
    - {releases: 1.17-1.20, since: 1, opsets: 1-1, in0: floats ints uints}
    - {releases: 1.21-1.21, since: 1, opsets: 1-1, in0: floats ints uints bfloat16}
    - {releases: 1.22-1.32, since: 1, opsets: 1-1, in0: floats ints uints bool bfloat16}
  com.microsoft::EmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: int32}
  com.microsoft::ExpandDims:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: complexes}
  com.microsoft::FastGelu:
    - {releases: 1.16-1.20, since: 1, opsets: 1-1, in0: float16}
    - {releases: 1.21-1.32, since: 1, opsets: 1-1, in0: float16 double}
  com.microsoft::FusedConv:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::FusedGemm:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::FusedMatMul:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::GatedDeltaNet:
    - {releases: 1.31-1.31, since: 1, opsets: 1-1, in0: float float16 bfloat16}
  com.microsoft::GatherND:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: complexes}
  com.microsoft::Gelu:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::GemmaRotaryEmbedding:
    - {releases: 1.18-1.31, since: 1, opsets: 1-1, in0: float}
  com.microsoft::GreedySearch:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: int32}
  com.microsoft::GridSample:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: complexes float16}
  com.microsoft::GroupQueryAttention:
    - {releases: 1.16-1.19, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::LinearAttention:
    - {releases: 1.25-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MatMulBlockQuantizedFp4Weight:
    - {releases: 1.29-1.31, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MatMulBlockQuantizedFp8Weight:
    - {releases: 1.29-1.31, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MatMulBnb4:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MatMulNBits:
    - {releases: 1.16-1.19, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MatMulNBitsMlp:
    - {releases: 1.27-1.32, since: 1, opsets: 1-1, in0: float float16 bfloat16}
  com.microsoft::MoE:
    - {releases: 1.23-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::MulInteger:
    - {releases: 1.16-1.31, since: 1, opsets: 1-1, in0: uint8 int8}
  com.microsoft::MultiHeadAttention:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::NhwcFusedConv:
    - {releases: 1.16-1.26, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::PackedSparseAttentionIndexer:
    - {releases: 1.31-1.32, since: 1, opsets: 1-1, in0: float float16 bfloat16}
  com.microsoft::PackedSparseAttentionIndexerMerge:
    - {releases: 1.32-1.32, since: 1, opsets: 1-1, in0: int32}
  com.microsoft::Pad:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::PagedAttention:
    - {releases: 1.23-1.28, since: 1, opsets: 1-1, in0: float16}
    - {releases: 1.29-1.31, since: 1, opsets: 1-1, in0: float16 bfloat16}
  com.microsoft::QEmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: int32}
  com.microsoft::QLinearAveragePool:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: uint8 int8}
  com.microsoft::QLinearConcat:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float}
  com.microsoft::QLinearGlobalAveragePool:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: uint8 int8}
  com.microsoft::QLinearWhere:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: bool}
  com.microsoft::QMoE:
    - {releases: 1.18-1.22, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::QOrderedLongformerAttention:
    - {releases: 1.16-1.31, since: 1, opsets: 1-1, in0: int8}
  com.microsoft::QuantizeLinear:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::QuickGelu:
    - {releases: 1.16-1.30, since: 1, opsets: 1-1, in0: float16}
    - {releases: 1.31-1.32, since: 1, opsets: 1-1, in0: float16 double}
  com.microsoft::RMSNormRotary:
    - {releases: 1.32-1.32, since: 1, opsets: 1-1, in0: float16 bfloat16}
  com.microsoft::ReduceSumInteger:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: uint8 int8}
  com.microsoft::RelativePositionBias:
    - {releases: 1.16-1.27, since: 1, opsets: 1-1, in0: float float16}
  com.microsoft::RotaryEmbedding:
    - {releases: 1.16-1.19, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::SampleOp:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::Sampling:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: int32}
  com.microsoft::SkipLayerNormalization:
    - {releases: 1.16-1.19, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::SkipSimplifiedLayerNormalization:
    - {releases: 1.16-1.19, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::SparseAttention:
    - {releases: 1.18-1.21, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::SparseAttentionIndexer:
    - {releases: 1.31-1.32, since: 1, opsets: 1-1, in0: float float16 bfloat16}
  com.microsoft::SparsePagedAttention:
    - {releases: 1.31-1.31, since: 1, opsets: 1-1, in0: float16 bfloat16}
  com.microsoft::TransposeMatMul:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::Trilu:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: float16}
  com.microsoft::UnfoldTensor:
    - {releases: 1.17-1.32, since: 1, opsets: 1-1, in0: complexes}
  com.microsoft::Unique:
    - {releases: 1.16-1.32, since: 1, opsets: 1-1, in0: complexes float16}
  com.microsoft::WhisperBeamSearch:
    - {releases: 1.17-1.32, since: 1, opsets: 1-1, in0: float int32 float16}
