# Known faults inside PyTorch's layers and other libraries, and the changes that get past them.
# tests/live/test_remedies.py exports each example as it is, and with each of its changes.
# docs/contributing/remedies.md explains the keys.
version: 1
entries:
  attention-fast-path:
    exporter: torchscript
    signs:
      - op: aten::_native_multi_head_attention
      - op: aten::_transformer_encoder_layer_fwd
    changes: [dynamo-exporter, no-fast-path]
  transformers-cache:
    signs:
      - says: transformers.cache_utils.
      - says: "unsupported type: DynamicCache"
      - says: "unsupported type: EncoderDecoderCache"
    changes: [no-cache]
  transformers-attention:
    signs:
      - through: transformers/integrations/sdpa_attention.py
      - {says: Cannot view a tensor with shape, through: transformers/models/}
    changes: [eager-attention]
  transformers-experts:
    signs:
      - through: transformers/integrations/moe.py
    changes: [batched-experts]
