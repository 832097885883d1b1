# Its operators. Written by tools/measure_onnx.py; see docs/contributing/onnx.md.
version: 1
entries:
  Abs:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints uints bfloat16}}
  Acos:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Acosh:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Add:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 14, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats ints uints bfloat16}}
  AffineGrid:
    - {since: 20, inputs: 'theta:T1 size:T2', outputs: 'grid:T1', fewest: 2 1, attributes: 'align_corners:int', types: {T1: floats bfloat16, T2: int64}}
  And:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: bool, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: bool, T1: bool}}
  ArgMax:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 12, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int select_last_index:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int select_last_index:int', types: {T: floats ints uints bfloat16, tensor_int64: int64}}
  ArgMin:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 12, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int select_last_index:int', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:tensor_int64', fewest: 1 1, attributes: 'axis:int keepdims:int select_last_index:int', types: {T: floats ints uints bfloat16, tensor_int64: int64}}
  Asin:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Asinh:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Atan:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Atanh:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Attention:
    - {since: 23, inputs: 'Q:T1 K:T1 V:T2 attn_mask:U? past_key:T1? past_value:T2?', outputs: 'Y:T1 present_key:T1? present_value:T2? qk_matmul_output:T1?', fewest: 3 1, attributes: 'is_causal:int kv_num_heads:int q_num_heads:int qk_matmul_output_mode:int scale:float softcap:float softmax_precision:int', types: {T1: floats bfloat16, T2: floats bfloat16, U: floats ints uints bool bfloat16}}
    - {since: 24, inputs: 'Q:T1 K:T1 V:T2 attn_mask:U? past_key:T1? past_value:T2? nonpad_kv_seqlen:tensor_int64?', outputs: 'Y:T1 present_key:T1? present_value:T2? qk_matmul_output:T1?', fewest: 3 1, attributes: 'is_causal:int kv_num_heads:int q_num_heads:int qk_matmul_output_mode:int scale:float softcap:float softmax_precision:int', types: {T1: floats bfloat16, T2: floats bfloat16, U: floats ints uints bool bfloat16, tensor_int64: int64}}
    - {since: 25, inputs: 'Q:T1 K:T1 V:T2 attn_mask:U? past_key:T1? past_value:T2? nonpad_kv_seqlen:tensor_int64?', outputs: 'Y:T1 present_key:T1? present_value:T2? qk_matmul_output:T1?', fewest: 3 1, attributes: 'is_causal:int kv_num_heads:int left_window_size:int q_num_heads:int qk_matmul_output_mode:int right_window_size:int scale:float softcap:float softmax_precision:int', types: {T1: floats bfloat16, T2: floats bfloat16, U: floats ints uints bool bfloat16, tensor_int64: int64}}
  AveragePool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 7, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string count_include_pad:int kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 10, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int count_include_pad:int kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 11, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int count_include_pad:int kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 19, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int count_include_pad:int dilations:ints kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int count_include_pad:int dilations:ints kernel_shape:ints! pads:ints strides:ints', types: {T: floats bfloat16}}
  BatchNormalization:
    - {since: 1, inputs: 'X:T scale:T B:T mean:T var:T', outputs: 'Y:T mean:T? var:T? saved_mean:T? saved_var:T?', fewest: 5 1, attributes: 'consumed_inputs:ints! epsilon:float is_test:int momentum:float spatial:int', types: {T: floats}, output-counts: 1 5}
    - {since: 6, inputs: 'X:T scale:T B:T mean:T var:T', outputs: 'Y:T mean:T? var:T? saved_mean:T? saved_var:T?', fewest: 5 1, attributes: 'epsilon:float is_test:int momentum:float spatial:int', types: {T: floats}, output-counts: 1 5}
    - {since: 7, inputs: 'X:T scale:T B:T mean:T var:T', outputs: 'Y:T mean:T? var:T? saved_mean:T? saved_var:T?', fewest: 5 1, attributes: 'epsilon:float momentum:float spatial:int', types: {T: floats}, output-counts: 1 5}
    - {since: 9, inputs: 'X:T scale:T B:T mean:T var:T', outputs: 'Y:T mean:T? var:T? saved_mean:T? saved_var:T?', fewest: 5 1, attributes: 'epsilon:float momentum:float', types: {T: floats}, output-counts: 1 5}
    - {since: 14, inputs: 'X:T scale:T B:T input_mean:U input_var:U', outputs: 'Y:T running_mean:U? running_var:U?', fewest: 5 1, attributes: 'epsilon:float momentum:float training_mode:int', types: {T: floats bfloat16, U: floats bfloat16}, output-counts: 1 3}
    - {since: 15, inputs: 'X:T scale:T1 B:T1 input_mean:T2 input_var:T2', outputs: 'Y:T running_mean:T2? running_var:T2?', fewest: 5 1, attributes: 'epsilon:float momentum:float training_mode:int', types: {T: floats bfloat16, T1: floats bfloat16, T2: floats bfloat16}, output-counts: 1 3}
  Bernoulli:
    - {since: 15, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int seed:float', types: {T1: floats, T2: floats ints uints bool bfloat16}}
    - {since: 22, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int seed:float', types: {T1: floats bfloat16, T2: floats ints uints bool bfloat16}}
  BitCast:
    - {since: 26, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'to:int!', types: {T1: floats ints uints complexes float8s bool bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, T2: floats ints uints complexes float8s bool bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  BitShift:
    - {since: 11, inputs: 'X:T Y:T', outputs: 'Z:T', fewest: 2 1, attributes: 'direction:string!', types: {T: uints}}
    - {since: 28, inputs: 'X:T Y:T', outputs: 'Z:T', fewest: 2 1, attributes: 'direction:string!', types: {T: ints uints}}
  BitwiseAnd:
    - {since: 18, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: ints uints}}
  BitwiseNot:
    - {since: 18, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: ints uints}}
  BitwiseOr:
    - {since: 18, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: ints uints}}
  BitwiseXor:
    - {since: 18, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: ints uints}}
  BlackmanWindow:
    - {since: 17, inputs: 'size:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'output_datatype:int periodic:int', types: {T1: int32 int64, T2: floats ints uints bfloat16}}
  Cast:
    - {since: 1, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'to:string!', types: {T1: floats ints uints bool, T2: floats ints uints bool}}
    - {since: 6, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'to:int!', types: {T1: floats ints uints bool, T2: floats ints uints bool}}
    - {since: 9, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'to:int!', types: {T1: classic, T2: classic}}
    - {since: 13, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'to:int!', types: {T1: classic bfloat16, T2: classic bfloat16}}
    - {since: 19, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'saturate:int to:int!', types: {T1: classic float8s bfloat16, T2: classic float8s bfloat16}}
    - {since: 21, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'saturate:int to:int!', types: {T1: classic float8s bfloat16 uint4 int4, T2: classic float8s bfloat16 uint4 int4}}
    - {since: 23, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'saturate:int to:int!', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1, T2: classic float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'round_mode:string saturate:int to:int!', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, T2: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'round_mode:string saturate:int to:int!', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, T2: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
    - {since: 28, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'round_mode:string saturate:int to:int!', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2, T2: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2}}
  CastLike:
    - {since: 15, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, types: {T1: classic bfloat16, T2: classic bfloat16}}
    - {since: 19, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, attributes: 'saturate:int', types: {T1: classic float8s bfloat16, T2: classic float8s bfloat16}}
    - {since: 21, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, attributes: 'saturate:int', types: {T1: classic float8s bfloat16 uint4 int4, T2: classic float8s bfloat16 uint4 int4}}
    - {since: 23, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, attributes: 'saturate:int', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1, T2: classic float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, attributes: 'round_mode:string saturate:int', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, T2: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'input:T1 target_type:T2', outputs: 'output:T2', fewest: 2 1, attributes: 'round_mode:string saturate:int', types: {T1: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, T2: classic float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  CausalConvWithState:
    - {since: 27, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T', fewest: 2 2, attributes: 'activation:string', types: {T: float float16 bfloat16}}
    - {since: 29, inputs: 'input:T weight:T bias:T? past_state:T?', outputs: 'output:T present_state:T', fewest: 2 2, attributes: 'activation:string dilation:int', types: {T: float float16 bfloat16}}
  Ceil:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Celu:
    - {since: 12, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: float}}
    - {since: 28, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  CenterCropPad:
    - {since: 18, inputs: 'input_data:T shape:Tind', outputs: 'output_data:T', fewest: 2 1, attributes: 'axes:ints', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  Clip:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'consumed_inputs:ints max:float min:float', types: {T: floats}}
    - {since: 6, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'max:float min:float', types: {T: floats}}
    - {since: 11, inputs: 'input:T min:T? max:T?', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 12, inputs: 'input:T min:T? max:T?', outputs: 'output:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'input:T min:T? max:T?', outputs: 'output:T', fewest: 1 1, types: {T: floats ints uints bfloat16}}
  Col2Im:
    - {since: 18, inputs: 'input:T image_shape:tensor_int64 block_shape:tensor_int64', outputs: 'output:T', fewest: 3 1, attributes: 'dilations:ints pads:ints strides:ints', types: {T: classic complexes bfloat16, tensor_int64: int64}}
  Compress:
    - {since: 9, inputs: 'input:T condition:T1', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes, T1: bool}}
    - {since: 11, inputs: 'input:T condition:T1', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes, T1: bool}}
    - {since: 28, inputs: 'input:T condition:T1', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes bfloat16, T1: bool}}
  Concat:
    - {since: 1, inputs: 'inputs:T*', outputs: 'concat_result:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 4, inputs: 'inputs:T*', outputs: 'concat_result:T', fewest: 1 1, attributes: 'axis:int!', types: {T: classic complexes}}
    - {since: 11, inputs: 'inputs:T*', outputs: 'concat_result:T', fewest: 1 1, attributes: 'axis:int!', types: {T: classic complexes}}
    - {since: 13, inputs: 'inputs:T*', outputs: 'concat_result:T', fewest: 1 1, attributes: 'axis:int!', types: {T: classic complexes bfloat16}}
  ConcatFromSequence:
    - {since: 11, inputs: 'input_sequence:S', outputs: 'concat_result:T', fewest: 1 1, attributes: 'axis:int! new_axis:int', types: {S: seq classic complexes, T: classic complexes}}
  Constant:
    - {since: 1, outputs: 'output:T', fewest: 0 1, attributes: 'value:tensor!', types: {T: floats}}
    - {since: 9, outputs: 'output:T', fewest: 0 1, attributes: 'value:tensor!', types: {T: classic complexes}}
    - {since: 11, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor', types: {T: classic complexes}}
    - {since: 12, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes}}
    - {since: 13, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes bfloat16}}
    - {since: 19, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes float8s bfloat16}}
    - {since: 21, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes float8s bfloat16 uint4 int4}}
    - {since: 23, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, outputs: 'output:T', fewest: 0 1, attributes: 'sparse_value:sparse_tensor value:tensor value_float:float value_floats:floats value_int:int value_ints:ints value_string:string value_strings:strings', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  ConstantOfShape:
    - {since: 9, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints bool}}
    - {since: 20, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints float8s bool bfloat16}}
    - {since: 21, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints float8s bool bfloat16 uint4 int4}}
    - {since: 23, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints float8s bool bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints float8s bool bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'value:tensor', types: {T1: int64, T2: floats ints uints float8s bool bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  Conv:
    - {since: 1, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: floats}}
    - {since: 11, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: floats}}
    - {since: 22, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T: floats bfloat16}}
  ConvInteger:
    - {since: 10, inputs: 'x:T1 w:T2 x_zero_point:T1? w_zero_point:T2?', outputs: 'y:T3', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T1: uint8 int8, T2: uint8 int8, T3: int32}}
  ConvTranspose:
    - {since: 1, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints output_padding:ints output_shape:ints pads:ints strides:ints', types: {T: floats}}
    - {since: 11, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints output_padding:ints output_shape:ints pads:ints strides:ints', types: {T: floats}}
    - {since: 22, inputs: 'X:T W:T B:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints output_padding:ints output_shape:ints pads:ints strides:ints', types: {T: floats bfloat16}}
  Cos:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Cosh:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  CumProd:
    - {since: 26, inputs: 'x:T axis:T2', outputs: 'y:T', fewest: 2 1, attributes: 'exclusive:int reverse:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, T2: int32 int64}}
  CumSum:
    - {since: 11, inputs: 'x:T axis:T2', outputs: 'y:T', fewest: 2 1, attributes: 'exclusive:int reverse:int', types: {T: float int32 int64 double uint32 uint64, T2: int32 int64}}
    - {since: 14, inputs: 'x:T axis:T2', outputs: 'y:T', fewest: 2 1, attributes: 'exclusive:int reverse:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, T2: int32 int64}}
  DFT:
    - {since: 17, inputs: 'input:T1 dft_length:T2?', outputs: 'output:T1', fewest: 1 1, attributes: 'axis:int inverse:int onesided:int', types: {T1: floats bfloat16, T2: int32 int64}}
    - {since: 20, inputs: 'input:T1 dft_length:T2? axis:tensor_int64?', outputs: 'output:T1', fewest: 1 1, attributes: 'inverse:int onesided:int', types: {T1: floats bfloat16, T2: int32 int64, tensor_int64: int64}}
  DeformConv:
    - {since: 19, inputs: 'X:T W:T offset:T B:T? mask:T?', outputs: 'Y:T', fewest: 3 1, attributes: 'dilations:ints group:int kernel_shape:ints offset_group:int pads:ints strides:ints', types: {T: floats}}
    - {since: 22, inputs: 'X:T W:T offset:T B:T? mask:T?', outputs: 'Y:T', fewest: 3 1, attributes: 'dilations:ints group:int kernel_shape:ints offset_group:int pads:ints strides:ints', types: {T: floats bfloat16}}
  DepthToSpace:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int!', types: {T: classic complexes}}
    - {since: 11, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int! mode:string', types: {T: classic complexes}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int! mode:string', types: {T: classic complexes bfloat16}}
    - {since: 28, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int! mode:string', types: {T: classic complexes bfloat16}}
  DequantizeLinear:
    - {since: 10, inputs: 'x:T x_scale:tensor_float x_zero_point:T?', outputs: 'y:tensor_float', fewest: 2 1, types: {T: uint8 int8 int32, tensor_float: float}}
    - {since: 13, inputs: 'x:T x_scale:tensor_float x_zero_point:T?', outputs: 'y:tensor_float', fewest: 2 1, attributes: 'axis:int', types: {T: uint8 int8 int32, tensor_float: float}}
    - {since: 19, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: float8s uint8 int8 int32, T2: float float16 bfloat16}}
    - {since: 21, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int block_size:int', types: {T1: float8s uint8 int8 uint16 int16 int32 uint4 int4, T2: float float16 bfloat16}}
    - {since: 23, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int', types: {T1: float8s uint8 int8 uint16 int16 int32 uint4 int4 float4e2m1, T2: float float16 bfloat16, T3: float float16 bfloat16}}
    - {since: 24, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int', types: {T1: float8s uint8 int8 uint16 int16 int32 uint4 int4 float4e2m1, T2: float float16 bfloat16 float8e8m0, T3: float float16 bfloat16}}
    - {since: 25, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int', types: {T1: float8s uint8 int8 uint16 int16 int32 uint4 int4 float4e2m1 uint2 int2, T2: float float16 bfloat16 float8e8m0, T3: float float16 bfloat16}}
    - {since: 28, inputs: 'x:T1 x_scale:T2 x_zero_point:T1?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int', types: {T1: float8s uint8 int8 uint16 int16 int32 uint4 int4 float4e2m1 uint2 int2 float6e2m3 float6e3m2, T2: float float16 bfloat16 float8e8m0, T3: float float16 bfloat16}}
  DequantizePacked:
    - {since: 29, inputs: 'x:tensor_uint8', outputs: 'y:T', fewest: 1 1, attributes: 'format:string! output_dtype:int shape:ints!', types: {tensor_uint8: uint8, T: floats bfloat16}}
  Det:
    - {since: 11, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Div:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 14, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats ints uints bfloat16}}
  Dropout:
    - {since: 1, inputs: 'data:T', outputs: 'output:T mask:T?', fewest: 1 1, attributes: 'consumed_inputs:ints is_test:int ratio:float', types: {T: floats}}
    - {since: 6, inputs: 'data:T', outputs: 'output:T mask:T?', fewest: 1 1, attributes: 'is_test:int ratio:float', types: {T: floats}}
    - {since: 7, inputs: 'data:T', outputs: 'output:T mask:T?', fewest: 1 1, attributes: 'ratio:float', types: {T: floats}}
    - {since: 10, inputs: 'data:T', outputs: 'output:T mask:T1?', fewest: 1 1, attributes: 'ratio:float', types: {T: floats, T1: bool}}
    - {since: 12, inputs: 'data:T ratio:T1? training_mode:T2?', outputs: 'output:T mask:T2?', fewest: 1 1, attributes: 'seed:int', types: {T: floats, T1: floats, T2: bool}}
    - {since: 13, inputs: 'data:T ratio:T1? training_mode:T2?', outputs: 'output:T mask:T2?', fewest: 1 1, attributes: 'seed:int', types: {T: floats bfloat16, T1: floats, T2: bool}}
    - {since: 22, inputs: 'data:T ratio:T1? training_mode:T2?', outputs: 'output:T mask:T2?', fewest: 1 1, attributes: 'seed:int', types: {T: floats float8s bfloat16, T1: floats float8s bfloat16, T2: bool}}
  DynamicQuantizeLinear:
    - {since: 11, inputs: 'x:T1', outputs: 'y:T2 y_scale:tensor_float y_zero_point:T2', fewest: 1 3, types: {T1: float, T2: uint8, tensor_float: float}}
  Einsum:
    - {since: 12, inputs: 'Inputs:T*', outputs: 'Output:T', fewest: 1 1, attributes: 'equation:string!', types: {T: floats ints uints}}
    - {since: 28, inputs: 'Inputs:T*', outputs: 'Output:T', fewest: 1 1, attributes: 'equation:string!', types: {T: floats ints uints bfloat16}}
  Elu:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  Equal:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: int32 int64 bool, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: int32 int64 bool, T1: bool}}
    - {since: 11, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bool, T1: bool}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bool bfloat16, T1: bool}}
    - {since: 19, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: classic bfloat16, T1: bool}}
  Erf:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Exp:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Expand:
    - {since: 8, inputs: 'input:T shape:tensor_int64', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes, tensor_int64: int64}}
    - {since: 13, inputs: 'input:T shape:tensor_int64', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
  Expm1:
    - {since: 29, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  EyeLike:
    - {since: 9, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int k:int', types: {T1: floats ints uints bool, T2: floats ints uints bool}}
    - {since: 22, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int k:int', types: {T1: floats ints uints bool bfloat16, T2: floats ints uints bool bfloat16}}
  Flatten:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes}}
    - {since: 11, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes bfloat16}}
    - {since: 21, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes float8s bfloat16 uint4 int4}}
    - {since: 23, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  Floor:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  GRU:
    - {since: 1, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T', fewest: 3 2, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int output_sequence:int', types: {T: floats, T1: int32}}
    - {since: 3, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int linear_before_reset:int output_sequence:int', types: {T: floats, T1: int32}}
    - {since: 7, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int linear_before_reset:int', types: {T: floats, T1: int32}}
    - {since: 14, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int layout:int linear_before_reset:int', types: {T: floats, T1: int32}}
    - {since: 22, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int layout:int linear_before_reset:int', types: {T: floats bfloat16, T1: int32}}
  Gather:
    - {since: 1, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes, Tind: int32 int64}}
    - {since: 11, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes, Tind: int32 int64}}
    - {since: 13, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  GatherElements:
    - {since: 11, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes, Tind: int32 int64}}
    - {since: 13, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'axis:int', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  GatherND:
    - {since: 11, inputs: 'data:T indices:tensor_int64', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes, tensor_int64: int64}}
    - {since: 12, inputs: 'data:T indices:tensor_int64', outputs: 'output:T', fewest: 2 1, attributes: 'batch_dims:int', types: {T: classic complexes, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T indices:tensor_int64', outputs: 'output:T', fewest: 2 1, attributes: 'batch_dims:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 29, inputs: 'data:T indices:Tind', outputs: 'output:T', fewest: 2 1, attributes: 'batch_dims:int', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  GeGLU:
    - {since: 29, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, attributes: 'approximate:string', types: {T: floats bfloat16}}
  Gelu:
    - {since: 20, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'approximate:string', types: {T: floats bfloat16}}
  Gemm:
    - {since: 1, inputs: 'A:T B:T C:T', outputs: 'Y:T', fewest: 3 1, attributes: 'alpha:float beta:float broadcast:int transA:int transB:int', types: {T: floats}}
    - {since: 6, inputs: 'A:T B:T C:T', outputs: 'Y:T', fewest: 3 1, attributes: 'alpha:float beta:float broadcast:int transA:int transB:int', types: {T: floats}}
    - {since: 7, inputs: 'A:T B:T C:T', outputs: 'Y:T', fewest: 3 1, attributes: 'alpha:float beta:float transA:int transB:int', types: {T: floats}}
    - {since: 9, inputs: 'A:T B:T C:T', outputs: 'Y:T', fewest: 3 1, attributes: 'alpha:float beta:float transA:int transB:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'A:T B:T C:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float beta:float transA:int transB:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T C:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float beta:float transA:int transB:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 29, inputs: 'A:T B:T C:T?', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float beta:float transA:int transB:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
  GlobalAveragePool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  GlobalLpPool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'p:float', types: {T: floats}}
    - {since: 2, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'p:int', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'p:int', types: {T: floats bfloat16}}
  GlobalMaxPool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Greater:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats, T1: bool}}
    - {since: 9, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints, T1: bool}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bfloat16, T1: bool}}
  GreaterOrEqual:
    - {since: 12, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints, T1: bool}}
    - {since: 16, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bfloat16, T1: bool}}
  GridSample:
    - {since: 16, inputs: 'X:T1 grid:T2', outputs: 'Y:T1', fewest: 2 1, attributes: 'align_corners:int mode:string padding_mode:string', types: {T1: classic complexes, T2: floats}}
    - {since: 20, inputs: 'X:T1 grid:T2', outputs: 'Y:T1', fewest: 2 1, attributes: 'align_corners:int mode:string padding_mode:string', types: {T1: classic complexes, T2: floats}}
    - {since: 22, inputs: 'X:T1 grid:T2', outputs: 'Y:T1', fewest: 2 1, attributes: 'align_corners:int mode:string padding_mode:string', types: {T1: classic complexes bfloat16, T2: floats bfloat16}}
  GroupNormalization:
    - {since: 18, withdrawn: true}
    - {since: 21, inputs: 'X:T scale:T bias:T', outputs: 'Y:T', fewest: 3 1, attributes: 'epsilon:float num_groups:int! stash_type:int', types: {T: floats bfloat16}}
  GroupedMatMul:
    - {since: 29, inputs: 'input:T weights:T group_indices:Tind bias:T?', outputs: 'output:T', fewest: 3 1, attributes: 'transB:int', types: {T: floats bfloat16, Tind: int32 int64}}
  HammingWindow:
    - {since: 17, inputs: 'size:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'output_datatype:int periodic:int', types: {T1: int32 int64, T2: floats ints uints bfloat16}}
    - {since: 29, inputs: 'size:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'alpha:float beta:float output_datatype:int periodic:int', types: {T1: int32 int64, T2: floats ints uints bfloat16}}
  HannWindow:
    - {since: 17, inputs: 'size:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'output_datatype:int periodic:int', types: {T1: int32 int64, T2: floats ints uints bfloat16}}
  HardSigmoid:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float', types: {T: floats bfloat16}}
  HardSwish:
    - {since: 14, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Hardmax:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 11, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats bfloat16}}
  Identity:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: classic complexes}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: classic complexes bfloat16}}
    - {since: 14, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes bfloat16 seq classic complexes}}
    - {since: 16, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes bfloat16 seq classic complexes optional classic complexes optional-seq classic complexes}}
    - {since: 19, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes float8s bfloat16 seq classic complexes optional classic complexes optional-seq classic complexes}}
    - {since: 21, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes float8s bfloat16 uint4 int4 seq classic complexes optional classic complexes optional-seq classic complexes}}
    - {since: 23, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 seq classic complexes optional classic complexes optional-seq classic complexes}}
    - {since: 24, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 seq classic complexes optional classic complexes optional-seq classic complexes}}
    - {since: 25, inputs: 'input:V', outputs: 'output:V', fewest: 1 1, types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 seq classic complexes optional classic complexes optional-seq classic complexes}}
  If:
    - {since: 1, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes}}
    - {since: 11, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes}}
    - {since: 13, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes seq classic complexes}}
    - {since: 16, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes bfloat16 seq classic complexes bfloat16 optional classic complexes bfloat16 optional-seq classic complexes bfloat16}}
    - {since: 19, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes float8s bfloat16 seq classic complexes float8s bfloat16 optional classic complexes float8s bfloat16 optional-seq classic complexes bfloat16}}
    - {since: 21, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes float8s bfloat16 uint4 int4 seq classic complexes float8s bfloat16 uint4 int4 optional classic complexes float8s bfloat16 uint4 int4 optional-seq classic complexes bfloat16}}
    - {since: 23, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 optional-seq classic complexes bfloat16}}
    - {since: 24, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 optional-seq classic complexes bfloat16}}
    - {since: 25, inputs: 'cond:B', outputs: 'outputs:V**', fewest: 1 1, attributes: 'else_branch:graph! then_branch:graph!', types: {B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 optional-seq classic complexes bfloat16}}
  ImageDecoder:
    - {since: 20, inputs: 'encoded_stream:T1', outputs: 'image:T2', fewest: 1 1, attributes: 'pixel_format:string', types: {T1: uint8, T2: uint8}}
  InstanceNormalization:
    - {since: 1, inputs: 'input:T scale:T B:T', outputs: 'output:T', fewest: 3 1, attributes: 'consumed_inputs:ints epsilon:float', types: {T: floats}}
    - {since: 6, inputs: 'input:T scale:T B:T', outputs: 'output:T', fewest: 3 1, attributes: 'epsilon:float', types: {T: floats}}
    - {since: 22, inputs: 'input:T scale:T B:T', outputs: 'output:T', fewest: 3 1, attributes: 'epsilon:float', types: {T: floats bfloat16}}
  IsInf:
    - {since: 10, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'detect_negative:int detect_positive:int', types: {T1: float double, T2: bool}}
    - {since: 20, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'detect_negative:int detect_positive:int', types: {T1: floats float8s bfloat16, T2: bool}}
  IsNaN:
    - {since: 9, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, types: {T1: floats, T2: bool}}
    - {since: 13, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, types: {T1: floats bfloat16, T2: bool}}
    - {since: 20, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, types: {T1: floats float8s bfloat16, T2: bool}}
  LRN:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float bias:float size:int!', types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float beta:float bias:float size:int!', types: {T: floats bfloat16}}
  LSTM:
    - {since: 1, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T?', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int output_sequence:int', types: {T: floats, T1: int32}}
    - {since: 7, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T?', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int', types: {T: floats, T1: int32}}
    - {since: 14, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T?', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int layout:int', types: {T: floats, T1: int32}}
    - {since: 22, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T? initial_c:T? P:T?', outputs: 'Y:T? Y_h:T? Y_c:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int input_forget:int layout:int', types: {T: floats bfloat16, T1: int32}}
  LayerNormalization:
    - {since: 17, inputs: 'X:T Scale:T B:T?', outputs: 'Y:T Mean:U? InvStdDev:U?', fewest: 2 1, attributes: 'axis:int epsilon:float stash_type:int', types: {T: floats bfloat16, U: float bfloat16}, open: true}
  LeakyRelu:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats}}
    - {since: 16, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  Less:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats, T1: bool}}
    - {since: 9, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints, T1: bool}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bfloat16, T1: bool}}
  LessOrEqual:
    - {since: 12, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints, T1: bool}}
    - {since: 16, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: floats ints uints bfloat16, T1: bool}}
  LinearAttention:
    - {since: 27, inputs: 'query:T key:T value:T past_state:S? decay:T? beta:T?', outputs: 'output:T present_state:S', fewest: 3 2, attributes: 'chunk_size:int kv_num_heads:int! q_num_heads:int! scale:float update_rule:string', types: {T: float float16 bfloat16, S: float float16 bfloat16}}
    - {since: 29, inputs: 'query:T key:T value:T past_state:S? decay:T? beta:T?', outputs: 'output:T present_state:S states:S?', fewest: 3 2, attributes: 'chunk_size:int kv_num_heads:int! q_num_heads:int! scale:float update_rule:string v_num_heads:int', types: {T: float float16 bfloat16, S: float float16 bfloat16}}
  Log:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Log1p:
    - {since: 29, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  LogCumSumExp:
    - {since: 29, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats bfloat16}}
  LogSoftmax:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 11, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats bfloat16}}
  Loop:
    - {since: 1, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 3 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes}}
    - {since: 11, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes}}
    - {since: 13, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes seq classic complexes}}
    - {since: 16, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes bfloat16 seq classic complexes bfloat16 optional classic complexes bfloat16 optional-seq classic complexes bfloat16}}
    - {since: 19, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes float8s bfloat16 seq classic complexes float8s bfloat16 optional classic complexes float8s bfloat16 optional-seq classic complexes bfloat16}}
    - {since: 21, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes float8s bfloat16 uint4 int4 seq classic complexes float8s bfloat16 uint4 int4 optional classic complexes float8s bfloat16 uint4 int4 optional-seq classic complexes bfloat16}}
    - {since: 23, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 optional-seq classic complexes bfloat16}}
    - {since: 24, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 optional-seq classic complexes bfloat16}}
    - {since: 25, inputs: 'M:I? cond:B? v_initial:V**', outputs: 'v_final_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph!', types: {I: int64, B: bool, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 optional-seq classic complexes bfloat16}}
  LpNormalization:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int p:int', types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int p:int', types: {T: floats bfloat16}}
  LpPool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints p:float pads:ints strides:ints', types: {T: floats}}
    - {since: 2, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints! p:int pads:ints strides:ints', types: {T: floats}}
    - {since: 11, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints! p:int pads:ints strides:ints', types: {T: floats}}
    - {since: 18, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! p:int pads:ints strides:ints', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! p:int pads:ints strides:ints', types: {T: floats bfloat16}}
  MatMul:
    - {since: 1, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats}}
    - {since: 9, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
  MatMulInteger:
    - {since: 10, inputs: 'A:T1 B:T2 a_zero_point:T1? b_zero_point:T2?', outputs: 'Y:T3', fewest: 2 1, types: {T1: uint8 int8, T2: uint8 int8, T3: int32}}
  Max:
    - {since: 1, inputs: 'data_0:T*', outputs: 'max:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'data_0:T*', outputs: 'max:T', fewest: 1 1, types: {T: floats}}
    - {since: 8, inputs: 'data_0:T*', outputs: 'max:T', fewest: 1 1, types: {T: floats}}
    - {since: 12, inputs: 'data_0:T*', outputs: 'max:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'data_0:T*', outputs: 'max:T', fewest: 1 1, types: {T: floats ints uints bfloat16}}
  MaxPool:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints! pads:ints strides:ints', types: {T: floats}}
    - {since: 8, inputs: 'X:T', outputs: 'Y:T Indices:I?', fewest: 1 1, attributes: 'auto_pad:string kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: floats, I: int64}}
    - {since: 10, inputs: 'X:T', outputs: 'Y:T Indices:I?', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: floats, I: int64}}
    - {since: 11, inputs: 'X:T', outputs: 'Y:T Indices:I?', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: floats, I: int64}}
    - {since: 12, inputs: 'X:T', outputs: 'Y:T Indices:I?', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: floats uint8 int8, I: int64}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T Indices:I?', fewest: 1 1, attributes: 'auto_pad:string ceil_mode:int dilations:ints kernel_shape:ints! pads:ints storage_order:int strides:ints', types: {T: floats uint8 int8 bfloat16, I: int64}}
  MaxRoiPool:
    - {since: 1, inputs: 'X:T rois:T', outputs: 'Y:T', fewest: 2 1, attributes: 'pooled_shape:ints! spatial_scale:float', types: {T: floats}}
    - {since: 22, inputs: 'X:T rois:T', outputs: 'Y:T', fewest: 2 1, attributes: 'pooled_shape:ints! spatial_scale:float', types: {T: floats bfloat16}}
  MaxUnpool:
    - {since: 9, inputs: 'X:T1 I:T2 output_shape:T2?', outputs: 'output:T1', fewest: 2 1, attributes: 'kernel_shape:ints! pads:ints strides:ints', types: {T1: floats, T2: int64}}
    - {since: 11, inputs: 'X:T1 I:T2 output_shape:T2?', outputs: 'output:T1', fewest: 2 1, attributes: 'kernel_shape:ints! pads:ints strides:ints', types: {T1: floats, T2: int64}}
    - {since: 22, inputs: 'X:T1 I:T2 output_shape:T2?', outputs: 'output:T1', fewest: 2 1, attributes: 'kernel_shape:ints! pads:ints strides:ints', types: {T1: floats bfloat16, T2: int64}}
  Mean:
    - {since: 1, inputs: 'data_0:T*', outputs: 'mean:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'data_0:T*', outputs: 'mean:T', fewest: 1 1, types: {T: floats}}
    - {since: 8, inputs: 'data_0:T*', outputs: 'mean:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'data_0:T*', outputs: 'mean:T', fewest: 1 1, types: {T: floats bfloat16}}
  MeanVarianceNormalization:
    - {since: 9, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'axes:ints', types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'axes:ints', types: {T: floats bfloat16}}
    - {since: 29, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'axes:ints epsilon:float', types: {T: floats bfloat16}}
  MelWeightMatrix:
    - {since: 17, inputs: 'num_mel_bins:T1 dft_length:T1 sample_rate:T1 lower_edge_hertz:T2 upper_edge_hertz:T2', outputs: 'output:T3', fewest: 5 1, attributes: 'output_datatype:int', types: {T1: int32 int64, T2: floats bfloat16, T3: floats ints uints bfloat16}}
  Min:
    - {since: 1, inputs: 'data_0:T*', outputs: 'min:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'data_0:T*', outputs: 'min:T', fewest: 1 1, types: {T: floats}}
    - {since: 8, inputs: 'data_0:T*', outputs: 'min:T', fewest: 1 1, types: {T: floats}}
    - {since: 12, inputs: 'data_0:T*', outputs: 'min:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'data_0:T*', outputs: 'min:T', fewest: 1 1, types: {T: floats ints uints bfloat16}}
  Mish:
    - {since: 18, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Mod:
    - {since: 10, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'fmod:int', types: {T: floats ints uints}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'fmod:int', types: {T: floats ints uints bfloat16}}
    - {since: 28, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'fmod:int', types: {T: floats ints uints bfloat16}}
  Mul:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 14, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats ints uints bfloat16}}
  Multinomial:
    - {since: 7, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int sample_size:int seed:float', types: {T1: floats, T2: int32 int64}}
    - {since: 22, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int sample_size:int seed:float', types: {T1: floats bfloat16, T2: int32 int64}}
  Neg:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints bfloat16}}
  NegativeLogLikelihoodLoss:
    - {since: 12, inputs: 'input:T target:Tind weight:T?', outputs: 'loss:T', fewest: 2 1, attributes: 'ignore_index:int reduction:string', types: {T: floats, Tind: int32 int64}}
    - {since: 13, inputs: 'input:T target:Tind weight:T?', outputs: 'loss:T', fewest: 2 1, attributes: 'ignore_index:int reduction:string', types: {T: floats, Tind: int32 int64}}
    - {since: 22, inputs: 'input:T target:Tind weight:T?', outputs: 'loss:T', fewest: 2 1, attributes: 'ignore_index:int reduction:string', types: {T: floats bfloat16, Tind: int32 int64}}
  NonMaxSuppression:
    - {since: 10, inputs: 'boxes:tensor_float scores:tensor_float max_output_boxes_per_class:tensor_int64? iou_threshold:tensor_float? score_threshold:tensor_float?', outputs: 'selected_indices:tensor_int64', fewest: 2 1, attributes: 'center_point_box:int', types: {tensor_float: float, tensor_int64: int64}}
    - {since: 11, inputs: 'boxes:tensor_float scores:tensor_float max_output_boxes_per_class:tensor_int64? iou_threshold:tensor_float? score_threshold:tensor_float?', outputs: 'selected_indices:tensor_int64', fewest: 2 1, attributes: 'center_point_box:int', types: {tensor_float: float, tensor_int64: int64}}
  NonZero:
    - {since: 9, inputs: 'X:T', outputs: 'Y:tensor_int64', fewest: 1 1, types: {T: classic complexes, tensor_int64: int64}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:tensor_int64', fewest: 1 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
  Not:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: bool}}
  OneHot:
    - {since: 9, inputs: 'indices:T1 depth:T2 values:T3', outputs: 'output:T3', fewest: 3 1, attributes: 'axis:int', types: {T1: floats ints uints, T2: floats ints uints, T3: classic complexes}}
    - {since: 11, inputs: 'indices:T1 depth:T2 values:T3', outputs: 'output:T3', fewest: 3 1, attributes: 'axis:int', types: {T1: floats ints uints, T2: floats ints uints, T3: classic complexes}}
    - {since: 28, inputs: 'indices:T1 depth:T2 values:T3', outputs: 'output:T3', fewest: 3 1, attributes: 'axis:int', types: {T1: floats ints uints, T2: floats ints uints, T3: classic complexes bfloat16}}
  Optional:
    - {since: 15, inputs: 'input:V?', outputs: 'output:O', fewest: 0 1, attributes: 'type:type_proto', types: {V: classic complexes seq classic complexes, O: optional classic complexes optional-seq classic complexes}}
    - {since: 28, inputs: 'input:V?', outputs: 'output:O', fewest: 0 1, attributes: 'type:type_proto', types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2, O: optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 optional-seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2}}
  OptionalGetElement:
    - {since: 15, inputs: 'input:O', outputs: 'output:V', fewest: 1 1, types: {O: optional classic complexes optional-seq classic complexes, V: classic complexes seq classic complexes}}
    - {since: 18, inputs: 'input:O', outputs: 'output:V', fewest: 1 1, types: {O: classic complexes seq classic complexes optional classic complexes optional-seq classic complexes, V: classic complexes seq classic complexes}}
    - {since: 28, inputs: 'input:O', outputs: 'output:V', fewest: 1 1, types: {O: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 optional-seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2, V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2}}
  OptionalHasElement:
    - {since: 15, inputs: 'input:O', outputs: 'output:B', fewest: 1 1, types: {O: optional classic complexes optional-seq classic complexes, B: bool}}
    - {since: 18, inputs: 'input:O?', outputs: 'output:B', fewest: 0 1, types: {O: classic complexes seq classic complexes optional classic complexes optional-seq classic complexes, B: bool}}
    - {since: 28, inputs: 'input:O?', outputs: 'output:B', fewest: 0 1, types: {O: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 optional classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2 optional-seq classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2 float6e2m3 float6e3m2, B: bool}}
  Or:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: bool, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: bool, T1: bool}}
  PRelu:
    - {since: 1, inputs: 'X:T slope:T', outputs: 'Y:T', fewest: 2 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T slope:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats}}
    - {since: 7, inputs: 'X:T slope:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats}}
    - {since: 9, inputs: 'X:T slope:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 16, inputs: 'X:T slope:T', outputs: 'Y:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
  Pack:
    - {since: 29, inputs: 'X:T', outputs: 'Y:TStorage', fewest: 1 1, attributes: 'axis:int bits:int group_size:int output_type:int radix:int', types: {T: uint8, TStorage: uint8 uint32}}
  Pad:
    - {since: 1, inputs: 'data:T', outputs: 'output:T', fewest: 1 1, attributes: 'mode:string paddings:ints! value:float', types: {T: floats}}
    - {since: 2, inputs: 'data:T', outputs: 'output:T', fewest: 1 1, attributes: 'mode:string pads:ints! value:float', types: {T: floats}}
    - {since: 11, inputs: 'data:T pads:tensor_int64 constant_value:T?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: floats ints uints, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T pads:tensor_int64 constant_value:T?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 18, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes bfloat16, tensor_int64: int64, Tind: int32 int64}}
    - {since: 19, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes bfloat16, tensor_int64: int64, Tind: int32 int64}}
    - {since: 21, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes float8s bfloat16 uint4 int4, tensor_int64: int64, Tind: int32 int64}}
    - {since: 23, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, tensor_int64: int64, Tind: int32 int64}}
    - {since: 24, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, tensor_int64: int64, Tind: int32 int64}}
    - {since: 25, inputs: 'data:T pads:tensor_int64 constant_value:T? axes:Tind?', outputs: 'output:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, tensor_int64: int64, Tind: int32 int64}}
  Pow:
    - {since: 1, inputs: 'X:T Y:T', outputs: 'Z:T', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats}}
    - {since: 7, inputs: 'X:T Y:T', outputs: 'Z:T', fewest: 2 1, types: {T: floats}}
    - {since: 12, inputs: 'X:T Y:T1', outputs: 'Z:T', fewest: 2 1, types: {T: floats int32 int64, T1: floats ints uints}}
    - {since: 13, inputs: 'X:T Y:T1', outputs: 'Z:T', fewest: 2 1, types: {T: floats int32 int64 bfloat16, T1: floats ints uints}}
    - {since: 15, inputs: 'X:T Y:T1', outputs: 'Z:T', fewest: 2 1, types: {T: floats int32 int64 bfloat16, T1: floats ints uints bfloat16}}
  QLinearConv:
    - {since: 10, inputs: 'x:T1 x_scale:tensor_float x_zero_point:T1 w:T2 w_scale:tensor_float w_zero_point:T2 y_scale:tensor_float y_zero_point:T3 B:T4?', outputs: 'y:T3', fewest: 8 1, attributes: 'auto_pad:string dilations:ints group:int kernel_shape:ints pads:ints strides:ints', types: {T1: uint8 int8, tensor_float: float, T2: uint8 int8, T3: uint8 int8, T4: int32}}
  QLinearMatMul:
    - {since: 10, inputs: 'a:T1 a_scale:tensor_float a_zero_point:T1 b:T2 b_scale:tensor_float b_zero_point:T2 y_scale:tensor_float y_zero_point:T3', outputs: 'y:T3', fewest: 8 1, types: {T1: uint8 int8, tensor_float: float, T2: uint8 int8, T3: uint8 int8}}
    - {since: 21, inputs: 'a:T1 a_scale:TS a_zero_point:T1 b:T2 b_scale:TS b_zero_point:T2 y_scale:TS y_zero_point:T3', outputs: 'y:T3', fewest: 8 1, types: {T1: float8s uint8 int8, TS: float float16 bfloat16, T2: float8s uint8 int8, T3: float8s uint8 int8}}
  QuantizeLinear:
    - {since: 10, inputs: 'x:T1 y_scale:tensor_float y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, types: {T1: float int32, tensor_float: float, T2: uint8 int8}}
    - {since: 13, inputs: 'x:T1 y_scale:tensor_float y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int', types: {T1: float int32, tensor_float: float, T2: uint8 int8}}
    - {since: 19, inputs: 'x:T1 y_scale:T1 y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float8s uint8 int8}}
    - {since: 21, inputs: 'x:T1 y_scale:T1 y_zero_point:T2?', outputs: 'y:T2', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float8s uint8 int8 uint16 int16 uint4 int4}}
    - {since: 23, inputs: 'x:T1 y_scale:T2 y_zero_point:T3?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int precision:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float int32 float16 bfloat16, T3: float8s uint8 int8 uint16 int16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'x:T1 y_scale:T2 y_zero_point:T3?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int precision:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float int32 float16 bfloat16 float8e8m0, T3: float8s uint8 int8 uint16 int16 uint4 int4 float4e2m1}}
    - {since: 25, inputs: 'x:T1 y_scale:T2 y_zero_point:T3?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int precision:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float int32 float16 bfloat16 float8e8m0, T3: float8s uint8 int8 uint16 int16 uint4 int4 float4e2m1 uint2 int2}}
    - {since: 28, inputs: 'x:T1 y_scale:T2 y_zero_point:T3?', outputs: 'y:T3', fewest: 2 1, attributes: 'axis:int block_size:int output_dtype:int precision:int saturate:int', types: {T1: float int32 float16 bfloat16, T2: float int32 float16 bfloat16 float8e8m0, T3: float8s uint8 int8 uint16 int16 uint4 int4 float4e2m1 uint2 int2 float6e2m3 float6e3m2}}
  RMSNormalization:
    - {since: 23, inputs: 'X:T scale:V', outputs: 'Y:V', fewest: 2 1, attributes: 'axis:int epsilon:float stash_type:int', types: {T: floats bfloat16, V: floats bfloat16}}
  RNN:
    - {since: 1, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int output_sequence:int', types: {T: floats, T1: int32}}
    - {since: 7, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int', types: {T: floats, T1: int32}}
    - {since: 14, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int layout:int', types: {T: floats, T1: int32}}
    - {since: 22, inputs: 'X:T W:T R:T B:T? sequence_lens:T1? initial_h:T?', outputs: 'Y:T? Y_h:T?', fewest: 3 0, attributes: 'activation_alpha:floats activation_beta:floats activations:strings clip:float direction:string hidden_size:int layout:int', types: {T: floats bfloat16, T1: int32}}
  RandomNormal:
    - {since: 1, outputs: 'output:T', fewest: 0 1, attributes: 'dtype:int mean:float scale:float seed:float shape:ints!', types: {T: floats}}
    - {since: 22, outputs: 'output:T', fewest: 0 1, attributes: 'dtype:int mean:float scale:float seed:float shape:ints!', types: {T: floats bfloat16}}
  RandomNormalLike:
    - {since: 1, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int mean:float scale:float seed:float', types: {T1: classic complexes, T2: floats}}
    - {since: 22, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int mean:float scale:float seed:float', types: {T1: classic complexes bfloat16, T2: floats bfloat16}}
  RandomUniform:
    - {since: 1, outputs: 'output:T', fewest: 0 1, attributes: 'dtype:int high:float low:float seed:float shape:ints!', types: {T: floats}}
    - {since: 22, outputs: 'output:T', fewest: 0 1, attributes: 'dtype:int high:float low:float seed:float shape:ints!', types: {T: floats bfloat16}}
  RandomUniformLike:
    - {since: 1, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int high:float low:float seed:float', types: {T1: classic complexes, T2: floats}}
    - {since: 22, inputs: 'input:T1', outputs: 'output:T2', fewest: 1 1, attributes: 'dtype:int high:float low:float seed:float', types: {T1: classic complexes bfloat16, T2: floats bfloat16}}
  Range:
    - {since: 11, inputs: 'start:T limit:T delta:T', outputs: 'output:T', fewest: 3 1, types: {T: float int16 int32 int64 double}}
    - {since: 27, inputs: 'start:T limit:T delta:T', outputs: 'output:T', fewest: 3 1, attributes: 'stash_type:int', types: {T: floats int16 int32 int64 bfloat16}}
  Reciprocal:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  ReduceL1:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceL2:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceLogSum:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
    - {since: 28, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats bfloat16, tensor_int64: int64}}
  ReduceLogSumExp:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
    - {since: 28, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats bfloat16, tensor_int64: int64}}
  ReduceMax:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 12, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
    - {since: 20, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats uint8 int8 int32 int64 bool uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceMean:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceMin:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 12, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats uint8 int8 int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
    - {since: 20, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats uint8 int8 int32 int64 bool uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceProd:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceSum:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  ReduceSumSquare:
    - {since: 1, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 11, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'data:T', outputs: 'reduced:T', fewest: 1 1, attributes: 'axes:ints keepdims:int', types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 18, inputs: 'data:T axes:tensor_int64?', outputs: 'reduced:T', fewest: 1 1, attributes: 'keepdims:int noop_with_empty_axes:int', types: {T: floats int32 int64 uint32 uint64 bfloat16, tensor_int64: int64}}
  RegexFullMatch:
    - {since: 20, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'pattern:string', types: {T1: string, T2: bool}}
  Relu:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
    - {since: 14, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats ints bfloat16}}
  Reshape:
    - {since: 1, inputs: 'data:T', outputs: 'reshaped:T', fewest: 1 1, attributes: 'consumed_inputs:ints shape:ints', types: {T: floats}}
    - {since: 5, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, types: {T: classic complexes, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 14, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 19, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes float8s bfloat16, tensor_int64: int64}}
    - {since: 21, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes float8s bfloat16 uint4 int4, tensor_int64: int64}}
    - {since: 23, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, tensor_int64: int64}}
    - {since: 24, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, tensor_int64: int64}}
    - {since: 25, inputs: 'data:T shape:tensor_int64', outputs: 'reshaped:T', fewest: 2 1, attributes: 'allowzero:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, tensor_int64: int64}}
  Resize:
    - {since: 10, inputs: 'X:T scales:tensor_float', outputs: 'Y:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes, tensor_float: float}}
    - {since: 11, inputs: 'X:T1 roi:T2 scales:tensor_float sizes:tensor_int64?', outputs: 'Y:T1', fewest: 3 1, attributes: 'coordinate_transformation_mode:string cubic_coeff_a:float exclude_outside:int extrapolation_value:float mode:string nearest_mode:string', types: {T1: classic complexes, T2: floats, tensor_float: float, tensor_int64: int64}}
    - {since: 13, inputs: 'X:T1 roi:T2? scales:tensor_float? sizes:tensor_int64?', outputs: 'Y:T1', fewest: 1 1, attributes: 'coordinate_transformation_mode:string cubic_coeff_a:float exclude_outside:int extrapolation_value:float mode:string nearest_mode:string', types: {T1: classic complexes bfloat16, T2: floats, tensor_float: float, tensor_int64: int64}}
    - {since: 18, inputs: 'X:T1 roi:T2? scales:tensor_float? sizes:tensor_int64?', outputs: 'Y:T1', fewest: 1 1, attributes: 'antialias:int axes:ints coordinate_transformation_mode:string cubic_coeff_a:float exclude_outside:int extrapolation_value:float keep_aspect_ratio_policy:string mode:string nearest_mode:string', types: {T1: classic complexes bfloat16, T2: floats, tensor_float: float, tensor_int64: int64}}
    - {since: 19, inputs: 'X:T1 roi:T2? scales:tensor_float? sizes:tensor_int64?', outputs: 'Y:T1', fewest: 1 1, attributes: 'antialias:int axes:ints coordinate_transformation_mode:string cubic_coeff_a:float exclude_outside:int extrapolation_value:float keep_aspect_ratio_policy:string mode:string nearest_mode:string', types: {T1: classic complexes bfloat16, T2: floats, tensor_float: float, tensor_int64: int64}}
  ReverseSequence:
    - {since: 10, inputs: 'input:T sequence_lens:tensor_int64', outputs: 'Y:T', fewest: 2 1, attributes: 'batch_axis:int time_axis:int', types: {T: classic complexes, tensor_int64: int64}}
    - {since: 28, inputs: 'input:T sequence_lens:tensor_int64', outputs: 'Y:T', fewest: 2 1, attributes: 'batch_axis:int time_axis:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
  RoiAlign:
    - {since: 10, inputs: 'X:T1 rois:T1 batch_indices:T2', outputs: 'Y:T1', fewest: 3 1, attributes: 'mode:string output_height:int output_width:int sampling_ratio:int spatial_scale:float', types: {T1: floats, T2: int64}}
    - {since: 16, inputs: 'X:T1 rois:T1 batch_indices:T2', outputs: 'Y:T1', fewest: 3 1, attributes: 'coordinate_transformation_mode:string mode:string output_height:int output_width:int sampling_ratio:int spatial_scale:float', types: {T1: floats, T2: int64}}
    - {since: 22, inputs: 'X:T1 rois:T1 batch_indices:T2', outputs: 'Y:T1', fewest: 3 1, attributes: 'coordinate_transformation_mode:string mode:string output_height:int output_width:int sampling_ratio:int spatial_scale:float', types: {T1: floats bfloat16, T2: int64}}
  RotaryEmbedding:
    - {since: 23, inputs: 'X:T cos_cache:T sin_cache:T position_ids:M?', outputs: 'Y:T', fewest: 3 1, attributes: 'interleaved:int num_heads:int rotary_embedding_dim:int', types: {T: float float16 bfloat16, M: int64}}
  Round:
    - {since: 11, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  STFT:
    - {since: 17, inputs: 'signal:T1 frame_step:T2 window:T1? frame_length:T2?', outputs: 'output:T1', fewest: 2 1, attributes: 'onesided:int', types: {T1: floats bfloat16, T2: int32 int64}}
  Scan:
    - {since: 8, inputs: 'sequence_lens:I? initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 2 1, attributes: 'body:graph! directions:ints num_scan_inputs:int!', types: {I: int64, V: classic complexes}}
    - {since: 9, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes}}
    - {since: 11, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes}}
    - {since: 16, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes bfloat16}}
    - {since: 19, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes float8s bfloat16}}
    - {since: 21, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes float8s bfloat16 uint4 int4}}
    - {since: 23, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'initial_state_and_scan_inputs:V**', outputs: 'final_state_and_scan_outputs:V**', fewest: 1 1, attributes: 'body:graph! num_scan_inputs:int! scan_input_axes:ints scan_input_directions:ints scan_output_axes:ints scan_output_directions:ints', types: {V: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  Scatter:
    - {since: 9, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int', types: {T: classic complexes, Tind: int32 int64}}
    - {since: 11, withdrawn: true}
  ScatterElements:
    - {since: 11, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int', types: {T: classic complexes, Tind: int32 int64}}
    - {since: 13, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int', types: {T: classic complexes bfloat16, Tind: int32 int64}}
    - {since: 16, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int reduction:string', types: {T: classic complexes bfloat16, Tind: int32 int64}}
    - {since: 18, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int reduction:string', types: {T: classic complexes bfloat16, Tind: int32 int64}}
    - {since: 29, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'axis:int reduction:string', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  ScatterND:
    - {since: 11, inputs: 'data:T indices:tensor_int64 updates:T', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes, tensor_int64: int64}}
    - {since: 13, inputs: 'data:T indices:tensor_int64 updates:T', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 16, inputs: 'data:T indices:tensor_int64 updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'reduction:string', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 18, inputs: 'data:T indices:tensor_int64 updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'reduction:string', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 29, inputs: 'data:T indices:Tind updates:T', outputs: 'output:T', fewest: 3 1, attributes: 'reduction:string', types: {T: classic complexes bfloat16, Tind: int32 int64}}
  Selu:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float consumed_inputs:ints gamma:float', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float gamma:float', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float gamma:float', types: {T: floats bfloat16}}
  SequenceAt:
    - {since: 11, inputs: 'input_sequence:S position:I', outputs: 'tensor:T', fewest: 2 1, types: {S: seq classic complexes, I: int32 int64, T: classic complexes}}
  SequenceConstruct:
    - {since: 11, inputs: 'inputs:T*', outputs: 'output_sequence:S', fewest: 1 1, types: {T: classic complexes, S: seq classic complexes}}
  SequenceEmpty:
    - {since: 11, outputs: 'output:S', fewest: 0 1, attributes: 'dtype:int', types: {S: seq classic complexes}}
  SequenceErase:
    - {since: 11, inputs: 'input_sequence:S position:I?', outputs: 'output_sequence:S', fewest: 1 1, types: {S: seq classic complexes, I: int32 int64}}
  SequenceInsert:
    - {since: 11, inputs: 'input_sequence:S tensor:T position:I?', outputs: 'output_sequence:S', fewest: 2 1, types: {S: seq classic complexes, T: classic complexes, I: int32 int64}}
  SequenceLength:
    - {since: 11, inputs: 'input_sequence:S', outputs: 'length:I', fewest: 1 1, types: {S: seq classic complexes, I: int64}}
  SequenceMap:
    - {since: 17, inputs: 'input_sequence:S additional_inputs:V**', outputs: 'out_sequence:S**', fewest: 1 1, attributes: 'body:graph!', types: {S: seq classic complexes, V: classic complexes seq classic complexes}}
  Shape:
    - {since: 1, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, types: {T: classic complexes, T1: int64}}
    - {since: 13, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, types: {T: classic complexes bfloat16, T1: int64}}
    - {since: 15, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes bfloat16, T1: int64}}
    - {since: 19, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes float8s bfloat16, T1: int64}}
    - {since: 21, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes float8s bfloat16 uint4 int4, T1: int64}}
    - {since: 23, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, T1: int64}}
    - {since: 24, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, T1: int64}}
    - {since: 25, inputs: 'data:T', outputs: 'shape:T1', fewest: 1 1, attributes: 'end:int start:int', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, T1: int64}}
  Shrink:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'bias:float lambd:float', types: {T: floats ints uints}}
  Sigmoid:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Sign:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats ints uints}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats ints uints bfloat16}}
  Sin:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Sinh:
    - {since: 9, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Size:
    - {since: 1, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes, T1: int64}}
    - {since: 13, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes bfloat16, T1: int64}}
    - {since: 19, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes float8s bfloat16, T1: int64}}
    - {since: 21, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4, T1: int64}}
    - {since: 23, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, T1: int64}}
    - {since: 24, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, T1: int64}}
    - {since: 25, inputs: 'data:T', outputs: 'size:T1', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, T1: int64}}
  Slice:
    - {since: 1, inputs: 'data:T', outputs: 'output:T', fewest: 1 1, attributes: 'axes:ints ends:ints! starts:ints!', types: {T: classic complexes}}
    - {since: 10, inputs: 'data:T starts:Tind ends:Tind axes:Tind? steps:Tind?', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes, Tind: int32 int64}}
    - {since: 11, inputs: 'data:T starts:Tind ends:Tind axes:Tind? steps:Tind?', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes, Tind: int32 int64}}
    - {since: 13, inputs: 'data:T starts:Tind ends:Tind axes:Tind? steps:Tind?', outputs: 'output:T', fewest: 3 1, types: {T: classic complexes bfloat16, Tind: int32 int64}}
  Softmax:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 11, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'axis:int', types: {T: floats bfloat16}}
  SoftmaxCrossEntropyLoss:
    - {since: 12, inputs: 'scores:T labels:Tind weights:T?', outputs: 'output:T log_prob:T?', fewest: 2 1, attributes: 'ignore_index:int reduction:string', types: {T: floats, Tind: int32 int64}}
    - {since: 13, inputs: 'scores:T labels:Tind weights:T?', outputs: 'output:T log_prob:T?', fewest: 2 1, attributes: 'ignore_index:int reduction:string', types: {T: floats bfloat16, Tind: int32 int64}}
  Softplus:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Softsign:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  SpaceToDepth:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int!', types: {T: classic complexes}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int!', types: {T: classic complexes bfloat16}}
    - {since: 28, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'blocksize:int! mode:string', types: {T: classic complexes bfloat16}}
  Split:
    - {since: 1, inputs: 'input:T split:T?', outputs: 'outputs:T*', fewest: 1 1, attributes: 'axis:int split:ints', types: {T: floats}}
    - {since: 2, inputs: 'input:T', outputs: 'outputs:T*', fewest: 1 1, attributes: 'axis:int split:ints', types: {T: classic complexes}}
    - {since: 11, inputs: 'input:T', outputs: 'outputs:T*', fewest: 1 1, attributes: 'axis:int split:ints', types: {T: classic complexes}}
    - {since: 13, inputs: 'input:T split:tensor_int64?', outputs: 'outputs:T*', fewest: 1 1, attributes: 'axis:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 18, inputs: 'input:T split:tensor_int64?', outputs: 'outputs:T*', fewest: 1 1, attributes: 'axis:int num_outputs:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
  SplitToSequence:
    - {since: 11, inputs: 'input:T split:I?', outputs: 'output_sequence:S', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: classic complexes, I: int32 int64, S: seq classic complexes}}
    - {since: 24, inputs: 'input:T split:I?', outputs: 'output_sequence:S', fewest: 1 1, attributes: 'axis:int keepdims:int', types: {T: classic complexes bfloat16, I: int32 int64, S: seq classic complexes bfloat16}}
  Sqrt:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, types: {T: floats bfloat16}}
  Squeeze:
    - {since: 1, inputs: 'data:T', outputs: 'squeezed:T', fewest: 1 1, attributes: 'axes:ints', types: {T: classic complexes}}
    - {since: 11, inputs: 'data:T', outputs: 'squeezed:T', fewest: 1 1, attributes: 'axes:ints', types: {T: classic complexes}}
    - {since: 13, inputs: 'data:T axes:tensor_int64?', outputs: 'squeezed:T', fewest: 1 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 21, inputs: 'data:T axes:tensor_int64?', outputs: 'squeezed:T', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4, tensor_int64: int64}}
    - {since: 23, inputs: 'data:T axes:tensor_int64?', outputs: 'squeezed:T', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, tensor_int64: int64}}
    - {since: 24, inputs: 'data:T axes:tensor_int64?', outputs: 'squeezed:T', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, tensor_int64: int64}}
    - {since: 25, inputs: 'data:T axes:tensor_int64?', outputs: 'squeezed:T', fewest: 1 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, tensor_int64: int64}}
  StringConcat:
    - {since: 20, inputs: 'X:T Y:T', outputs: 'Z:T', fewest: 2 1, types: {T: string}}
  StringNormalizer:
    - {since: 10, inputs: 'X:tensor_string', outputs: 'Y:tensor_string', fewest: 1 1, attributes: 'case_change_action:string is_case_sensitive:int locale:string stopwords:strings', types: {tensor_string: string}}
  StringSplit:
    - {since: 20, inputs: 'X:T1', outputs: 'Y:T2 Z:T3', fewest: 1 2, attributes: 'delimiter:string maxsplit:int', types: {T1: string, T2: string, T3: int64}}
  Sub:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: floats int32 int64 uint32 uint64}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64}}
    - {since: 13, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats int32 int64 uint32 uint64 bfloat16}}
    - {since: 14, inputs: 'A:T B:T', outputs: 'C:T', fewest: 2 1, types: {T: floats ints uints bfloat16}}
  Sum:
    - {since: 1, inputs: 'data_0:T*', outputs: 'sum:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'data_0:T*', outputs: 'sum:T', fewest: 1 1, types: {T: floats}}
    - {since: 8, inputs: 'data_0:T*', outputs: 'sum:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'data_0:T*', outputs: 'sum:T', fewest: 1 1, types: {T: floats bfloat16}}
  SwiGLU:
    - {since: 28, inputs: 'A:T B:T', outputs: 'Y:T', fewest: 2 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  Swish:
    - {since: 24, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  Tan:
    - {since: 7, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 22, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  Tanh:
    - {since: 1, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, attributes: 'consumed_inputs:ints', types: {T: floats}}
    - {since: 6, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats}}
    - {since: 13, inputs: 'input:T', outputs: 'output:T', fewest: 1 1, types: {T: floats bfloat16}}
  TensorScatter:
    - {since: 24, inputs: 'past_cache:T update:T write_indices:tensor_int64?', outputs: 'present_cache:T', fewest: 2 1, attributes: 'axis:int mode:string', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, tensor_int64: int64}}
  TfIdfVectorizer:
    - {since: 9, inputs: 'X:T', outputs: 'Y:T1', fewest: 1 1, attributes: 'max_gram_length:int! max_skip_count:int! min_gram_length:int! mode:string! ngram_counts:ints! ngram_indexes:ints! pool_int64s:ints pool_strings:strings weights:floats', types: {T: int32 int64 string, T1: float}}
  ThresholdedRelu:
    - {since: 10, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats}}
    - {since: 22, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'alpha:float', types: {T: floats bfloat16}}
  Tile:
    - {since: 1, inputs: 'input:T tiles:T axis:T', outputs: 'output:T', fewest: 3 1, types: {T: floats}}
    - {since: 6, inputs: 'input:T repeats:T1', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes, T1: int64}}
    - {since: 13, inputs: 'input:T repeats:T1', outputs: 'output:T', fewest: 2 1, types: {T: classic complexes bfloat16, T1: int64}}
  TopK:
    - {since: 1, inputs: 'X:T', outputs: 'Values:T Indices:I', fewest: 1 2, attributes: 'axis:int k:int!', types: {T: floats, I: int64}}
    - {since: 10, inputs: 'X:T K:tensor_int64', outputs: 'Values:T Indices:I', fewest: 2 2, attributes: 'axis:int', types: {T: floats, tensor_int64: int64, I: int64}}
    - {since: 11, inputs: 'X:T K:tensor_int64', outputs: 'Values:T Indices:I', fewest: 2 2, attributes: 'axis:int largest:int sorted:int', types: {T: floats ints uints, tensor_int64: int64, I: int64}}
    - {since: 24, inputs: 'X:T K:tensor_int64', outputs: 'Values:T Indices:I', fewest: 2 2, attributes: 'axis:int largest:int sorted:int', types: {T: floats ints uints bfloat16, tensor_int64: int64, I: int64}}
  Transpose:
    - {since: 1, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes}}
    - {since: 13, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes bfloat16}}
    - {since: 21, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes float8s bfloat16 uint4 int4}}
    - {since: 23, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1}}
    - {since: 24, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0}}
    - {since: 25, inputs: 'data:T', outputs: 'transposed:T', fewest: 1 1, attributes: 'perm:ints', types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2}}
  Trilu:
    - {since: 14, inputs: 'input:T k:tensor_int64?', outputs: 'output:T', fewest: 1 1, attributes: 'upper:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
  Unique:
    - {since: 11, inputs: 'X:T', outputs: 'Y:T indices:tensor_int64? inverse_indices:tensor_int64? counts:tensor_int64?', fewest: 1 1, attributes: 'axis:int sorted:int', types: {T: classic complexes, tensor_int64: int64}}
    - {since: 28, inputs: 'X:T', outputs: 'Y:T indices:tensor_int64? inverse_indices:tensor_int64? counts:tensor_int64?', fewest: 1 1, attributes: 'axis:int sorted:int', types: {T: classic complexes bfloat16, tensor_int64: int64}}
  Unpack:
    - {since: 29, inputs: 'X:TStorage count:tensor_int64', outputs: 'Y:T', fewest: 2 1, attributes: 'axis:int bits:int group_size:int radix:int', types: {TStorage: uint8 uint32, tensor_int64: int64, T: uint8}}
  Unsqueeze:
    - {since: 1, inputs: 'data:T', outputs: 'expanded:T', fewest: 1 1, attributes: 'axes:ints!', types: {T: classic complexes}}
    - {since: 11, inputs: 'data:T', outputs: 'expanded:T', fewest: 1 1, attributes: 'axes:ints!', types: {T: classic complexes}}
    - {since: 13, inputs: 'data:T axes:tensor_int64', outputs: 'expanded:T', fewest: 2 1, types: {T: classic complexes bfloat16, tensor_int64: int64}}
    - {since: 21, inputs: 'data:T axes:tensor_int64', outputs: 'expanded:T', fewest: 2 1, types: {T: classic complexes float8s bfloat16 uint4 int4, tensor_int64: int64}}
    - {since: 23, inputs: 'data:T axes:tensor_int64', outputs: 'expanded:T', fewest: 2 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1, tensor_int64: int64}}
    - {since: 24, inputs: 'data:T axes:tensor_int64', outputs: 'expanded:T', fewest: 2 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0, tensor_int64: int64}}
    - {since: 25, inputs: 'data:T axes:tensor_int64', outputs: 'expanded:T', fewest: 2 1, types: {T: classic complexes float8s bfloat16 uint4 int4 float4e2m1 float8e8m0 uint2 int2, tensor_int64: int64}}
  Upsample:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'height_scale:float! mode:string width_scale:float!', types: {T: floats int32 int64 bool}}
    - {since: 7, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'mode:string scales:floats!', types: {T: classic complexes}}
    - {since: 9, inputs: 'X:T scales:tensor_float', outputs: 'Y:T', fewest: 2 1, attributes: 'mode:string', types: {T: classic complexes, tensor_float: float}}
    - {since: 10, withdrawn: true}
  Where:
    - {since: 9, inputs: 'condition:B X:T Y:T', outputs: 'output:T', fewest: 3 1, types: {B: bool, T: classic complexes}}
    - {since: 16, inputs: 'condition:B X:T Y:T', outputs: 'output:T', fewest: 3 1, types: {B: bool, T: classic complexes bfloat16}}
  Xor:
    - {since: 1, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, attributes: 'axis:int broadcast:int', types: {T: bool, T1: bool}}
    - {since: 7, inputs: 'A:T B:T', outputs: 'C:T1', fewest: 2 1, types: {T: bool, T1: bool}}
  ai.onnx.ml::ArrayFeatureExtractor:
    - {since: 1, inputs: 'X:T Y:tensor_int64', outputs: 'Z:T', fewest: 2 1, types: {T: float int32 int64 string double, tensor_int64: int64}}
  ai.onnx.ml::Binarizer:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'threshold:float', types: {T: float int32 int64 double}}
  ai.onnx.ml::CastMap:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'cast_to:string map_form:string max_map:int', types: {T1: map-int64 float string, T2: float int64 string}}
  ai.onnx.ml::CategoryMapper:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'cats_int64s:ints cats_strings:strings default_int64:int default_string:string', types: {T1: int64 string, T2: int64 string}}
  ai.onnx.ml::DictVectorizer:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'int64_vocabulary:ints string_vocabulary:strings', types: {T1: map-int64 float string double map-string float int64 double, T2: float int64 string double}}
  ai.onnx.ml::FeatureVectorizer:
    - {since: 1, inputs: 'X:T1*', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'inputdimensions:ints', types: {T1: float int32 int64 double, tensor_float: float}}
  ai.onnx.ml::Imputer:
    - {since: 1, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'imputed_value_floats:floats imputed_value_int64s:ints replaced_value_float:float replaced_value_int64:int', types: {T: float int32 int64 double}}
  ai.onnx.ml::LabelEncoder:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'classes_strings:strings default_int64:int default_string:string', types: {T1: int64 string, T2: int64 string}}
    - {since: 2, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'default_float:float default_int64:int default_string:string keys_floats:floats keys_int64s:ints keys_strings:strings values_floats:floats values_int64s:ints values_strings:strings', types: {T1: float int64 string, T2: float int64 string}}
    - {since: 4, inputs: 'X:T1', outputs: 'Y:T2', fewest: 1 1, attributes: 'default_float:float default_int64:int default_string:string default_tensor:tensor keys_floats:floats keys_int64s:ints keys_strings:strings keys_tensor:tensor values_floats:floats values_int64s:ints values_strings:strings values_tensor:tensor', types: {T1: float int16 int32 int64 string double, T2: float int16 int32 int64 string double}}
  ai.onnx.ml::LinearClassifier:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2 Z:tensor_float', fewest: 1 2, attributes: 'classlabels_ints:ints classlabels_strings:strings coefficients:floats! intercepts:floats multi_class:int post_transform:string', types: {T1: float int32 int64 double, T2: int64 string, tensor_float: float}}
  ai.onnx.ml::LinearRegressor:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'coefficients:floats intercepts:floats post_transform:string targets:int', types: {T: float int32 int64 double, tensor_float: float}}
  ai.onnx.ml::Normalizer:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'norm:string', types: {T: float int32 int64 double, tensor_float: float}}
  ai.onnx.ml::OneHotEncoder:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'cats_int64s:ints cats_strings:strings zeros:int', types: {T: float int32 int64 string double, tensor_float: float}}
  ai.onnx.ml::SVMClassifier:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2 Z:tensor_float', fewest: 1 2, attributes: 'classlabels_ints:ints classlabels_strings:strings coefficients:floats kernel_params:floats kernel_type:string post_transform:string prob_a:floats prob_b:floats rho:floats support_vectors:floats vectors_per_class:ints', types: {T1: float int32 int64 double, T2: int64 string, tensor_float: float}}
  ai.onnx.ml::SVMRegressor:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'coefficients:floats kernel_params:floats kernel_type:string n_supports:int one_class:int post_transform:string rho:floats support_vectors:floats', types: {T: float int32 int64 double, tensor_float: float}}
  ai.onnx.ml::Scaler:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'offset:floats scale:floats', types: {T: float int32 int64 double, tensor_float: float}}
  ai.onnx.ml::TreeEnsemble:
    - {since: 5, inputs: 'X:T', outputs: 'Y:T', fewest: 1 1, attributes: 'aggregate_function:int leaf_targetids:ints! leaf_weights:tensor! membership_values:tensor n_targets:int nodes_falseleafs:ints! nodes_falsenodeids:ints! nodes_featureids:ints! nodes_hitrates:tensor nodes_missing_value_tracks_true:ints nodes_modes:tensor! nodes_splits:tensor! nodes_trueleafs:ints! nodes_truenodeids:ints! post_transform:int tree_roots:ints!', types: {T: floats}}
  ai.onnx.ml::TreeEnsembleClassifier:
    - {since: 1, inputs: 'X:T1', outputs: 'Y:T2 Z:tensor_float', fewest: 1 2, attributes: 'base_values:floats class_ids:ints class_nodeids:ints class_treeids:ints class_weights:floats classlabels_int64s:ints classlabels_strings:strings nodes_falsenodeids:ints nodes_featureids:ints nodes_hitrates:floats nodes_missing_value_tracks_true:ints nodes_modes:strings nodes_nodeids:ints nodes_treeids:ints nodes_truenodeids:ints nodes_values:floats post_transform:string', types: {T1: float int32 int64 double, T2: int64 string, tensor_float: float}}
    - {since: 3, inputs: 'X:T1', outputs: 'Y:T2 Z:tensor_float', fewest: 1 2, attributes: 'base_values:floats base_values_as_tensor:tensor class_ids:ints class_nodeids:ints class_treeids:ints class_weights:floats class_weights_as_tensor:tensor classlabels_int64s:ints classlabels_strings:strings nodes_falsenodeids:ints nodes_featureids:ints nodes_hitrates:floats nodes_hitrates_as_tensor:tensor nodes_missing_value_tracks_true:ints nodes_modes:strings nodes_nodeids:ints nodes_treeids:ints nodes_truenodeids:ints nodes_values:floats nodes_values_as_tensor:tensor post_transform:string', types: {T1: float int32 int64 double, T2: int64 string, tensor_float: float}}
    - {since: 5, withdrawn: true}
  ai.onnx.ml::TreeEnsembleRegressor:
    - {since: 1, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'aggregate_function:string base_values:floats n_targets:int nodes_falsenodeids:ints nodes_featureids:ints nodes_hitrates:floats nodes_missing_value_tracks_true:ints nodes_modes:strings nodes_nodeids:ints nodes_treeids:ints nodes_truenodeids:ints nodes_values:floats post_transform:string target_ids:ints target_nodeids:ints target_treeids:ints target_weights:floats', types: {T: float int32 int64 double, tensor_float: float}}
    - {since: 3, inputs: 'X:T', outputs: 'Y:tensor_float', fewest: 1 1, attributes: 'aggregate_function:string base_values:floats base_values_as_tensor:tensor n_targets:int nodes_falsenodeids:ints nodes_featureids:ints nodes_hitrates:floats nodes_hitrates_as_tensor:tensor nodes_missing_value_tracks_true:ints nodes_modes:strings nodes_nodeids:ints nodes_treeids:ints nodes_truenodeids:ints nodes_values:floats nodes_values_as_tensor:tensor post_transform:string target_ids:ints target_nodeids:ints target_treeids:ints target_weights:floats target_weights_as_tensor:tensor', types: {T: float int32 int64 double, tensor_float: float}}
    - {since: 5, withdrawn: true}
  ai.onnx.ml::ZipMap:
    - {since: 1, inputs: 'X:tensor_float', outputs: 'Z:T', fewest: 1 1, attributes: 'classlabels_int64s:ints classlabels_strings:strings', types: {tensor_float: float, T: seq-map-int64 float seq-map-string float}}
  ai.onnx.preview.training::Adagrad:
    - {since: 1, inputs: 'R:T1 T:T2 inputs:T3**', outputs: 'outputs:T3**', fewest: 3 1, attributes: 'decay_factor:float epsilon:float norm_coefficient:float', types: {T1: float double, T2: int64, T3: float double}}
  ai.onnx.preview.training::Adam:
    - {since: 1, inputs: 'R:T1 T:T2 inputs:T3**', outputs: 'outputs:T3**', fewest: 3 1, attributes: 'alpha:float beta:float epsilon:float norm_coefficient:float norm_coefficient_post:float', types: {T1: float double, T2: int64, T3: float double}}
  ai.onnx.preview.training::Gradient:
    - {since: 1, inputs: 'Inputs:T1**', outputs: 'Outputs:T2**', fewest: 1 1, attributes: 'xs:strings! y:string! zs:strings', types: {T1: classic complexes, T2: floats}}
  ai.onnx.preview.training::Momentum:
    - {since: 1, inputs: 'R:T1 T:T2 inputs:T3**', outputs: 'outputs:T3**', fewest: 3 1, attributes: 'alpha:float! beta:float! mode:string! norm_coefficient:float!', types: {T1: float double, T2: int64, T3: float double}}
  ai.onnx.preview::FlexAttention:
    - {since: 1, inputs: 'Q:T1 K:T1 V:T1', outputs: 'Y:T1', fewest: 3 1, attributes: 'prob_mod:graph scale:float score_mod:graph softmax_precision:int', types: {T1: floats bfloat16}}
