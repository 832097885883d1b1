version: 1
id: dynamic-axes-mismatch
level: error
summary: The `dynamic_axes` or `dynamic_shapes` of the call do not fit the inputs.
explanation: >
  `dynamic_axes` is keyed by `input_names` and `output_names`; the TorchScript exporter ignores any
  other key. `dynamic_shapes` mirrors the inputs: a tuple with one entry for each, or a dict keyed
  by the parameter names of `forward`, nested as the inputs are. The dynamo exporter converts the
  first to the second by order, with one entry for every flattened input, tensor or not.
remedy: >
  Under dynamo use `dynamic_shapes`, with None for each input that has no dynamic axis.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2, 3),), "model.onnx", input_names=["image"],
                      dynamic_shapes={"image": {0: "batch"}}, dynamo=True)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2, 3),), "model.onnx", input_names=["image"],
                      dynamic_shapes={"x": {0: "batch"}}, dynamo=True)
messages:
  unknown-name:
    level: warning
    text: >
      "{name}" in dynamic_axes is not in input_names or output_names, so those axes stay fixed
    help: >
      use the names that the call gives: [{names}]
  not-an-index:
    text: >
      the axes of "{name}" in dynamic_axes must be integers
    help: >
      write them as "{name}": {value}
  no-such-axis:
    text: >
      `{name}` has {count}, so there is no axis {axis} to make dynamic
    help: >
      count the axes from 0
  ignored-axis:
    level: warning
    text: >
      `{name}` has {count}, so axis {axis} cannot be made dynamic
    help: >
      count the axes from 0
  unconvertible:
    text: >
      the dynamo exporter cannot convert dynamic_axes: with input_names it covers {count}, but the
      inputs flatten to {limit}
    help: >
      pass dynamic_shapes={shapes} instead
  out-of-order:
    level: warning
    text: >
      the dynamo exporter applies dynamic_axes in the order of its keys, so the axes of "{name}" go
      to "{value}"
    help: >
      list every input in dynamic_axes, in the order of input_names, or use dynamic_shapes
  shifts-keyword:
    level: warning
    text: >
      with dynamic_axes the dynamo exporter passes keyword inputs by position, so `{name}` goes to
      the parameter `{value}`
    help: >
      pass dynamic_shapes={shapes} instead
  wrong-keys:
    text: >
      the keys of dynamic_shapes must be the parameters of forward that get an input, [{names}], not
      [{keys}]
    help: >
      use those keys, with None for an input that has no dynamic axis, or pass a tuple in that order
  wrong-count:
    text: >
      dynamic_shapes has {count} for {name}, but the sample has {limit}
    help: >
      give one entry for each of [{names}], with None where nothing is dynamic
  wrong-nesting:
    text: >
      `{name}` is a {type}, but its entry in dynamic_shapes is a {value}
    help: >
      nest dynamic_shapes as the inputs are nested
  needs-dynamo:
    text: >
      the TorchScript exporter does not take dynamic_shapes
    help: >
      use dynamic_axes, or pass dynamo=True
  wrong-rank:
    text: "`{name}` has {limit}, but its entry in dynamic_shapes has {count}"
    help: >
      give one item for each axis, or a dict such as {0: "batch"}
  no-names:
    level: warning
    text: >
      the call names no inputs or outputs, so "{name}" in dynamic_axes matches nothing, and those
      axes stay fixed
    help: pass input_names and output_names, with "{name}" in its place
