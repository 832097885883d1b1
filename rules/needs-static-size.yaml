version: 1
id: needs-static-size
level: note
about: [translation]
summary: An operator can be exported only with a static shape.
explanation: >
  The TorchScript exporter reads the input shape of some operators at export time. They work with
  static shapes, and fail with "input size not accessible" once `dynamic_axes` makes that dimension
  dynamic, which a graph does not show. Where the graph does not even give the shape, and only some
  sizes work, the finding is a warning.
remedy: >
  Leave the dimension out of `dynamic_axes`, or use an operator that does not depend on it.
examples:
  language: python
  failing: F.adaptive_avg_pool2d(image, (2, 2))
  passing: F.adaptive_avg_pool2d(image, (1, 1))
messages:
  argument:
    text: "{op} needs {name} to be a constant, and it is one only while the input's shape is static"
    help: leave that dimension out of dynamic_axes, or pass a Python number
  pool:
    text: "{op} exports only while the pooled dimensions have fixed sizes"
    help: leave those dimensions out of dynamic_axes, or pool to size 1
    probe: &dynamic-pool |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [2, 3]}}
      F.adaptive_avg_pool2d(image, (2, 2))
    signatures:
      - says: "ONNX export of operator adaptive_{name}, input size not accessible"
        facts: {op: "adaptive_{name}"}
  unknown-pool:
    level: warning
    text: >
      {op} fails to export unless the pooled dimensions, whose sizes this graph does not give, are
      fixed multiples of the output size
    help: check a traced graph, which has the sizes, or pool to size 1
    probe: *dynamic-pool
  ceil-mode:
    text: "{op} with ceil_mode=True exports at opset {opset} only while the pooled dimensions have fixed sizes"
    help: leave those dimensions out of dynamic_axes, or pad the input yourself and leave ceil_mode out
    probe: |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [2, 3]}}
      F.max_pool2d(image, 3, ceil_mode=True)
    signatures:
      - "ONNX export of operator get_pool_ceil_padding, input size not accessible"
  slice:
    text: a bound of this slice is computed from a size, which opset {opset} needs to be fixed
    help: leave that dimension out of dynamic_axes, or export at opset 10 or later
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [0]}}
      x[:x.size(0) - 1]
  pad:
    text: "{op} pads by an amount computed from a size, which opset {opset} needs to be fixed"
    help: leave that dimension out of dynamic_axes, or export at opset 11 or later
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [0]}}
      F.pad(x, (0, x.size(0)))
  unfold:
    text: "{op} exports only while the unfolded dimension has a fixed size"
    help: leave that dimension out of dynamic_axes, or use F.unfold, which takes any size from opset 11
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [1]}}
      x.unfold(1, 2, 2)
  repeat:
    text: "{op} exports at opset {opset} only while the repeated dimension has a fixed size"
    help: leave that dimension out of dynamic_axes, or export at opset 13 or later
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [0]}}
      x.repeat_interleave(2, 0)
  instance-norm:
    text: "{op} has no weight, so it needs the number of channels, which reshaping a dynamic input can hide"
    help: set affine=True, whose initial weight and bias change nothing
    probe: |
      options = {"input_names": ["seq"], "dynamic_axes": {"seq": [0, 1]}}
      F.instance_norm(seq.view(1, seq.size(0) * seq.size(1), 8))
  batch-norm:
    text: "{op} has no running statistics, so it exports only while the batch size is fixed"
    help: leave the batch dimension out of dynamic_axes, or normalize with mean() and var() yourself
    probe: |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [0]}}
      F.batch_norm(image, None, None, training=True)
  kernel:
    text: "{op} exports only while its weight is reshaped to a static shape"
    help: give the kernel's height and width as Python numbers when reshaping
    probe: |
      options = {"input_names": ["x", "image"], "dynamic_axes": {"x": [0, 1]}}
      F.conv2d(image[:, :1], x.view(1, 1, x.size(0), x.size(1)))
  dynamic:
    level: error
    text: "{cause}; dimension {axis} of `{name}` is dynamic"
    help: "{expected}"
  indexed-rank:
    text: >
      {op} with several index tensors exports only if the rank of its input can be inferred, which
      PyTorch before 2.0 does not always manage in a saved module
    help: if it fails, upgrade, or export the model as it was before it was scripted or traced
  logged-size:
    level: error
    text: "{name} needs a static input shape, but a dimension is dynamic, or shape inference lost its size"
    help: >
      leave that dimension out of dynamic_axes, or reshape the input with Python ints just before,
      as in x.reshape(-1, 64, 7, 7)
    signatures:
      - "ONNX export of operator {name}, input size not accessible"
      - "ONNX export of operator {name}, unknown dimension size"
      - "ONNX export of operator {name}, unknown hidden size"
      - "ONNX export of operator {name}, missing input shape"
      - "ONNX export of operator {name}, only support static input shape"
      - "Unsupported: ONNX export of {name} for unknown {_} size"
      - {says: "ONNX export of convolution for kernel of unknown shape", facts: {name: "a convolution's kernel", op: _convolution}}
      - {says: Unknown dimension size not supported, facts: {name: split}}
      - says: "ONNX export failed: Couldn't export operator {op}"
        after: ONNX export failed on {name} because input size not accessible
  logged-rank:
    level: error
    text: >
      {name} needs the rank (number of dimensions) or the dtype of its input, which shape inference
      lost at an earlier step
    help: >
      reshape the input just before, as in x.reshape(b, n, c); in a custom symbolic function, call
      setType on the result
    signatures:
      - "Unsupported: ONNX export of {name} for tensor{_} of unknown "
      - "Unsupported: ONNX export of {name} for unknown repeats rank"
      - "ONNX export of operator {name}, unknown input rank"
      - "ONNX export of operator {name}, input rank not acces"
      - "ONNX export of operator {name}, input dtype not accessible"
      - "ONNX export of operator {name}, negative axis with unknown input rank"
      - {says: Input rank must be known at export time, facts: {name: an operator}}
      - {says: advanced indexing on tensor of unknown rank, facts: {name: indexing, op: index}}
      - {says: "while the rank of self tensor or tensor to be added is unknown", facts: {name: index_add}}
      - {says: Cannot determine scalar type for this, facts: {name: an operator}}
