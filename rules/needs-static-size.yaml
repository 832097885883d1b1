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
