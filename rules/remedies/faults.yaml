# Known faults inside PyTorch's layers and other libraries, and what gets past them. The first that
# fits a finding applies. tests/live/test_remedies.py exports each example as it is, and with each
# remedy. docs/contributing/remedies.md explains the keys.
version: 1
entries:
  # Tracing
  traced-check:
    exporter: torchscript
    signs:
      - says: cond must be a bool, but got
    cause: >
      under tracing a size is a tensor, so this torch._check of sizes is given a tensor, which it
      refuses
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      pool, unpool = nn.MaxPool2d(2, return_indices=True), nn.MaxUnpool2d(2)
      model, args = Around(lambda x: unpool(*pool(x))), (torch.randn(1, 2, 4, 4),)
  lost-shape:
    exporter: torchscript
    signs:
      - says: operator Unfold, input size not accessible
      - says: for unknown channel size
      - says: for kernel of unknown shape
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      model, args = Around(lambda x: x.unfold(1, 3, 1)), (torch.randn(2, 6),)
      options.update(input_names=["x"], dynamic_axes={"x": {1: "time"}}, opset_version=11)

  # Attention
  attention-fast-path:
    exporter: torchscript
    signs:
      - op: aten::_native_multi_head_attention
      - op: aten::_transformer_encoder_layer_fwd
      - op: aten::_nested_tensor_from_mask
      - op: aten::_nested_tensor_from_mask_left_aligned
      - op: aten::to_padded_tensor
      - {says: NestedTensor, through: torch/nn/modules/transformer.py}
    cause: >
      in eval mode without gradients, MultiheadAttention and TransformerEncoderLayer take a fused
      fast path, which has no ONNX translation
    changes: [dynamo-exporter, no-fast-path]
    install: "2.16"
    example: |
      torch.set_grad_enabled(False)
      model = nn.Sequential(nn.TransformerEncoderLayer(8, 2, 8, batch_first=True))
      args = (torch.randn(2, 5, 8),)
  attention-frozen-length:
    exporter: torchscript
    signs:
      - {rule: output-mismatch, through: "torch/nn/functional.py:multi_head_attention_forward"}
    cause: >
      tracing freezes the sequence length inside MultiheadAttention, so the model fails at any other
      length
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      model = nn.Sequential(nn.TransformerEncoderLayer(8, 2, 8, batch_first=True))
      args = (torch.randn(2, 5, 8),)
      options.update(input_names=["x"], dynamic_axes={"x": {1: "length"}})
  traced-default-flag:
    exporter: torchscript
    signs:
      - {says: "'is_causal' (position 6) must be bool, not Tensor", through: torch/nn/modules/}
    cause: >
      the TorchScript exporter passes the default is_causal=False of the model's own forward as a
      tensor, which attention refuses
    advice: export a module whose forward takes only tensors and calls the layer, such as nn.Sequential(layer)
    install: "2.16"
    example: |
      model, args = nn.TransformerEncoderLayer(8, 2, 8), (torch.randn(5, 2, 8),)
    advised: model = nn.Sequential(model)
  causal-mask-detection:
    exporter: dynamo
    signs:
      - through: "torch/nn/modules/transformer.py:_detect_is_causal_mask"
    cause: >
      TransformerEncoder and TransformerDecoder read the mask's values to find out whether it is
      causal, and torch.export has no values
    advice: >
      say whether it is: pass is_causal to the encoder and tgt_is_causal to the decoder, as True or
      False
    install: "2.9"
    example: |
      encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 8), 1)
      model = Around(lambda x, mask: encoder(x, mask), encoder)
      args = (torch.randn(4, 2, 8), torch.randn(4, 4))
    advised: |
      model = Around(lambda x, mask: encoder(x, mask, is_causal=False), encoder)
  grouped-query-equal-heads:
    exporter: dynamo
    signs:
      - says: requires q_num_heads > kv_num_heads
    cause: >
      scaled_dot_product_attention is given enable_gqa=True with as many key heads as query heads,
      which its translation refuses
    advice: pass enable_gqa=query.shape[1] != key.shape[1]
    install: "2.9"
    example: |
      model = Around(lambda q, k: F.scaled_dot_product_attention(q, k, k, enable_gqa=True))
      args = (torch.randn(1, 4, 5, 8), torch.randn(1, 4, 5, 8))
    advised: |
      attend = F.scaled_dot_product_attention
      model = Around(lambda q, k: attend(q, k, k, enable_gqa=q.shape[1] != k.shape[1]))
  grouped-query-traced:
    exporter: torchscript
    signs:
      - says: not implemented if enable_gqa is True
    cause: the TorchScript exporter does not translate scaled_dot_product_attention with enable_gqa=True
    advice: >
      leave enable_gqa out after repeating the key and value heads, as in
      key.repeat_interleave(query_heads // key_heads, dim=1)
    changes: [dynamo-exporter]
    install: "2.9"
    example: |
      model = Around(lambda q, k: F.scaled_dot_product_attention(q, k, k, enable_gqa=True))
      args = (torch.randn(1, 4, 5, 8), torch.randn(1, 2, 5, 8))
    advised: |
      model = Around(lambda q, k: F.scaled_dot_product_attention(q, *[k.repeat_interleave(2, 1)] * 2))

  # Sequences
  packed-sequence:
    exporter: dynamo
    signs:
      - through: "torch/nn/utils/rnn.py:pack_padded_sequence"
      - through: "torch/nn/utils/rnn.py:pad_packed_sequence"
      - {says: but got FakeTensor, through: torch/nn/modules/rnn.py}
      - {says: data-dependent, through: torch/nn/modules/rnn.py}
      - op: aten::_pack_padded_sequence
    cause: >
      torch.export cannot capture a packed sequence (pack_padded_sequence), since its shapes depend
      on the values of the lengths
    changes: [torchscript-exporter]
    install: "2.16"
    example: |
      rnn, utils = nn.LSTM(3, 4), nn.utils.rnn
      def run(x, lengths):
          packed = utils.pack_padded_sequence(x, lengths, enforce_sorted=False)
          return utils.pad_packed_sequence(rnn(packed)[0])[0]
      model, args = Around(run, rnn), (torch.randn(5, 2, 3), torch.tensor([5, 3]))
  padded-sequences:
    exporter: torchscript
    signs:
      - op: aten::pad_sequence
    advice: >
      pad each tensor with F.pad to the longest length, and join them with torch.stack
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      model = Around(lambda a, b: nn.utils.rnn.pad_sequence([a, b], batch_first=True))
      args = (torch.randn(3, 4), torch.randn(5, 4))
    advised: |
      model = Around(lambda a, b: torch.stack([F.pad(a, (0, 0, 0, b.shape[0] - a.shape[0])), b]))
  unrolled-rnn:
    exporter: dynamo
    torch: "-2.15"
    signs:
      - {rule: fixed-axis, through: torch/nn/modules/rnn.py}
      - op: aten::gru
      - op: aten::lstm
      - op: aten::rnn_tanh
      - op: aten::rnn_relu
    cause: >
      this release's dynamo exporter unrolls a GRU, LSTM or RNN over its time steps, so the time
      dimension cannot be dynamic, and the steps may not translate
    changes: [torchscript-exporter]
    install: "2.9"
    example: |
      rnn = nn.GRU(3, 4)
      model, args = Around(lambda x: rnn(x)[0], rnn), (torch.randn(4, 2, 3),)
      options.update(input_names=["x"], dynamic_axes={"x": {0: "time"}})
  activation-checkpoint:
    exporter: torchscript
    signs:
      - through: torch/utils/checkpoint.py
    cause: tracing breaks down in torch.utils.checkpoint, which serves only training
    advice: call the function directly unless self.training, or pass use_reentrant=False
    install: "2.9"
    example: |
      from torch.utils.checkpoint import checkpoint
      layer, args = nn.Linear(2, 2), (torch.randn(3, 2),)
      model = Around(lambda x: checkpoint(layer, x, use_reentrant=True), layer)
    advised: |
      model = Around(lambda x: checkpoint(layer, x, use_reentrant=False), layer)

  # Quantization
  fake-quantize-flags:
    exporter: dynamo
    signs:
      - {says: data-dependent, through: torch/ao/quantization/fake_quantize.py}
    cause: >
      FakeQuantize branches on the values of its own buffers, observer_enabled and
      fake_quant_enabled, and torch.export has no values
    changes: [torchscript-exporter]
    install: "2.16"
    example: |
      model, args = torch.ao.quantization.FakeQuantize(), (torch.randn(2, 4),)
      model(*args)
      model.disable_observer()
  running-observer:
    exporter: torchscript
    signs:
      - through: torch/ao/quantization/observer.py
      - says: "aten::copy"
    only-if-tried: true
    cause: a FakeQuantize module still updates its observer, which eval() does not turn off
    changes: [no-observers]
    install: "2.9"
    example: |
      model, args = torch.ao.quantization.FakeQuantize(), (torch.randn(2, 4),)
      model(*args)
  fused-fake-quantize:
    signs:
      - op: aten::fused_moving_avg_obs_fake_quant
      - op: aten::_fused_moving_avg_obs_fq_helper
      - op: aten::_fused_moving_avg_obs_fq_helper_functional
    cause: >
      the model is still prepared for quantization-aware training, and
      FusedMovingAvgObsFakeQuantize has no ONNX translation
    advice: export torch.ao.quantization.convert(model.eval()), with dynamo=False
    install: "2.9"
    example: |
      quantization, args = torch.ao.quantization, (torch.randn(2, 4),)
      model = quantization.QuantWrapper(nn.Linear(4, 3))
      model.qconfig = quantization.get_default_qat_qconfig()
      quantization.prepare_qat(model, inplace=True)(*args)
      options.update(dynamo=False)
    advised: model = quantization.convert(model.eval())
  dynamic-quantization:
    signs:
      - through: torch/ao/nn/quantized/dynamic/
      - op: quantized::linear_dynamic
      - op: quantized::linear_dynamic_fp16
      - op: aten::quantized_lstm
      - op: aten::quantized_gru
    cause: the layers that quantize_dynamic makes have no ONNX translation
    advice: >
      export the model as it was before quantize_dynamic; then quantize the file with
      onnxruntime.quantization.quantize_dynamic("model.onnx", "model.int8.onnx")
    install: "2.9"
    example: |
      plain, args = nn.Sequential(nn.Linear(4, 3)), (torch.randn(2, 4),)
      model = torch.ao.quantization.quantize_dynamic(plain)
      options.update(dynamo=False)
    advised: model = plain
  quantized-modules:
    exporter: dynamo
    signs:
      - through: torch/ao/nn/quantized/
      - says: PackedParamsBase
    cause: torch.export cannot capture the packed weights of torch.ao's quantized layers
    changes: [torchscript-exporter]
    install: "2.9"
    example: |
      quantization, args = torch.ao.quantization, (torch.randn(2, 4),)
      model = quantization.QuantWrapper(nn.Linear(4, 3))
      model.qconfig = quantization.get_default_qconfig()
      quantization.prepare(model, inplace=True)(*args)
      model = quantization.convert(model)

  # float16 and bfloat16
  half-range:
    signs:
      - {rule: type-mismatch, op: "onnx::Range", says: float16}
    cause: arange with a 16-bit dtype becomes a Range node, which ONNX does not allow for that dtype
    advice: "count in integers and cast the result: torch.arange(n).to(x.dtype)"
    changes: [float32]
    install: "2.16"
    example: |
      model, args = Around(lambda x: x + torch.arange(x.shape[0], dtype=x.dtype)), (torch.ones(3).half(),)
      options.update(dynamo=False, input_names=["x"], dynamic_axes={"x": {0: "width"}})
    advised: |
      model = Around(lambda x: x + torch.arange(x.shape[0]).to(x.dtype))
  bfloat16-scalar:
    exporter: torchscript
    signs:
      - rule: exporter-defect/bfloat16-scalar
      - {rule: type-mismatch, op: "onnx::Cast", says: complex128}
    cause: >
      the TorchScript exporter takes the result of a bfloat16 tensor and a float32 scalar tensor for
      complex128
    changes: [float32]
    install: "2.16"
    example: |
      model, args = Around(lambda x, gain: x * gain), (torch.ones(3).bfloat16(), torch.tensor(1.5))
  half-precision:
    signs:
      - {rule: type-mismatch, says: float16}
    changes: [float32]
    install: "2.16"
    example: |
      model, args = nn.Conv1d(2, 2, 1).bfloat16(), (torch.ones(1, 2, 3).bfloat16(),)
      options.update(dynamo=False)

  # Signals and images
  complex-stft:
    exporter: torchscript
    signs:
      - op: aten::stft
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      window, args = torch.hann_window(16), (torch.randn(2, 64),)
      model = Around(lambda x: torch.stft(x, 16, 4, window=window, return_complex=True).abs())
  inverse-stft:
    signs:
      - op: aten::istft
    cause: this exporter cannot translate torch.istft
    advice: >
      overlap and add with real tensors: F.conv_transpose1d(torch.cat([real, imag], 1), basis[:, None],
      stride=hop), where basis = torch.fft.irfft(torch.cat([eye + 0j, eye * 1j])) * window is made
      in __init__ from eye = torch.eye(n_fft // 2 + 1); trim n_fft // 2 samples from each end, and
      divide by the same overlap-add of window ** 2
    install: "2.16"
    example: |
      window, args = torch.hann_window(8), (torch.randn(1, 5, 4), torch.randn(1, 5, 4))
      model = Around(lambda a, b: torch.istft(torch.complex(a, b), 8, 2, window=window))
      options.update(dynamo=False)
    advised: |
      basis = torch.fft.irfft(torch.cat([torch.eye(5) + 0j, torch.eye(5) * 1j])) * window
      def overlap_add(frames, basis):
          return F.conv_transpose1d(frames, basis[:, None], stride=2)[:, 0, 4:-4]
      def istft(real, imag):
          weight = overlap_add(torch.ones_like(real[:, :1]), window[None] ** 2)
          return overlap_add(torch.cat([real, imag], 1), basis) / weight
      torch.testing.assert_close(istft(*args), model(*args))
      model = Around(istft)
  antialiased-resize:
    exporter: torchscript
    signs:
      - op: aten::_upsample_bilinear2d_aa
      - op: aten::_upsample_bicubic2d_aa
    cause: >
      the TorchScript exporter cannot translate a resize with antialias=True, which is the default
      of torchvision's Resize
    advice: pass antialias=False, which changes the pixels of a smaller image
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      from torchvision.transforms import Resize
      model, args = Resize((4, 4)), (torch.rand(1, 3, 8, 8),)
    advised: model = Resize((4, 4), antialias=False)
  torchvision-detection:
    exporter: dynamo
    signs:
      - {says: data-dependent, through: torchvision/models/detection/}
      - {says: data-dependent, through: torchvision/ops/boxes.py}
      - {says: data-dependent, through: torchvision/ops/poolers.py}
    cause: >
      torchvision's detection code branches on how many boxes it found, which torch.export cannot
      know
    changes: [torchscript-exporter]
    install: "2.16"
    example: |
      from torchvision.ops import batched_nms
      def detect(boxes, scores):
          kept = torch.where(scores > 0)[0]
          return batched_nms(boxes[kept], scores[kept], kept % 2, 0.5)
      model, args = Around(detect), (torch.rand(6, 4).cumsum(1), torch.randn(6))

  # transformers
  transformers-cache:
    signs:
      - rule: unflattenable-type/cache-output
      - says: Cache'> in output
      - says: "outputs with type `<class 'transformers.cache_utils."
      - says: "unsupported type: DynamicCache"
      - says: "unsupported type: EncoderDecoderCache"
    changes: [no-cache]
    install: "2.16"
    example: |
      from transformers import GPT2Config, GPT2Model
      model = GPT2Model(GPT2Config(vocab_size=8, n_embd=8, n_layer=0, n_head=1))
      args = (torch.randint(8, (2, 3)),)
      options.update(dynamo=True)
  transformers-experts:
    signs:
      - through: transformers/integrations/moe.py
    cause: >
      the experts of this mixture-of-experts model run as one grouped matrix product, which has no
      ONNX translation
    changes: [batched-experts]
    install: "2.16"
    example: |
      from transformers import MixtralConfig, MixtralModel
      model = MixtralModel(MixtralConfig(
          vocab_size=8, hidden_size=16, intermediate_size=16, num_hidden_layers=1, use_cache=False,
          num_attention_heads=1, num_key_value_heads=1, num_local_experts=2))
      args = (torch.randint(8, (2, 3)),)
      options.update(dynamo=True)
  transformers-attention-layout:
    exporter: dynamo
    signs:
      - {says: Cannot view a tensor with shape, through: transformers/}
    cause: >
      the model reshapes the result of scaled_dot_product_attention, whose memory layout changes when
      the exporter decomposes it
    changes: [eager-attention]
    install: "2.16"
    example: |
      from transformers import T5Config, T5EncoderModel
      model = T5EncoderModel(T5Config(vocab_size=8, d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2))
      args = (torch.randint(8, (2, 3)), torch.ones(2, 3, dtype=torch.long))
  transformers-vmap-mask:
    exporter: torchscript
    signs:
      - {says: "::at", through: transformers/masking_utils.py}
    changes: [dynamo-exporter]
    install: "2.9"
    example: |
      from transformers import LlamaConfig, LlamaModel
      llama = LlamaModel(LlamaConfig(
          vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1,
          num_attention_heads=1, use_cache=False))
      model = Around(lambda ids, mask: llama(ids, mask)[0], llama)
      args = (torch.randint(8, (2, 3)), torch.ones(2, 3, dtype=torch.long))
  transformers-packed-positions:
    exporter: torchscript
    signs:
      - {op: "aten::diff", through: transformers/masking_utils.py}
    cause: >
      without an attention mask, transformers looks for packed sequences with torch.diff, which the
      TorchScript exporter cannot translate
    advice: pass attention_mask to the model, or decoder_attention_mask to one with an encoder
    changes: [dynamo-exporter]
    install: "2.16"
    example: |
      from transformers import LlamaConfig, LlamaModel
      llama = LlamaModel(LlamaConfig(
          vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1,
          num_attention_heads=1, use_cache=False))
      model, args = Around(lambda ids: llama(ids)[0], llama), (torch.randint(8, (2, 3)),)
    advised: |
      model = Around(lambda ids: llama(ids, torch.ones_like(ids))[0], llama)
  transformers-model:
    signs:
      - through: transformers/
    changes: [transformers-exporter]
    install: "2.16"
    example: |
      from transformers import Qwen2VLVisionConfig
      from transformers.models.qwen2_vl.modeling_qwen2_vl import Qwen2VisionTransformerPretrainedModel
      model = Qwen2VisionTransformerPretrainedModel(Qwen2VLVisionConfig(
          depth=1, embed_dim=16, hidden_size=16, num_heads=2, patch_size=2, mlp_ratio=1))
      inputs = {"hidden_states": torch.randn(16, 24), "grid_thw": torch.tensor([[1, 4, 4]])}
      args = tuple(inputs.values())
