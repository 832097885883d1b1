version: 1
id: needs-static-size
level: note
summary: An operator exports only while the size of an axis is fixed.
explanation: >
  Some translations read a size of their input at export time. They work with the sample's sizes,
  and fail once `dynamic_axes` makes that axis dynamic, which a graph does not show. Where the
  graph does not even give the size, and only some sizes work, the finding is a warning.
remedy: >
  Leave the axis out of `dynamic_axes`, or use an operator that does not depend on it.
examples:
  language: python
  failing: F.adaptive_avg_pool2d(image, (2, 2))
  passing: F.adaptive_avg_pool2d(image, (1, 1))
messages:
  argument:
    text: "{op} needs {name} to be a constant, and it is one only while the input's sizes are fixed"
    help: leave that axis out of dynamic_axes, or pass a Python number
  pool:
    text: "{op} exports only while the pooled axes have fixed sizes"
    help: leave those axes out of dynamic_axes, or pool to size 1
    probe: &dynamic-pool |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [2, 3]}}
      F.adaptive_avg_pool2d(image, (2, 2))
  unknown-pool:
    level: warning
    text: >
      {op} fails to export unless the pooled axes, whose sizes this graph does not give, are fixed
      multiples of the output size
    help: check a traced graph, which has the sizes, or pool to size 1
    probe: *dynamic-pool
  ceil-mode:
    text: "{op} with ceil_mode=True exports at opset {opset} only while the pooled axes have fixed sizes"
    help: leave those axes out of dynamic_axes, or pad the input yourself and leave ceil_mode out
    probe: |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [2, 3]}}
      F.max_pool2d(image, 3, ceil_mode=True)
  slice:
    text: a bound of this slice is computed from a size, which opset {opset} needs to be fixed
    help: leave that axis out of dynamic_axes, or export at opset 10 or later
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [0]}}
      x[:x.size(0) - 1]
  pad:
    text: "{op} pads by an amount computed from a size, which opset {opset} needs to be fixed"
    help: leave that axis out of dynamic_axes, or export at opset 11 or later
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [0]}}
      F.pad(x, (0, x.size(0)))
  unfold:
    text: "{op} exports only while the unfolded axis has a fixed size"
    help: leave that axis out of dynamic_axes, or use F.unfold, which takes any size from opset 11
    probe: |
      options = {"input_names": ["x"], "dynamic_axes": {"x": [1]}}
      x.unfold(1, 2, 2)
  repeat:
    text: "{op} exports at opset {opset} only while the repeated axis has a fixed size"
    help: leave that axis out of dynamic_axes, or export at opset 13 or later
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
    help: leave the batch axis out of dynamic_axes, or normalise with mean() and var() yourself
    probe: |
      options = {"input_names": ["image"], "dynamic_axes": {"image": [0]}}
      F.batch_norm(image, None, None, training=True)
  kernel:
    text: "{op} exports only while the sizes that its weight is reshaped to are fixed"
    help: give the kernel's height and width as Python numbers when reshaping
    probe: |
      options = {"input_names": ["x", "image"], "dynamic_axes": {"x": [0, 1]}}
      F.conv2d(image[:, :1], x.view(1, 1, x.size(0), x.size(1)))
