# The runtime's own operators. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  Affine:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  Crop:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'border:ints scale:ints', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  DisentangledAttention_TRT:
    - {releases: 1.16-1.32, since: 1, inputs: 'c2c_attention:T c2p_attention:T p2c_attention:T', outputs: 'disentangled_attention:T', fewest: 3 1, attributes: 'factor:float! span:int!', types: {T: float float16}}
  DynamicSlice:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T starts:Tind ends:Tind axes:Tind?', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes, Tind: int32 int64}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  EfficientNMS_TRT:
    - {releases: 1.16-1.32, since: 1, inputs: 'boxes:T scores:T anchors:T?', outputs: 'num_detections:tensor_int32 detection_boxes:T detection_scores:T detection_classes:tensor_int32', fewest: 2 4, attributes: 'background_class:int! box_coding:int! iou_threshold:float! max_output_boxes:int! plugin_version:string! score_activation:int! score_threshold:float!', types: {T: float float16, tensor_int32: int32}}
  GRUUnit:
    - {releases: 1.16-1.32, since: 1, inputs: 'hidden_prev:T gates:T seq_lengths:T t:T', outputs: 'hidden:T', fewest: 4 1, attributes: 'drop_states:int', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  GivenTensorFill:
    - {releases: 1.16-1.32, since: 1, inputs: 'shape:T?', outputs: 'X:T', fewest: 0 1, attributes: 'extra_shape:ints input_as_shape:int shape:ints values:floats', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  ImageScaler:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'bias:floats scale:float', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  LayerNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T Scale:V B:V?', outputs: 'Y:V Mean:U? InvStdDev:U?', fewest: 2 1, attributes: 'axis:int epsilon:float stash_type:int', types: {T: floats bfloat16, V: floats bfloat16, U: float double}, open: true}
  MeanVarianceNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'across_channels:int normalize_variance:int', types: {T: floats}}
  MemcpyFromHost:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints uints complexes float8s bool bfloat16 seq floats ints uints complexes bool bfloat16}}
  MemcpyToHost:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints uints complexes float8s bool bfloat16 seq floats ints uints complexes bool bfloat16}}
  MultilevelCropAndResize_TRT:
    - {releases: 1.16-1.32, since: 1, inputs: 'boxes:T feature_map_0:T feature_map_1:T feature_map_2:T feature_map_3:T', outputs: 'patches:T', fewest: 5 1, attributes: 'image_size:ints! plugin_version:string! pooled_size:int!', types: {T: float}}
  ParametricSoftplus:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  PyramidROIAlign_TRT:
    - {releases: 1.16-1.32, since: 1, inputs: 'boxes:T feature_map_0:T feature_map_1:T feature_map_2:T feature_map_3:T', outputs: 'patches:T', fewest: 5 1, attributes: 'plugin_version:string! pooled_size:int!', types: {T: float}}
  Scale:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'scale:float', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  ScaledTanh:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'alpha:float beta:float', types: {T: floats}, open: true}
    - {releases: 1.16-1.32, since: 10, withdrawn: true}
  SimplifiedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T scale:V', outputs: 'Y:V inv_std_var:U?', fewest: 2 1, attributes: 'axis:int epsilon:float stash_type:int', types: {T: floats bfloat16, V: floats bfloat16, U: float double}, open: true}
  ThresholdedRelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats}}
  com.microsoft.nchwc::AveragePool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int count_include_pad:int dilations:ints kernel_shape:ints! pads:ints strides:ints', types: {T: float}}
  com.microsoft.nchwc::Conv:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T B:T? Sum:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string activation_params:floats auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: float}}
  com.microsoft.nchwc::GlobalAveragePool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: float}}
  com.microsoft.nchwc::GlobalMaxPool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: float}}
  com.microsoft.nchwc::MaxPool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: float}}
  com.microsoft.nchwc::ReorderInput:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'channels_last:int', types: {T: float}}
  com.microsoft.nchwc::ReorderOutput:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'channels:int channels_last:int', types: {T: float}}
  com.microsoft.nchwc::Upsample:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'coordinate_transformation_mode:string mode:string scales:ints', types: {T: float}}
  com.microsoft::Attention:
    - {releases: 1.16-1.16, since: 1, inputs: 'input:T weights:T bias:T? mask_index:M? past:T? relative_position_bias:T? past_sequence_length:M?', outputs: 'output:T present:T?', fewest: 2 1, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int qkv_hidden_sizes:ints scale:float unidirectional:int', types: {T: float float16, M: int32}}
    - {releases: 1.17-1.19, since: 1, inputs: 'input:T weights:T bias:T? mask_index:M? past:T? relative_position_bias:T? past_sequence_length:M?', outputs: 'output:T present:T?', fewest: 2 1, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int qkv_hidden_sizes:ints rotary_embedding_dim:int scale:float unidirectional:int', types: {T: float float16, M: int32}}
    - {releases: 1.20-1.23, since: 1, inputs: 'input:T weights:T bias:T? mask_index:M? past:T? attention_bias:T? past_sequence_length:M?', outputs: 'output:T present:T?', fewest: 2 1, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int qkv_hidden_sizes:ints rotary_embedding_dim:int scale:float unidirectional:int', types: {T: float float16, M: int32}}
    - {releases: 1.24-1.32, since: 1, inputs: 'input:T weights:T bias:T? mask_index:M? past:T? attention_bias:T? past_sequence_length:M?', outputs: 'output:T present:T?', fewest: 2 1, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int qkv_hidden_sizes:ints rotary_embedding_dim:int scale:float unidirectional:int', types: {T: float float16 bfloat16, M: int32}}
  com.microsoft::AttnLSTM:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T? QW:T? MW:T? V:T? M:T? memory_seq_lens:T1? AW:T?', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int', types: {T: float double, T1: int32}}
  com.microsoft::BeamSearch:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:F max_length:I min_length:I? num_beams:I num_return_sequences:I length_penalty:T? repetition_penalty:T? vocab_mask:M? prefix_vocab_mask:M? attention_mask:I? decoder_input_ids:I? logits_processor:I?', outputs: 'sequences:I sequences_scores:T? scores:T?', fewest: 5 1, attributes: 'decoder:graph! decoder_start_token_id:int early_stopping:int encoder:graph eos_token_id:int! init_decoder:graph model_type:int no_repeat_ngram_size:int pad_token_id:int! vocab_size:int', types: {F: float int32 float16, I: int32, T: float float16, M: int32}}
  com.microsoft::BiasAdd:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T bias:T skip:T', outputs: 'Y:T', fewest: 3 1, types: {T: float float16}}
  com.microsoft::BiasDropout:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T bias:T residual:T? ratio:T1? training_mode:T2?', outputs: 'output:T mask:T2?', fewest: 2 1, attributes: 'seed:int', types: {T: floats bfloat16, T1: floats bfloat16, T2: bool}, open: true}
  com.microsoft::BiasGelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats bfloat16}}
  com.microsoft::BiasSoftmax:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T bias:T', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int is_inner_broadcast:int!', types: {T: floats}}
  com.microsoft::BiasSplitGelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T bias:T', outputs: 'Y:T', fewest: 2 1, types: {T: float float16}}
  com.microsoft::BifurcationDetector:
    - {releases: 1.16-1.32, since: 1, inputs: 'src_tokens:T cur_tokens:T prev_suffix_match_idx:T pred_tokens:T?', outputs: 'tokens:T suffix_match_idx:T', fewest: 3 2, attributes: 'max_ngram_size:int min_ngram_size:int', types: {T: int64}}
  com.microsoft::BitmaskBiasDropout:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T bias:T residual:T? ratio:T1? training_mode:T2?', outputs: 'output:T mask:T3?', fewest: 2 1, attributes: 'seed:int', types: {T: floats bfloat16, T1: floats bfloat16, T2: bool, T3: uint32}, open: true}
  com.microsoft::BitmaskDropout:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T ratio:T1? training_mode:T2?', outputs: 'output:T mask:T3?', fewest: 1 1, attributes: 'seed:int', types: {T: floats bfloat16, T1: floats bfloat16, T2: bool, T3: uint32}, open: true}
  com.microsoft::BranchwiseRMSNorm:
    - {releases: 1.31-1.32, since: 1, inputs: 'X:T scale:M?', outputs: 'Y:T', fewest: 1 1, attributes: 'epsilon:float num_branches:int', types: {T: float float16 bfloat16, M: float float16 bfloat16}}
  com.microsoft::CDist:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'metric:string', types: {T: float double}}
  com.microsoft::CausalConvWithState:
    - {releases: 1.25-1.28, since: 1, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T', fewest: 2 2, attributes: 'activation:string ndim:int', types: {T: float float16 bfloat16}}
    - {releases: 1.29-1.29, since: 1, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T', fewest: 2 2, attributes: 'activation:string ndim:int state_window:int', types: {T: float float16 bfloat16}}
    - {releases: 1.30-1.31, since: 1, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T', fewest: 2 2, attributes: 'activation:string channels_last:int dilation:int ndim:int state_window:int', types: {T: float float16 bfloat16}}
    - {releases: 1.32-1.32, since: 1, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T state_update:T?', fewest: 2 2, attributes: 'activation:string channels_last:int dilation:int input_channel_offset:int input_channels:int ndim:int state_channels_last:int state_length:int state_update_capacity:int state_window:int', types: {T: float float16 bfloat16}}
  com.microsoft::ComplexMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats}}
  com.microsoft::ComplexMulConj:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats}}
  com.microsoft::ConvStateReplay:
    - {releases: 1.32-1.32, since: 1, inputs: 'source_backing:T capture_backing:T destination_backing:T metadata:TI', outputs: 'destination_out:T', fewest: 4 1, types: {T: float float16, TI: int64}}
  com.microsoft::ConvTransposeWithDynamicPads:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T Pads:tensor_int64? B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints output_padding:ints strides:ints', types: {T: floats, tensor_int64: int64}}
  com.microsoft::CropAndResize:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T1 rois:T1 batch_indices:T2 crop_size:T2', outputs: 'Y:T1', fewest: 4 1, attributes: 'extrapolation_value:float mode:string', types: {T1: floats, T2: int32}}
  com.microsoft::DecoderAttention:
    - {releases: 1.16-1.32, since: 1, inputs: 'query:T key:T q_weight:T kv_weight:T bias:T key_padding_mask:B? key_cache:T? value_cache:T? static_kv:B use_past:B has_layer_state:B has_key_padding_mask:B', outputs: 'output:T new_key_cache:T? new_value_cache:T?', fewest: 12 1, attributes: 'mask_filter_value:float num_heads:int!', types: {T: float float16, B: bool}}
  com.microsoft::DecoderMaskedMultiHeadAttention:
    - {releases: 1.16-1.16, since: 1, inputs: 'query:T key:T? value:T? mask_index:M? relative_position_bias:T? past_key:T? past_value:T? past_sequence_length:M? beam_width:M? cache_indirection:M? bias:T?', outputs: 'output:T present_key:T? present_value:T?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! past_present_share_buffer:int scale:float', types: {T: float float16, M: int32}}
    - {releases: 1.17-1.19, since: 1, inputs: 'query:T key:T? value:T? mask_index:M? relative_position_bias:T? past_key:T? past_value:T? past_sequence_length:M? beam_width:M? cache_indirection:M? bias:T?', outputs: 'output:T present_key:T? present_value:T? qk:V?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! output_qk:int past_present_share_buffer:int scale:float', types: {T: float float16, M: int32, V: float}}
    - {releases: 1.20-1.21, since: 1, inputs: 'query:T key:T? value:T? mask_index:M? attention_bias:T? past_key:T? past_value:T? past_sequence_length:M? beam_width:M? cache_indirection:M? bias:T?', outputs: 'output:T present_key:T? present_value:T? qk:V?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! output_qk:int past_present_share_buffer:int scale:float', types: {T: float float16, M: int32, V: float}}
    - {releases: 1.22-1.32, since: 1, inputs: 'query:T key:T? value:T? mask_index:M? attention_bias:T? past_key:T? past_value:T? past_sequence_length:M? beam_width:M? cache_indirection:M? bias:T?', outputs: 'output:T present_key:T? present_value:T? qk:QK?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! output_qk:int past_present_share_buffer:int scale:float', types: {T: float float16, M: int32, QK: float float16}}
  com.microsoft::DecoderMaskedSelfAttention:
    - {releases: 1.16-1.19, since: 1, inputs: 'input:T weights:T bias:T mask_index:M? past:T relative_position_bias:T? past_sequence_length:M beam_width:M? cache_indirection:M?', outputs: 'output:T present:T', fewest: 7 2, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int scale:float', types: {T: float float16, M: int32}}
    - {releases: 1.20-1.32, since: 1, inputs: 'input:T weights:T bias:T mask_index:M? past:T attention_bias:T? past_sequence_length:M beam_width:M? cache_indirection:M?', outputs: 'output:T present:T', fewest: 7 2, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int scale:float', types: {T: float float16, M: int32}}
  com.microsoft::DequantizeBFP:
    - {releases: 1.16-1.32, since: 1, inputs: 'x:T1 shape:T2 strides:T2', outputs: 'y:T3', fewest: 3 1, attributes: 'bfp_type:int! block_dim:int dtype:int', types: {T1: uint8, T2: int64, T3: float float16 bfloat16}}
  com.microsoft::DequantizeLinear:
    - {releases: 1.16-1.16, since: 1, inputs: 'x:T1 x_scale:T2 x_zero_point:T1', outputs: 'y:T2', fewest: 3 1, attributes: 'axis:int', types: {T1: uint8 int8, T2: float float16}}
    - {releases: 1.17-1.18, since: 1, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: uint8 int8 uint16 int16 int32, T2: float float16}}
    - {releases: 1.19-1.32, since: 1, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: uint8 int8 uint16 int16 int32 uint4 int4, T2: float float16}}
  com.microsoft::DequantizeWithOrder:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:Q scale_input:S', outputs: 'output:F', fewest: 2 1, attributes: 'order_input:int! order_output:int! to:int!', types: {Q: int8, S: float, F: float float16}}
  com.microsoft::DynamicQuantizeLSTM:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T2 R:T2 B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T? W_scale:T W_zero_point:T2 R_scale:T R_zero_point:T2', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 12 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int', types: {T: float, T2: uint8 int8, T1: int32}}
  com.microsoft::DynamicQuantizeMatMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T1 B:T2 b_scale:T1 b_zero_point:T2? bias:T1?', outputs: 'Y:T1', fewest: 3 1, types: {T1: float, T2: uint8 int8}}
  com.microsoft::DynamicSparseAttention:
    - {releases: 1.31-1.31, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? auxiliary_key:T? auxiliary_value:T? selected_indices:M selected_counts:M seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? q_norm_weight:T? k_norm_weight:T? head_sink:T?', outputs: 'output:T present_key:T? present_value:T?', fewest: 11 1, attributes: 'attention_mode:string auxiliary_kv_shared:int do_rotary:int is_causal:int kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float rotary_interleaved:int rotary_offset:int scale:float selected_kv_source:string smooth_softmax:int', types: {T: float float16 bfloat16, M: int32, tensor_int64: int64}}
    - {releases: 1.32-1.32, since: 1, inputs: 'query:TQuery key:TQuery? value:TValue? past_key:TCache? past_value:TCache? auxiliary_key:T? auxiliary_value:T? selected_indices:M selected_counts:M seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? q_norm_weight:T? k_norm_weight:T? head_sink:T? committed_length:M? key_scale:S? value_scale:S?', outputs: 'output:T present_key:TCache? present_value:TCache? validation_status:M?', fewest: 11 1, attributes: 'attention_mode:string auxiliary_kv_shared:int do_rotary:int is_causal:int kv_num_heads:int! local_window_size:int num_heads:int! output_bf16:int qk_norm_epsilon:float rotary_interleaved:int rotary_offset:int scale:float selected_kv_source:string smooth_softmax:int', types: {TQuery: float float16 bfloat16, TValue: float float16 bfloat16, TCache: float int8 float16 bfloat16, T: float float16 bfloat16, M: int32, tensor_int64: int64, S: float}}
  com.microsoft::DynamicTimeWarping:
    - {releases: 1.17-1.32, since: 1, inputs: 'input:F', outputs: 'output:I', fewest: 1 1, types: {F: float, I: int32}}
  com.microsoft::EPContext:
    - {releases: 1.17-1.17, since: 1, inputs: 'inputs:T**', outputs: 'outputs:T**', fewest: 1 1, attributes: 'embed_mode:int ep_cache_context:string ep_sdk_version:string hardware_architecture:string main_context:int notes:string partition_name:string source:string', types: {T: floats ints uints}, open: true}
    - {releases: 1.18-1.20, since: 1, inputs: 'inputs:T**', outputs: 'outputs:T**', fewest: 1 1, attributes: 'embed_mode:int ep_cache_context:string ep_sdk_version:string hardware_architecture:string main_context:int notes:string onnx_model_filename:string partition_name:string source:string', types: {T: floats ints uints}, open: true}
    - {releases: 1.21-1.21, since: 1, inputs: 'inputs:T**', outputs: 'outputs:T**', fewest: 1 1, attributes: 'embed_mode:int ep_cache_context:string ep_sdk_version:string hardware_architecture:string main_context:int max_size:int notes:string onnx_model_filename:string partition_name:string source:string', types: {T: floats ints uints bfloat16}, open: true}
    - {releases: 1.22-1.28, since: 1, inputs: 'inputs:T**', outputs: 'outputs:T**', fewest: 1 1, attributes: 'embed_mode:int ep_cache_context:string ep_sdk_version:string hardware_architecture:string main_context:int max_size:int notes:string onnx_model_filename:string partition_name:string source:string', types: {T: floats ints uints bool bfloat16}, open: true}
    - {releases: 1.29-1.32, since: 1, inputs: 'inputs:T**', outputs: 'outputs:T**', fewest: 0 1, attributes: 'embed_mode:int ep_cache_context:string ep_sdk_version:string hardware_architecture:string main_context:int max_size:int notes:string onnx_model_filename:string partition_name:string source:string', types: {T: floats ints uints bool bfloat16}, open: true}
  com.microsoft::EmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:T1 segment_ids:T1? word_embedding:T position_embedding:T segment_embedding:T? gamma:T beta:T mask:T1? position_ids:T1?', outputs: 'output:T mask_index:T1? embedding_sum:T?', fewest: 7 1, attributes: 'epsilon:float mask_index_type:int', types: {T1: int32, T: float float16}}
  com.microsoft::EngramGate:
    - {releases: 1.30-1.30, since: 1, inputs: 'key:T query:T value:T key_norm_scale:T query_norm_scale:T', outputs: 'output:T', fewest: 5 1, attributes: 'epsilon:float', types: {T: float float16 bfloat16}}
    - {releases: 1.31-1.32, since: 1, inputs: 'key:T query:T value:T key_norm_scale:T query_norm_scale:T conv_norm_scale:T?', outputs: 'output:T gated_value_normed:T?', fewest: 5 1, attributes: 'epsilon:float', types: {T: float float16 bfloat16}}
  com.microsoft::ExpandDims:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T axis:tensor_int32', outputs: 'Y:T', fewest: 2 1, types: {T: classic complexes, tensor_int32: int32}}
  com.microsoft::FastGelu:
    - {releases: 1.16-1.20, since: 1, inputs: 'X:T bias:T?', outputs: 'Y:T', fewest: 1 1, types: {T: float float16 bfloat16}}
    - {releases: 1.21-1.32, since: 1, inputs: 'X:T bias:T?', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  com.microsoft::FusedConv:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T B:T? Z:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string activation_params:floats auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: floats}}
  com.microsoft::FusedGemm:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T C:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string activation_alpha:float activation_beta:float activation_gamma:float alpha:float beta:float transA:int transB:int', types: {T: floats int32 int64 uint32 uint64}}
  com.microsoft::FusedMatMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float transA:int transB:int transBatchA:int transBatchB:int', types: {T: floats bfloat16}}
  com.microsoft::FusedMatMulActivation:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string! activation_alpha:float activation_axis:int activation_beta:float activation_gamma:float alpha:float transA:int transB:int transBatchA:int transBatchB:int', types: {T: floats bfloat16}}
  com.microsoft::GatedAdd:
    - {releases: 1.29-1.31, since: 1, inputs: 'X:T Y:T gate:T', outputs: 'output:T', fewest: 3 1, types: {T: float float16 bfloat16}}
    - {releases: 1.32-1.32, since: 1, inputs: 'X:T Y:T gate:T gate_weight:T?', outputs: 'output:T', fewest: 3 1, types: {T: float float16 bfloat16}}
  com.microsoft::GatedDeltaNet:
    - {releases: 1.30-1.30, since: 1, inputs: 'query:T key:T value:T cu_seqlens:TI? decay:TS? beta:TS? initial_state:TS? a_log:TS? dt_bias:TS? capture_count:TI? state_update_active:TI?', outputs: 'output:T final_state:TS? state_update:TS?', fewest: 3 1, attributes: 'beta_activation:string chunk_size:int gate_activation:string qk_l2_norm:int scale:float state_update_capacity:int update_rule:string', types: {T: float float16 bfloat16, TI: int32, TS: float}}
    - {releases: 1.31-1.31, since: 1, inputs: 'query:T key:T? value:T? cu_seqlens:TI? decay:TS? beta:TS? initial_state:TS? a_log:TS? dt_bias:TS? capture_count:TI? state_update_active:TI?', outputs: 'output:T final_state:TS? state_update:TS?', fewest: 1 1, attributes: 'beta_activation:string chunk_size:int gate_activation:string qk_l2_norm:int scale:float state_update_capacity:int update_rule:string', types: {T: float float16 bfloat16, TI: int32, TS: float}}
    - {releases: 1.32-1.32, since: 1, inputs: 'query:T key:T? value:T? cu_seqlens:TI? decay:TG? beta:TG? initial_state:TS? a_log:TS? dt_bias:TS? capture_count:TI? state_update_active:TI?', outputs: 'output:T final_state:TS? state_update:TS?', fewest: 1 1, attributes: 'beta_activation:string chunk_size:int gate_activation:string gate_lower_bound:float qk_l2_norm:int scale:float state_update_capacity:int update_rule:string', types: {T: float float16 bfloat16, TI: int32, TG: float float16 bfloat16, TS: float}}
  com.microsoft::GatedDeltaNetStateReplay:
    - {releases: 1.32-1.32, since: 1, inputs: 'source_backing:T capsule_backing:T destination_backing:T metadata:TI', outputs: 'destination_out:T', fewest: 4 1, types: {T: float, TI: int64}}
  com.microsoft::GatedRMSNorm:
    - {releases: 1.29-1.30, since: 1, inputs: 'X:T scale:T gate:T', outputs: 'Y:T', fewest: 3 1, attributes: 'epsilon:float', types: {T: float float16 bfloat16}}
    - {releases: 1.31-1.32, since: 1, inputs: 'X:T scale:T gate:T', outputs: 'Y:T', fewest: 3 1, attributes: 'activation:string epsilon:float', types: {T: float float16 bfloat16}}
  com.microsoft::GatedRelativePositionBias:
    - {releases: 1.16-1.32, since: 1, inputs: 'query_layer:T query_bias:T rel_pos:T weight:T bias:T eco_a:T token_offset:M?', outputs: 'output:T', fewest: 6 1, attributes: 'num_heads:int!', types: {T: float float16, M: int32}}
  com.microsoft::GatherBlockQuantized:
    - {releases: 1.20-1.21, since: 1, inputs: 'data:T1 indices:Tind scales:T2 zero_points:T1?', outputs: 'output:T2', fewest: 3 1, attributes: 'block_size:int gather_axis:int quantize_axis:int', types: {T1: uint4 int4, Tind: int32 int64, T2: float float16 bfloat16}}
    - {releases: 1.22-1.22, since: 1, inputs: 'data:T1 indices:Tind scales:T2 zero_points:T1?', outputs: 'output:T2', fewest: 3 1, attributes: 'block_size:int gather_axis:int quantize_axis:int', types: {T1: uint8 uint4 int4, Tind: int32 int64, T2: float float16 bfloat16}}
    - {releases: 1.23-1.30, since: 1, inputs: 'data:T1 indices:Tind scales:T2 zero_points:T1?', outputs: 'output:T2', fewest: 3 1, attributes: 'bits:int block_size:int gather_axis:int quantize_axis:int', types: {T1: uint8 uint4 int4, Tind: int32 int64, T2: float float16 bfloat16}}
    - {releases: 1.31-1.32, since: 1, inputs: 'data:T1 indices:Tind scales:T2 zero_points:T1?', outputs: 'output:T2', fewest: 3 1, attributes: 'bits:int block_size:int gather_axis:int quantize_axis:int', types: {T1: float8s uint8 uint4 int4 float4e2m1, Tind: int32 int64, T2: float float16 bfloat16}}
  com.microsoft::GatherND:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes, Tind: int32 int64}}
  com.microsoft::GatherPacked:
    - {releases: 1.32-1.32, since: 1, inputs: 'data:T1 indices:Tind', outputs: 'output:T2', fewest: 2 1, attributes: 'K:int! output_dtype:int packed_type:int!', types: {T1: uint8, Tind: int32 int64, T2: float float16 bfloat16}}
  com.microsoft::Gelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  com.microsoft::GemmFastGelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T bias:T?', outputs: 'Y:T', fewest: 2 1, types: {T: float float16 bfloat16}}
  com.microsoft::GemmFloat8:
    - {releases: 1.17-1.32, since: 1, inputs: 'A:TA B:TB C:TC? scaleA:TS? scaleB:TS? scaleY:TS?', outputs: 'Y:TR', fewest: 2 1, attributes: 'activation:string alpha:float beta:float dtype:int transA:int transB:int', types: {TA: float float16 bfloat16 float8e4m3fn float8e5m2, TB: float float16 bfloat16 float8e4m3fn float8e5m2, TC: float float16 bfloat16, TS: float, TR: float float16 bfloat16 float8e4m3fn float8e5m2}}
  com.microsoft::GemmaRotaryEmbedding:
    - {releases: 1.18-1.32, since: 1, inputs: 'emb:U q:T q_rot:T k:T k_rot:T', outputs: 'output1:T output2:T', fewest: 5 2, types: {U: float, T: float16}}
  com.microsoft::GreedySearch:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:I max_length:I min_length:I? repetition_penalty:T? vocab_mask:I? prefix_vocab_mask:I? attention_mask:I?', outputs: 'sequences:I', fewest: 2 1, attributes: 'decoder:graph! decoder_start_token_id:int encoder:graph eos_token_id:int! init_decoder:graph model_type:int no_repeat_ngram_size:int pad_token_id:int! vocab_size:int', types: {I: int32, T: float}}
  com.microsoft::GridSample:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T1 Grid:T1', outputs: 'Y:T2', fewest: 2 1, attributes: 'align_corners:int mode:string padding_mode:string', types: {T1: classic complexes, T2: floats}}
  com.microsoft::GroupNorm:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T gamma:M beta:M', outputs: 'Y:T', fewest: 3 1, attributes: 'activation:int! channels_last:int epsilon:float groups:int!', types: {T: float float16, M: float float16}}
  com.microsoft::GroupQueryAttention:
    - {releases: 1.16-1.16, since: 1, inputs: 'query:T key:T value:T past_key:T? past_value:T? seqlens_k:M total_sequence_length:M', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'kv_num_heads:int! num_heads:int! scale:float', types: {T: float16, M: int32}}
    - {releases: 1.17-1.17, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float', types: {T: float16 bfloat16, M: int32}}
    - {releases: 1.18-1.18, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float', types: {T: float float16 bfloat16, M: int32}}
    - {releases: 1.19-1.19, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float smooth_softmax:int', types: {T: float float16 bfloat16, M: int32}}
    - {releases: 1.20-1.21, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float smooth_softmax:int softcap:float', types: {T: float float16 bfloat16, M: int32}}
    - {releases: 1.22-1.22, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T?', outputs: 'output:T present_key:T present_value:T', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float smooth_softmax:int softcap:float', types: {T: float float16 bfloat16, M: int32, tensor_int64: int64}}
    - {releases: 1.23-1.24, since: 1, inputs: 'query:T key:T? value:T? past_key:T? past_value:T? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T?', outputs: 'output:T present_key:T present_value:T output_qk:T?', fewest: 7 3, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! qk_output:int rotary_interleaved:int scale:float smooth_softmax:int softcap:float', types: {T: float float16 bfloat16, M: int32, tensor_int64: int64}}
    - {releases: 1.25-1.26, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE?', outputs: 'output:T present_key:T_CACHE present_value:T_CACHE output_qk:T?', fewest: 7 3, attributes: 'do_rotary:int k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! qk_output:int rotary_interleaved:int scale:float smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
    - {releases: 1.27-1.27, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE?', outputs: 'output:T present_key:T_CACHE? present_value:T_CACHE? output_qk:T?', fewest: 7 1, attributes: 'do_rotary:int k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! qk_output:int rotary_interleaved:int scale:float smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
    - {releases: 1.28-1.28, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? q_norm_weight:T? k_norm_weight:T?', outputs: 'output:T present_key:T_CACHE? present_value:T_CACHE? output_qk:T?', fewest: 7 1, attributes: 'do_rotary:int k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float qk_output:int rotary_interleaved:int scale:float smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
    - {releases: 1.29-1.29, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? q_norm_weight:T? k_norm_weight:T?', outputs: 'output:T present_key:T_CACHE? present_value:T_CACHE? output_qk:T?', fewest: 7 1, attributes: 'do_rotary:int k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float qk_output:int rotary_interleaved:int scale:float sliding_window_cache:int smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
    - {releases: 1.30-1.31, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? q_norm_weight:T? k_norm_weight:T?', outputs: 'output:T present_key:T_CACHE? present_value:T_CACHE? output_qk:T?', fewest: 7 1, attributes: 'causal:int do_rotary:int k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float qk_output:int rotary_interleaved:int scale:float sliding_window_cache:int smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
    - {releases: 1.32-1.32, since: 1, inputs: 'query:T key:T? value:T? past_key:T_CACHE? past_value:T_CACHE? seqlens_k:M total_sequence_length:M cos_cache:T? sin_cache:T? position_ids:tensor_int64? attention_bias:T? head_sink:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? q_norm_weight:T? k_norm_weight:T? query_seqlens:M?', outputs: 'output:T present_key:T_CACHE? present_value:T_CACHE? output_qk:T?', fewest: 7 1, attributes: 'causal:int do_rotary:int k_norm_epsilon:float k_quant_type:string kv_cache_bit_width:int kv_num_heads:int! local_window_size:int num_heads:int! q_norm_epsilon:float qk_norm_epsilon:float qk_output:int rotary_interleaved:int scale:float sliding_window_cache:int smooth_softmax:int softcap:float v_quant_type:string', types: {T: float float16 bfloat16, T_CACHE: float uint8 int8 float16 bfloat16 float8e4m3fn, M: int32, tensor_int64: int64, T_KV_SCALE: float}}
  com.microsoft::HyperConnectionLowRankMix:
    - {releases: 1.32-1.32, since: 1, inputs: 'streams:T norm_scale:T down_weight:T up_weight:T inject_weight:T prev_block_output:T? prev_post_gate:T?', outputs: 'pre_output:T post_gate:T streams_out:T?', fewest: 5 2, attributes: 'epsilon:float gate_div:float gate_mul:float num_branches:int! reduction_scale:float silu_alpha:float', types: {T: float float16 bfloat16}}
  com.microsoft::HyperConnectionPostMix:
    - {releases: 1.31-1.32, since: 1, inputs: 'streams:T block_output:T post_mix:M stream_mix:M?', outputs: 'output:T', fewest: 3 1, attributes: 'num_branches:int', types: {T: float float16 bfloat16, M: float float16 bfloat16}}
  com.microsoft::HyperConnectionPreMix:
    - {releases: 1.31-1.32, since: 1, inputs: 'streams:T pre_mix:M', outputs: 'output:T', fewest: 2 1, attributes: 'num_branches:int reduction_scale:float', types: {T: float float16 bfloat16, M: float float16 bfloat16}}
  com.microsoft::Inverse:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
  com.microsoft::Irfft:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'normalized:int onesided:int signal_ndim:int!', types: {T: floats}}
  com.microsoft::IsAllFinite:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:V*', outputs: 'output:T', fewest: 1 1, attributes: 'isinf_only:int isnan_only:int', types: {V: floats bfloat16, T: bool}}
  com.microsoft::LinearAttention:
    - {releases: 1.25-1.28, since: 1, inputs: 'query:T key:T value:T past_state:S? decay:T? beta:T?', outputs: 'output:T present_state:S', fewest: 3 2, attributes: 'chunk_size:int kv_num_heads:int! q_num_heads:int! scale:float update_rule:string', types: {T: float float16 bfloat16, S: float float16 bfloat16}}
    - {releases: 1.29-1.32, since: 1, inputs: 'query:T key:T value:T past_state:S? decay:T? beta:T?', outputs: 'output:T present_state:S', fewest: 3 2, attributes: 'chunk_size:int kv_num_heads:int! q_num_heads:int! scale:float state_window:int update_rule:string', types: {T: float float16 bfloat16, S: float float16 bfloat16}}
  com.microsoft::LinearAttentionGate:
    - {releases: 1.29-1.32, since: 1, inputs: 'a:T dt_bias:TF decay_scale:TF b:T?', outputs: 'decay:T beta:T?', fewest: 3 1, types: {T: float float16 bfloat16, TF: float}}
  com.microsoft::LongformerAttention:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T weight:T bias:T mask:T global_weight:T global_bias:T global:G', outputs: 'output:T', fewest: 7 1, attributes: 'num_heads:int! window:int!', types: {T: float float16, G: int32}}
  com.microsoft::MRotaryEmbedding:
    - {releases: 1.29-1.32, since: 1, inputs: 'input:T position_ids:M cos_cache:T sin_cache:T', outputs: 'output:T', fewest: 4 1, attributes: 'interleaved:int is_packed_batching:int mrope_layout:int mrope_section:ints! num_heads:int rotary_embedding_dim:int scale:float', types: {T: float float16 bfloat16, M: int64}}
  com.microsoft::Mamba2Verify:
    - {releases: 1.32-1.32, since: 1, inputs: 'projection:T conv_state:T ssm_state:F conv_weight:T conv_bias:T dt_bias:F A_negative:F D:F norm_weight:F state_row:I', outputs: 'Y:T conv_snapshots:T ssm_snapshots:F xbc:T? readout:F?', fewest: 10 3, attributes: 'd_state:int epsilon:float head_dim:int heads:int! n_groups:int! time_step_min:float', types: {T: bfloat16, F: float, I: int32}}
  com.microsoft::MatMulBlockQuantizedFp4Weight:
    - {releases: 1.29-1.32, since: 1, inputs: 'A:T B:T1 weight_scale:T2 weight_scale_2:T3 input_scale:T3? bias:T?', outputs: 'Y:T', fewest: 4 1, attributes: 'block_size:int', types: {T: float16 bfloat16, T1: uint8, T2: uint8, T3: float}}
  com.microsoft::MatMulBlockQuantizedFp8Weight:
    - {releases: 1.29-1.32, since: 1, inputs: 'A:T B:T1 b_scale:T2 a_scale:T2? bias:T?', outputs: 'Y:T', fewest: 3 1, attributes: 'block_size:int', types: {T: float16 bfloat16, T1: float8e4m3fn, T2: float}}
  com.microsoft::MatMulBnb4:
    - {releases: 1.16-1.16, since: 1, inputs: 'A:T1 B:T2 absmax:T1', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! block_size:int! quant_type:int!', types: {T1: float float16, T2: uint8}}
    - {releases: 1.17-1.32, since: 1, inputs: 'A:T1 B:T2 absmax:T1', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! block_size:int! quant_type:int! training_mode:int transB:int', types: {T1: float float16 bfloat16, T2: uint8}}
  com.microsoft::MatMulFpQ4:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T1 B:T2 B_shape:T3', outputs: 'Y:T1', fewest: 3 1, attributes: 'blk_quant_type:int', types: {T1: float, T2: uint8, T3: int64}}
  com.microsoft::MatMulInteger16:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T1 B:T2', outputs: 'Y:T3', fewest: 2 1, types: {T1: uint16 int16, T2: uint16 int16, T3: int32 uint32}}
  com.microsoft::MatMulIntegerToFloat:
    - {releases: 1.16-1.17, since: 1, inputs: 'A:T1 B:T2 a_scale:T3 b_scale:T3 a_zero_point:T1? b_zero_point:T2? bias:T3?', outputs: 'Y:T3', fewest: 4 1, types: {T1: uint8 int8, T2: uint8 int8, T3: float}}
    - {releases: 1.18-1.32, since: 1, inputs: 'A:T1 B:T2 a_scale:T3 b_scale:T3 a_zero_point:T1? b_zero_point:T2? bias:T3?', outputs: 'Y:T3', fewest: 4 1, types: {T1: uint8 int8, T2: uint8 int8, T3: float float16}}
  com.microsoft::MatMulNBits:
    - {releases: 1.16-1.16, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T2?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! bits:int! block_size:int!', types: {T1: float float16, T2: uint8}}
    - {releases: 1.17-1.17, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T2?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! accuracy_level:int bits:int! block_size:int!', types: {T1: float float16, T2: uint8}}
    - {releases: 1.18-1.18, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T3? g_idx:T4?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! accuracy_level:int bits:int! block_size:int!', types: {T1: float float16, T2: uint8 int32, T3: float uint8 int32 float16, T4: int32}}
    - {releases: 1.19-1.22, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T3? g_idx:T4? bias:T1?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! accuracy_level:int bits:int! block_size:int!', types: {T1: float float16, T2: uint8 int32, T3: float uint8 int32 float16, T4: int32}}
    - {releases: 1.23-1.27, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T3? g_idx:T4? bias:T1?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! accuracy_level:int bits:int block_size:int!', types: {T1: float float16 bfloat16, T2: uint8, T3: float uint8 float16 bfloat16, T4: int32}}
    - {releases: 1.28-1.32, since: 1, inputs: 'A:T1 B:T2 scales:T1 zero_points:T3? g_idx:T4? bias:T1?', outputs: 'Y:T1', fewest: 3 1, attributes: 'K:int! N:int! accuracy_level:int bits:int block_size:int! weight_prepacked:int', types: {T1: float float16 bfloat16, T2: uint8, T3: float uint8 float16 bfloat16, T4: int32}}
  com.microsoft::MatMulNBitsMlp:
    - {releases: 1.27-1.32, since: 1, inputs: 'A:T1 skip:T1? norm_scale:T1? gate_B:T2 gate_scales:T1 gate_bias:T1? up_B:T2 up_scales:T1 up_bias:T1?', outputs: 'Y:T1 input_skip_bias_sum:T1?', fewest: 8 1, attributes: 'K:int! N:int! accuracy_level:int activation:string! bits:int block_size:int! epsilon:float', types: {T1: float float16 bfloat16, T2: uint8}}
  com.microsoft::MatMulNBitsQLoRA:
    - {releases: 1.32-1.32, since: 1, inputs: 'X:T W:TQ scales:T lora_A:TQ lora_A_scales:T lora_B:TQ lora_B_scales:T', outputs: 'Y:T', fewest: 7 1, attributes: 'K:int! N:int! accuracy_level:int bits:int block_size:int lora_bits:int lora_block_size:int', types: {T: float float16, TQ: uint8}}
  com.microsoft::MatMulNBitsQkv:
    - {releases: 1.27-1.32, since: 1, inputs: 'A:T1 skip:T1? norm_scale:T1 q_B:T2 q_scales:T1 q_bias:T1? k_B:T2 k_scales:T1 k_bias:T1? v_B:T2 v_scales:T1 v_bias:T1?', outputs: 'Q:T1 K:T1 V:T1 input_skip_bias_sum:T1?', fewest: 11 3, attributes: 'K:int! Nkv:int! Nq:int! accuracy_level:int bits:int block_size:int! epsilon:float', types: {T1: float float16 bfloat16, T2: uint8}}
  com.microsoft::MatMulPacked:
    - {releases: 1.32-1.32, since: 1, inputs: 'A:T1 B:T2 global_scale:Tscale?', outputs: 'Y:T1', fewest: 2 1, attributes: 'K:int! N:int! activation_type:string packed_type:int!', types: {T1: float16 bfloat16, T2: uint8, Tscale: float}}
  com.microsoft::MaxpoolWithMask:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T M:tensor_int32', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string kernel_shape:ints pads:ints storage_order:int strides:ints', types: {T: float, tensor_int32: int32}}
  com.microsoft::MoE:
    - {releases: 1.17-1.17, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T fc2_experts_weights:T fc1_experts_bias:T? fc2_experts_bias:T?', outputs: 'output:T', fewest: 4 1, attributes: 'activation_type:string k:int', types: {T: float float16}}
    - {releases: 1.18-1.18, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T fc1_experts_bias:T? fc2_experts_weights:T fc2_experts_bias:T? fc3_experts_weights:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'activation_type:string k:int normalize_routing_weights:int', types: {T: float float16}}
    - {releases: 1.19-1.22, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T fc1_experts_bias:T? fc2_experts_weights:T fc2_experts_bias:T? fc3_experts_weights:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'activation_type:string k:int normalize_routing_weights:int use_sparse_mixer:int', types: {T: float float16}}
    - {releases: 1.23-1.31, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T fc1_experts_bias:T? fc2_experts_weights:T fc2_experts_bias:T? fc3_experts_weights:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string k:int normalize_routing_weights:int swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int', types: {T: float float16 bfloat16}}
    - {releases: 1.32-1.32, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T fc1_experts_bias:T? fc2_experts_weights:T fc2_experts_bias:T? fc3_experts_weights:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string k:int normalize_routing_weights:int swiglu_fusion:int swiglu_limit:float swiglu_limit_after_activation:int use_sparse_mixer:int', types: {T: float float16 bfloat16}}
  com.microsoft::MoEGroupRouter:
    - {releases: 1.32-1.32, since: 1, inputs: 'logits:T expert_bias:TF projection_weight:T?', outputs: 'router_probs:T? selection_scores:TF? router_weights:TF?', fewest: 2 0, attributes: 'group_topk:int n_group:int router_sentinel:float top_k:int! topk_group:int', types: {T: float float16 bfloat16, TF: float}}
  com.microsoft::MoEPacked:
    - {releases: 1.32-1.32, since: 1, inputs: 'input:T router_probs:TR gate_experts_weights:T2 up_experts_weights:T2? down_experts_weights:T2 router_weights:TR?', outputs: 'output:T', fewest: 5 1, attributes: 'activation_type:string down_type:int! gate_type:int! k:int normalize_routing_weights:int routed_scaling_factor:float routing_epsilon:float up_type:int', types: {T: float16 bfloat16, TR: float float16 bfloat16, T2: uint8}}
  com.microsoft::MulInteger:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T A_zero_point:T? B:T B_zero_point:T?', outputs: 'C:T1', fewest: 3 1, types: {T: uint8 int8, T1: int32}}
  com.microsoft::MultiHeadAttention:
    - {releases: 1.16-1.16, since: 1, inputs: 'query:T key:T? value:T? bias:T? key_padding_mask:M? relative_position_bias:T? past_key:T? past_value:T?', outputs: 'output:T present_key:T? present_value:T?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! scale:float', types: {T: float float16, M: int32}}
    - {releases: 1.17-1.19, since: 1, inputs: 'query:T key:T? value:T? bias:T? key_padding_mask:M? relative_position_bias:T? past_key:T? past_value:T?', outputs: 'output:T present_key:T? present_value:T?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! scale:float unidirectional:int', types: {T: float float16, M: int32}}
    - {releases: 1.20-1.21, since: 1, inputs: 'query:T key:T? value:T? bias:T? key_padding_mask:M? attention_bias:T? past_key:T? past_value:T?', outputs: 'output:T present_key:T? present_value:T?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! scale:float unidirectional:int', types: {T: float float16, M: int32}}
    - {releases: 1.22-1.23, since: 1, inputs: 'query:T key:T? value:T? bias:T? key_padding_mask:M? attention_bias:T? past_key:T? past_value:T? past_sequence_length:M? cache_indirection:M?', outputs: 'output:T present_key:T? present_value:T? qk:QK?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! scale:float unidirectional:int', types: {T: float float16, M: int32, QK: float float16}}
    - {releases: 1.24-1.32, since: 1, inputs: 'query:T key:T? value:T? bias:T? key_padding_mask:M? attention_bias:T? past_key:T? past_value:T? past_sequence_length:M? cache_indirection:M?', outputs: 'output:T present_key:T? present_value:T? qk:QK?', fewest: 1 1, attributes: 'mask_filter_value:float num_heads:int! scale:float unidirectional:int', types: {T: float float16 bfloat16, M: int32, QK: float float16 bfloat16}}
  com.microsoft::MurmurHash3:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'positive:int seed:int', types: {T1: float int32 int64 string double uint32 uint64, T2: int32 uint32}}
  com.microsoft::NGramHashMapping:
    - {releases: 1.30-1.30, since: 1, inputs: 'input_ids:M multipliers:M vocab_sizes:M past_ids:M?', outputs: 'hash_ids:M present_ids:M?', fewest: 3 1, attributes: 'max_ngram_size:int! n_head_per_ngram:int! pad_id:int!', types: {M: int32 int64}}
    - {releases: 1.31-1.32, since: 1, inputs: 'input_ids:M multipliers:M vocab_sizes:M past_ids:M? head_offsets:M? eos_token_id:M? segment_ids:tensor_int32?', outputs: 'hash_ids:M present_ids:M?', fewest: 3 1, attributes: 'max_ngram_size:int! n_head_per_ngram:int! pad_id:int! reset_on_eos:int', types: {M: int32 int64, tensor_int32: int32}}
  com.microsoft::NGramRepeatBlock:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:Tid scores:T', outputs: 'scores_out:T', fewest: 2 1, attributes: 'ngram_size:int!', types: {Tid: int64, T: float}}
  com.microsoft::NhwcConv:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: floats}}
  com.microsoft::NhwcFusedConv:
    - {releases: 1.16-1.26, since: 1, inputs: 'X:T W:T B:T? Z:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string activation_params:floats auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: float16}}
    - {releases: 1.27-1.32, since: 1, inputs: 'X:T W:T B:T? Z:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'activation:string activation_params:floats auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: float float16}}
  com.microsoft::NhwcMaxPool:
    - {releases: 1.16-1.32, since: 1, inputs: 'x:T', outputs: 'y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints strides:ints', types: {T: uint8 int8}}
  com.microsoft::PackedAttention:
    - {releases: 1.16-1.19, since: 1, inputs: 'input:T weights:T bias:T token_offset:M cumulative_sequence_length:M relative_position_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'num_heads:int! qkv_hidden_sizes:ints scale:float', types: {T: float float16, M: int32}}
    - {releases: 1.20-1.32, since: 1, inputs: 'input:T weights:T bias:T token_offset:M cumulative_sequence_length:M attention_bias:T?', outputs: 'output:T', fewest: 5 1, attributes: 'num_heads:int! qkv_hidden_sizes:ints scale:float', types: {T: float float16, M: int32}}
  com.microsoft::PackedMultiHeadAttention:
    - {releases: 1.16-1.19, since: 1, inputs: 'query:T key:T? value:T? bias:T? token_offset:M cumulative_sequence_length:M relative_position_bias:T?', outputs: 'output:T', fewest: 6 1, attributes: 'mask_filter_value:float num_heads:int! scale:float', types: {T: float float16, M: int32}}
    - {releases: 1.20-1.32, since: 1, inputs: 'query:T key:T? value:T? bias:T? token_offset:M cumulative_sequence_length:M attention_bias:T?', outputs: 'output:T', fewest: 6 1, attributes: 'mask_filter_value:float num_heads:int! scale:float', types: {T: float float16, M: int32}}
  com.microsoft::PackedSparseAttentionIndexer:
    - {releases: 1.31-1.31, since: 1, inputs: 'query:T key:T? query_norm_weight:T key_norm_weight:T cos_cache:T sin_cache:T cumulative_sequence_lengths:M past_sequence_lengths:M gate:T? position_bias:T? head_weights:T? position_ids:I? past_key_state:T past_kv_buffer:T past_gate_buffer:T? past_state_lengths:M state_update_capture_count:M? state_update_active:M?', outputs: 'selected_indices:M selected_counts:M present_key_state:T present_kv_buffer:T present_gate_buffer:T? present_state_lengths:M state_update:T?', fewest: 16 6, attributes: 'compress_ratio:int! epsilon:float head_weight_scale:float index_topk:int policy_mode:string! scale:float state_capacity:int! state_update_capacity:int token_budget:int', types: {T: float float16 bfloat16, M: int32, I: int64}}
    - {releases: 1.32-1.32, since: 1, inputs: 'query:T key:T? query_norm_weight:T key_norm_weight:T cos_cache:T sin_cache:T cumulative_sequence_lengths:M past_sequence_lengths:M gate:T? position_bias:T? head_weights:T? position_ids:I? past_key_state:T_KEY past_kv_buffer:T past_gate_buffer:T? past_state_lengths:M state_update_capture_count:M? state_update_active:M? indexshare_mode:M? merged_indices:M? merged_counts:M? merged_status:M?', outputs: 'selected_indices:M selected_counts:M present_key_state:T_KEY present_kv_buffer:T present_gate_buffer:T? present_state_lengths:M state_update:T? indexshare_status:M? state_status:M?', fewest: 16 6, attributes: 'compress_ratio:int! epsilon:float head_weight_scale:float index_topk:int indexshare_state_policy:string max_output_entries:int policy_mode:string! scale:float state_capacity:int! state_update_capacity:int token_budget:int', types: {T: float float16 bfloat16, M: int32, I: int64, T_KEY: float float16 bfloat16}}
  com.microsoft::PackedSparseAttentionIndexerMerge:
    - {releases: 1.32-1.32, since: 1, inputs: 'base_indices:T base_counts:T base_row_indices:T range_starts:T? range_ends:T? additional_indices:T? additional_counts:T?', outputs: 'selected_indices:T selected_counts:T status:T', fewest: 3 3, attributes: 'max_output_entries:int! policy_mode:string!', types: {T: int32}}
  com.microsoft::Pad:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T pads:tensor_int64 value:T?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: floats, tensor_int64: int64}}
  com.microsoft::PagedAttention:
    - {releases: 1.23-1.28, since: 1, inputs: 'query:T key:T? value:T? key_cache:T value_cache:T cumulative_sequence_length:S past_seqlens:S block_table:S cos_cache:T? sin_cache:T?', outputs: 'output:T key_cache_out:T? value_cache_out:T?', fewest: 8 1, attributes: 'do_rotary:int kv_num_heads:int! local_window_size:int num_heads:int! rotary_interleaved:int scale:float softcap:float', types: {T: float16 bfloat16, S: int32}}
    - {releases: 1.29-1.29, since: 1, inputs: 'query:T key:T? value:T? key_cache:T_CACHE value_cache:T_CACHE? cumulative_sequence_length:S past_seqlens:S block_table:S cos_cache:T? sin_cache:T? slot_mapping:S? head_sink:T? q_norm_weight:T? k_norm_weight:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? attention_metadata:S?', outputs: 'output:T key_cache_out:T_CACHE? value_cache_out:T_CACHE?', fewest: 8 1, attributes: 'do_rotary:int k_cache_dtype:string k_quant_type:string kv_cache_layout:string kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float rotary_interleaved:int rotary_offset:int scale:float softcap:float v_cache_dtype:string v_head_size:int v_quant_type:string', types: {T: float16 bfloat16, T_CACHE: int8 float16 bfloat16 float8e4m3fn, S: int32, T_KV_SCALE: float}}
    - {releases: 1.30-1.32, since: 1, inputs: 'query:T key:T? value:T? key_cache:T_CACHE value_cache:T_CACHE? cumulative_sequence_length:S past_seqlens:S block_table:S cos_cache:T? sin_cache:T? slot_mapping:S? head_sink:T? q_norm_weight:T? k_norm_weight:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? attention_metadata:S?', outputs: 'output:T key_cache_out:T_CACHE? value_cache_out:T_CACHE?', fewest: 8 1, attributes: 'do_rotary:int is_causal:int k_cache_dtype:string k_quant_type:string kv_cache_layout:string kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float rotary_interleaved:int rotary_offset:int scale:float softcap:float v_cache_dtype:string v_head_size:int v_quant_type:string', types: {T: float16 bfloat16, T_CACHE: uint8 int8 float16 bfloat16 float8e4m3fn, S: int32, T_KV_SCALE: float}}
  com.microsoft::QAttention:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T1 weight:T2 bias:T3 input_scale:T3 weight_scale:T3 mask_index:T4? input_zero_point:T1? weight_zero_point:T2? past:T3?', outputs: 'output:T3 present:T3?', fewest: 5 1, attributes: 'do_rotary:int mask_filter_value:float num_heads:int! past_present_share_buffer:int scale:float unidirectional:int', types: {T1: uint8 int8, T2: uint8 int8, T3: float float16, T4: int32}}
  com.microsoft::QEmbedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:T1 segment_ids:T1? word_embedding_quant:T2 position_embedding_quant:T2 segment_embedding:T2? gamma_quant:T2 beta_quant:T2 mask:T1? word_embedding_scale:T position_embedding_scale:T segment_embedding_scale:T? gamma_scale:T beta_scale:T word_embedding_zero_point:T2 position_embedding_zero_point:T2 segment_embedding_zero_point:T2? gamma_zero_point:T2 beta_zero_point:T2', outputs: 'layernorm_out:T mask_index_out:T1', fewest: 18 2, attributes: 'epsilon:float', types: {T1: int32, T2: uint8 int8, T: float}}
  com.microsoft::QGemm:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:TA a_scale:T a_zero_point:TA B:TB b_scale:T b_zero_point:TB C:TC? y_scale:T? y_zero_point:TYZ?', outputs: 'Y:TY', fewest: 6 1, attributes: 'alpha:float transA:int transB:int', types: {TA: uint8 int8, T: float, TB: uint8 int8, TC: int32, TYZ: uint8 int8, TY: float uint8 int8}}
  com.microsoft::QLinearAdd:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T A_scale:tensor_float A_zero_point:T? B:T B_scale:tensor_float B_zero_point:T? C_scale:tensor_float C_zero_point:T?', outputs: 'C:T', fewest: 7 1, types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearAveragePool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T x_scale:tensor_float x_zero_point:T? y_scale:tensor_float y_zero_point:T?', outputs: 'Y:T', fewest: 4 1, attributes: 'auto_pad:string ceil_mode:int channels_last:int count_include_pad:int kernel_shape:ints! pads:ints strides:ints', types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearConcat:
    - {releases: 1.16-1.32, since: 1, inputs: 'Y_scale:TF Y_zero_point:T8 inputs:TV**', outputs: 'Y:T8', fewest: 3 1, attributes: 'axis:int!', types: {TF: float, T8: uint8 int8, TV: float uint8 int8}}
  com.microsoft::QLinearConv:
    - {releases: 1.16-1.32, since: 1, inputs: 'x:T1 x_scale:tensor_float x_zero_point:T1 w:T2 w_scale:tensor_float w_zero_point:T2 y_scale:tensor_float y_zero_point:T3 B:T4?', outputs: 'y:T3', fewest: 8 1, attributes: 'auto_pad:string channels_last:int dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T1: uint8 int8, tensor_float: float, T2: uint8 int8, T3: uint8 int8, T4: int32}}
  com.microsoft::QLinearGlobalAveragePool:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T x_scale:tensor_float x_zero_point:T y_scale:tensor_float y_zero_point:T', outputs: 'Y:T', fewest: 5 1, attributes: 'channels_last:int', types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearLeakyRelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T X_scale:tensor_float X_zero_point:T? Y_scale:tensor_float Y_zero_point:T?', outputs: 'Y:T', fewest: 4 1, attributes: 'alpha:float', types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T A_scale:tensor_float A_zero_point:T? B:T B_scale:tensor_float B_zero_point:T? C_scale:tensor_float C_zero_point:T?', outputs: 'C:T', fewest: 7 1, types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearReduceMean:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T data_scale:tensor_float data_zero_point:T? reduced_scale:tensor_float reduced_zero_point:T?', outputs: 'reduced:T', fewest: 4 1, attributes: 'axes:ints! keepdims:int!', types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearSigmoid:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T X_scale:tensor_float X_zero_point:T? Y_scale:tensor_float Y_zero_point:T?', outputs: 'Y:T', fewest: 4 1, types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearSoftmax:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T X_scale:tensor_float x_zero_point:T? y_scale:tensor_float y_zero_point:T', outputs: 'Y:T', fewest: 5 1, attributes: 'axis:int opset:int!', types: {T: uint8 int8, tensor_float: float}}
  com.microsoft::QLinearWhere:
    - {releases: 1.16-1.32, since: 1, inputs: 'condition:B X:T x_scale:TF x_zero_point:T Y:T y_scale:TF y_zero_point:T z_scale:TF z_zero_point:T', outputs: 'Z:T', fewest: 9 1, types: {B: bool, T: uint8 int8, TF: float}}
  com.microsoft::QMoE:
    - {releases: 1.18-1.18, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 7 1, attributes: 'activation_type:string k:int normalize_routing_weights:int', types: {T: float16, T1: uint8}}
    - {releases: 1.19-1.22, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T? fc3_experts_bias:T?', outputs: 'output:T', fewest: 7 1, attributes: 'activation_type:string expert_weight_bits:int k:int normalize_routing_weights:int use_sparse_mixer:int', types: {T: float16, T1: uint8}}
    - {releases: 1.23-1.23, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2 fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2 fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T?', outputs: 'output:T', fewest: 7 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int', types: {T: float float16 bfloat16, T1: uint8, T2: float float16 bfloat16}}
    - {releases: 1.24-1.24, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2 fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2 fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1?', outputs: 'output:T', fewest: 7 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int', types: {T: float float16 bfloat16, T1: uint8, T2: float float16 bfloat16}}
    - {releases: 1.25-1.26, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2 fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2 fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T?', outputs: 'output:T', fewest: 7 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int', types: {T: float float16 bfloat16, T1: uint8, T2: float float16 bfloat16}}
    - {releases: 1.27-1.27, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2? fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2? fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T? fc1_global_scale:T4? fc2_global_scale:T4? fc1_act_scale:T4? fc2_act_scale:T4? fc1_act_block_scale:T2? fc2_act_block_scale:T2?', outputs: 'output:T', fewest: 6 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int quant_type:string swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int', types: {T: float float16 bfloat16, T1: uint8 float8e4m3fn, T2: float float16 bfloat16 float8e8m0, T4: float}}
    - {releases: 1.28-1.28, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2? fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2? fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T? fc1_global_scale:T4? fc2_global_scale:T4? fc1_act_scale:T4? fc2_act_scale:T4? fc1_act_block_scale:T2? fc2_act_block_scale:T2?', outputs: 'output:T', fewest: 6 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int quant_type:string swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int weights_prepacked:int', types: {T: float float16 bfloat16, T1: uint8 float8e4m3fn, T2: float float16 bfloat16 float8e8m0, T4: float}}
    - {releases: 1.29-1.30, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2? fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2? fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T? fc1_global_scale:T4? fc2_global_scale:T4? fc1_act_scale:T4? fc2_act_scale:T4? fc1_act_block_scale:T2? fc2_act_block_scale:T2?', outputs: 'output:T', fewest: 6 1, attributes: 'activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int k:int normalize_routing_weights:int quant_type:string swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int weights_prepacked:int', types: {T: float float16 bfloat16, T1: uint8 float8e4m3fn, T2: float float16 bfloat16 float8e4m3fn float8e8m0, T4: float}}
    - {releases: 1.31-1.31, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2? fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2? fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T? fc1_global_scale:T4? fc2_global_scale:T4? fc1_act_scale:T4? fc2_act_scale:T4? fc1_act_block_scale:T2? fc2_act_block_scale:T2?', outputs: 'output:T', fewest: 6 1, attributes: 'accuracy_level:int activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int fc1_expert_weight_bits:int fc2_expert_weight_bits:int fc3_expert_weight_bits:int k:int normalize_routing_weights:int quant_type:string swiglu_fusion:int swiglu_limit:float use_sparse_mixer:int weights_prepacked:int', types: {T: float float16 bfloat16, T1: uint8 float8e4m3fn, T2: float float16 bfloat16 float8e4m3fn float8e8m0, T4: float}}
    - {releases: 1.32-1.32, since: 1, inputs: 'input:T router_probs:T fc1_experts_weights:T1 fc1_scales:T2? fc1_experts_bias:T? fc2_experts_weights:T1 fc2_scales:T2? fc2_experts_bias:T? fc3_experts_weights:T1? fc3_scales:T2? fc3_experts_bias:T? fc1_zero_points:T1? fc2_zero_points:T1? fc3_zero_points:T1? router_weights:T? fc1_global_scale:T4? fc2_global_scale:T4? fc1_act_scale:T4? fc2_act_scale:T4? fc1_act_block_scale:T2? fc2_act_block_scale:T2?', outputs: 'output:T', fewest: 6 1, attributes: 'accuracy_level:int activation_alpha:float activation_beta:float activation_type:string block_size:int expert_weight_bits:int fc1_expert_weight_bits:int fc2_expert_weight_bits:int fc3_expert_weight_bits:int k:int normalize_routing_weights:int quant_type:string swiglu_fusion:int swiglu_limit:float swiglu_limit_after_activation:int use_sparse_mixer:int weights_prepacked:int', types: {T: float float16 bfloat16, T1: uint8 float8e4m3fn, T2: float float16 bfloat16 float8e4m3fn float8e8m0, T4: float}}
  com.microsoft::QOrderedAttention:
    - {releases: 1.16-1.19, since: 1, inputs: 'input:Q scale_input:S scale_Q_gemm:S scale_K_gemm:S scale_V_gemm:S Q_weight:Q K_weight:Q V_weight:Q scale_Q_weight:S scale_K_weight:S scale_V_weight:S Q_bias:S K_bias:S V_bias:S scale_QKT_gemm:S? scale_QKT_softmax:S? scale_values_gemm:S mask_index:G? past:Q? relative_position_bias:S?', outputs: 'output:Q', fewest: 17 1, attributes: 'num_heads:int! order_input:int! order_output:int! order_weight:int! qkv_hidden_sizes:ints unidirectional:int', types: {Q: int8, S: float, G: int32}}
    - {releases: 1.20-1.32, since: 1, inputs: 'input:Q scale_input:S scale_Q_gemm:S scale_K_gemm:S scale_V_gemm:S Q_weight:Q K_weight:Q V_weight:Q scale_Q_weight:S scale_K_weight:S scale_V_weight:S Q_bias:S K_bias:S V_bias:S scale_QKT_gemm:S? scale_QKT_softmax:S? scale_values_gemm:S mask_index:G? past:Q? attention_bias:S?', outputs: 'output:Q', fewest: 17 1, attributes: 'num_heads:int! order_input:int! order_output:int! order_weight:int! qkv_hidden_sizes:ints unidirectional:int', types: {Q: int8, S: float, G: int32}}
  com.microsoft::QOrderedGelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:Q scale_X:S scale_Y:S', outputs: 'Y:Q', fewest: 3 1, attributes: 'order_X:int order_Y:int', types: {Q: int8, S: float}}
  com.microsoft::QOrderedLayerNormalization:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:Q scale_X:S scale:F B:F? scale_Y:S', outputs: 'Y:Q', fewest: 5 1, attributes: 'axis:int epsilon:float order_X:int order_Y:int', types: {Q: int8, S: float, F: float float16}, open: true}
  com.microsoft::QOrderedLongformerAttention:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:Q scale_input:S weight:Q scale_weight:S bias:S scale_bias:S scale_qkv_gemm:S mask:F global_weight:Q scale_global_weight:S global_bias:S scale_global_gemm:S global:G scale_output:S', outputs: 'output:Q', fewest: 14 1, attributes: 'num_heads:int! order_global_weight:int! order_input:int! order_output:int! order_weight:int! window:int!', types: {Q: int8, S: float, F: float16, G: int32}}
  com.microsoft::QOrderedMatMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:Q scale_A:S B:Q scale_B:S scale_Y:S bias:S? C:Q? scale_C:S?', outputs: 'Y:Q', fewest: 5 1, attributes: 'order_A:int! order_B:int! order_Y:int!', types: {Q: int8, S: float}}
  com.microsoft::QuantizeBFP:
    - {releases: 1.16-1.32, since: 1, inputs: 'x:T1', outputs: 'y:T2 shape:T3 strides:T3', fewest: 1 3, attributes: 'bfp_type:int! block_dim:int', types: {T1: float float16 bfloat16, T2: uint8, T3: int64}}
  com.microsoft::QuantizeLinear:
    - {releases: 1.16-1.16, since: 1, inputs: 'x:T1 y_scale:T1 y_zero_point:T2', outputs: 'y:T2', fewest: 3 1, attributes: 'axis:int', types: {T1: float float16, T2: uint8 int8}}
    - {releases: 1.17-1.18, since: 1, inputs: 'x:T1 y_scale:T1 y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: float float16, T2: uint8 int8 uint16 int16}}
    - {releases: 1.19-1.32, since: 1, inputs: 'x:T1 y_scale:T1 y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: float float16, T2: uint8 int8 uint16 int16 uint4 int4}}
  com.microsoft::QuantizeWithOrder:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:F scale_input:S', outputs: 'output:Q', fewest: 2 1, attributes: 'order_input:int! order_output:int!', types: {F: float float16, S: float, Q: int8}}
  com.microsoft::QuickGelu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  com.microsoft::RMSNormRotary:
    - {releases: 1.32-1.32, since: 1, inputs: 'X:T scale:F position_ids:I cosine:TCos sine:TCos prefill_numerics:TI?', outputs: 'Y:TOut normalized_fp32:F?', fewest: 5 1, attributes: 'epsilon:float flatten_batch:int input_start:int input_width:int output_fp16:int rotary_embedding_dim:int! use_fp32_arithmetic:int', types: {T: float16 bfloat16, F: float, I: int64, TCos: float bfloat16, TI: int32, TOut: float16 bfloat16}}
  com.microsoft::Range:
    - {releases: 1.16-1.32, since: 1, inputs: 'start:T limit:T delta:T?', outputs: 'Y:T', fewest: 2 1, types: {T: float int16 int32 int64 double}}
  com.microsoft::ReduceSumInteger:
    - {releases: 1.16-1.32, since: 1, inputs: 'data:T1', outputs: 'reduced:T2', fewest: 1 1, attributes: 'axes:ints! keepdims:int!', types: {T1: uint8 int8, T2: int32 uint32}}
  com.microsoft::RelativePositionBias:
    - {releases: 1.16-1.32, since: 1, inputs: 'bias_table:T query_length:U key_length:U', outputs: 'output:T', fewest: 3 1, attributes: 'is_bidirectional:int max_distance:int!', types: {T: float float16, U: int64}}
  com.microsoft::RemovePadding:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T sequence_token_count:M', outputs: 'output:T token_offset:M cumulated_seq_len:M max_seq_len:M', fewest: 2 4, types: {T: float float16, M: int32}}
  com.microsoft::RestorePadding:
    - {releases: 1.16-1.32, since: 1, inputs: 'input:T token_offset:M', outputs: 'output:T', fewest: 2 1, types: {T: float float16, M: int32}}
  com.microsoft::Rfft:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'normalized:int onesided:int signal_ndim:int', types: {T: floats}}
  com.microsoft::RotaryEmbedding:
    - {releases: 1.16-1.16, since: 1, inputs: 'input:T position_ids:M cos_cache:T sin_cache:T', outputs: 'output:T', fewest: 4 1, attributes: 'interleaved:int scale:float', types: {T: float float16, M: int64}}
    - {releases: 1.17-1.18, since: 1, inputs: 'input:T position_ids:M cos_cache:T sin_cache:T', outputs: 'output:T', fewest: 4 1, attributes: 'interleaved:int num_heads:int rotary_embedding_dim:int scale:float', types: {T: float float16 bfloat16, M: int64}}
    - {releases: 1.19-1.32, since: 1, inputs: 'input:T position_ids:M cos_cache:T sin_cache:T', outputs: 'output:T', fewest: 4 1, attributes: 'interleaved:int is_packed_batching:int num_heads:int rotary_embedding_dim:int scale:float', types: {T: float float16 bfloat16, M: int64}}
  com.microsoft::RouterGateUpProj:
    - {releases: 1.32-1.32, since: 1, inputs: 'X:T W:T', outputs: 'router:T activated:T', fewest: 2 2, attributes: 'activation:string activation_alpha:float activation_beta:float limit:float router_size:int!', types: {T: float16 bfloat16}}
  com.microsoft::SampleOp:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats int32 int64 uint32 uint64}}
  com.microsoft::Sampling:
    - {releases: 1.16-1.32, since: 1, inputs: 'input_ids:I max_length:I min_length:I? repetition_penalty:T? vocab_mask:I? prefix_vocab_mask:I? attention_mask:I? presence_mask:I? seed:I?', outputs: 'sequences:I filtered_logits:T?', fewest: 2 1, attributes: 'custom:int decoder:graph! decoder_start_token_id:int encoder:graph eos_token_id:int! filter_value:float init_decoder:graph min_tokens_to_keep:int model_type:int no_repeat_ngram_size:int pad_token_id:int! presence_penalty:float temperature:float top_p:float vocab_size:int', types: {I: int32, T: float}}
  com.microsoft::ScaledSiLU:
    - {releases: 1.31-1.32, since: 1, inputs: 'X:T scale:M?', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: float float16 bfloat16, M: float float16 bfloat16}}
  com.microsoft::SkipGroupNorm:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T gamma:M beta:M skip:T bias:T?', outputs: 'Y:T S:T?', fewest: 4 1, attributes: 'activation:int! channels_last:int epsilon:float groups:int!', types: {T: float float16, M: float float16}}
  com.microsoft::SkipLayerNormalization:
    - {releases: 1.16-1.23, since: 1, inputs: 'input:T skip:T gamma:T beta:T? bias:T?', outputs: 'output:T mean:U? inv_std_var:U? input_skip_bias_sum:T?', fewest: 3 1, attributes: 'epsilon:float', types: {T: float float16, U: float}}
    - {releases: 1.24-1.32, since: 1, inputs: 'input:T skip:T gamma:T beta:T? bias:T?', outputs: 'output:T mean:U? inv_std_var:U? input_skip_bias_sum:T?', fewest: 3 1, attributes: 'epsilon:float', types: {T: float float16 bfloat16, U: float}}
  com.microsoft::SkipSimplifiedLayerNormalization:
    - {releases: 1.16-1.22, since: 1, inputs: 'input:T skip:T gamma:T bias:T?', outputs: 'output:T mean:U? inv_std_var:U? input_skip_bias_sum:T?', fewest: 3 1, attributes: 'epsilon:float', types: {T: float float16, U: float}}
    - {releases: 1.23-1.32, since: 1, inputs: 'input:T skip:T gamma:T bias:T?', outputs: 'output:T mean:U? inv_std_var:U? input_skip_bias_sum:T?', fewest: 3 1, attributes: 'epsilon:float', types: {T: float float16 bfloat16, U: float}}
  com.microsoft::Snpe:
    - {releases: 1.16-1.32, since: 1, inputs: 'inputs:T*', outputs: 'outputs:T*', fewest: 1 1, attributes: 'DLC:string! notes:string snpe_version:string target_device:string', types: {T: float uint8 uint16}, open: true}
  com.microsoft::SparseAttention:
    - {releases: 1.18-1.18, since: 1, inputs: 'query:T key:T? value:T? past_key:T past_value:T block_row_indices:M block_col_indices:M total_sequence_length:M key_total_sequence_lengths:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 9 3, attributes: 'do_rotary:int kv_num_heads:int! num_heads:int! rotary_interleaved:int scale:float sparse_block_size:int!', types: {T: float16 bfloat16, M: int32}}
    - {releases: 1.19-1.32, since: 1, inputs: 'query:T key:T? value:T? past_key:T past_value:T block_row_indices:M block_col_indices:M total_sequence_length:M key_total_sequence_lengths:M cos_cache:T? sin_cache:T?', outputs: 'output:T present_key:T present_value:T', fewest: 9 3, attributes: 'do_rotary:int kv_num_heads:int! num_heads:int! rotary_interleaved:int scale:float sparse_block_size:int!', types: {T: float float16 bfloat16, M: int32}}
  com.microsoft::SparseAttentionIndexer:
    - {releases: 1.31-1.32, since: 1, inputs: 'query:T key:T? query_norm_weight:T key_norm_weight:T cos_cache:T sin_cache:T mask:TB? past_key:T gate:T? position_bias:T? head_weights:T? position_ids:I? past_sequence_length:M? past_proj_buffer:T?', outputs: 'selected_indices:M present_key:T present_proj_buffer:T?', fewest: 8 2, attributes: 'compress_ratio:int! epsilon:float head_weight_scale:float index_topk:int policy_mode:string! scale:float token_budget:int', types: {T: float float16 bfloat16, TB: int64, I: int64, M: int32}}
  com.microsoft::SparsePagedAttention:
    - {releases: 1.31-1.32, since: 1, inputs: 'query:T key:T? value:T? key_cache:T_CACHE value_cache:T_CACHE cumulative_sequence_length:S past_seqlens:S block_table:S slot_mapping:S? selected_indices:S selected_counts:S auxiliary_key:T? auxiliary_value:T? auxiliary_lengths:S? cos_cache:T? sin_cache:T? head_sink:T? q_norm_weight:T? k_norm_weight:T? k_scale:T_KV_SCALE? v_scale:T_KV_SCALE? attention_metadata:S?', outputs: 'output:T key_cache_out:T_CACHE? value_cache_out:T_CACHE?', fewest: 11 1, attributes: 'attention_mode:string auxiliary_cache_layout:string auxiliary_kv_shared:int do_rotary:int is_causal:int k_quant_type:string kv_num_heads:int! local_window_size:int num_heads:int! qk_norm_epsilon:float rotary_interleaved:int rotary_offset:int scale:float selected_kv_source:string softcap:float v_quant_type:string', types: {T: float16 bfloat16, T_CACHE: int8 float16 bfloat16, S: int32, T_KV_SCALE: float}}
  com.microsoft::SparseToDenseMatMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T1', outputs: 'Y:T1', fewest: 2 1, attributes: 'alpha:float transA:int transB:int', types: {T: sparse float int32 int64 double uint32 uint64, T1: float int32 int64 double uint32 uint64}}
  com.microsoft::SpeculativePrefixCommit:
    - {releases: 1.32-1.32, since: 1, inputs: 'next_tokens:I64 input_ids:I64 status:I32 ctl:I64 ctx_commit:I64 prefixes:I64 ptrs:I64', outputs: 'head_c:I32 updated_ctl:I64 updated_ctx_commit:I64', fewest: 7 3, attributes: 'head_rows:int', types: {I64: int64, I32: int32}}
  com.microsoft::SwiGLU:
    - {releases: 1.32-1.32, since: 1, inputs: 'gate:T up:T?', outputs: 'output:T', fewest: 1 1, attributes: 'activation_alpha:float activation_beta:float limit:float round_activation:int', types: {T: float float16 bfloat16}}
  com.microsoft::Tokenizer:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'mark:int! mincharnum:int! pad_value:string! separators:strings tokenexp:string', types: {T: string}}
  com.microsoft::TorchEmbedding:
    - {releases: 1.16-1.32, since: 1, inputs: 'weight:T indices:tensor_int64 padding_idx:tensor_int64? scale_grad_by_freq:tensor_bool?', outputs: 'Y:T', fewest: 2 1, types: {T: floats ints uints bfloat16, tensor_int64: int64, tensor_bool: bool}}
  com.microsoft::TransposeMatMul:
    - {releases: 1.16-1.32, since: 1, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float transA:int transB:int', types: {T: floats bfloat16}}
  com.microsoft::Trilu:
    - {releases: 1.16-1.32, since: 1, inputs: 'X:T k:tensor_int64?', outputs: 'Y:T', fewest: 1 1, attributes: 'upper:int', types: {T: floats ints uints bool bfloat16, tensor_int64: int64}}
  com.microsoft::UnfoldTensor:
    - {releases: 1.17-1.32, since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'dim:int size:int! step:int', types: {T: classic complexes bfloat16}}
  com.microsoft::Unique:
    - {releases: 1.16-1.32, since: 1, inputs: 'x:T', outputs: 'y:T idx:tensor_int64 counts:tensor_int64', fewest: 1 3, types: {T: classic complexes, tensor_int64: int64}}
  com.microsoft::VarlenCausalConvWithState:
    - {releases: 1.30-1.31, since: 1, inputs: 'input:T weight:T cumulative_sequence_length:M bias:T? initial_state:T capture_count:M?', outputs: 'output:T final_state:T state_update:T?', fewest: 5 2, attributes: 'activation:string dilation:int state_update_capacity:int', types: {T: float float16 bfloat16, M: int32}}
    - {releases: 1.32-1.32, since: 1, inputs: 'input:T weight:T cumulative_sequence_length:M bias:T? initial_state:T capture_count:M? kernel_delta:T? previous_mask:T?', outputs: 'output:T final_state:T state_update:T?', fewest: 5 2, attributes: 'activation:string delta_offset:int dilation:int group_size:int state_update_capacity:int', types: {T: float float16 bfloat16, M: int32}}
  com.microsoft::VarlenNGramHashMapping:
    - {releases: 1.31-1.32, since: 1, inputs: 'input_ids:M multipliers:M vocab_sizes:M cumulative_sequence_length:S past_ids:M? head_offsets:M? eos_token_id:M? segment_ids:tensor_int32? past_segment_ids:S? capture_count:S?', outputs: 'hash_ids:M present_ids:M? present_segment_ids:S? state_update:M?', fewest: 4 1, attributes: 'max_ngram_size:int! n_head_per_ngram:int! pad_id:int! reset_on_eos:int state_update_capacity:int', types: {M: int32 int64, S: int32, tensor_int32: int32}}
  com.microsoft::WhisperBeamSearch:
    - {releases: 1.17-1.17, since: 1, inputs: 'input_ids:F max_length:I min_length:I? num_beams:I num_return_sequences:I length_penalty:T? repetition_penalty:T? vocab_mask:M? prefix_vocab_mask:M? attention_mask:I? decoder_input_ids:I? logits_processor:I? cross_qk_layer_head:I? extra_decoding_ids:I?', outputs: 'sequences:I sequences_scores:T? scores:T? cross_qk:V? non_speech_probs:T?', fewest: 5 1, attributes: 'beginning_timestamp_token_id:int decoder:graph! decoder_output_cross_qk:int decoder_start_token_id:int early_stopping:int encoder:graph eos_token_id:int! init_decoder:graph model_type:int no_repeat_ngram_size:int no_speech_token_id:int no_timestamps_token_id:int pad_token_id:int! start_of_lm_token_id:int transcribe_token_id:int translate_token_id:int vocab_size:int', types: {F: float int32 float16, I: int32, T: float float16, M: int32, V: float}}
    - {releases: 1.18-1.32, since: 1, inputs: 'input_ids:F max_length:I min_length:I? num_beams:I num_return_sequences:I length_penalty:T? repetition_penalty:T? vocab_mask:M? prefix_vocab_mask:M? attention_mask:I? decoder_input_ids:I? logits_processor:I? cross_qk_layer_head:I? extra_decoding_ids:I? temperature:T?', outputs: 'sequences:I sequences_scores:T? scores:T? cross_qk:V? non_speech_probs:T?', fewest: 5 1, attributes: 'beginning_timestamp_token_id:int decoder:graph! decoder_output_cross_qk:int decoder_start_token_id:int early_stopping:int encoder:graph eos_token_id:int! init_decoder:graph model_type:int no_repeat_ngram_size:int no_speech_token_id:int no_timestamps_token_id:int pad_token_id:int! start_of_lm_token_id:int transcribe_token_id:int translate_token_id:int vocab_size:int', types: {F: float int32 float16, I: int32, T: float float16, M: int32, V: float}}
  com.microsoft::WordConvEmbedding:
    - {releases: 1.16-1.32, since: 1, inputs: 'Sequence:T W:T1 B:T1 C:T1', outputs: 'Y:T1', fewest: 4 1, attributes: 'char_embedding_size:int conv_window_size:int embedding_size:int', types: {T: int32, T1: float}}
